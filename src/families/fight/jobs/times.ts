import { timeToWin } from "../engine/report";
import type { Tally } from "../engine/tally";
import { summaryOf } from "../../../core/stats/summary";

/** `time` is the length of every fight, and `ttk` of those that a team won. Without a percent it is their mean. */
export interface TimeStat {
  readonly of: "time" | "ttk";
  readonly percent: number | undefined;
}

export function timeStatNamed(name: string): TimeStat | undefined {
  const [, of, digits] = /^(time|ttk)(?:_p(100|\d{1,2}(?:\.\d+)?))?$/.exec(name) ?? [];
  return of === "time" || of === "ttk" ? { of, percent: digits === undefined ? undefined : Number(digits) } : undefined;
}

/** With the error of the mean. `undefined` for the `ttk` of a team that never won. */
export function readTimeStat(
  { of, percent }: TimeStat,
  tally: Tally,
  team: number,
): { value: number; error: number } | undefined {
  const percents = percent === undefined ? [] : [percent];
  const summary = of === "ttk" ? timeToWin(tally, team, percents) : summaryOf(Float64Array.from(tally.times), percents);
  if (!summary) return undefined;
  return {
    value: percent === undefined ? summary.mean : (summary.percentiles[percent] ?? NaN),
    error: summary.error || 0,
  };
}
