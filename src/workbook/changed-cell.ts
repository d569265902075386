import { excerpt } from "../core/messages/phrase";
import { cellAt, textOf, type Area, type Grid } from "../tables/cells";
import { existingSheet } from "./guards";
import { areaAround, sameValue, type Position } from "./stored-cells";
import type { Workbook } from "./workbook";

/** With both values as a message repeats them. */
export interface ChangedCell extends Position {
  readonly before: string;
  readonly after: string;
}

/** The first cell, where the rows and columns cross, that no longer holds what a snapshot of its sheet does. */
export async function firstChangedCell(
  workbook: Workbook,
  snapshot: Grid,
  rows: readonly number[],
  columns: readonly number[],
): Promise<ChangedCell | undefined> {
  const { sheet } = snapshot;
  const [[top], [left]] = [rows, columns];
  if (top === undefined || left === undefined) return undefined;
  const edges = [...rows.map((row) => ({ row, column: left })), ...columns.map((column) => ({ row: top, column }))];
  const area = areaAround(edges) as Area;
  await existingSheet(workbook, sheet);
  const current: Grid = { sheet, top: area.top, left: area.left, cells: await workbook.readValues(sheet, area) };
  for (const row of rows) {
    for (const column of columns) {
      const [before, after] = [cellAt(snapshot, row, column), cellAt(current, row, column)];
      if (!sameValue(before, after))
        return { row, column, before: excerpt(textOf(before)), after: excerpt(textOf(after)) };
    }
  }
  return undefined;
}
