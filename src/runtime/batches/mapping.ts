// How a saved batch remembers the way in which its table is read.
import * as v from "valibot";
import { constantSource } from "../../core/fields/source";
import { lookUpsIn } from "../../core/formula/lookups";
import type { Binding } from "../../tables/bind";
import type { Mapping } from "../../tables/binding/mapping";
import { cellAt, type Grid } from "../../tables/cells";
import { ignoredIn } from "../../tables/directives";
import { isEmpty } from "../../tables/layout/row-kinds";
import { tableNameIn } from "../../tables/lookups";
import type { NamedSetting } from "../../tables/settings";
import { columnNamed, type Table, type TableColumn } from "../../tables/table";
import { UNIT_NAMES } from "../../tables/units";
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

/** Where the first line that holds most of a batch's headers begins, or else the grid's corner. */
export function whereHeadersStand(grid: Grid, saved: { readonly headers: readonly string[] }): Position {
  const headers = new Set(saved.headers);
  const isHeader = (cell: unknown): boolean => typeof cell === "string" && headers.has(cell.trim());
  const row = grid.cells.findIndex((line) => 2 * line.filter(isHeader).length > headers.size);
  return { row: grid.top + Math.max(0, row), column: grid.left + (grid.cells[row]?.findIndex(isHeader) ?? 0) };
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
