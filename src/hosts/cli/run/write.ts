import type { Language } from "../../../core/messages/catalog";
import { besideTable, cellsOf, noteOn, statColumns, type OutputColumn } from "../../../families/skill/batch/output";
import type { RowResult } from "../../../families/skill/batch/run";
import type { FileWorkbook } from "../../../files/file-workbook";
import { cellAddress } from "../../../tables/address";
import { cellAt, onSheet, widthOf } from "../../../tables/cells";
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
    ...stats.flatMap((stat) =>
      statColumns(
        stat,
        stat.name,
        cases,
        labelsOf(({ name }) => name === stat.name),
      ),
    ),
    ...(statsWerePicked ? [record] : []),
  ]);
  const { sheet, turned } = grid;
  const request = {
    ...placed,
    sheet,
    turned,
    table: area,
    headerRow: labelRow,
    rows,
    earlierLabels: labelsOf(() => true),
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
