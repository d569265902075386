import type { FileSheet } from "../../files/file-sheet";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import type { Area, Matrix } from "../../tables/cells";
import { bottomOf, covers, mapArea, overlaps, rightOf } from "../../workbook/areas";
import { isOccupied, positionsOf } from "../../workbook/stored-cells";
import type { Language } from "../../core/messages/catalog";
import { word } from "../../core/messages/phrase";
import { phrase } from "./problems";
import type { SheetValue } from "./workspace";

/** The first cell that keeps a result from spilling. */
function blockerOf(sheet: FileSheet, area: Area): string | undefined {
  if (area.rows * area.columns === 1) return undefined;
  if (bottomOf(area) > SHEET_ROWS || rightOf(area) > SHEET_COLUMNS)
    return cellAddress(bottomOf(area) - 1, rightOf(area) - 1);
  const own = sheet.filledBy(area.top, area.left);
  const block = [...sheet.merges, ...sheet.tables.map((table) => table.area)].find((each) => overlaps(each, area));
  const taken = positionsOf(area).find(
    ({ row, column }) => !covers(own, row, column) && isOccupied(sheet.cell(row, column)),
  );
  return block ? cellAddress(block.top, block.left) : taken && cellAddress(taken.row, taken.column);
}

/** What a formula's cells show of its result. Only a dynamic array spills; any other has the size that it was given. */
export function shownResult(
  result: Matrix<SheetValue>,
  sheet: FileSheet,
  held: Area,
  spills: boolean,
  language: Language,
): Matrix<NonNullable<SheetValue>> {
  const { top, left } = held;
  const area = spills ? { top, left, rows: result.length, columns: result[0]?.length ?? 1 } : held;
  const cell = spills && blockerOf(sheet, area);
  if (cell) return [[{ error: "#SPILL!", message: word(phrase("spillBlocked", { cell }), language) }]];
  return mapArea(area, (row, column) => {
    const line = result[result.length > 1 ? row - top : 0];
    const value = line?.[line.length > 1 ? column - left : 0];
    return value === undefined ? { error: "#N/A", message: "" } : (value ?? 0);
  });
}
