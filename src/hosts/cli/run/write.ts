import type { Language } from "../../../core/messages/catalog";
import { isNoteLabel, resultLabelsIn } from "../../../families/skill/batch/adopt";
import {
  besideTable,
  cellsOf,
  idleRowsOf,
  noteOn,
  statColumns,
  type OutputColumn,
} from "../../../families/skill/batch/output";
import type { RowResult } from "../../../families/skill/batch/run";
import { statNamed } from "../../../families/skill/engine/stats";
import type { FileWorkbook } from "../../../files/file-workbook";
import { cellAddress } from "../../../tables/address";
import { cellAt, onSheet, textOf, widthOf } from "../../../tables/cells";
import {
  commandLabelsIn,
  isPickedLabel,
  NOTE_LABEL,
  pickedLabel,
  SPARE_LABEL,
} from "../../../tables/layout/own-labels";
import type { CommandLabel } from "../../../tables/layout/own-labels";
import type { Table } from "../../../tables/table";
import { cellArea } from "../../../workbook/areas";
import { isLabelFor } from "../../../workbook/place-columns";
import { planWriteBack } from "../../../workbook/plan";
import { writeBack } from "../../../workbook/write-back";
import { badInput } from "../problems";
import type { Request } from "./request";

/** The columns that earlier runs wrote, given the labels of this run's stats. Throws a `Problem` if it cannot tell. */
function earlierColumns({ grid, labelRow, rows }: Table, wanted: readonly string[]): readonly CommandLabel[] {
  const { own, adjoining, isUnclear } = commandLabelsIn(grid.cells[labelRow - grid.top] ?? []);
  const couldBeOurs = ({ index }: CommandLabel): boolean =>
    rows.every((row) => typeof (cellAt(grid, row, grid.left + index) ?? 0) === "number");
  const isSameAgain = (label: string, offset: number): boolean => {
    const earlier = adjoining[offset];
    return !!earlier && isLabelFor(earlier.text.replace(/^#/, ""), label);
  };
  const repeated = wanted.every(isSameAgain) ? adjoining.slice(0, wanted.length).filter(couldBeOurs) : [];
  const doubtful = isUnclear ? adjoining.filter(couldBeOurs) : [];
  const unsure = doubtful.find((label) => !repeated.includes(label));
  if (!unsure) return [...own, ...repeated];
  const { top, left } = onSheet(grid, cellArea(labelRow, grid.left + unsure.index));
  throw badInput("whoseColumn", { label: unsure.text, cell: cellAddress(top, left) });
}

/** The columns that a batch without any takes over, by its keys: those of a lost batch, or else of a run without one. */
export function columnsToAdopt({ grid, labelRow }: Table, kept: readonly string[]): Record<string, string> | undefined {
  const line = (grid.cells[labelRow - grid.top] ?? []).map(textOf).map((label) => (kept.includes(label) ? "" : label));
  // Of several lost batches, nothing tells which this one was.
  if (line.filter(isNoteLabel).length > 1) return undefined;
  const keyOf = ({ name, detail, index }: CommandLabel): string => {
    if (name === NOTE_LABEL) return "note";
    return statNamed(name) ? `${name} ${detail}`.trim() : `${name} ${index}`;
  };
  const plain = commandLabelsIn(line).own.map((label) => [keyOf(label), label.text] as const);
  return resultLabelsIn(line) ?? (plain.length > 0 ? Object.fromEntries(plain) : undefined);
}

/**
 * Finds room for the results, or rejects, before anything is simulated; what it gives then writes them. They go right
 * beside the table, or else past everything on the sheet. They take no number format, so that only the sheet changes.
 */
export async function planColumns(
  workbook: FileWorkbook,
  { batch: { table }, resolved, rows, stats, statsWerePicked }: Request,
  language: Language,
): Promise<(results: readonly RowResult[]) => Promise<void>> {
  const { grid, area, labelRow } = table;
  const cases = resolved.cases.map(({ label }) => label);
  const labels = stats.flatMap((stat) => statColumns(stat, stat.name, cases)).map(({ label }) => label);
  const earlier = earlierColumns(table, labels);
  const labelsOf = (test: (label: CommandLabel) => boolean): string[] => earlier.filter(test).map(({ text }) => text);
  const picked = pickedLabel(stats, cases.some(Boolean));
  const record = {
    key: picked,
    label: picked,
    formerLabel: labelsOf(isPickedLabel)[0],
    movable: true,
    cell: () => null,
  };
  const placed = besideTable<OutputColumn>(table, SPARE_LABEL, [
    { key: NOTE_LABEL, label: NOTE_LABEL, cell: (results) => noteOn(results, language) },
    ...stats.flatMap((stat) => statColumns(stat, stat.name, cases)),
    ...(statsWerePicked ? [record] : []),
  ]);
  const [{ sheet, turned }, earlierLabels] = [grid, labelsOf(() => true)];
  const request = {
    ...placed,
    sheet,
    turned,
    table: area,
    headerRow: labelRow,
    rows,
    idleRows: idleRowsOf(table, earlierLabels, labelsOf(({ name }) => name === NOTE_LABEL)[0]),
    earlierLabels,
  };
  const beside = await planWriteBack(workbook, request).catch(() => undefined);
  const firstFree = grid.left + widthOf(grid.cells);
  const plan = beside?.occupied.length === 0 ? beside : await planWriteBack(workbook, { ...request, firstFree });
  const [occupied] = plan.occupied;
  if (occupied) throw badInput("resultCellTaken", { cell: cellAddress(occupied.row, occupied.column) });
  return async (results) => {
    // The inputs are a copy that nothing else can edit. The file itself is compared when it is saved.
    await writeBack(workbook, plan, {
      ...(await cellsOf(table, placed.columns, results)),
      inputColumns: [],
      includeHidden: true,
    });
  };
}
