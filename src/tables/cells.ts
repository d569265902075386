/** An error value found in a cell, such as `#DIV/0!`. */
export interface CellError {
  readonly error: string;
}

/** What a cell holds. An empty one is `null`. */
export type Cell = number | string | boolean | null | CellError;
export type Matrix<Value = Cell> = readonly (readonly Value[])[];

/** A rectangle of a sheet. Rows and columns count from 0. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** A block of cells that knows where it stands, so that messages can name a cell. Rows may be ragged. */
export interface Grid {
  readonly sheet: string;
  readonly top: number;
  readonly left: number;
  readonly cells: Matrix;
  /** Its rows are the sheet's columns, and its columns the sheet's rows. */
  readonly turned?: boolean;
  /** The name of the workbook file that it is the first sheet of, without the extension. Formulas may call it so, too. */
  readonly file?: string;
  /** The sheet's merged blocks, where the host can tell them. */
  readonly merges?: readonly Area[];
  /** By the sheet's row and column, with gaps where a format is General or unknown. */
  readonly numberFormats?: Matrix<string | undefined>;
  /** It comes from delimited text, where a stray separator shifts the rest of a row. */
  readonly isDelimited?: boolean;
}

export const NO_CELLS: Grid = { sheet: "", top: 0, left: 0, cells: [] };

export function turnedArea({ top, left, rows, columns }: Area): Area {
  return { top: left, left: top, rows: columns, columns: rows };
}

/** Where an area of the grid lies on the sheet, or the other way round. */
export function onSheet({ turned }: Pick<Grid, "turned">, area: Area): Area {
  return turned ? turnedArea(area) : area;
}

export function turnedMatrix<Value>(rows: Matrix<Value>): Value[][] {
  return Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column] as Value));
}

export function isCellError(cell: Cell | undefined): cell is CellError {
  return typeof cell === "object" && cell !== null;
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");
}

/** The cell at a sheet position; blank outside the grid. */
export function cellAt(grid: Grid, row: number, column: number): Cell {
  return grid.cells[row - grid.top]?.[column - grid.left] ?? null;
}

/** No table has more rows. */
const LONGEST_MERGE = 200_000;
const mergeTops = new WeakMap<readonly Area[], Map<string, number>>();

/** For each cell under a merged block's first, the row of that first. */
function mergeTopsOf(grid: Grid, merges: readonly Area[]): Map<string, number> {
  const tops = mergeTops.get(merges) ?? new Map<string, number>();
  if (mergeTops.has(merges)) return tops;
  for (const { top, left, rows } of merges.map((merge) => onSheet(grid, merge))) {
    for (let row = top + 1; row < top + Math.min(rows, LONGEST_MERGE); row++) tops.set(`${row} ${left}`, top);
  }
  mergeTops.set(merges, tops);
  return tops;
}

/** As `cellAt`, but a merged cell stands for all its rows. */
export function dataAt(grid: Grid, row: number, column: number): Cell {
  const cell = cellAt(grid, row, column);
  if (!grid.merges?.length || !isBlank(cell)) return cell;
  return cellAt(grid, mergeTopsOf(grid, grid.merges).get(`${row} ${column}`) ?? row, column);
}

/** Whether it shows 0.2 as 20%. A quoted or escaped sign is only a suffix. */
export function isPercentFormat(format: string | undefined): boolean {
  return format?.replace(/"[^"]*"|[\\_*]./g, "").includes("%") ?? false;
}

export function showsPercent({ numberFormats, turned }: Grid, row: number, column: number): boolean {
  return isPercentFormat(turned ? numberFormats?.[column]?.[row] : numberFormats?.[row]?.[column]);
}

export function widthOf(cells: Matrix<unknown>): number {
  return cells.reduce((widest, row) => Math.max(widest, row.length), 0);
}

export function textOf(cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return "";
  return isCellError(cell) ? cell.error : String(cell);
}
