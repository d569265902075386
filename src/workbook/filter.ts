import { areaAddress, cellAddress } from "../tables/address";
import type { Area } from "../tables/cells";
import { overlaps, rightOf } from "./areas";
import type { Undo } from "./change";
import { allOrNothing } from "./guards";
import type { Placement } from "./place-columns";
import { badInput } from "./problems";
import { undoOn } from "./renames";
import { isOccupied, positionsOf, readAround } from "./stored-cells";
import type { Target } from "./target";
import type { SheetState, Workbook } from "./workbook";

export interface FilterGrowth {
  /** As it stands before it grows. */
  readonly filter: Area;
  /** How many it will have. */
  readonly columns: number;
}

/** Sorting moves only what a filter covers, so the table's filter must cover its results, and nothing foreign to it. */
export async function filterGrowthOf(
  workbook: Workbook,
  { sheet, table }: Target,
  { filter }: SheetState,
  { columns, staleColumns }: Placement,
): Promise<FilterGrowth | undefined> {
  const right = 1 + Math.max(...columns.map(({ column }) => column));
  if (!filter || !overlaps(filter, table) || right <= rightOf(filter)) return undefined;
  const ours = new Set([...columns, ...staleColumns].map(({ column }) => column));
  const left = Math.max(rightOf(filter), rightOf(table));
  const between = positionsOf({ ...table, left, columns: Math.max(0, right - left) }).filter(
    ({ row, column }) => row >= filter.top && !ours.has(column),
  );
  const stored = await readAround(workbook, sheet, between);
  const foreign = between.find((at) => isOccupied(stored(at)));
  if (foreign) {
    throw badInput("filterCannotGrow", { area: areaAddress(filter), cell: cellAddress(foreign.row, foreign.column) });
  }
  return { filter, columns: right - filter.left };
}

/** Follows a write of cells, which is taken back if this fails. Gives the Undo of both. */
export async function growFilter(
  workbook: Workbook,
  sheet: string,
  { filter, columns }: FilterGrowth,
  undoCells: Undo,
): Promise<Undo> {
  const undo = await undoOn(workbook, sheet, async (name) => {
    await undoCells();
    // A filter that the designer has since set anew is theirs.
    const now = (await workbook.sheetState(name)).filter;
    if (now?.left === filter.left && now.columns === columns) await workbook.resizeFilter(name, filter.columns);
  });
  const area = { ...filter, columns };
  await allOrNothing({ sheet, area, apply: () => workbook.resizeFilter(sheet, columns), rollBack: undo });
  return undo;
}
