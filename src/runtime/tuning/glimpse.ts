import { MOST_ROLLS } from "../../core/stats/sampling";

interface Plan {
  readonly runs: number;
  /** All the runs would take no more than a second or so. */
  readonly isWholeQuick: boolean;
}

/** A figure from a few runs, which is enough to tell that a value is far from a goal. */
export interface Glimpse extends Plan {
  readonly value: number;
  readonly error: number;
  /** The figure of all the runs is surely within this of `value`. */
  readonly reach: number;
}

/** A few milliseconds of each. */
export const ENOUGH = { hits: 1_000_000, steps: 100_000 };
const FEWEST_RUNS = 32;
/** A glimpse that settles nothing is wasted, so it must be cheap beside the whole. */
const LEAST_SAVING = 10;
const GLIMPSES_STILL_QUICK = 100;
/** Eight standard errors. */
const ERRORS_OF_REACH = 4;
/** A percentile or an extreme has no error to go by, and may be some times what a few runs show. */
const FACTOR_OF_REACH = 4;
/** On top of the reach, for what is too rare for a few runs to meet. */
const SHARE_OF_MARGIN = 0.25;

/** `undefined` if all the runs are quick, or are past the limit and so are refused at once. */
export function planGlimpse(runs: number, rollsARun: number, enough: number): Plan | undefined {
  const few = Math.max(FEWEST_RUNS, Math.ceil(enough / rollsARun));
  if (few * LEAST_SAVING > runs || runs * rollsARun > MOST_ROLLS) return undefined;
  return { runs: few, isWholeQuick: runs * rollsARun <= GLIMPSES_STILL_QUICK * enough };
}

/** `mean` is a figure whose `error` is its own. */
export function glimpseOf(
  plan: Plan,
  { value, error }: Pick<Glimpse, "value" | "error">,
  kind: "mean" | "share" | "other",
): Glimpse {
  const reach = { mean: ERRORS_OF_REACH * error, share: 1, other: FACTOR_OF_REACH * Math.abs(value) || Infinity }[kind];
  return { ...plan, value, error, reach };
}

export function isFarFrom(goal: number, { value, reach }: Glimpse): boolean {
  return Math.abs(value - goal) > reach + SHARE_OF_MARGIN * Math.max(Math.abs(value), Math.abs(goal));
}
