import { noAnswer } from "./problems";
import { estimateFrom, estimateOfShare, rankOf, type Estimate } from "../../../core/stats/summary";
import { swingOfUnknownRate } from "../../../core/stats/swings";
import type { Draft } from "./model";
import type { ItemSum, Moments, Tally } from "./tally";

/** A draft with what its runs came to. */
export interface DraftRuns {
  readonly draft: Draft;
  readonly tally: Tally;
}

/**
 * The figure is the mean over `scale`. What no run met may still happen, and moves a run's count by `step`, or where
 * a few runs hold all the counts, by as much as one of those holds.
 */
function meanOf([count, sum, squares]: Moments, scale = 1, step = 1): Estimate {
  const deviations = Math.max(0, squares - (sum * sum) / count);
  const swings = swingOfUnknownRate(Math.max(step, deviations / sum || 0) / scale);
  return estimateFrom(count, sum / count / scale, deviations / scale ** 2, swings);
}

export function hasGoal({ pool, rules }: Draft): boolean {
  return rules.build.length > 0 || pool.items.some(({ requires }) => requires.length > 0);
}

export function completionBy({ draft, tally }: DraftRuns, pick = draft.rules.picks): Estimate {
  if (!hasGoal(draft)) throw noAnswer("draftNothingToComplete");
  const runs = tally.completedAt.slice(0, pick + 1).reduce((sum, count) => sum + count, 0);
  return estimateOfShare(runs, tally.runs);
}

function drought({ tally: { droughts, runs } }: DraftRuns): Estimate {
  const sumOf = (power: number): number => droughts.reduce((sum, count, length) => sum + count * length ** power, 0);
  return meanOf([runs, sumOf(1), sumOf(2)]);
}

export function droughtPercentile({ tally }: DraftRuns, percent: number): number {
  let left = rankOf(percent, tally.runs) + 1;
  return tally.droughts.findIndex((count) => (left -= count) <= 0);
}

/** The figures of a whole run. Each throws if it has no value. */
export const FIGURES = {
  completion: completionBy,
  drought,
  off_build: ({ draft, tally }: DraftRuns): Estimate => {
    if (tally.offBuild[0] === 0) throw noAnswer("draftNoTagHeld");
    return meanOf(tally.offBuild, 1, 1 / draft.rules.picks);
  },
  variety: ({ draft, tally }: DraftRuns): Estimate => {
    if (tally.variety[0] === 0) throw noAnswer("draftOneRun");
    return meanOf(tally.variety, 1, 1 / draft.rules.picks);
  },
  short: ({ tally }: DraftRuns): Estimate => estimateOfShare(tally.short, tally.runs),
} as const;

export type FigureName = keyof typeof FIGURES;

interface ItemFigures {
  /** Shares of the picks. */
  readonly offer: Estimate;
  readonly pick: Estimate;
  /** Shares of the runs. */
  readonly seen: Estimate;
  readonly held: Estimate;
  readonly completed: Estimate;
  /** Over the runs that saw it. Its mean is NaN if none did. */
  readonly first: Estimate;
}

export function itemFigures({ draft, tally: { items, runs } }: DraftRuns, item: number): ItemFigures {
  const sum = (name: ItemSum): number => items[name][item] ?? 0;
  return {
    offer: meanOf([runs, sum("offers"), sum("offers2")], draft.rules.picks),
    pick: meanOf([runs, sum("picks"), sum("picks2")], draft.rules.picks),
    seen: estimateOfShare(sum("seen"), runs),
    held: estimateOfShare(sum("held"), runs),
    completed: estimateOfShare(sum("completed"), runs),
    first: meanOf([sum("seen"), sum("first"), sum("first2")]),
  };
}
