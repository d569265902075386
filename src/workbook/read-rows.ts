import { areaAddress } from "../tables/address";
import type { Area, Grid } from "../tables/cells";
import { speaksOfPercent } from "../tables/headers";
import { bottomOf, rowsOf } from "./areas";
import { badInput } from "./problems";
import type { Selection, Workbook } from "./workbook";

const MOST_CELLS_READ = 5_000_000;

export interface UsedBlock {
  readonly grid: Grid;
  readonly area: Area;
}

export interface VisibleRows {
  /** Sheet rows, ascending, each once. */
  readonly rows: readonly number[];
  /** How many selected rows were left out for being hidden or filtered. */
  readonly hiddenCount: number;
}

export function requireReadable(sheet: string, area: Area): void {
  const cells = area.rows * area.columns;
  if (cells > MOST_CELLS_READ) {
    throw badInput("sheetTooLargeToRead", { sheet, area: areaAddress(area), cells, limit: MOST_CELLS_READ });
  }
}

/** Everything on a sheet; `undefined` if it is empty. */
export async function readUsedBlock(workbook: Workbook, sheet: string): Promise<UsedBlock | undefined> {
  const { used } = await workbook.sheetState(sheet);
  if (!used) return undefined;
  requireReadable(sheet, used);
  const [cells, merges] = [await workbook.readValues(sheet, used), await workbook.merges(sheet, used)];
  const grid = { sheet, top: used.top, left: used.left, cells };
  const numberFormats = await formatsUnderPercent(workbook, grid);
  return {
    area: used,
    grid: { ...grid, ...(merges.length > 0 && { merges }), ...(numberFormats.length > 0 && { numberFormats }) },
  };
}

/** Formats are slow to read, and change a reading only under a header that speaks of percent. */
async function formatsUnderPercent(workbook: Workbook, { sheet, top, left, cells }: Grid): Promise<string[][]> {
  const columns = new Set<number>();
  for (const line of cells) {
    if (line.some((cell) => typeof cell === "number")) continue;
    line.forEach((cell, index) => typeof cell === "string" && speaksOfPercent(cell) && columns.add(index));
  }
  const formats: string[][] = [];
  for (const index of columns) {
    if (!cells.some((line) => typeof line[index] === "number")) continue;
    const read = await workbook.readCells(sheet, { top, left: left + index, rows: cells.length, columns: 1 });
    read.forEach(([cell], row) => cell && ((formats[top + row] ??= [])[left + index] = cell.numberFormat));
  }
  return formats;
}

/** The rows of `within` that the selection touches, in whichever column. */
export async function visibleRows(workbook: Workbook, selection: Selection, within: Area): Promise<VisibleRows> {
  const isSelected = new Uint8Array(within.rows);
  for (const area of selection.areas) {
    isSelected.fill(1, Math.max(0, area.top - within.top), Math.max(0, bottomOf(area) - within.top));
  }
  const selected = rowsOf(within).filter((row) => isSelected[row - within.top]);
  const hidden = await hiddenAmong(workbook, selection.sheet, selected);
  const rows = selected.filter((row) => !hidden.has(row));
  return { rows, hiddenCount: selected.length - rows.length };
}

/** The hidden rows from the first of `rows` to the last. */
export async function hiddenAmong(workbook: Workbook, sheet: string, rows: readonly number[]): Promise<Set<number>> {
  if (rows.length === 0) return new Set();
  const top = rows.reduce((a, b) => Math.min(a, b));
  const last = rows.reduce((a, b) => Math.max(a, b));
  return new Set(await workbook.hiddenRows(sheet, { top, left: 0, rows: last - top + 1, columns: 1 }));
}
