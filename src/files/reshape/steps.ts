/** Edits that move cells or sheets, and where each takes what was there. The grid and the file follow them alike. */
import { SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { bottomOf, cellArea, contains, covers, overlaps, rightOf } from "../../workbook/areas";
import type { Position } from "../../workbook/stored-cells";

export type Axis = "rows" | "columns";

export interface Place extends Position {
  readonly sheet: string;
}

export interface Range {
  readonly sheet: string;
  readonly area: Area;
}

/** The cells below the area, or to its right, make way for it or close up. It may be whole rows or columns. */
export interface Shift extends Range {
  readonly kind: "insert" | "delete";
  readonly axis: Axis;
}

/** Whole rows or columns are taken out, and put in before another. */
export interface Drag extends Range {
  readonly kind: "drag";
  readonly axis: Axis;
  readonly before: number;
}

/** Cut and paste, which overwrites. */
export interface Move extends Range {
  readonly kind: "move";
  readonly to: Place;
}

export interface Sort extends Range {
  readonly kind: "sort";
  /** From the old row to the new. */
  readonly rows: ReadonlyMap<number, number>;
}

export interface Naming {
  readonly kind: "rename" | "copy";
  readonly sheet: string;
  readonly name: string;
}

interface Removal {
  readonly kind: "remove";
  readonly sheet: string;
  /** All of them, in the order of their tabs. */
  readonly sheets: readonly string[];
}

export type CellStep = Shift | Drag | Move | Sort;
/** It names sheets as they were called when it was taken. */
export type Step = CellStep | Naming | Removal;

export const AXIS_LENGTH: Readonly<Record<Axis, number>> = { rows: SHEET_ROWS, columns: SHEET_COLUMNS };

export function isSameName(one: string | undefined, other: string | undefined): boolean {
  return one === other || one?.toLowerCase() === other?.toLowerCase();
}

/** The area as if the axis ran downwards, so that columns need no code of their own. It is its own inverse. */
export function along(axis: Axis, area: Area): Area {
  return axis === "rows" ? area : { top: area.left, left: area.top, rows: area.columns, columns: area.rows };
}

export function wholeLines(axis: Axis, first: number, count: number): Area {
  return along(axis, { top: first, rows: count, left: 0, columns: axis === "rows" ? SHEET_COLUMNS : SHEET_ROWS });
}

export function movesWholeLines(step: Shift | Drag, axis: Axis): boolean {
  if (step.axis !== axis) return false;
  const { top, rows } = along(axis, step.area);
  return contains(step.area, wholeLines(axis, top, rows));
}

export function destinationOf({ area, to }: Move): Area {
  return { ...area, top: to.row, left: to.column };
}

function shifted(whole: Area, { kind, axis, area: shift }: Omit<Shift, "sheet">): Area | undefined {
  const [area, block, limit] = [along(axis, whole), along(axis, shift), AXIS_LENGTH[axis]];
  if (area.left < block.left || rightOf(area) > rightOf(block) || area.rows === limit) return whole;
  const edgeAfter = (edge: number, isEnd: boolean): number => {
    if (kind === "delete") return edge === limit ? edge : edge - Math.min(Math.max(edge - block.top, 0), block.rows);
    return Math.min(limit, edge - Number(isEnd) >= block.top ? edge + block.rows : edge);
  };
  const [top, bottom] = [edgeAfter(area.top, false), edgeAfter(bottomOf(area), true)];
  return bottom > top ? along(axis, { ...area, top, rows: bottom - top }) : undefined;
}

/** Where the dragged rows or columns begin afterwards. */
export function landingOf({ axis, area, before }: Drag): number {
  const { top, rows } = along(axis, area);
  return before > top ? Math.max(top, before - rows) : before;
}

/** A range keeps a row that is dragged to another place in it, its first and last included. */
function dragged(whole: Area, step: Drag): Area | undefined {
  const { axis, before } = step;
  const [area, block, landing] = [along(axis, whole), along(axis, step.area), landingOf(step)];
  if (contains(block, area)) return along(axis, { ...area, top: area.top + landing - block.top });
  const holds = (top: number, bottom: number): boolean => top >= area.top && bottom <= bottomOf(area);
  if (holds(block.top, bottomOf(block)) && holds(before, before)) return whole;
  const rest = shifted(whole, { ...step, kind: "delete" });
  return rest && shifted(rest, { kind: "insert", axis, area: wholeLines(axis, landing, block.rows) });
}

function moved(range: Range, step: Move): Range | undefined {
  const { sheet, area } = range;
  const { to, area: from } = step;
  if (isCut(range, step)) {
    const [top, left] = [area.top + to.row - from.top, area.left + to.column - from.left];
    return { sheet: to.sheet, area: { ...area, top, left } };
  }
  return isSameName(sheet, to.sheet) && contains(destinationOf(step), area) ? undefined : range;
}

/** What a reference to the range means after the step, or `undefined` if its cells are gone. A sort changes none. */
export function followRange(range: Range, step: Step): Range | undefined {
  if (step.kind === "move") return moved(range, step);
  if (!isSameName(range.sheet, step.sheet)) return range;
  if (step.kind === "rename") return { ...range, sheet: step.name };
  if (step.kind === "remove") return undefined;
  if (!("axis" in step)) return range;
  const area = step.kind === "drag" ? dragged(range.area, step) : shifted(range.area, step);
  return area && { ...range, area };
}

/** Where the content of a cell is after the step. */
export function followCell(place: Place, step: Step): Place | undefined {
  const { sheet, row, column } = place;
  if (step.kind === "sort" && isSameName(sheet, step.sheet) && covers(step.area, row, column))
    return { ...place, row: step.rows.get(row) ?? row };
  const after = followRange({ sheet, area: cellArea(row, column) }, step);
  return after && { sheet: after.sheet, row: after.area.top, column: after.area.left };
}

/** Whether the step moves cells of this sheet, or pastes others on it. */
export function rearranges(step: Step, sheet: string): step is CellStep {
  return (
    "area" in step && (isSameName(sheet, step.sheet) || (step.kind === "move" && isSameName(sheet, step.to.sheet)))
  );
}

/** Whether all of the range is cut and pasted. */
export function isCut({ sheet, area }: Range, step: Step): boolean {
  return step.kind === "move" && isSameName(sheet, step.sheet) && contains(step.area, area);
}

export function changesSheet(step: Step): boolean {
  return step.kind === "move" && !isSameName(step.sheet, step.to.sheet);
}

function cut(area: Area, axis: Axis, edges: readonly number[]): Area[] {
  const whole = along(axis, area);
  const inner = edges.filter((edge) => edge > whole.top && edge < bottomOf(whole));
  const tops = [...new Set([whole.top, ...inner])].sort((a, b) => a - b);
  return tops.map((top, at) => along(axis, { ...whole, top, rows: (tops[at + 1] ?? bottomOf(whole)) - top }));
}

function cutAround(area: Area, block: Area): Area[] {
  if (!overlaps(area, block)) return [area];
  return cut(area, "columns", [block.left, rightOf(block)]).flatMap((strip) =>
    overlaps(strip, block) ? cut(strip, "rows", [block.top, bottomOf(block)]) : strip,
  );
}

/** Cuts an area wherever the step parts its cells, so that each piece can follow as a whole. */
export function piecesOf(area: Area, step: CellStep): Area[] {
  if (step.kind === "move") return cutAround(area, step.area).flatMap((piece) => cutAround(piece, destinationOf(step)));
  if (step.kind === "sort") {
    const isParted = (piece: Area): boolean => overlaps(piece, step.area) && piece.rows < step.area.rows;
    return cutAround(area, step.area).flatMap((piece) =>
      isParted(piece)
        ? Array.from({ length: piece.rows }, (_, at) => ({ ...piece, top: piece.top + at, rows: 1 }))
        : piece,
    );
  }
  const block = along(step.axis, step.area);
  if (step.kind === "drag") return cut(area, step.axis, [block.top, bottomOf(block), step.before]);
  return cut(area, step.axis === "rows" ? "columns" : "rows", [block.left, rightOf(block)]);
}
