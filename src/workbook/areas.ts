import type { Area } from "../tables/cells";

/** The first row below the area. */
export function bottomOf(area: Area): number {
  return area.top + area.rows;
}

/** The first column to the right of the area. */
export function rightOf(area: Area): number {
  return area.left + area.columns;
}

export function cellArea(row: number, column: number): Area {
  return { top: row, left: column, rows: 1, columns: 1 };
}

export function intersection(a: Area, b: Area): Area | undefined {
  const [top, left] = [Math.max(a.top, b.top), Math.max(a.left, b.left)];
  const rows = Math.min(bottomOf(a), bottomOf(b)) - top;
  const columns = Math.min(rightOf(a), rightOf(b)) - left;
  return rows > 0 && columns > 0 ? { top, left, rows, columns } : undefined;
}

export function overlaps(a: Area, b: Area): boolean {
  return intersection(a, b) !== undefined;
}

export function covers(area: Area, row: number, column: number): boolean {
  return row >= area.top && row < bottomOf(area) && column >= area.left && column < rightOf(area);
}

export function contains(outer: Area, inner: Area): boolean {
  return covers(outer, inner.top, inner.left) && covers(outer, bottomOf(inner) - 1, rightOf(inner) - 1);
}

/** The smallest area that holds both. */
export function enclosing(a: Area, b: Area): Area {
  const [top, left] = [Math.min(a.top, b.top), Math.min(a.left, b.left)];
  return {
    top,
    left,
    rows: Math.max(bottomOf(a), bottomOf(b)) - top,
    columns: Math.max(rightOf(a), rightOf(b)) - left,
  };
}

export function rowsOf(area: Area): number[] {
  return Array.from({ length: area.rows }, (_, offset) => area.top + offset);
}

export function columnsOf(area: Area): number[] {
  return Array.from({ length: area.columns }, (_, offset) => area.left + offset);
}

/** A matrix of the area's shape, from sheet positions. */
export function mapArea<Value>(area: Area, valueAt: (row: number, column: number) => Value): Value[][] {
  const columns = columnsOf(area);
  return rowsOf(area).map((row) => columns.map((column) => valueAt(row, column)));
}

/** Cuts an area into bands of whole rows, each of at most `cells` cells unless one row is longer. */
export function bands(area: Area, cells: number): Area[] {
  const height = Math.max(1, Math.floor(cells / area.columns));
  return Array.from({ length: Math.ceil(area.rows / height) }, (_, band) => ({
    ...area,
    top: area.top + band * height,
    rows: Math.min(height, area.rows - band * height),
  }));
}

export interface Run {
  readonly first: number;
  readonly length: number;
}

/** Groups positions, in any order, into ascending runs of neighbours. */
export function runsOf(positions: Iterable<number>): Run[] {
  const runs: { first: number; length: number }[] = [];
  for (const position of [...new Set(positions)].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last && last.first + last.length === position) last.length++;
    else runs.push({ first: position, length: 1 });
  }
  return runs;
}
