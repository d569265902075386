import type { FileWorkbook } from "../../../files/file-workbook";
import { besideTable, cellsOf, noteOn, statColumns, type OutputColumn } from "../../../families/skill/batch/output";
import type { RowResult } from "../../../families/skill/batch/run";
import type { Language } from "../../../core/messages/catalog";
import { badInput } from "../problems";
import { cellAddress } from "../../../tables/address";
import { widthOf } from "../../../tables/cells";
import { commandLabelsIn, NOTE_LABEL } from "../../../tables/layout/own-labels";
import { planWriteBack } from "../../../workbook/plan";
import { writeBack } from "../../../workbook/write-back";
import type { Request } from "./request";

/**
 * Finds room for the results, or rejects, before anything is simulated; what it gives then writes them. They go right
 * beside the table, or else past everything on the sheet. They take no number format, so that only the sheet changes.
 */
export async function planColumns(
  workbook: FileWorkbook,
  { batch: { table }, draft, rows, stats }: Pick<Request, "batch" | "draft" | "rows" | "stats">,
  language: Language,
): Promise<(results: readonly RowResult[]) => Promise<void>> {
  const { grid, area, labelRow } = table;
  const cases = draft.cases.map(({ label }) => label);
  const { columns, destination } = besideTable<OutputColumn>(table, [
    { key: NOTE_LABEL, label: NOTE_LABEL, cell: (results) => noteOn(results, language) },
    ...stats.flatMap((stat) => statColumns(stat, stat.name, cases)),
  ]);
  const earlierLabels = commandLabelsIn(grid.cells[labelRow - grid.top] ?? []);
  const request = {
    sheet: grid.sheet,
    headerRow: labelRow,
    turned: grid.turned,
    rows,
    columns,
    earlierLabels,
    destination,
  };
  const beside = await planWriteBack(workbook, { ...request, table: area }).catch(() => undefined);
  const wholeWidth = { ...area, columns: grid.left + widthOf(grid.cells) - area.left };
  const plan =
    beside?.occupied.length === 0 ? beside : await planWriteBack(workbook, { ...request, table: wholeWidth });
  const [occupied] = plan.occupied;
  if (occupied) throw badInput("resultCellTaken", { cell: cellAddress(occupied.row, occupied.column) });
  return async (results) => {
    // Nobody can edit a file while it runs, so no input has to be compared afterwards.
    await writeBack(workbook, plan, {
      ...(await cellsOf(table, columns, results)),
      inputColumns: [],
      includeHidden: true,
    });
  };
}
