import type { Sheet } from "../../../files/book";
import { FileSheet } from "../../../files/file-sheet";
import { widthOf, type Cell } from "../../../tables/cells";
import { bottomOf, cellArea, columnsOf, rightOf } from "../../../workbook/areas";
import { GENERAL_FORMAT, type StoredCell } from "../../../workbook/workbook";
import { sameValue } from "../../../workbook/stored-cells";
import type { GridCell, GridSheet } from "../save/request";
import { widthOfPixels } from "./columns";
import type { UniverSheet } from "./sheet";

/** `undefined` to save the value alone. */
export type FormulaToSave = (formula: string, row: number, column: number, value: Cell) => string | undefined;

/** How a sheet of the grid differs from the one that it was loaded from, or from an empty one. */
export function differencesOf(
  sheet: UniverSheet,
  name: string,
  loaded: Sheet | undefined,
  toSave: FormulaToSave,
): GridSheet {
  const original = loaded ? new FileSheet(loaded) : FileSheet.empty(name);
  const used = sheet.usedArea() ?? cellArea(0, 0);
  const differing = (row: number, column: number, before: StoredCell): GridCell | undefined => {
    const now = sheet.cell(row, column);
    // A number in a cell formatted as text is loaded without that format.
    const lostFormat = before.numberFormat === "@" && now.numberFormat === GENERAL_FORMAT;
    const numberFormat = lostFormat || (now.value === null && !now.formula) ? before.numberFormat : now.numberFormat;
    const isSameValue = sameValue(now.value, before.value);
    const formula = now.formula && toSave(now.formula, row, column, now.value);
    const fills = formula === undefined ? undefined : sheet.filledBy(row, column);
    const filled = original.filledBy(row, column);
    const isSameFill = !fills || (fills.rows === filled.rows && fills.columns === filled.columns);
    const bold = sheet.isBold(row, column);
    if (isSameValue && formula === before.formula && numberFormat === before.numberFormat && isSameFill && !bold)
      return undefined;
    return {
      ...now,
      row,
      column,
      value: now.value ?? (formula === undefined ? null : ""),
      formula,
      numberFormat,
      bold,
      fills,
    };
  };

  const cells: GridCell[] = [];
  const width = Math.max(rightOf(used), widthOf(loaded?.cells ?? []));
  for (let row = 0; row < Math.max(bottomOf(used), loaded?.cells.length ?? 0); row++) {
    for (let column = 0; column < width; column++) {
      const cell = differing(row, column, original.cell(row, column));
      if (cell) cells.push(cell);
    }
  }
  if (loaded) return { sheet: name, cells };
  const columnWidths = new Map(
    columnsOf(used).map((column) => [column, widthOfPixels(sheet.facade.getColumnWidth(column))]),
  );
  return { sheet: name, cells, added: { merges: sheet.merges(used), columnWidths } };
}
