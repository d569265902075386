// From a simulation's result to tables that a sheet, a terminal, a report or the pane can show.
import { SEED, RUNS } from "../../core/fields/run";
import type { Language, Text } from "../../core/messages/catalog";
import { excerpt, word, type Phrase } from "../../core/messages/phrase";
import { isFailure } from "../../core/messages/problem";
import { SHEET_ROWS } from "../../tables/address";
import { textOf } from "../../tables/cells";
import { formatFigure, headerIn, inTerms, oneOf, type ResultUnit } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import type { Column, Columns, Element, Row } from "../functions/declaration";
import { filledAmong, pickColumns } from "../functions/runner/spill";
import type { Running } from "../workers/pool";
import type { ModelRead } from "./bind-tables";
import type { TableFamily, View } from "./family";
import { badInput } from "./problems";

export function viewNamed({ views }: TableFamily, name: string): View {
  const view = Object.hasOwn(views, name) ? views[name] : undefined;
  if (!view) throw badInput("noSuchView", { name: excerpt(name), views: Object.keys(views) });
  return view;
}

/** The names of the views that share a view's simulation, itself included. */
export function viewsWith(family: TableFamily, name: string): string[] {
  const { of } = viewNamed(family, name);
  return Object.entries(family.views).flatMap(([other, view]) => (view.of === of ? other : []));
}

/** A view's columns as a function declares them. */
export function columnsOf({
  columns,
  further = [],
  extraColumn,
  columnsOfRows,
}: Columns & Pick<View, "further">): Columns {
  return { columns, columnsOfRows, extraColumn: (name) => oneOf(further)(name) ?? extraColumn?.(name) };
}

/** What was asked for. */
export interface ViewRequest {
  /** The name of a view. */
  readonly show: string;
  /** Of that view. If there are none, its usual ones. */
  readonly columns: readonly string[];
  readonly settings: readonly NamedSetting[];
}

export interface Finished<Model = unknown, Result = unknown> extends ViewRequest, ModelRead<Model> {
  readonly family: TableFamily<Model>;
  readonly result: Result;
  readonly warnings: readonly Phrase[];
}

/** Rejects with a `Problem`. An unknown column is refused before anything is simulated. */
export async function simulate(
  family: TableFamily,
  read: ModelRead,
  request: ViewRequest,
  running: Running,
): Promise<Finished> {
  const { show, columns, settings } = request;
  const view = viewNamed(family, show);
  const picked = pickColumns(columns, columnsOf(view)) ?? [];
  const result = await view.of.run(
    read.model,
    running,
    picked.map(({ name }) => name),
  );
  const [doubts, warnings] = [
    [...read.doubts, ...(view.of.doubtsOf?.(result) ?? [])],
    view.of.warningsOf?.(result) ?? [],
  ];
  return { family, model: read.model, show, columns, settings, result, doubts, warnings };
}

export interface ResultTable {
  readonly name: string;
  readonly view: Partial<View>;
  readonly title: Text;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

/** `whole` adds all the view's further columns, unless the setting `columns` has picked others. */
export function tableOf({ family, result, show, columns }: Finished, name: string, whole = false): ResultTable {
  const view = viewNamed(family, name);
  const picked = name === show ? pickColumns(columns, columnsOf(view)) : undefined;
  const further = (view.further ?? []).filter((column) => whole || view.printed?.includes(column.name));
  const wanted = picked ?? [...view.columns, ...further];
  const rows = view.rows(
    result,
    wanted.map((column) => column.name),
  );
  const ofRows = (view.columnsOfRows?.(rows) ?? []).map(({ header, ...column }) => ({
    ...column,
    en: String(header),
    zh: String(header),
  }));
  return { name, view, title: view.title, rows, columns: [...(picked ?? filledAmong(wanted, rows)), ...ofRows] };
}

/** Every view of the simulation that has rows, as a sheet and a report show them. */
export function allTablesOf(finished: Finished): ResultTable[] {
  return viewsWith(finished.family, finished.show)
    .map((name) => tableOf(finished, name, true))
    .map(({ columns: [first, ...others], ...table }) => {
      const corner = table.view.corner?.(finished.result);
      return {
        ...table,
        columns: first ? [corner ? { ...first, en: corner.name, zh: corner.zh } : first, ...others] : [],
      };
    })
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => (a.view.top ?? SHEET_ROWS) - (b.view.top ?? SHEET_ROWS));
}

export function headersOf({ columns }: ResultTable, language: Language): string[] {
  return columns.map((column) => headerIn(language, column));
}

/** A figure that does not exist is `null`. */
export function plainValue(element: Element | undefined, language: Language): string | number | boolean | null {
  if (typeof element === "number") return Number.isFinite(element) ? element : null;
  if (element === undefined || element === null || isFailure(element)) return null;
  return typeof element === "object" ? word(element, language) : element;
}

/** As a sheet holds them. */
export function cellsOf({ columns, rows }: ResultTable, language: Language): ReturnType<typeof plainValue>[][] {
  return rows.map((row) => columns.map((column) => inTerms(language, column, plainValue(row[column.name], language))));
}

export function unitAt({ columns, view }: ResultTable, row: Row, place: number): ResultUnit | undefined {
  const column = columns[place];
  return column?.unit && place > 0 ? (view.unitOf?.(row, column) ?? column.unit) : column?.unit;
}

/** As people read them. */
export function textsOf(table: ResultTable, language: Language): string[][] {
  return table.rows.map((row) =>
    table.columns.map((column, place) => {
      const cell = plainValue(row[column.name], language);
      if (typeof cell === "number") return formatFigure(cell, unitAt(table, row, place));
      return inTerms(language, column, textOf(cell));
    }),
  );
}

/** What the figures stand on: each setting that counts, with the seed and the runs that were played. */
export function settingsRecordOf({
  family,
  show,
  result,
  settings,
}: Finished): [name: string, value: string | number][] {
  const runs = viewNamed(family, show).of.runsOf?.(result);
  const given = new Map<string, string | number>(runs === undefined ? [] : [[SEED.name, SEED.default ?? ""]]);
  for (const { name, source } of settings) {
    const value = source.at(0, 0);
    given.set(family.vocabulary.find(name)?.name ?? name, typeof value === "number" ? value : textOf(value));
  }
  if (runs !== undefined) given.set(RUNS.name, runs);
  // A spreadsheet flags a number that is stored as text.
  const isNumber = (value: string | number): boolean => Number.isFinite(+value) && String(+value) === value;
  return [...given].map(([name, value]) => [name, isNumber(value) ? +value : value]);
}

export function wordedAll(phrases: readonly Phrase[], language: Language): string[] {
  return [...new Set(phrases.map((each) => word(each, language)))];
}
