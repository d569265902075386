import { SEED } from "../../core/fields/run";
import { Values } from "../../core/fields/values";
import { readSampling, type Sampling } from "../../core/stats/sampling";
import { idsOf, settingValues } from "../../runtime/family/bind-tables";
import type { BoundTable, Reader, TableShape } from "../../runtime/family/family";
import { beginsWithNames } from "../../tables/layout/turned";
import { findTableOr } from "../../tables/table";
import { PITY } from "../luck/engine/fields";
import { CONFLICTS, DRAFT, GUARANTEE, PICK, REQUIRES, REROLL, RUN, TAGS, WEIGHT } from "./engine/fields";
import type { Draft } from "./engine/model";
import { readPool } from "./engine/read-pool";
import { isSchoolsGuarantee, readRules } from "./engine/read-rules";
import { badInput, phrase } from "./problems";

export const POOL: TableShape = {
  title: { en: "Pool", zh: "道具池" },
  help: {
    en: "The item table with its header: id, and any of weight, tags, conflicts, requires, source, kind, max, when, boost.",
    zh: "含表头的道具表：编号必填，可选列有权重、标签、互斥、前置、来源、类别、上限、条件、加权。",
  },
  vocabulary: DRAFT,
  recognisedBy: [[WEIGHT, TAGS, CONFLICTS, REQUIRES]],
  sheetNames: /pool|draft|道具|选卡/i,
  find: (grid, { near }) =>
    findTableOr(() => badInput("draftNoPool"), grid, DRAFT, { near, turned: beginsWithNames(grid, DRAFT) }),
};

/** `values` are for the settings that are no part of the draft itself. */
export function readDraft(bound: BoundTable): { readonly draft: Draft; readonly values: Values } {
  const { inputs } = bound.binding;
  if (bound.table.rows.length === 0) throw badInput("draftNoPool");
  const values = new Values(inputs);
  const pool = readPool(values, idsOf(bound));
  // Other functions know `pity`, so it would pass as theirs, and a designer who means a guarantee would get none.
  const formulas = [...pool.settings, ...pool.items.flatMap(({ when, boost }) => [when, boost])];
  const isPityRead = formulas.some((formula) => formula?.names.includes(PITY.name));
  if (inputs.variable(PITY.name)?.isColumn === false && !isPityRead) throw badInput("draftPity");
  // A setting that reads a column then means the same whatever the order of the rows.
  values.moveTo(pool.rowOrder.indexOf(0));
  return { draft: { pool, rules: readRules(values, pool), seed: values.text(SEED) ?? "" }, values };
}

/** Which offer the odds are of, and which run the log is of. */
export interface Moment {
  readonly pick: number | undefined;
  readonly reroll: number;
  readonly run: number;
}

export function readMoment(values: Values): Moment {
  return { pick: values.optional(PICK), reroll: values.number(REROLL), run: values.number(RUN) };
}

export interface DraftModel {
  readonly draft: Draft;
  readonly sampling: Sampling;
  readonly moment: Moment;
}

const SETTINGS = DRAFT.with([PICK, REROLL, RUN]);

export const DRAFT_READER: Reader<DraftModel> = {
  tables: { pool: POOL },
  vocabulary: SETTINGS,
  read({ main, settings }, doubt) {
    const { draft, values } = readDraft(main);
    if (isSchoolsGuarantee(values) && draft.rules.guarantees.length === 0) {
      doubt(phrase("draftSchoolUnkept", { guarantee: values.text(GUARANTEE) ?? "" }));
    }
    return { draft, sampling: readSampling(values), moment: readMoment(settingValues(SETTINGS, settings)) };
  },
};
