import { BooleanNumber, type IColumnData } from "@univerjs/presets";
import type { ColumnSpan } from "../../../files/book";
import { textOf, widthOf, type Matrix } from "../../../tables/cells";

const FITTED_ROWS = 100;
const NARROWEST = 8;
const WIDEST = 28;
const DOUBLE_WIDTH = /[\u2e80-\uffff]/g;

/** Excel's rule for its default font, widened a little for Univer's. */
export function pixelsOfWidth(characters: number): number {
  return Math.round(characters * 7.5 + 5);
}

export function widthOfPixels(pixels: number): number {
  return Math.max(0, Math.round((pixels - 5) / 7.5));
}

/** A text file stores no widths, so its columns are fitted to its first rows. */
export function fittedSpans(cells: Matrix): ColumnSpan[] {
  const rows = cells.slice(0, FITTED_ROWS);
  return Array.from({ length: widthOf(rows) }, (_, left) => {
    // Digits are wider than letters, and a number that does not fit shows as 1E+05.
    const lengths = rows.map(
      (row) =>
        textOf(row[left] ?? null)
          .replace(DOUBLE_WIDTH, "--")
          .replace(/\d{4}/g, "-----").length + 2,
    );
    return { left, columns: 1, width: Math.min(WIDEST, Math.max(NARROWEST, ...lengths)), hidden: false };
  });
}

export function columnsDataOf(spans: readonly ColumnSpan[], columnCount: number): Record<number, Partial<IColumnData>> {
  const data: Record<number, Partial<IColumnData>> = {};
  for (const { left, columns, width, hidden } of spans) {
    for (let column = left; column < Math.min(left + columns, columnCount); column++) {
      data[column] = { ...(width && { w: pixelsOfWidth(width) }), ...(hidden && { hd: BooleanNumber.TRUE }) };
    }
  }
  return data;
}
