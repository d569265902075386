/** Univer goes through a whole table for each look-up, so a column of them takes quadratic time. These use an index. */
import type { Area, Cell } from "../../../tables/cells";
import { CellIndex, to15Digits, wildcardTest } from "./cell-index";
import { broadcastCells, errorValue, Executor, extentOf, isReference, partOf, valueOf } from "./values";
import type { Plain, Value, Variant } from "./values";

type Axis = "rows" | "columns";

function exactKey(cell: Cell): unknown {
  return typeof cell === "string" ? cell.toLowerCase() : typeof cell === "number" ? to15Digits(cell) : cell;
}

/** One row or column. */
function lineOf(variant: Variant, axis: Axis, offset: number): Variant {
  const area = extentOf(variant);
  const line: Partial<Area> = axis === "rows" ? { top: area.top + offset } : { left: area.left + offset };
  return partOf(variant, { ...area, ...line, [axis]: 1 });
}

function axisOf(line: Variant): Axis | undefined {
  const { rows, columns } = extentOf(line);
  return columns === 1 ? "rows" : rows === 1 ? "columns" : undefined;
}

function errorAmong(...ranges: Variant[]): Variant | undefined {
  return ranges.find((range) => !isReference(range) && range.isError());
}

/** `type` is MATCH's: 0 for an equal cell, 1 in ascending cells, -1 in descending ones. */
function match(wanted: Plain, line: Variant, type: number): number | undefined {
  const index = CellIndex.of(line);
  if (type !== 0) return index.lastNotPast(wanted ?? 0, type > 0 ? 1 : -1);
  const test = wildcardTest(wanted);
  return (test ? index.where(test) : index.alike(wanted ?? 0, exactKey))[0];
}

/** As XMATCH's modes say. The modes that promise sorted cells find the same cell as those that do not. */
function xmatch(wanted: Plain, line: Variant, mode: number, order: number): number | undefined {
  const index = CellIndex.of(line);
  const test = mode === 2 && wildcardTest(wanted);
  const nearest = Math.abs(mode) === 1 ? index.lastNotPast(wanted ?? 0, mode < 0 ? 1 : -1, true) : -1;
  if (nearest === undefined) return undefined;
  const found = test ? index.where(test) : index.alike(index.cells[nearest] ?? wanted, exactKey);
  return found.at(order === -1 ? -1 : 0);
}

function areModes(mode: Plain, order: Plain): boolean {
  return [-1, 0, 1, 2].includes(Number(mode)) && [-2, -1, 1, 2].includes(Number(order ?? 1));
}

function positionValue(position: number | undefined): Value {
  return position === undefined ? errorValue("#N/A") : valueOf(position + 1);
}

/** VLOOKUP and HLOOKUP read only the line of keys and the cell that they give. */
function tableLookup(name: string, along: Axis, across: Axis): Executor {
  return new Executor(name, 3, 4, (key, table, number, isSorted = valueOf(true)) => {
    const find = (wanted: Plain, line: Plain, sorted: Plain): Variant => {
      const offset = Math.trunc(Number(line)) - 1;
      const type = typeof sorted === "string" ? { TRUE: 1, FALSE: 0 }[sorted.toUpperCase()] : Number(Boolean(sorted));
      if (!(offset >= 0) || type === undefined) return errorValue("#VALUE!");
      const position = match(wanted, lineOf(table, across, 0), type);
      if (position === undefined) return errorValue("#N/A");
      return offset < extentOf(table)[across]
        ? lineOf(lineOf(table, along, position), across, offset)
        : errorValue("#REF!");
    };
    return errorAmong(table) ?? broadcastCells([key, number, isSorted], find);
  });
}

function lookup(key: Variant, searched: Variant, results?: Variant): Variant {
  const extent = extentOf(searched);
  const [along, across]: [Axis, Axis] = extent.columns > extent.rows ? ["columns", "rows"] : ["rows", "columns"];
  const given = results ?? lineOf(searched, across, extent[across] - 1);
  const keys = extent[across] === 1 ? searched : lineOf(searched, across, 0);
  const axis = extentOf(given).rows * extentOf(given).columns === 1 ? along : axisOf(given);
  return broadcastCells([key], (wanted) => {
    const position = match(wanted, keys, 1);
    if (position === undefined || !axis || (!isReference(given) && position >= extentOf(given)[axis]))
      return errorValue("#N/A");
    return lineOf(given, axis, position);
  });
}

function rank(number: number, range: Variant, direction: 1 | -1): Value {
  const index = CellIndex.of(range);
  const equal = index.alike(number, exactKey).length;
  return positionValue(
    equal > 0 ? index.countNotPast(number, index.inOrder(number, direction), direction) - equal : undefined,
  );
}

export function lookups(): Executor[] {
  const omitted = valueOf(null);
  return [
    tableLookup("VLOOKUP", "rows", "columns"),
    tableLookup("HLOOKUP", "columns", "rows"),
    new Executor("LOOKUP", 2, 3, (key, searched, results?) => errorAmong(searched) ?? lookup(key, searched, results)),
    new Executor("MATCH", 2, 3, (key, line, type = valueOf(1)) => {
      const find = (wanted: Plain, type: Plain): Value =>
        positionValue(axisOf(line) && match(wanted, line, Number(type)));
      return errorAmong(line) ?? broadcastCells([key, type], find);
    }),
    ...["RANK", "RANK.EQ"].map(
      (name) =>
        new Executor(
          name,
          2,
          3,
          (key, range, order = omitted) =>
            errorAmong(range) ??
            broadcastCells([key, order], (number, ascends) => rank(Number(number), range, ascends ? 1 : -1)),
        ),
    ),
    new Executor("XMATCH", 2, 4, (key, line, mode = omitted, order = omitted) => {
      const find = (wanted: Plain, mode: Plain, order: Plain): Value =>
        axisOf(line) && areModes(mode, order)
          ? positionValue(xmatch(wanted, line, Number(mode), Number(order)))
          : errorValue("#VALUE!");
      return errorAmong(line) ?? broadcastCells([key, mode, order], find);
    }),
    new Executor("XLOOKUP", 3, 6, (key, line, results, otherwise = omitted, mode = omitted, order = omitted) => {
      const axis = axisOf(line);
      const find = (wanted: Plain, mode: Plain, order: Plain): Variant => {
        if (!axis || extentOf(line)[axis] !== extentOf(results)[axis] || !areModes(mode, order))
          return errorValue("#VALUE!");
        const position = xmatch(wanted, line, Number(mode), Number(order));
        if (position !== undefined) return lineOf(results, axis, position);
        return isReference(otherwise) || !otherwise.isNull() ? otherwise : errorValue("#N/A");
      };
      return errorAmong(line, results) ?? broadcastCells([key, mode, order], find);
    }),
  ];
}
