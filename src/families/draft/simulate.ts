import { MOST_RUNS } from "../../core/fields/run";
import { attempt, isFailure } from "../../core/messages/problem";
import type { Sampling } from "../../core/stats/sampling";
import type { Estimate } from "../../core/stats/summary";
import type { Simulation } from "../../runtime/family/family";
import { inParts, sample, type Sampler } from "../../runtime/family/sample";
import type { Running } from "../../runtime/workers/pool";
import { costOfARun, tallyRuns } from "./engine/collect";
import { completionBy, FIGURES, hasGoal, type FigureName, type DraftRuns } from "./engine/figures";
import type { Draft } from "./engine/model";
import { review } from "./engine/review";
import { sumOfTallies, type Tally } from "./engine/tally";
import type { DraftModel } from "./tables";
import { pureRules } from "./engine/read-rules";

/** A draft's steps are about a tenth of a fight's. */
const STEPS_IN_ONE = 10;
const MOST_COST = 1e11;

export type Measure = (outcome: DraftRuns) => Estimate;

/** No number of runs makes an error small beside a mean of 0. */
function relativeError({ mean, error }: Estimate): number | undefined {
  return mean === 0 || error === 0 ? undefined : error / Math.abs(mean);
}

export const DRAFT_SAMPLER: Sampler<Draft, Tally> = {
  name: "draft",
  run: ({ input, from, to }) => tallyRuns({ draft: input, from, to }),
  merge: (first, later) => later.reduce(sumOfTallies, first),
  effort: (draft) => ({
    cost: costOfARun(draft) / STEPS_IN_ONE,
    mostRuns: Math.min(MOST_RUNS, 2 * Math.floor(MOST_COST / costOfARun(draft) / 2)),
  }),
  roughness: (draft, tally) => relativeError(FIGURES[hasGoal(draft) ? "completion" : "drought"]({ draft, tally })),
};

/** `measure` is the figure that a precision is about: by default the completion, or the drought if there is none. */
export async function simulateDraft(
  draft: Draft,
  sampling: Sampling,
  running: Running,
  measure?: Measure,
): Promise<DraftRuns> {
  const roughness = measure && ((tally: Tally) => relativeError(measure({ draft, tally })));
  return { draft, tally: (await sample(DRAFT_SAMPLER, draft, sampling, running, roughness)).tally };
}

/** A figure under the designer's rules, and with the same pool drawn purely at random. */
export interface Pair {
  readonly own: Estimate | undefined;
  readonly pure: Estimate | undefined;
}

export interface DraftResult {
  readonly outcome: DraftRuns;
  /** Completion by pick, from the first. Empty if there is nothing to complete. */
  readonly curve: readonly Pair[];
  readonly figures: readonly (Pair & { readonly name: FigureName })[];
}

export const AGAINST_PURE_RANDOM: Simulation<DraftModel, DraftResult> = {
  async run({ draft, sampling }, running) {
    const half = inParts(running, 2);
    const outcome = await simulateDraft(draft, sampling, half(0));
    const asMany = { ...sampling, runs: outcome.tally.runs, precision: undefined };
    const baseline = await simulateDraft({ ...draft, rules: pureRules(draft.rules) }, asMany, half(1));
    const pair = (measure: Measure): Pair => {
      const [own, pure] = [outcome, baseline]
        .map((each) => attempt(() => measure(each)))
        .map((figure) => (isFailure(figure) ? undefined : figure));
      return { own, pure };
    };
    return {
      outcome,
      curve: Array.from({ length: hasGoal(draft) ? draft.rules.picks : 0 }, (_, index) =>
        pair((each) => completionBy(each, index + 1)),
      ),
      figures: (Object.keys(FIGURES) as FigureName[]).map((name) => ({ name, ...pair(FIGURES[name]) })),
    };
  },
  runsOf: ({ outcome }) => outcome.tally.runs,
  warningsOf: ({ outcome }) => review(outcome),
};
