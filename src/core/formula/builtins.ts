import { atLeast, ceilForgiving, clamp, floorForgiving, nearlyEqual, roundForgiving } from "../tolerance";
import type { Comparison } from "./tree";

interface Builtin {
  readonly least: number;
  readonly most: number;
  /** Gives NaN or an infinity where there is no answer. A function without it stops early, and is interpreted apart. */
  readonly apply?: (...args: number[]) => number;
  /** Whether an argument may become the result as it is, and so need not be a number. */
  readonly passesOn?: (index: number) => boolean;
}

const MOST_ARGUMENTS = 255;

function roundToDigits(value: number, digits = 0): number {
  const scale = 10 ** Math.abs(Math.trunc(digits));
  return digits < 0 ? roundForgiving(value / scale) * scale : roundForgiving(value * scale) / scale;
}

function toMultiple(round: (value: number) => number): Builtin {
  return { least: 1, most: 2, apply: (value, step = 1) => (step === 0 ? 0 : round(value / step) * step) };
}

/** The result has the divisor's sign, as in Excel. */
function modulo(value: number, divisor: number): number {
  const whole = floorForgiving(value / divisor) * divisor;
  return nearlyEqual(value, whole) ? 0 : value - whole;
}

export const FUNCTIONS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["IF", { least: 2, most: 3, passesOn: (index) => index > 0 }],
  ["IFS", { least: 2, most: MOST_ARGUMENTS - 1, passesOn: (index) => index % 2 === 1 }],
  ["AND", { least: 1, most: MOST_ARGUMENTS }],
  ["OR", { least: 1, most: MOST_ARGUMENTS }],
  ["NOT", { least: 1, most: 1, apply: (value) => Number(value === 0) }],
  ["MIN", { least: 1, most: MOST_ARGUMENTS, apply: Math.min }],
  ["MAX", { least: 1, most: MOST_ARGUMENTS, apply: Math.max }],
  ["ABS", { least: 1, most: 1, apply: Math.abs }],
  ["SQRT", { least: 1, most: 1, apply: Math.sqrt }],
  ["LN", { least: 1, most: 1, apply: Math.log }],
  ["EXP", { least: 1, most: 1, apply: Math.exp }],
  ["ROUND", { least: 1, most: 2, apply: roundToDigits }],
  ["FLOOR", toMultiple(floorForgiving)],
  ["CEILING", toMultiple(ceilForgiving)],
  ["MOD", { least: 2, most: 2, apply: modulo }],
  ["CLAMP", { least: 3, most: 3, apply: (value, low, high) => (low > high ? NaN : clamp(value, low, high)) }],
]);

export const COMPARISONS: Readonly<Record<Comparison, (a: number, b: number) => boolean>> = {
  "=": nearlyEqual,
  "<>": (a, b) => !nearlyEqual(a, b),
  "<": (a, b) => !atLeast(a, b),
  "<=": (a, b) => atLeast(b, a),
  ">": (a, b) => !atLeast(b, a),
  ">=": atLeast,
};
