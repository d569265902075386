import { areaAddress, cellAddress, SHEET_COLUMNS } from "../tables/address";
import type { Area } from "../tables/cells";
import { bottomOf, cellArea, enclosing, rightOf, rowsOf } from "./areas";
import { firstCellRightOf, type TableGrowth } from "./change";
import type { PlacedColumn, Placement } from "./place-columns";
import { badInput } from "./problems";
import { isOccupied, readAround, type Position } from "./stored-cells";
import type { SheetState, StoredCell, Workbook } from "./workbook";

/** Text for every result column in another header row, such as the "#" that makes an exporter skip the column. */
export interface HeaderMark {
  readonly row: number;
  readonly text: string;
}

/** Where the results go, in the terms of the sheet that takes them. */
export interface Target {
  readonly sheet: string;
  readonly table: Area;
  readonly headerRow: number;
  readonly rows: readonly number[];
  readonly marks: readonly HeaderMark[];
}

/** Around the labels and the results. */
export function areaOf(
  { headerRow, rows }: Pick<Target, "headerRow" | "rows">,
  columns: readonly PlacedColumn[],
): Area {
  const header = columns
    .map(({ column }) => cellArea(headerRow, column))
    .reduce(enclosing, cellArea(headerRow, columns[0]?.column ?? 0));
  return rows.reduce((area, row) => enclosing(area, cellArea(row, header.left)), header);
}

/** Refuses a place that no consent could clear. */
export async function requireRoom(
  workbook: Workbook,
  target: Target,
  state: SheetState,
  plan: Placement,
  growth?: TableGrowth,
): Promise<void> {
  const { sheet, headerRow, marks } = target;
  const fresh = plan.columns.filter(({ reused }) => !reused);
  if (fresh.some(({ column }) => column >= SHEET_COLUMNS))
    throw badInput("destinationOffSheet", { count: fresh.length });

  const rows = new Set([
    headerRow,
    ...marks.map(({ row }) => row),
    ...target.rows,
    ...(growth ? rowsOf(growth.table.area) : []),
  ]);
  const isHit = (area: Area, columns: readonly PlacedColumn[]): boolean =>
    columns.some(({ column }) => column >= area.left && column < rightOf(area)) &&
    rowsOf(area).some((row) => rows.has(row));
  const other = state.tables.find(({ area }) => isHit(area, fresh));
  if (other) throw badInput("destinationInOtherTable", { table: other.name, area: areaAddress(other.area) });
  const merges = await workbook.merges(sheet, areaOf({ headerRow, rows: [...rows] }, plan.columns));
  const merged = merges.find((area) => isHit(area, plan.columns));
  if (merged) throw badInput("destinationMerged", { area: areaAddress(merged) });

  const neighbour = growth && (await firstCellRightOf(workbook, sheet, growth.table.area));
  if (neighbour) {
    throw badInput("tableCannotGrow", { table: growth.table.name, cell: cellAddress(neighbour.row, neighbour.column) });
  }
}

/**
 * A new column is examined down the whole table, not only beside the given rows: once it bears our label, later runs
 * overwrite its values unasked. We never write formulas there, so a formula is always the designer's.
 */
export async function occupiedCells(
  workbook: Workbook,
  target: Target,
  columns: readonly PlacedColumn[],
): Promise<Position[]> {
  const { sheet, table, headerRow, marks } = target;
  const markIn = new Map(marks.map(({ row, text }) => [row, text]));
  const written = new Set([headerRow, ...markIn.keys(), ...target.rows]);
  const body = rowsOf({ ...table, top: headerRow, rows: Math.max(0, bottomOf(table) - headerRow) });
  const candidates = [...new Set([...written, ...body])]
    .sort((a, b) => a - b)
    .flatMap((row) =>
      columns
        .filter(({ reused }) => !reused || written.has(row))
        .map(({ column, reused }) => ({ row, column, reused })),
    );
  const isDesigners = (cell: StoredCell, row: number, reused: boolean): boolean => {
    if (cell.formula !== undefined || cell.spilled) return true;
    return isOccupied(cell) && (markIn.has(row) ? cell.value !== markIn.get(row) : !reused);
  };
  const cellAt = await readAround(workbook, sheet, candidates);
  return candidates
    .filter((at) => isDesigners(cellAt(at), at.row, at.reused))
    .map(({ row, column }) => ({ row, column }));
}
