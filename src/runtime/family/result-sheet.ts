// A simulation's views on a sheet, one under another from A1, with a record of what they stand on.
import packageInfo from "../../../package.json";
import { translator, type Language } from "../../core/messages/catalog";
import { widthOf, type Area, type Cell } from "../../tables/cells";
import { figuresIn } from "../../workbook/formats";
import type { SheetDescription, Style } from "../../workbook/insert-sheet";
import type { Chart } from "../../workbook/workbook";
import { allTablesOf, cellsOf, headersOf, settingsRecordOf, wordedAll } from "./results";
import type { Finished, ResultTable } from "./results";
import { RESULT_TEXTS } from "./texts";

const CHART = { rows: 18, columns: 7 };

export interface ResultSheet extends SheetDescription {
  readonly cells: readonly (readonly Cell[])[];
  readonly styles: readonly Style[];
}

function stylesOf({ columns, rows, view }: ResultTable, top: number): Style[] {
  const ofColumns = columns.map(({ unit }, left) => ({
    area: { top: top + 1, left, rows: rows.length, columns: 1 },
    numberFormat: figuresIn(unit),
  }));
  const ofRows = rows.flatMap((row, index) =>
    columns.flatMap((column, left) => {
      const unit = left > 0 ? view.unitOf?.(row, column) : undefined;
      return unit ? { area: { top: top + 1 + index, left, rows: 1, columns: 1 }, numberFormat: figuresIn(unit) } : [];
    }),
  );
  const header = { area: { top, left: 0, rows: 1, columns: columns.length }, bold: true };
  return [header, ...(rows.length > 0 ? ofColumns : []), ...ofRows];
}

export function sheetOfTables(name: string, tables: readonly ResultTable[], language: Language): ResultSheet {
  const [cells, styles, charts]: [(readonly Cell[])[], Style[], Chart[]] = [[], [], []];
  let next = 0;
  for (const table of tables) {
    const [top, lines] = [Math.max(next, table.view.top ?? 0), cellsOf(table, language)];
    const headers = headersOf(table, language);
    while (cells.length < top) cells.push([]);
    cells.push(headers);
    for (const line of lines) cells.push(line);
    styles.push(...stylesOf(table, top));
    const { chart } = table.view;
    const rows = Math.max(lines.length, chart?.mostRows ?? 0) + 1;
    next = top + Math.max(rows, chart ? CHART.rows : 0) + 1;
    if (!chart) continue;
    const data = { top, left: 0, rows, columns: chart.series + 1 };
    const place = { top, left: headers.length + 1, ...CHART };
    charts.push({ type: chart.type, title: table.title[language], xTitle: headers[0], data, place });
  }
  return { name, cells, styles, charts };
}

export interface Heading {
  /** The batch's. */
  readonly name: string;
  /** Where the tables and the rules were read. */
  readonly places: readonly string[];
}

function titleOf({ family }: Finished, { places }: Pick<Heading, "places">, language: Language): string {
  return translator(RESULT_TEXTS, language)("heading", { family: family.title[language], places: places.join(", ") });
}

export function resultSheetOf(finished: Finished, heading: Heading, language: Language): ResultSheet {
  const name = translator(RESULT_TEXTS, language)("sheetName", { name: heading.name });
  const sheet = sheetOfTables(name, allTablesOf(finished), language);
  const [first = [], ...others] = sheet.cells;
  if (first.length > 0) return sheet;
  const title: Style = { area: { top: 0, left: 0, rows: 1, columns: 1 }, bold: true };
  return { ...sheet, cells: [[titleOf(finished, heading, language)], ...others], styles: [title, ...sheet.styles] };
}

/** The tables, settings, seed and runs that the figures stand on, and the warnings. */
export function recordOf(finished: Finished, { places }: Heading, language: Language): Cell[][] {
  const t = translator(RESULT_TEXTS, language);
  const { caveat } = finished.family;
  const warnings = wordedAll([...finished.doubts, ...finished.warnings], language);
  return [
    [t("record", { version: packageInfo.version })],
    [t("tables"), places.join(", ")],
    ...settingsRecordOf(finished),
    ...warnings.map((warning) => [t("warning"), warning]),
    ...(caveat ? [[t("note"), caveat[language]]] : []),
  ];
}

export function areaOfBlock(cells: readonly (readonly Cell[])[], top = 0): Area {
  return { top, left: 0, rows: Math.max(1, cells.length), columns: Math.max(1, widthOf(cells)) };
}

/** The sheet with the record at row `top`, which lies below its results. */
export function withRecord(sheet: ResultSheet, record: readonly (readonly Cell[])[], top: number): ResultSheet {
  const gap = Array.from({ length: top - sheet.cells.length }, (): Cell[] => []);
  const title: Style = { area: { top, left: 0, rows: 1, columns: 1 }, bold: true };
  return { ...sheet, cells: [...sheet.cells, ...gap, ...record], styles: [...sheet.styles, title] };
}
