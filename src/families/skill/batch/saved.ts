import * as v from "valibot";
import { LANGUAGES } from "../../../core/messages/catalog";
import { MAPPING, TYPED_SETTINGS } from "../../../runtime/batches/mapping";
import { BATCHES_KEY, type StoredBatch } from "../../../runtime/batches/store";
import { parseStored } from "../../../runtime/batches/versioned";

/** Where the attacker or the target comes from. */
const LINK = v.object({
  sheet: v.string(),
  /** Every row; the rows with these ids; or for each skill, the row whose id stands in this column of the skill's. */
  pick: v.union([v.literal("all"), v.object({ ids: v.array(v.string()) }), v.object({ column: v.string() })]),
  mapping: MAPPING,
  headers: v.array(v.string()),
});

/** Loose, so that what a later release adds survives an edit in this one. */
export const SKILL_BATCH = v.looseObject({
  kind: v.literal("skills"),
  name: v.string(),
  /** The sheet of the table. */
  sheet: v.string(),
  /** The sheet row of the header, from 0, if the designer named it. */
  headerRow: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Resolved, so that a later release's aliases change nothing. */
  mapping: MAPPING,
  /** The headers that `mapping` has decided about. They also tell two tables of one sheet apart. */
  headers: v.array(v.string()),
  /** Name and value as typed, the later winning. */
  settings: TYPED_SETTINGS,
  /** The places of blocks of settings, which `settings` beat. */
  rules: v.optional(v.array(v.string())),
  attacker: v.optional(LINK),
  target: v.optional(LINK),
  /** A setting that takes each of a list of values in turn, as typed. */
  across: v.optional(v.object({ name: v.string(), values: v.string() })),
  stats: v.array(v.string()),
  destination: v.picklist(["beside", "sheet"]),
  /** What the last run wrote to each destination: its labels, by stat or other column. */
  written: v.object({
    beside: v.optional(v.record(v.string(), v.string())),
    sheet: v.optional(v.object({ name: v.string(), labels: v.record(v.string(), v.string()) })),
    last: v.optional(
      v.object({
        language: v.picklist(LANGUAGES),
        /** Whether rows that are added to the table join the batch. */
        wholeTable: v.boolean(),
        /** One for each row's inputs and results, run together in no order. */
        fingerprints: v.string(),
      }),
    ),
  }),
});

export type Link = v.InferOutput<typeof LINK>;
export type SavedBatch = v.InferOutput<v.ObjectSchema<typeof SKILL_BATCH.entries, undefined>>;

/** Throws a `Problem` if one of them is damaged. */
export function skillBatchesAmong(stored: readonly StoredBatch[]): SavedBatch[] {
  return stored.filter(({ kind }) => kind === "skills").map((batch) => parseStored(SKILL_BATCH, batch, BATCHES_KEY));
}

/** Of the columns that the batches have written beside their tables. */
export function resultLabelsOf(batches: readonly SavedBatch[]): string[] {
  return batches.flatMap(({ written }) => Object.values(written.beside ?? {}));
}
