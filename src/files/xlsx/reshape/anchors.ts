/** Pictures, charts, controls and the boxes of comments, which lie over cells. */
import type { Area } from "../../../tables/cells";
import {
  along,
  changesSheet,
  followCell,
  followRange,
  isCut,
  isSameName,
  type CellStep,
  type Move,
} from "../../reshape/steps";

/** A corner lies in a cell. */
export interface Corner {
  readonly row: number;
  readonly column: number;
}

/** A corner whose cell is deleted goes to the cell that takes its place. */
function followCorner(corner: Corner, step: CellStep): Corner {
  const after = followCell({ sheet: step.sheet, ...corner }, step);
  if (after || !("axis" in step)) return after ?? corner;
  return step.axis === "rows" ? { ...corner, row: step.area.top } : { ...corner, column: step.area.left };
}

function carried([from, to]: readonly [Corner, Corner], start: Corner): [Corner, Corner] {
  return [start, { row: to.row + start.row - from.row, column: to.column + start.column - from.column }];
}

/** The far corner is often on the very edge of the next cell. */
export function areaUnder([from, to]: readonly [Corner, Corner]): Area {
  const [rows, columns] = [Math.max(1, to.row - from.row), Math.max(1, to.column - from.column)];
  return { top: from.row, left: from.column, rows, columns };
}

/** One that `stretches` grows and shrinks with its cells. A sort takes along what lies in one row, such as an icon. */
export function followAnchor(
  corners: readonly [Corner, Corner],
  sheet: string,
  step: CellStep,
  stretches: boolean,
): readonly [Corner, Corner] {
  const [[from], area] = [corners, areaUnder(corners)];
  const start = followCorner(from, step);
  if (step.kind === "sort") return area.rows === 1 ? carried(corners, start) : corners;
  if (step.kind === "move") return isCut({ sheet, area }, step) ? carried(corners, start) : corners;
  const after = followRange({ sheet, area }, step)?.area;
  if (step.kind === "drag") return carried(corners, after ? { row: after.top, column: after.left } : start);
  if (!stretches) return carried(corners, start);
  const growth = (after ? along(step.axis, after).rows : 0) - along(step.axis, area).rows;
  const [, end] = carried(corners, start);
  const grown =
    step.axis === "rows"
      ? { row: Math.max(start.row, end.row + growth) }
      : { column: Math.max(start.column, end.column + growth) };
  return [start, { ...end, ...grown }];
}

const SHAPE = /<(\w+:)shape\b[^]*?<\/\1shape>/g;
const SHAPE_NUMBER = /(?<="_x0000_s)\d+/g;

function field(name: string): RegExp {
  return new RegExp(`(?<=<\\w+:${name}>)[^<]*`);
}

/** What is left of the shape on the sheet `onto`. A control stays on its sheet. */
function followShape(shape: string, sheet: string, step: CellStep, onto: string): string {
  const numbers = field("Anchor").exec(shape)?.[0].split(",").map(Number) ?? [];
  const [left = 0, leftOffset, top = 0, topOffset, right = 0, rightOffset, bottom = 0, bottomOffset] = numbers;
  const corners = [
    { row: top, column: left },
    { row: bottom, column: right },
  ] as const;
  const anchored = ([from, to]: readonly [Corner, Corner]): string =>
    shape.replace(
      field("Anchor"),
      [from.column, leftOffset, from.row, topOffset, to.column, rightOffset, to.row, bottomOffset].join(", "),
    );
  const [row = NaN, column = NaN] = ["Row", "Column"].map((name) => Number(field(name).exec(shape)?.[0]));
  if (Number.isNaN(row + column)) {
    if (changesSheet(step)) return sheet === onto ? shape : "";
    return anchored(followAnchor(corners, sheet, step, false));
  }
  const cell = followCell({ sheet, row, column }, step);
  if (!cell || !isSameName(cell.sheet, onto)) return "";
  if (cell.row === row && cell.column === column) return shape;
  const start = { row: Math.max(0, top + cell.row - row), column: Math.max(0, left + cell.column - column) };
  return anchored(carried(corners, start))
    .replace(field("Row"), String(cell.row))
    .replace(field("Column"), String(cell.column));
}

/** The old format that holds the boxes of comments. It is often not well formed, so it is edited as text. */
export function followShapes(vml: string, sheet: string, step: CellStep): string {
  return vml.replace(SHAPE, (shape) => followShape(shape, sheet, step, sheet));
}

export function withoutShapes(vml: string): string {
  return vml.replace(SHAPE, "");
}

/** The boxes of one sheet, and those that the step brings from `source`, under free ids and with their own prefixes. */
export function withCutShapes(vml: string, source: string, step: Move, relink: (shape: string) => string): string {
  const [root = ""] = /<\w[^>]*>/.exec(source) ?? [];
  let id = [...vml.matchAll(SHAPE_NUMBER)].reduce((most, [number]) => Math.max(most, Number(number)), firstIdIn(vml));
  const arriving = (source.match(SHAPE) ?? []).map((shape) => {
    const declarations = (root.match(/\sxmlns:\w+="[^"]*"/g) ?? []).filter((each) => !shape.includes(each));
    return relink(followShape(shape, step.sheet, step, step.to.sheet))
      .replace(SHAPE_NUMBER, String(++id))
      .replace(/^<\w+:shape/, (tag) => tag + declarations.join(""));
  });
  const end = vml.lastIndexOf("</");
  return vml.slice(0, end) + arriving.join("") + vml.slice(end);
}

/** Each part has a block of 1,024 ids. */
function firstIdIn(vml: string): number {
  return 1024 * Number(/:idmap\b[^>]*\sdata="(\d+)/.exec(vml)?.[1] ?? 1);
}
