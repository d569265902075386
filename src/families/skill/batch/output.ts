import { translator, type Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { RESULT_TEXTS } from "../../../pane/texts/results";
import { Pace } from "../../../runtime/workers/breathe";
import { cellAt, isBlank, type Cell } from "../../../tables/cells";
import { noteStyleOf } from "../../../tables/note-style";
import { bodyOf, dataColumnsOf, isTotal, type Table } from "../../../tables/table";
import { bottomOf } from "../../../workbook/areas";
import { figuresIn } from "../../../workbook/formats";
import type { ResultColumn } from "../../../workbook/place-columns";
import type { Destination, WritePlan, WriteRequest } from "../../../workbook/plan";
import { GENERAL_FORMAT } from "../../../workbook/workbook";
import type { RunResults, Written } from "../../../workbook/write-back";
import type { Stat } from "../engine/stats";
import { phrase } from "../problems";
import type { ResolvedBatch } from "./batch";
import { remarkOn, type RowResult } from "./run";
import type { SavedBatch } from "./saved";

export interface OutputColumn extends ResultColumn {
  /** The same in every language, so that a run in another finds the column again. */
  readonly key: string;
  /** `results` are one row's, a case each. */
  cell(results: readonly RowResult[], row: number): Cell;
}

/** Where and how a batch's results are written. */
export interface Output {
  readonly request: WriteRequest;
  readonly columns: readonly OutputColumn[];
  readonly language: Language;
}

/** A column for each case of a stat, side by side, so that they form a grid. */
export function statColumns({ name }: Stat, label: string, cases: readonly string[]): OutputColumn[] {
  return cases.map((each, index) => ({
    key: each ? `${name} ${each}` : name,
    label: each ? `${label} [${each}]` : label,
    cell(results) {
      const value = results[index]?.stats[name];
      return typeof value === "number" ? value : null;
    },
  }));
}

/** What is to be said of a row: the first remark on any of its cases. */
export function noteOn(results: readonly RowResult[], language: Language): string {
  const remarked = results.find(remarkOn);
  const reason = remarked && remarkOn(remarked)?.phrase;
  if (!reason) return "";
  return word(
    remarked.case && !results.every(remarkOn) ? phrase("inCase", { name: remarked.case, reason }) : reason,
    language,
  );
}

export function labelOfStat({ label }: Stat, language: Language): string {
  const stat = label[language].replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
  return translator(RESULT_TEXTS, language)("statLabel", { stat });
}

function columnsOf({ saved, batch, cases, stats }: ResolvedBatch, language: Language): OutputColumn[] {
  const t = translator(RESULT_TEXTS, language);
  const plain = (key: string, label: string, cell: OutputColumn["cell"]): OutputColumn => {
    return { key, label, numberFormat: GENERAL_FORMAT, cell };
  };
  const identifying = [
    plain("row", t("rowLabel"), (_, row) => row + 1),
    plain("id", t("idLabel"), (_, row) => batch.idOf(row)),
    ...(batch.hasNames ? [plain("name", t("nameLabel"), (_, row) => batch.titleOf(row))] : []),
  ];
  const ofStat = (stat: Stat): OutputColumn[] => {
    const label = labelOfStat(stat, language);
    const names = cases.map((each) => each.label);
    return statColumns(stat, label, names).map((column) => ({
      ...column,
      numberFormat: figuresIn(stat.unit === "share" ? "share" : "amount"),
    }));
  };
  return [
    ...(saved.destination === "sheet" ? identifying : []),
    ...stats.flatMap(ofStat),
    { ...plain("note", t("noteLabel"), (results) => noteOn(results, language)), movable: true },
  ];
}

/** The labels of the last run to the batch's destination, by column. */
export function earlierLabelsOf({ destination, written }: SavedBatch): Record<string, string> {
  return (destination === "beside" ? written.beside : written.sheet?.labels) ?? {};
}

/** Columns beside a table, marked as notes in the way of its exporter. */
export function besideTable<Column extends ResultColumn>(
  table: Table,
  spareLabel: string,
  columns: readonly Column[],
): { readonly columns: Column[]; readonly spareLabel: string; readonly destination: Destination } {
  const { markRow, prefix } = noteStyleOf(table);
  return {
    columns: columns.map((column) => ({ ...column, label: prefix + column.label })),
    spareLabel: prefix + spareLabel,
    destination: { kind: "beside", headerMarks: markRow === undefined ? [] : [{ row: markRow, text: "#" }] },
  };
}

/** Of those labels that head a column. */
export function columnsLabelled({ grid, labelRow }: Table, labels: readonly (string | undefined)[]): number[] {
  const header = grid.cells[labelRow - grid.top] ?? [];
  return labels.flatMap((label) => (label && header.includes(label) ? grid.left + header.indexOf(label) : []));
}

/**
 * The rows that have something under `labels`, but are no longer read: left out by `where`, switched off, or emptied.
 * Totals, words among the figures, and whatever stands below a gap under the table are the designer's.
 */
export function idleRowsOf(table: Table, labels: readonly string[], noteLabel: string | undefined): number[] {
  const { grid, area, nextTableRow = Infinity, repeatedRows = [] } = table;
  const [columns, [note]] = [columnsLabelled(table, labels), columnsLabelled(table, [noteLabel])];
  const [others, idle] = [new Set([...table.rows, ...repeatedRows]), new Array<number>()];
  for (let row = bodyOf(table).top; row < nextTableRow; row++) {
    if (others.has(row)) continue;
    const filled = columns.filter((column) => !isBlank(cellAt(grid, row, column)));
    if (filled.length === 0 && row >= bottomOf(area)) break;
    const areResults = filled.every((column) => column === note || typeof cellAt(grid, row, column) === "number");
    if (filled.length > 0 && areResults && !grid.cells[row - grid.top]?.some(isTotal)) idle.push(row);
  }
  return idle;
}

export function outputOf(resolved: ResolvedBatch, rows: readonly number[], language: Language): Output {
  const { saved, batch } = resolved;
  const { table } = batch;
  const { sheet, turned } = table.grid;
  const earlier = earlierLabelsOf(saved);
  const wanted = columnsOf(resolved, language).map((column) => ({ ...column, formerLabel: earlier[column.key] }));
  const name =
    noteStyleOf(table).sheetPrefix + translator(RESULT_TEXTS, language)("sheetName", { sheet: saved.name || sheet });
  const spareLabel = translator(RESULT_TEXTS, language)("spareLabel");
  const placed =
    saved.destination === "beside"
      ? besideTable(table, spareLabel, wanted)
      : {
          columns: wanted,
          spareLabel,
          destination: { kind: "sheet", name, earlierSheet: saved.written.sheet?.name } as const,
        };
  const place = { sheet, table: table.area, headerRow: table.labelRow, turned };
  const earlierLabels = Object.values(earlier);
  const idleRows = saved.destination === "beside" ? idleRowsOf(table, earlierLabels, earlier.note) : [];
  return {
    columns: placed.columns,
    language,
    request: { ...place, ...placed, rows, idleRows, earlierLabels, fitsLabels: true },
  };
}

/** `results` list each row's cases together. */
export async function cellsOf(
  table: Table,
  columns: readonly OutputColumn[],
  results: readonly RowResult[],
): Promise<RunResults> {
  const pace = new Pace();
  const values = new Map<number, readonly Cell[]>();
  let start = 0;
  for (const [index, { row }] of results.entries()) {
    if (results[index + 1]?.row === row) continue;
    if (pace.isDue()) await pace.rest();
    const ofRow = results.slice(start, (start = index + 1));
    values.set(
      row,
      columns.map((column) => column.cell(ofRow, row)),
    );
  }
  const inputColumns = dataColumnsOf(table).map(({ column }) => column);
  return { snapshot: table.grid, values, inputColumns };
}

/** Begins the key of a column that was emptied but had to stay. */
export const SPARE_KEY = "spare ";

/** Records what a write labelled, so that the next run updates the same columns. */
export function withWritten(saved: SavedBatch, { columns }: Output, { sheet, labels }: Written): SavedBatch {
  const byKey = Object.fromEntries(labels.map((label, index) => [columns[index]?.key ?? SPARE_KEY + index, label]));
  const record = saved.destination === "beside" ? { beside: byKey } : { sheet: { name: sheet, labels: byKey } };
  return { ...saved, written: { ...saved.written, ...record } };
}

export function samePlace(one: WritePlan, other: WritePlan): boolean {
  const placeOf = ({ sheet, columns, occupied }: WritePlan): string =>
    JSON.stringify([sheet, columns.map(({ column }) => column), occupied]);
  return placeOf(one) === placeOf(other);
}
