import type { LineFormat } from "../../../files/layout";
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
  return Math.max(1, Math.round(((pixels - 5) / 7.5) * 100)) / 100;
}

export const USUAL_ROW_PIXELS = 24;

/** A point is 4/3 of a pixel, and Univer leaves more room around text. */
export function pixelsOfHeight(points: number): number {
  return Math.round(points * 1.5);
}

export function heightOfPixels(pixels: number): number {
  return Math.round((pixels / 1.5) * 100) / 100;
}

/** A text file stores no widths, so its columns are fitted to its first rows. */
export function fittedColumns(cells: Matrix): Map<number, LineFormat> {
  const rows = cells.slice(0, FITTED_ROWS);
  const columns = Array.from({ length: widthOf(rows) }, (_, left) => {
    // Digits are wider than letters, and a number that does not fit shows as 1E+05.
    const lengths = rows.map(
      (row) =>
        textOf(row[left] ?? null)
          .replace(DOUBLE_WIDTH, "--")
          .replace(/\d{4}/g, "-----").length + 2,
    );
    return [left, { size: Math.min(WIDEST, Math.max(NARROWEST, ...lengths)) }] as const;
  });
  return new Map(columns);
}
