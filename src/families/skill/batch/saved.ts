import * as v from "valibot";
import { constantSource } from "../../../core/fields/source";
import { LANGUAGES } from "../../../core/messages/catalog";
import type { Binding } from "../../../tables/bind";
import type { Mapping } from "../../../tables/binding/mapping";
import type { Setting } from "../../../tables/settings";
import { cellAt } from "../../../tables/cells";
import { isEmpty } from "../../../tables/layout/row-kinds";
import type { Table, TableColumn } from "../../../tables/table";
import { UNIT_NAMES } from "../../../tables/units";
import { BATCHES_KEY, type StoredBatch } from "../../../runtime/batches/store";
import { parseStored } from "../../../runtime/batches/versioned";

const CHOICE = v.nullable(
  v.union([v.object({ column: v.string(), unit: v.picklist(UNIT_NAMES) }), v.object({ formula: v.string() })]),
);

/** Where the attacker or the target comes from. */
const LINK = v.object({
  sheet: v.string(),
  /** Every row; the rows with these ids; or for each skill, the row whose id stands in this column of the skill's. */
  pick: v.union([v.literal("all"), v.object({ ids: v.array(v.string()) }), v.object({ column: v.string() })]),
  mapping: v.record(v.string(), CHOICE),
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
  mapping: v.record(v.string(), CHOICE),
  /** The headers that `mapping` has decided about. They also tell two tables of one sheet apart. */
  headers: v.array(v.string()),
  /** Name and value as typed, the later winning. */
  settings: v.array(v.tuple([v.string(), v.string()])),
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

/** The batches of a table, those that share most headers first: on the table's sheet, or on one since renamed. */
export function batchesFor<Saved extends Pick<SavedBatch, "sheet" | "headers">>(
  table: Table,
  batches: readonly Saved[],
  sheets: readonly string[],
): Saved[] {
  const present = new Set(table.columns.map(({ header }) => header));
  const likeness = ({ headers }: Saved): number =>
    headers.filter((header) => present.has(header)).length / Math.max(1, headers.length);
  const belongs = (batch: Saved): boolean =>
    batch.sheet === table.grid.sheet ? likeness(batch) >= 0.5 : !sheets.includes(batch.sheet) && likeness(batch) === 1;
  return batches.filter(belongs).sort((a, b) => likeness(b) - likeness(a));
}

/** Of the columns that the batches have written beside their tables. */
export function resultLabelsOf(batches: readonly SavedBatch[]): string[] {
  return batches.flatMap(({ written }) => Object.values(written.beside ?? {}));
}

export function settingsOf(typed: SavedBatch["settings"]): Setting[] {
  return typed
    .filter(([, value]) => value.trim() !== "")
    .map(([name, value]) => ({ name, source: constantSource(value) }));
}

/** Fixes how a table is read now. A column in question, or with no values to judge it by yet, stays open to be asked about. */
export function resolve(table: Table, chosen: Mapping, binding: Binding): Pick<SavedBatch, "mapping" | "headers"> {
  const isUnfilled = ({ column }: TableColumn): boolean =>
    table.rows.every((row) => isEmpty(cellAt(table.grid, row, column)));
  const unfilled = table.columns.filter(isUnfilled).map(({ header }) => header);
  const guesses = binding.readings.filter(
    ({ target, choice }) => !(target in chosen) && "column" in choice && unfilled.includes(choice.column),
  );
  const open = new Set([
    ...binding.questions.flatMap(({ answers }) => answers.map(({ column }) => column)),
    ...guesses.flatMap(({ choice }) => ("column" in choice ? choice.column : [])),
  ]);
  const settled = binding.readings.filter((reading) => !guesses.includes(reading));
  return {
    mapping: { ...chosen, ...Object.fromEntries(settled.map(({ target, choice }) => [target, choice])) },
    headers: table.columns.filter(({ header, isNote }) => !isNote && !open.has(header)).map(({ header }) => header),
  };
}
