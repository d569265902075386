import type { Area } from "../../tables/cells";
import { bottomOf, covers, rightOf } from "../../workbook/areas";
import { along, AXIS_LENGTH, destinationOf, followCell, landingOf, movesWholeLines } from "./steps";
import type { CellStep, Drag, Shift } from "./steps";

/** By row or by column, with gaps. */
export type Line<Item> = (Item | undefined)[];
export type Lines<Item> = Line<Line<Item>>;

/** The rows of a sheet, or the cells of a row, after the step. */
export function moveLines<Item>(line: Line<Item>, step: Shift | Drag): Line<Item> {
  const { top, rows: count } = along(step.axis, step.area);
  const [head, gap] = [line.slice(0, top), new Array<undefined>(count)];
  if (step.kind === "insert")
    return top < line.length ? head.concat(gap, line.slice(top)).slice(0, AXIS_LENGTH[step.axis]) : line;
  const rest = head.concat(line.slice(top + count));
  if (step.kind !== "drag") return rest;
  const [block, landing] = [line.slice(top, top + count), landingOf(step)];
  if (block.length === 0 && landing >= rest.length) return rest;
  if (landing < rest.length) block.length = count;
  else rest.length = landing;
  return rest.slice(0, landing).concat(block, rest.slice(landing));
}

function takeOut<Item>(cells: Lines<Item>, area: Area): { row: number; column: number; item: Item }[] {
  const taken = [];
  for (let row = area.top; row < Math.min(bottomOf(area), cells.length); row++) {
    const line = cells[row] ?? [];
    for (let column = area.left; column < Math.min(rightOf(area), line.length); column++) {
      const item = line[column];
      if (item !== undefined) taken.push({ row, column, item });
      line[column] = undefined;
    }
  }
  return taken;
}

/** Gives the cells of the step's sheet, changing those that it was given. `target` takes what is pasted. */
export function moveCells<Item>(cells: Lines<Item>, step: CellStep, target = cells): Lines<Item> {
  if ("axis" in step && movesWholeLines(step, "rows")) return moveLines(cells, step);
  const { sheet, area } = step;
  if ("axis" in step && step.axis === "columns")
    return cells.map((line, row) => (line && covers(area, row, area.left) ? moveLines(line, step) : line));
  const taken = takeOut(cells, "axis" in step ? { ...area, rows: Infinity } : area);
  if (step.kind === "move") takeOut(target, destinationOf(step));
  for (const { row, column, item } of taken) {
    const to = followCell({ sheet, row, column }, step);
    if (to) (target[to.row] ??= [])[to.column] = item;
  }
  return cells;
}
