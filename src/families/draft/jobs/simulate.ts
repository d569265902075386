import { costOfARun, tallyRuns, type Stretch } from "../engine/collect";
import { FIGURES, hasGoal, type Outcome } from "../engine/figures";
import type { Draft } from "../engine/model";
import { sumOfTallies, type Tally } from "../engine/tally";
import { MOST_RUNS } from "../../../core/fields/run";
import { nextCheckpoint, type Sampling } from "../../../core/stats/sampling";
import type { Estimate } from "../../../core/stats/summary";
import { badInput } from "../engine/problems";
import { mapPaced } from "../../../runtime/workers/map-paced";
import type { Running } from "../../../runtime/workers/pool";
import type { TaskKind } from "../../../runtime/workers/protocol";

export const DRAFT_TASK: TaskKind<Stretch, Tally> = { name: "draft", run: tallyRuns };

/** A few minutes of one worker. */
const MOST_COST = 1e11;
/** Runs are split by these alone, never by the number of workers, so that the sums meet in the same order. */
const LEAST_RUNS_A_TASK = 1250;
const MOST_TASKS = 16;

export interface DraftOptions extends Running {
  /** The figure that `precision` is about. By default the completion, or the drought if nothing can be completed. */
  readonly measure?: (outcome: Outcome) => Estimate;
}

async function tallyOf({ draft, from, to }: Stretch, { pool, signal, onProgress }: DraftOptions): Promise<Tally> {
  const size = Math.max(LEAST_RUNS_A_TASK, 2 * Math.ceil((to - from) / (2 * MOST_TASKS)));
  const shares = new Array<number>(Math.ceil((to - from) / size)).fill(0);
  const play = async (task: number): Promise<Tally> => {
    const stretch = { draft, from: from + task * size, to: Math.min(to, from + (task + 1) * size) };
    const report = (share: number): void => {
      shares[task] = share;
      onProgress?.(shares.reduce((sum, each) => sum + each) / shares.length);
    };
    const cost = (stretch.to - stretch.from) * costOfARun(draft);
    const tally = await pool.run(DRAFT_TASK, stretch, { signal, cost, onProgress: report });
    report(1);
    return tally;
  };
  return (await mapPaced(shares.keys(), play, signal)).reduce(sumOfTallies);
}

export async function simulateDraft(draft: Draft, sampling: Sampling, options: DraftOptions): Promise<Outcome> {
  const { runs, precision } = sampling;
  const limit = Math.min(MOST_RUNS, 2 * Math.floor(MOST_COST / costOfARun(draft) / 2));
  if (runs > limit) throw badInput("draftTooMuchWork", { runs, limit });
  const { measure = hasGoal(draft) ? FIGURES.completion : FIGURES.drought } = options;
  let tally = await tallyOf({ draft, from: 0, to: runs }, options);
  while (precision !== undefined) {
    const estimate = measure({ draft, tally });
    // No number of runs makes an error small beside a mean of 0, so that counts as runs that all agree.
    const to = nextCheckpoint(estimate.mean === 0 ? { ...estimate, error: 0 } : estimate, tally.runs, precision, limit);
    if (to === undefined) break;
    tally = sumOfTallies(tally, await tallyOf({ draft, from: tally.runs, to }, options));
  }
  return { draft, tally };
}
