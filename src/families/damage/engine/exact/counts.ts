import type { Distribution } from "../../../../core/formula/dice";
import type { Budget } from "./budget";

/** The distribution of a whole number: `chances[i]` is the chance of `first + i`. */
export interface Counts {
  readonly first: number;
  readonly chances: Float64Array;
}

/** Tails thinner than this are cut, so that a sum of n counts is as wide as the square root of n. */
const THINNEST_TAIL = 1e-24;

export const NONE: Counts = { first: 0, chances: Float64Array.of(1) };

export function lastOf({ first, chances }: Counts): number {
  return first + chances.length - 1;
}

export function chanceOf({ first, chances }: Counts, count: number): number {
  return chances[count - first] ?? 0;
}

export function expectation({ first, chances }: Counts, valueOf: (count: number) => number): number {
  return chances.reduce((sum, chance, index) => sum + chance * valueOf(first + index), 0);
}

/** Scaled back to a total of 1, or repeated squaring would double the rounding error each time. */
function tidied(first: number, chances: Float64Array): Counts {
  const from = chances.findIndex((chance) => chance >= THINNEST_TAIL);
  const kept = chances.subarray(from, chances.findLastIndex((chance) => chance >= THINNEST_TAIL) + 1);
  let total = 0;
  for (const chance of kept) total += chance;
  if (total !== 1) for (let index = 0; index < kept.length; index++) kept[index] = (kept[index] ?? 0) / total;
  return { first: first + from, chances: kept };
}

export function sumOf(a: Counts, b: Counts, budget: Budget): Counts {
  const [short, long] = a.chances.length < b.chances.length ? [a.chances, b.chances] : [b.chances, a.chances];
  budget.spend((short.length + 4) * long.length + 100);
  const chances = new Float64Array(short.length + long.length - 1);
  for (let shift = 0; shift < short.length; shift++) {
    const weight = short[shift] ?? 0;
    for (let index = 0; index < long.length; index++) {
      chances[shift + index] = (chances[shift + index] ?? 0) + weight * (long[index] ?? 0);
    }
  }
  return tidied(a.first + b.first, chances);
}

/** The sum of `times` independent draws. */
export function repeated(counts: Counts, times: number, budget: Budget): Counts {
  if (times === 0) return NONE;
  const half = repeated(counts, Math.floor(times / 2), budget);
  const even = sumOf(half, half, budget);
  return times % 2 === 0 ? even : sumOf(even, counts, budget);
}

/** How many of a cast's hits do something that each does with `chance`. */
export function successesOf(hits: Distribution, chance: number, budget: Budget): Counts {
  const one = tidied(0, Float64Array.of(Math.max(0, 1 - chance), chance));
  const mixed = new Float64Array((hits.at(-1)?.value ?? 0) + 1);
  let [successes, tried] = [NONE, 0];
  for (const { value, chance: weight } of hits) {
    successes = sumOf(successes, repeated(one, value - tried, budget), budget);
    tried = value;
    const { first, chances } = successes;
    chances.forEach((each, index) => (mixed[first + index] = (mixed[first + index] ?? 0) + weight * each));
  }
  return tidied(0, mixed);
}
