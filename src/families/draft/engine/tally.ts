/** Of one figure a run: how many runs gave one, their sum, and the sum of their squares. */
export type Moments = readonly [count: number, sum: number, squares: number];

/** What is counted for each item. A name that ends in 2 is a sum of squares; `seen`, `held` and `completed` count runs. */
const ITEM_SUMS = ["offers", "offers2", "picks", "picks2", "seen", "first", "first2", "held", "completed"] as const;
export type ItemSum = (typeof ITEM_SUMS)[number];

/** Sums over some runs. Tallies of different runs add up. */
export interface Tally {
  readonly runs: number;
  readonly items: Readonly<Record<ItemSum, readonly number[]>>;
  /** Runs by the pick that completed the build. A build held from the start counts at pick 1. */
  readonly completedAt: readonly number[];
  /** Runs by their longest drought. */
  readonly droughts: readonly number[];
  readonly offBuild: Moments;
  readonly variety: Moments;
  /** Runs in which the pool could not fill an offer. */
  readonly short: number;
}

export function byItemSum<Sums>(make: (name: ItemSum) => Sums): Record<ItemSum, Sums> {
  return Object.fromEntries(ITEM_SUMS.map((name) => [name, make(name)])) as Record<ItemSum, Sums>;
}

export function sumOfTallies(a: Tally, b: Tally): Tally {
  const sum = (one: readonly number[], other: readonly number[]): number[] =>
    one.map((value, index) => value + (other[index] ?? 0));
  const moments = (one: Moments, other: Moments): Moments => [one[0] + other[0], one[1] + other[1], one[2] + other[2]];
  return {
    runs: a.runs + b.runs,
    items: byItemSum((name) => sum(a.items[name], b.items[name])),
    completedAt: sum(a.completedAt, b.completedAt),
    droughts: sum(a.droughts, b.droughts),
    offBuild: moments(a.offBuild, b.offBuild),
    variety: moments(a.variety, b.variety),
    short: a.short + b.short,
  };
}
