import type { IRange } from "@univerjs/core";
import type { Area } from "../../../tables/cells";

/** Univer's sheets have a size, and a spill that passes the edge is an error, so each gets this much room to spare. */
export const SPARE_ROWS = 2_000;
export const SPARE_COLUMNS = 52;

export function rangeOf({ top, left, rows, columns }: Area): IRange {
  return { startRow: top, startColumn: left, endRow: top + rows - 1, endColumn: left + columns - 1 };
}

export function areaOf({ startRow, startColumn, endRow, endColumn }: IRange): Area {
  return { top: startRow, left: startColumn, rows: endRow - startRow + 1, columns: endColumn - startColumn + 1 };
}
