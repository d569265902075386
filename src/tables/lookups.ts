// From cells to the tables that formulas look into. Each travels as a setting, `table.NAME`.
import { constantSource } from "../core/fields/source";
import { Vocabulary } from "../core/fields/vocabulary";
import { fingerprintOf } from "../core/fingerprint";
import type { LookupColumn, LookupTable } from "../core/formula/given";
import { TABLE_PREFIX, tablesNamedIn } from "../core/formula/lookups";
import { nameKey } from "../core/names";
import { cellAt, dataAt, isBlank, type Grid } from "./cells";
import { spellingsOf } from "./headers";
import { findHeaderRow } from "./layout/header-block";
import { isEmpty, isMark } from "./layout/row-kinds";
import type { NamedSetting } from "./settings";
import { dataColumnsOf, findTable, withoutEmptyTail, type Table } from "./table";

/** Its headers are the designer's own, whichever family looks into it. */
const NO_FIELDS = new Vocabulary([]);

/** `undefined` if the grid holds nothing. A header of numbers, as of a level in each column, is its first row. */
export function findLookupTable(whole: Grid): Table | undefined {
  const grid = withoutEmptyTail(whole);
  const first = grid.cells.findIndex((line) => line.some((cell) => !isEmpty(cell) && !isMark(cell)));
  if (first < 0) return undefined;
  const isFound = findHeaderRow(grid.cells, NO_FIELDS) !== undefined;
  return findTable(grid, NO_FIELDS, isFound ? {} : { headerRow: grid.top + first });
}

/** A curve may well pass through (0, 0). Where blanks arrive as 0, only a first row of zeros can be told from a gap. */
function rowsOf(table: Table, blanksArriveAsZero: boolean): number[] {
  const { grid, rows, headerRows, disabledRows } = table;
  const [first, known] = [(headerRows.at(-1) ?? 0) + 1, new Set([...rows, ...disabledRows])];
  const [keys, last] = [dataColumnsOf(table)[0]?.column ?? 0, blanksArriveAsZero ? first : (rows.at(-1) ?? first) + 1];
  const all = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return [...rows, ...all.filter((row) => !known.has(row) && cellAt(grid, row, keys) === 0)].sort((a, b) => a - b);
}

function columnsOf(grid: Grid, blanksArriveAsZero: boolean): Omit<LookupTable, "name"> {
  const table = findLookupTable(grid);
  const rows = table ? rowsOf(table, blanksArriveAsZero) : [];
  const numbers = rows.map((row) => row + 1);
  const found = (table ? [...dataColumnsOf(table), ...table.columns.filter(({ isNote }) => isNote)] : []).map(
    ({ header, names, column }) => {
      const cells = rows.map((row) => dataAt(table?.grid ?? grid, row, column));
      return { names, header, rows: numbers, cells: cells.map((cell) => (isBlank(cell) ? null : cell)) };
    },
  );
  const columns = new Map<string, LookupColumn>();
  // A whole header beats another's short spelling.
  for (const spellings of [(name: string) => [name], spellingsOf]) {
    for (const column of found) {
      for (const key of column.names.flatMap(spellings).map(nameKey)) if (!columns.has(key)) columns.set(key, column);
    }
  }
  return { columns, digest: fingerprintOf(found.map(({ names, cells }) => [names, cells])) };
}

/** The pane binds a job again at each key typed, and a grid's index should outlast that. */
const LAID_OUT = new WeakMap<Grid, Omit<LookupTable, "name">>();

/** `place` says where the table stands, for the record of a run. */
export function tableSetting(name: string, grid: Grid, place: string, blanksArriveAsZero = false): NamedSetting {
  const laidOut = LAID_OUT.get(grid) ?? columnsOf(grid, blanksArriveAsZero);
  LAID_OUT.set(grid, laidOut);
  return { name: TABLE_PREFIX + name, grid, source: { ...constantSource(place), table: { name, ...laidOut } } };
}

/** The NAME of a setting `table.NAME`, as it was typed. */
export function tableNameIn(setting: string): string | undefined {
  return nameKey(setting).startsWith(TABLE_PREFIX) ? setting.trim().slice(TABLE_PREFIX.length).trim() : undefined;
}

/** Each sheet that a formula among `cells` looks into, under its own name and its file's. */
export function sheetSettings(cells: Iterable<unknown>, sheets: readonly Grid[]): NamedSetting[] {
  const byFile = sheets.flatMap((grid) => (grid.file === undefined ? [] : [[grid.file, grid] as const]));
  const grids = new Map([...byFile, ...sheets.map((grid) => [grid.sheet, grid] as const)]);
  const named = new Set(tablesNamedIn(cells, [...grids.keys()]));
  return [...grids].flatMap(([name, grid]) => (named.has(name) ? tableSetting(name, grid, grid.sheet) : []));
}
