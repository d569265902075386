/** Chinese and English write numbers alike, so one locale serves both. */
const LOCALE = "en-US";
const COMPACT_FROM = 1e5;
const SCIENTIFIC_FROM = 1e12;
const SCIENTIFIC_BELOW = 1e-4;
/** An error this small beside its mean comes from floating point, and the figure is exact. */
const ROUNDING_NOISE = 1e-9;
/** A smaller one is what floating point leaves of 1 less 1. */
const LEAST_SHARE = 1e-14;
const NO_NUMBER = "–";

const ordinary = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });
const fine = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 6 });
const small = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 4 });
const scientific = new Intl.NumberFormat(LOCALE, { notation: "scientific", maximumSignificantDigits: 4 });
const compact = new Intl.NumberFormat(LOCALE, { notation: "compact", maximumSignificantDigits: 4 });

/** Up to two decimals; four significant digits below 1; a power of ten at the extremes. */
export function formatNumber(value: number | null | undefined): string {
  if (value === null || value === undefined || Number.isNaN(value)) return NO_NUMBER;
  if (value === 0) return "0";
  const size = Math.abs(value);
  if (size >= SCIENTIFIC_FROM || size < SCIENTIFIC_BELOW) return scientific.format(value);
  return (size < 1 ? small : ordinary).format(value);
}

/** Six decimals, so that the product of a factor and a large amount can be checked. */
export function formatFactor(factor: number): string {
  return fine.format(factor);
}

/** For an axis, where room is short: 1,200,000 is 1.2M. */
export function formatCompact(value: number): string {
  const size = Math.abs(value);
  return size >= COMPACT_FROM && size < SCIENTIFIC_FROM ? compact.format(value) : formatNumber(value);
}

/** Four significant digits, for a label in a chart or a heat map. A table gives the figure in full. */
export function formatBrief(value: number): string {
  return formatCompact(Number(value.toPrecision(4)));
}

/** A half rounds away from 0 as it does on a sheet, whichever side of it the nearest double lies. */
export function formatPercent(share: number, mostDecimals = 2): string {
  if (!Number.isFinite(share)) return NO_NUMBER;
  const steps = Math.round(Number((Math.abs(share) * 10 ** (mostDecimals + 2)).toPrecision(15)));
  return `${(Math.sign(share) * steps) / 10 ** mostDecimals}%`;
}

interface Estimate {
  readonly mean: number;
  readonly error: number;
}

function isUncertain({ mean, error }: Estimate): boolean {
  return error > ROUNDING_NOISE * Math.abs(mean);
}

/** A mean with its 95% half-width, where it has one. */
export function formatEstimate(estimate: Estimate): string {
  const mean = formatNumber(estimate.mean);
  return isUncertain(estimate) ? `${mean} ± ${formatNumber(estimate.error)}` : mean;
}

/** The same for a share. */
export function formatShareEstimate(estimate: Estimate): string {
  const mean = formatShare(estimate.mean);
  return isUncertain(estimate) ? `${mean} ± ${formatShare(estimate.error)}` : mean;
}

/** Four significant digits, for odds that are exact and may have to be disclosed. */
export function formatChance(chance: number): string {
  return Number.isFinite(chance) ? `${Number((chance * 100).toPrecision(4))}%` : NO_NUMBER;
}

/** Two decimals, and two significant digits below 0.1%, so that a rare event does not read as 0%. */
export function formatShare(share: number): string {
  if (Math.abs(share) < LEAST_SHARE) return "0%";
  return Math.abs(share) < 0.001 ? `${small.format(Number((share * 100).toPrecision(2)))}%` : formatPercent(share);
}

/** In the widths of letters: a Chinese character is as wide as two. */
export function widthOfText(text: string): number {
  const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;
  return [...text].length + (text.match(wide)?.length ?? 0);
}
