import { badInput } from "./problems";
import { areaAddress } from "../tables/address";
import type { Area, Grid } from "../tables/cells";
import { bottomOf, rowsOf } from "./areas";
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
  const cells = await workbook.readValues(sheet, used);
  return { area: used, grid: { sheet, top: used.top, left: used.left, cells } };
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
