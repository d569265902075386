// How a saved batch remembers the way in which its table is read.
import * as v from "valibot";
import { constantSource } from "../../core/fields/source";
import { lookUpsIn } from "../../core/formula/lookups";
import { attempt, isFailure } from "../../core/messages/problem";
import type { Binding } from "../../tables/bind";
import type { Mapping } from "../../tables/binding/mapping";
import { cellAt, type Grid } from "../../tables/cells";
import { ignoredIn } from "../../tables/directives";
import { filledCount, isEmpty } from "../../tables/layout/row-kinds";
import { tableNameIn } from "../../tables/lookups";
import type { NamedSetting } from "../../tables/settings";
import { columnNamed, type Table, type TableColumn, type TableHints } from "../../tables/table";
import { UNIT_NAMES } from "../../tables/units";
import { covers } from "../../workbook/areas";
import type { Position } from "../../workbook/stored-cells";

export const MAPPING = v.record(
  v.string(),
  v.nullable(
    v.union([v.object({ column: v.string(), unit: v.picklist(UNIT_NAMES) }), v.object({ formula: v.string() })]),
  ),
);

/** Name and value as typed, the later winning. */
export const TYPED_SETTINGS = v.array(v.tuple([v.string(), v.string()]));
export type TypedSettings = readonly (readonly [name: string, value: string])[];

export function settingsOf(typed: TypedSettings): NamedSetting[] {
  return typed
    .filter(([name, value]) => value.trim() !== "" || /^map\./i.test(name))
    .map(([name, value]) => ({ name, source: constantSource(value) }));
}

/** What was typed into a batch that may be a formula. */
export function typedFormulas(settings: TypedSettings, mappings: readonly (Mapping | undefined)[]): string[] {
  const choices = mappings.flatMap((mapping) => Object.values(mapping ?? {}));
  return [
    ...settings.map(([, value]) => value),
    ...choices.flatMap((choice) => (choice && "formula" in choice ? choice.formula : [])),
  ];
}

/** Changes when the typed formulas may come to look into other sheets. */
export function sheetsTypedIn(settings: TypedSettings, mappings: readonly (Mapping | undefined)[]): string {
  const [formulas, places] = [typedFormulas(settings, mappings), settings.filter(([name]) => tableNameIn(name))];
  const names = formulas.flatMap(lookUpsIn);
  return JSON.stringify([names.includes(undefined) ? formulas : names, places]);
}

export interface Resolved {
  readonly mapping: Mapping;
  /** Those that `mapping` has decided about. They also tell two tables of one sheet apart. */
  readonly headers: string[];
}

/** Fixes how a table is read now. A column in question, or with no values to judge it by yet, stays open to be asked about. */
export function resolve(
  table: Table,
  chosen: Mapping,
  binding: Pick<Binding, "readings" | "questions" | "mapping">,
): Resolved {
  const isUnfilled = ({ column }: TableColumn): boolean =>
    table.rows.every((row) => isEmpty(cellAt(table.grid, row, column)));
  const unfilled = table.columns.filter(isUnfilled).map(({ header }) => header);
  const guesses = binding.readings.filter(
    ({ target, choice }) => !(target in chosen) && "column" in choice && unfilled.includes(choice.column),
  );
  const open = new Set([
    ...binding.questions.flatMap(({ columns, lost, answers }) =>
      lost ? answers.map(({ column }) => column) : columns,
    ),
    ...guesses.flatMap(({ choice }) => ("column" in choice ? choice.column : [])),
  ]);
  // So that taking an `ignore` setting away gives its columns back.
  for (const header of ignoredIn(binding.mapping)) open.add(columnNamed(table, header)?.header ?? header);
  const settled = binding.readings.filter((reading) => !guesses.includes(reading));
  const decided = table.columns.filter(({ header, isNote }) => !isNote && !open.has(header));
  // One that is lost is remembered until its question is answered.
  const lost = binding.questions.flatMap((question) => question.lost?.header ?? []);
  return {
    mapping: { ...chosen, ...Object.fromEntries(settled.map(({ target, choice }) => [target, choice])) },
    headers: [...decided.map(({ header }) => header), ...new Set(lost)],
  };
}

/** What tells a batch's table from the others of its sheet. */
interface Marks {
  readonly headers: readonly string[];
  /** Of the results that it wrote beside the table. */
  readonly labels?: readonly string[];
  /** The sheet row of its header when it was last read. */
  readonly foundAt?: number;
}

/**
 * Of the lines that hold most of the headers: the one with the batch's results, or else with no other headers, or else
 * in the same row as before, or else the most alike.
 */
function whereHeadersStand({ cells, top, left }: Grid, { headers, labels = [], foundAt }: Marks): Position | undefined {
  const wanted = new Set(headers);
  const isHeader = (cell: unknown): boolean => typeof cell === "string" && wanted.has(cell.trim());
  const [best] = cells
    .flatMap((line, index) => {
      const held = line.filter(isHeader).length;
      if (2 * held <= wanted.size) return [];
      const results = labels.filter((label) => line.includes(label)).length;
      const unlike = Math.abs(wanted.size - held) + filledCount(line) - held - results;
      const [row, column] = [top + index, left + line.findIndex(isHeader)];
      return { row, column, results, unlike, isSure: unlike === 0 ? 2 : Number(row === foundAt) };
    })
    .sort((a, b) => b.results - a.results || b.isSure - a.isSure || a.unlike - b.unlike);
  return best && { row: best.row, column: best.column };
}

/** The hints by which `find` gives a batch's own table. Left to itself, it may miss one that names few fields. */
export function hintsOfSaved(grid: Grid, marks: Marks, find: (hints: TableHints) => Table): TableHints {
  const near = whereHeadersStand(grid, marks);
  if (!near) return { near: { row: grid.top, column: grid.left } };
  const found = attempt(() => find({ near }));
  // A header that repeats goes on with the table above, so that one may begin earlier.
  const isOther = !isFailure(found) && !found.grid.turned && !covers(found.area, near.row, found.area.left);
  return isOther && !found.repeatedRows?.includes(near.row) ? { near, headerRow: near.row } : { near };
}

/** The batches of a table, those that share most headers first: on the table's sheet, or on one since renamed. */
export function batchesFor<Saved extends { readonly sheet: string; readonly headers: readonly string[] }>(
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

/** The choices that still mean something once the table has other headers. */
export function stillHolding(mapping: Mapping, { columns }: Table): Mapping {
  const present = new Set(columns.map(({ header }) => header));
  return Object.fromEntries(
    Object.entries(mapping).filter(([, choice]) => choice && ("formula" in choice || present.has(choice.column))),
  );
}
