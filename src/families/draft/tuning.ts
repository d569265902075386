import type { Text } from "../../core/messages/catalog";
import { settingValues } from "../../runtime/family/bind-tables";
import type { TunedStat, Tuning } from "../../runtime/tuning/declaration";
import { BY, CLASH, COMBO, DRAFT, SYNERGY, WEIGHT } from "./engine/fields";
import { completionBy, FIGURES, itemFigures, type FigureName } from "./engine/figures";
import type { Draft } from "./engine/model";
import type { Tally } from "./engine/tally";
import { badInput } from "./problems";
import { DRAFT_SAMPLER } from "./simulate";
import type { DraftModel } from "./tables";
import { DRAFT_PANE_TEXTS as TEXTS } from "./texts";

type Stat = TunedStat<DraftModel, Tally>;

function ofItem(name: keyof ReturnType<typeof itemFigures>, label: Text): Stat {
  return {
    label,
    unit: name === "first" ? "amount" : "share",
    read: (tally, { model: { draft }, index }) => itemFigures({ draft, tally }, draft.pool.rowOrder[index] ?? 0)[name],
  };
}

function ofRuns(name: FigureName): Stat {
  return {
    label: TEXTS[name],
    unit: name === "drought" ? "amount" : "share",
    isOfWhole: true,
    read: (tally, { model: { draft } }) => FIGURES[name]({ draft, tally }),
  };
}

const WITH_BY = DRAFT.with([BY]);

export const DRAFT_TUNING: Tuning<DraftModel, Draft, Tally> = {
  sampler: DRAFT_SAMPLER,
  // The order of the rows plays no part in a run, and must not make two versions differ.
  input: ({ draft }) => ({ ...draft, pool: { ...draft.pool, rowOrder: [] } }),
  stats: {
    offer_rate: ofItem("offer", { en: "Offer rate", zh: "出现率" }),
    pick_rate: ofItem("pick", { en: "Pick rate", zh: "选取率" }),
    seen: ofItem("seen", TEXTS.seen),
    held: ofItem("held", TEXTS.held),
    completed: ofItem("completed", { en: "Parts all held", zh: "凑齐率" }),
    first: ofItem("first", TEXTS.first),
    completion: {
      ...ofRuns("completion"),
      read(tally, { model: { draft }, settings }) {
        const [values, { picks }] = [settingValues(WITH_BY, settings), draft.rules];
        const by = values.optional(BY) ?? picks;
        if (by > picks) throw badInput("draftByAfterEnd", { subject: values.subject(BY), by, picks });
        return completionBy({ draft, tally }, by);
      },
    },
    drought: ofRuns("drought"),
    off_build: ofRuns("off_build"),
    variety: ofRuns("variety"),
    short: ofRuns("short"),
  },
  vocabulary: WITH_BY,
  usualFields: [WEIGHT, SYNERGY, CLASH, COMBO],
  subjectLabel: { en: "Item to tune", zh: "要调整的道具" },
};
