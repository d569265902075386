import type { Stat } from "../engine/stats";
import { percentileOf, type Summary } from "../../../core/stats/summary";
import { isFailure } from "../../../core/messages/problem";
import type { RowResult } from "./run";

export interface RankedRow {
  readonly row: number;
  readonly summary: Summary;
  readonly outlier: "high" | "low" | undefined;
}

/** Quartiles of fewer rows mean nothing. */
const FEWEST_FOR_OUTLIERS = 5;
const TUKEY_FENCE = 1.5;
/** In a closely balanced table the quartiles all but meet, and Tukey's rule alone would mark a difference of 1%. */
const LEAST_FENCE = 0.05;

function summaryFor({ outputs: { dps, ttk } }: RowResult, figure: Stat["from"]): Summary | undefined {
  if (figure === "dps") return dps && !isFailure(dps) ? dps.dps : undefined;
  return ttk && !isFailure(ttk) && ttk.killRate === 1 ? ttk.ttk : undefined;
}

/** The rows that have the figure, best first. An outlier's whole 95% interval lies beyond a fence. */
export function rankRows(results: readonly RowResult[], figure: Stat["from"]): RankedRow[] {
  const rows = results.flatMap((result) => {
    const summary = summaryFor(result, figure);
    return summary ? [{ row: result.row, summary }] : [];
  });
  const means = Float64Array.from(rows, ({ summary }) => summary.mean).sort();
  const [lower, median, upper] = [percentileOf(means, 25), percentileOf(means, 50), percentileOf(means, 75)];
  const reach = Math.max(TUKEY_FENCE * (upper - lower), LEAST_FENCE * median);
  const outlierOf = ({ mean, error }: Summary): RankedRow["outlier"] => {
    if (rows.length < FEWEST_FOR_OUTLIERS) return undefined;
    if (mean - error > upper + reach) return "high";
    return mean + error < lower - reach ? "low" : undefined;
  };
  const direction = figure === "dps" ? -1 : 1;
  return rows
    .sort((a, b) => direction * (a.summary.mean - b.summary.mean))
    .map((ranked) => ({ ...ranked, outlier: outlierOf(ranked.summary) }));
}
