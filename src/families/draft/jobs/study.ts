import { GUARANTEE } from "../engine/fields";
import { completionBy, FIGURES, hasGoal, type FigureName, type Outcome } from "../engine/figures";
import { isSchoolsGuarantee, pureRules } from "../engine/read-rules";
import { review } from "../engine/review";
import { readSampling } from "../../../core/stats/sampling";
import type { Estimate } from "../../../core/stats/summary";
import type { Phrase } from "../../../core/messages/phrase";
import { phrase } from "../engine/problems";
import { attempt, isFailure } from "../../../core/messages/problem";
import type { BoundDraft } from "../tables/read-draft";
import { simulateDraft, type DraftOptions } from "./simulate";

/** A figure under the designer's rules, and with the same pool drawn purely at random. */
export interface Pair {
  readonly own: Estimate | undefined;
  readonly pure: Estimate | undefined;
}

export interface Study {
  readonly outcome: Outcome;
  /** Completion by pick, from the first. Empty if there is nothing to complete. */
  readonly curve: readonly Pair[];
  readonly figures: readonly (Pair & { readonly name: FigureName })[];
  readonly warnings: readonly Phrase[];
}

export async function studyDraft({ draft, values, binding }: BoundDraft, options: DraftOptions): Promise<Study> {
  const half = (done: number): DraftOptions => ({
    ...options,
    onProgress: (share) => options.onProgress?.((done + share) / 2),
  });
  const sampling = readSampling(values);
  const outcome = await simulateDraft(draft, sampling, half(0));
  const asMany = { ...sampling, runs: outcome.tally.runs, precision: undefined };
  const baseline = await simulateDraft({ ...draft, rules: pureRules(draft.rules) }, asMany, half(1));
  const pair = (read: (outcome: Outcome) => Estimate): Pair => {
    const [own, pure] = [outcome, baseline]
      .map((each) => attempt(() => read(each)))
      .map((figure) => (isFailure(figure) ? undefined : figure));
    return { own, pure };
  };
  const isUnkept = isSchoolsGuarantee(values) && draft.rules.guarantees.length === 0;
  return {
    outcome,
    curve: Array.from({ length: hasGoal(draft) ? draft.rules.picks : 0 }, (_, index) =>
      pair((each) => completionBy(each, index + 1)),
    ),
    figures: (Object.keys(FIGURES) as FigureName[]).map((name) => ({ name, ...pair(FIGURES[name]) })),
    warnings: [
      ...binding.warnings,
      ...binding.misspeltHeaders().map(({ warning }) => warning),
      ...(isUnkept ? [phrase("draftSchoolUnkept", { guarantee: values.text(GUARANTEE) ?? "" })] : []),
      ...review(outcome),
    ],
  };
}
