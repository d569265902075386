/**
 * Rows that were given the same value still hold it after a sort, so the written cells alone cannot tell that each old
 * value would now go back to another row. A column that was not written, most often the ids, can.
 */
import { excerpt } from "../core/messages/phrase";
import { cellAddress } from "../tables/address";
import { textOf, type Cell } from "../tables/cells";
import { columnsOf } from "./areas";
import { badInput } from "./problems";
import { areaAround, readAround, sameValue, type Position } from "./stored-cells";
import type { Workbook } from "./workbook";

/** A table's ids stand near its left edge. */
const COLUMNS_LOOKED_AT = 6;

interface RowMark extends Position {
  readonly value: Cell;
}

/** A cell for the row of each position, from the first column that best tells those rows apart. */
export async function markRows(
  workbook: Workbook,
  sheet: string,
  positions: readonly Position[],
  written: readonly Position[],
): Promise<RowMark[]> {
  const around = areaAround(positions);
  const used = around && (await workbook.sheetState(sheet)).used;
  if (!around || !used) return [];
  // With the row above, so that a single row is told from another too.
  const [top, columns] = [Math.max(0, around.top - 1), Math.min(used.columns, COLUMNS_LOOKED_AT)];
  const area = { top, left: used.left, rows: around.top + around.rows - top, columns };
  const [cells, taken] = [await workbook.readCells(sheet, area), new Set(written.map(({ column }) => column))];
  const candidates = columnsOf(area).flatMap((column, offset) => {
    // A formula's result may change with what is written.
    const values = cells
      .map((line) => line[offset])
      .map((cell) => (!cell || cell.formula || cell.spilled ? null : cell.value));
    const kinds = new Set(values.filter((value) => value !== null).map(textOf)).size;
    return taken.has(column) ? [] : { column, values, kinds };
  });
  const [best] = candidates.sort((a, b) => b.kinds - a.kinds);
  return [...new Set(positions.map(({ row }) => row))].flatMap((row) => {
    const value = best?.values[row - top] ?? null;
    return best && value !== null ? { row, column: best.column, value } : [];
  });
}

export async function requireRowsInPlace(workbook: Workbook, sheet: string, marks: readonly RowMark[]): Promise<void> {
  const now = await readAround(workbook, sheet, marks);
  const moved = marks.find((mark) => !sameValue(now(mark).value, mark.value));
  if (!moved) return;
  const { row, column, value } = moved;
  throw badInput("undoRowsMoved", { sheet, cell: cellAddress(row, column), value: excerpt(textOf(value)) });
}
