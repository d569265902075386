/**
 * Thresholds and rounding forgive this relative error. It is far above what a chain of floating-point steps
 * gathers, and far below any difference that a designer means: 345 HP falls to three hits of 100 * 1.15.
 */
export const TOLERANCE = 1e-12;

export function nearlyEqual(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= TOLERANCE * Math.min(Math.abs(a), Math.abs(b));
}

export function atLeast(value: number, threshold: number): boolean {
  return value >= threshold || nearlyEqual(value, threshold);
}

export function floorForgiving(value: number): number {
  const nearest = Math.round(value);
  return nearlyEqual(value, nearest) ? nearest : Math.floor(value);
}

export function ceilForgiving(value: number): number {
  const nearest = Math.round(value);
  return nearlyEqual(value, nearest) ? nearest : Math.ceil(value);
}

/** Halves go away from zero, as in Excel. */
export function roundForgiving(value: number): number {
  if (value < 0) return -roundForgiving(-value);
  const below = Math.floor(value);
  if (nearlyEqual(value, Math.round(value))) return Math.round(value);
  return atLeast(value, below + 0.5) ? below + 1 : below;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** A share as a percentage for a message, rounded down so that nearly all never reads as 100. */
export function percentBelow(share: number): number {
  return floorForgiving(share * 1e4) / 100;
}
