// The tables that formulas look into, and TABLE, LIST and INTERPOLATE.
import { numberInText } from "../fields/numbers";
import { excerpt, type Param } from "../messages/phrase";
import { nameKey, nearestName } from "../names";
import type { Call, Value } from "./bound";
import type { Fault } from "./errors";
import type { Given, LookupColumn, LookupTable } from "./given";
import { phrase } from "./problems";
import { spelt } from "./text";
import { narrow } from "./tokens";

export const TABLE_PREFIX = "table.";

export function tableNamed(tables: readonly LookupTable[], name: Value, fault: Fault): LookupTable {
  const text = spelt(name);
  const table = tables.findLast((each) => each.name === text || nameKey(each.name) === nameKey(text));
  if (table) return table;
  const [names, missing] = [tables.map((each) => each.name), excerpt(text)];
  const nearest = nearestName(text, names);
  throw fault(
    nearest === undefined
      ? phrase("noTables", { name: missing })
      : phrase("noSuchTable", { name: missing, nearest: excerpt(nearest) }),
  );
}

export function columnIn({ name, columns }: LookupTable, header: Value, fault: Fault): LookupColumn {
  const text = spelt(header);
  const column = columns.get(text) ?? columns.get(nameKey(text));
  if (column) return column;
  if (columns.size === 0) throw fault(phrase("lookupEmpty", { table: excerpt(name) }));
  const nearest = excerpt(columns.get(nearestName(text, columns.keys()) ?? "")?.header ?? "");
  throw fault(phrase("noSuchLookupColumn", { table: excerpt(name), column: excerpt(text), nearest }));
}

function once<Key, Made>(
  made: Pick<Map<Key, Made>, "get"> & { set(key: Key, value: Made): unknown },
  key: Key,
  make: () => Made,
): Made {
  let value = made.get(key);
  if (value === undefined) made.set(key, (value = make()));
  return value;
}

/** The rows that have one key, with what has been worked out from them. */
interface Matches {
  readonly positions: number[];
  agreed?: Map<LookupColumn, Value>;
  lists?: Map<LookupColumn, string>;
}

const INDEXES = new WeakMap<LookupColumn, Map<string, Matches>>();

function keyOf(cell: Given): string {
  if (typeof cell === "object") return "";
  return typeof cell === "string" ? nameKey(cell) : spelt(Number(cell));
}

function matchesOf(keys: LookupColumn, key: Value): Matches | undefined {
  const index = once(INDEXES, keys, () => {
    const made = new Map<string, Matches>();
    keys.cells.forEach((cell, position) =>
      once(made, keyOf(cell), (): Matches => ({ positions: [] })).positions.push(position),
    );
    made.delete("");
    return made;
  });
  return index.get(keyOf(key));
}

function keysOf(table: LookupTable): LookupColumn {
  return table.columns.values().next().value as LookupColumn;
}

function cellIn(table: LookupTable, { header, rows }: LookupColumn, position: number): Param {
  return phrase("lookupCell", { table: excerpt(table.name), column: excerpt(header), row: rows[position] ?? 0 });
}

function valueAt(table: LookupTable, column: LookupColumn, position: number, fault: Fault): Value {
  const cell = column.cells[position] ?? "";
  if (typeof cell !== "object") return typeof cell === "string" ? cell.trim() : Number(cell);
  throw fault(phrase("lookupHoldsError", { cell: cellIn(table, column, position), error: cell.error }));
}

function twoValues(
  table: LookupTable,
  { header, rows }: LookupColumn,
  key: Param,
  positions: number[],
  fault: Fault,
): Error {
  const params = { table: excerpt(table.name), column: excerpt(header), key };
  return fault(phrase("keyTwice", { ...params, rows: positions.map((position) => rows[position] ?? 0) }));
}

export function cellOfTable(
  [name = "", key = "", header = ""]: readonly Value[],
  { tables, fault, shown }: Call,
): Value {
  const table = tableNamed(tables, name, fault);
  const [column, keys] = [columnIn(table, header, fault), keysOf(table)];
  const matches = matchesOf(keys, key);
  if (!matches) {
    throw fault(phrase("noSuchKey", { table: excerpt(table.name), column: excerpt(keys.header), key: shown(1, key) }));
  }
  const [first = 0] = matches.positions;
  const value = valueAt(table, column, first, fault);
  if (matches.positions.length === 1) return value;
  return once((matches.agreed ??= new Map<LookupColumn, Value>()), column, () => {
    const other = matches.positions.find((position) => spelt(valueAt(table, column, position, fault)) !== spelt(value));
    if (other !== undefined) throw twoValues(table, column, shown(1, key), [first, other], fault);
    return value;
  });
}

export function listOfTable(
  [name = "", keyHeader = "", key = "", header = ""]: readonly Value[],
  { tables, fault }: Call,
): Value {
  const table = tableNamed(tables, name, fault);
  const [matches, column] = [matchesOf(columnIn(table, keyHeader, fault), key), columnIn(table, header, fault)];
  if (!matches) return "";
  return once((matches.lists ??= new Map<LookupColumn, string>()), column, () =>
    matches.positions
      .map((position) => spelt(valueAt(table, column, position, fault)))
      .filter((item) => item !== "")
      .join(", "),
  );
}

interface Point {
  readonly x: number;
  readonly y: number;
  readonly position: number;
}

const CURVES = new WeakMap<LookupColumn, readonly Point[]>();

/** Ascending. A row with a blank in either column gives no point. */
function curveOf(table: LookupTable, column: LookupColumn, fault: Fault): Point[] {
  const numberAt = (of: LookupColumn, position: number): number | undefined => {
    const value = valueAt(table, of, position, fault);
    const number = typeof value === "number" ? value : numberInText(value, "seconds")?.value;
    if (number !== undefined || value === "") return number;
    throw fault(phrase("curveHoldsText", { cell: cellIn(table, of, position), text: excerpt(String(value)) }));
  };
  const points = column.cells.flatMap((_, position) => {
    const y = numberAt(column, position);
    const x = y === undefined ? undefined : numberAt(keysOf(table), position);
    return x === undefined || y === undefined ? [] : { x, y, position };
  });
  points.sort((a, b) => a.x - b.x);
  points.forEach(({ x, y, position }, index) => {
    const before = points[index - 1];
    if (before?.x === x && before.y !== y) throw twoValues(table, column, x, [before.position, position], fault);
  });
  return points;
}

export function interpolated([name = "", given = 0, header = ""]: readonly Value[], { tables, fault }: Call): Value {
  const [table, x] = [tableNamed(tables, name, fault), Number(given)];
  const column = columnIn(table, header, fault);
  const points = once(CURVES, column, () => curveOf(table, column, fault));
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((points[middle] as Point).x <= x) low = middle + 1;
    else high = middle;
  }
  const [below, above] = [points[low - 1], points[low]];
  if (below && above) return below.y + ((above.y - below.y) * (x - below.x)) / (above.x - below.x);
  const end = below ?? above;
  if (!end) throw fault(phrase("curveEmpty", { table: excerpt(table.name), column: excerpt(column.header) }));
  return end.y;
}

const QUOTED = String.raw`"((?:[^"]|"")*)"`;
const LOOK_UP = new RegExp(String.raw`(?<![\p{L}\p{N}_.])(?:TABLE|INTERPOLATE|LIST)\s*\(\s*(?:${QUOTED}\s*,)?`, "giu");

/** Not by parsing, since a cell may hold several formulas, as a story's effects do. `undefined` is a computed name. */
export function lookUpsIn(text: unknown): (string | undefined)[] {
  if (typeof text !== "string" || !/[(（]/.test(text)) return [];
  return Array.from(narrow(text).matchAll(LOOK_UP), ([, name]) => name?.replaceAll('""', '"'));
}

export function withLookUpsRenamed(text: string, renamed: (name: string) => string): string {
  return text.replace(LOOK_UP, (call, name: string | undefined) =>
    name === undefined
      ? call
      : call.replace(`"${name}"`, () => `"${renamed(name.replaceAll('""', '"')).replaceAll('"', '""')}"`),
  );
}

/**
 * Those of `names` that the formulas among some cells may look into. For a name that is missing it gives the nearest,
 * which can then be suggested. A computed name may be any that a cell holds, or that contains a text of its formula.
 */
export function tablesNamedIn(cells: Iterable<unknown>, names: readonly string[]): string[] {
  const texts = new Set<string>();
  for (const cell of cells) if (typeof cell === "string") texts.add(cell);
  const [whole, computing] = [new Set<string>(), new Set<string>()];
  for (const text of texts) {
    for (const name of lookUpsIn(text)) (name === undefined ? computing : whole).add(name ?? text);
  }
  const wanted = new Set([...whole].map((name) => nameKey(nearestName(name, names) ?? "")));
  if (computing.size > 0) for (const text of texts) wanted.add(nameKey(text));
  const pieces = [...computing].flatMap((text) => [...narrow(text).matchAll(new RegExp(QUOTED, "g"))]);
  const parts = [...new Set(pieces.map(([, piece = ""]) => nameKey(piece)))].filter((part) => part !== "");
  return names.filter((name) => wanted.has(nameKey(name)) || parts.some((part) => nameKey(name).includes(part)));
}
