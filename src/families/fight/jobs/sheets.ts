import { counterCycles, type Matrix } from "../engine/matrix";
import type { LogEntry } from "../engine/play/log";
import { skillResults, unitResults, type TeamResult } from "../engine/report";
import { translator, type Language } from "../../../core/messages/catalog";
import { FIGHT_PANE_TEXTS } from "../texts";
import { word, type Phrase } from "../../../core/messages/phrase";
import type { Cell } from "../../../tables/cells";
import { headerIn, oneOf, type ResultHeader } from "../../../tables/result-columns";
import type { SheetDescription, Style } from "../../../workbook/insert-sheet";
import { isShare, LOG_COLUMNS, logRow, SKILL_COLUMNS, UNIT_COLUMNS } from "./columns";
import type { FightOutcome } from "./job";

/** A header row, then rows, with a number format for each column. */
interface Block {
  readonly cells: readonly (readonly Cell[])[];
  readonly formats: readonly (string | undefined)[];
}

export interface ResultSheet extends SheetDescription {
  readonly cells: Block["cells"];
}

const [SHARE, AMOUNT] = ["0.0%", "#,##0.00"];
const COLUMN_WIDTH = 11;

function blockOf(columns: readonly ResultHeader[], records: readonly object[], language: Language): Block {
  const cellOf = (record: object, name: string): Cell => {
    const value = (record as Record<string, string | number | Phrase | null | undefined>)[name] ?? null;
    return typeof value === "object" && value ? word(value, language) : value;
  };
  const rows = records.map((record) => columns.map(({ name }) => cellOf(record, name)));
  const holdsNumbers = (column: number): boolean => rows.some((row) => typeof row[column] === "number");
  return {
    cells: [columns.map((column) => headerIn(language, column)), ...rows],
    formats: columns.map(({ name }, column) => (isShare(name) ? SHARE : holdsNumbers(column) ? AMOUNT : undefined)),
  };
}

function stacked(name: string, blocks: readonly Block[]): ResultSheet {
  const [cells, styles]: [(readonly Cell[])[], Style[]] = [[], []];
  for (const { cells: rows, formats } of blocks) {
    const top = cells.length > 0 ? cells.push([]) : 0;
    styles.push({ area: { top, left: 0, rows: 1, columns: formats.length }, bold: true });
    formats.forEach((numberFormat, left) => {
      const area = { top: top + 1, left, rows: rows.length - 1, columns: 1 };
      if (numberFormat && area.rows > 0) styles.push({ area, numberFormat });
    });
    for (const row of rows) cells.push(row);
  }
  const width = Math.max(...blocks.map(({ formats }) => formats.length));
  return { name, cells, styles, columnWidths: new Array<number>(width).fill(COLUMN_WIDTH) };
}

function matrixSheet(matrix: Matrix, language: Language): ResultSheet {
  const t = translator(FIGHT_PANE_TEXTS, language);
  const { names, cells } = matrix;
  const square = (stat: keyof TeamResult): Block => ({
    cells: [
      [headerIn(language, oneOf(UNIT_COLUMNS)(stat) ?? { name: stat, zh: stat }), ...names],
      ...cells.map((results, row) => [names[row] ?? "", ...results.map((result) => result[stat])]),
    ],
    formats: [undefined, ...names.map(() => (isShare(stat) ? SHARE : AMOUNT))],
  });
  const cycles = counterCycles(matrix).map(([a, b, c]) => [t("cycle", { a, b, c })]);
  const listed = { cells: [[t("cycles")], ...(cycles.length > 0 ? cycles : [[t("noCycle")]])], formats: [undefined] };
  return stacked(t("matrixSheet"), [
    square("win_rate"),
    square("win_err"),
    square("draw_rate"),
    square("time"),
    listed,
  ]);
}

export function resultSheet(outcome: FightOutcome, language: Language): ResultSheet {
  if ("matrix" in outcome) return matrixSheet(outcome.matrix, language);
  const { match, tally } = outcome;
  return stacked(FIGHT_PANE_TEXTS.resultSheet[language], [
    blockOf(UNIT_COLUMNS, unitResults(match, tally), language),
    blockOf(SKILL_COLUMNS, skillResults(match, tally), language),
  ]);
}

export function logSheet(entries: readonly LogEntry[], language: Language): ResultSheet {
  return stacked(FIGHT_PANE_TEXTS.logSheet[language], [blockOf(LOG_COLUMNS, entries.map(logRow), language)]);
}
