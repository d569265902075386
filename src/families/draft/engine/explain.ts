import { excerpt, type Param, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "./problems";
import type { Game } from "./game";
import { bareName, itemAt, labelAt } from "./model";
import type { Cause } from "./weights";

const DIGITS_SHOWN = 6;

type State = Pick<Game, "draft" | "holdings" | "weights">;

function reason({ draft: { pool }, holdings }: State, index: number, cause: Cause, rerolls: number): Phrase {
  const item = itemAt(pool, index);
  const names = (labels: readonly number[], held: boolean): Param =>
    labels
      .filter((label) => (holdings.counts[label] !== 0) === held)
      .map((label) => excerpt(String(pool.items[label]?.id ?? bareName(labelAt(pool, label)))));
  const formula = excerpt(item.when?.text ?? item.boost?.text ?? "");
  const reasons: Record<Cause, () => Phrase> = {
    synergy: () => phrase("draftSynergy", { names: names(item.tags, true) }),
    clash: () => phrase("draftClash", { names: names(item.conflicts, true) }),
    combo: () => phrase("draftCombo", { names: names(item.requires, true) }),
    locked: () => phrase("draftLocked", { names: names(item.requires, false) }),
    outsider: () => phrase("draftOutsider"),
    boost: () => phrase("draftBoost", { formula }),
    when: () => phrase("draftWhen", { formula }),
    max: () => phrase("draftMax", { max: item.max }),
    lean: () => phrase("draftLean", { rerolls }),
  };
  return reasons[cause]();
}

/** An item's weight as a product, each factor with its reason. */
export function explain(state: State, item: number, rerolls: number): Phrase {
  return state.weights.factors(rerolls, item).reduce(
    (before, { cause, value }) =>
      phrase("draftTimes", {
        before,
        factor: Number(value.toPrecision(DIGITS_SHOWN)),
        reason: reason(state, item, cause, rerolls),
      }),
    phrase("draftBase", { weight: itemAt(state.draft.pool, item).weight }),
  );
}
