import type { Vocabulary } from "../core/fields/vocabulary";
import { Problem } from "../core/messages/problem";
import { nameKey } from "../core/names";
import { widthOf, type Area, type Cell, type Grid, type Matrix } from "./cells";
import { fieldOfHeader } from "./headers";
import { byIdentifiers, namedColumns, ownColumns, withDistinctHeaders, type NamedColumn } from "./layout/columns";
import {
  findHeaderRow,
  headerBlockAround,
  startsAnotherTable,
  isSameLine,
  type HeaderBlock,
} from "./layout/header-block";
import { withoutOwnLabels } from "./layout/own-labels";
import { isEmpty, isMark, isWords, type Line, filledCount } from "./layout/row-kinds";
import { isTransposed, turnedGrid } from "./layout/turned";
import { badInput } from "./problems";

const MOST_ROWS = 200_000;
const MOST_COLUMNS = 2000;

export interface TableColumn extends Omit<NamedColumn, "index"> {
  /** On the sheet, from 0. */
  readonly column: number;
  /** Of a header with `#` for a number: the column that stands for it at each position, or -1. */
  readonly numbered?: readonly number[];
  /** By row whose blank repeats a cell above it: that cell's row. */
  readonly writtenAt?: ReadonlyMap<number, number> | undefined;
}

/** A config table found in a grid. Rows and columns are the sheet's, from 0, and exchanged if the grid is `turned`. */
export interface Table {
  readonly grid: Grid;
  /** The header included. */
  readonly area: Area;
  readonly headerRows: readonly number[];
  /** The header row meant for people, where the labels of results go. */
  readonly labelRow: number;
  /** The header row meant for programs. It may be the same. */
  readonly fieldRow: number;
  readonly columns: readonly TableColumn[];
  /** The rows of data, ascending: neither blank nor disabled. Numbered columns repeat a row. */
  readonly rows: readonly number[];
  /** Rows switched off by a leading "#" or "_", rows of totals, and remarks. */
  readonly disabledRows: readonly number[];
  /** Rows that repeat the header, and the titles above them. */
  readonly repeatedRows?: readonly number[];
  /** The headers of what stands beside it, past an empty column. */
  readonly beside?: readonly string[];
  /** The header of a second table below this one. */
  readonly nextTableRow?: number;
  /** The header of another table above this one. */
  readonly earlierTableRow?: number;
  /** The table as it was found, if `where` or numbered columns have changed its rows. */
  readonly whole?: Table;
}

export interface TableHints {
  /** A cell of the table that is wanted, on a sheet that holds several. */
  readonly near?: { readonly row: number; readonly column: number };
  /** The sheet row of the header, if the designer named it. */
  readonly headerRow?: number;
  /** Headers to treat as notes, such as the labels of earlier results. */
  readonly notes?: readonly string[];
  /** It is known to be transposed. */
  readonly turned?: boolean;
}

const TOTALS = /^(?:(?:grand |sub)?totals?|合计|总计|小计)[:：]?$/i;

export function isTotal(cell: Cell | undefined): boolean {
  return typeof cell === "string" && TOTALS.test(cell.trim());
}

function isDisabled(line: Line, first: NamedColumn): boolean {
  const lead = line[first.index];
  const label = isEmpty(lead) ? line.find((cell, index) => index > first.index && !isEmpty(cell)) : lead;
  const isSwitchedOff = (typeof lead === "string" && /^\s*_/.test(lead)) || isTotal(label);
  // An exporter's column of tags stands just left of the data, or in the grid's first column.
  return isSwitchedOff || isMark(lead) || isMark(line[first.index - 1]) || (first.index <= 2 && isMark(line[0]));
}

/** Longer than any id: four words, or the punctuation of a sentence. */
const SENTENCE = /\S+(?:\s+\S+){3}|[：，。；]|[.:!?](?:\s|$)/;

/** It would otherwise be an item or a unit with nothing but a name. Over a blank, it may name the rows below it. */
function isRemark(body: readonly Line[], offset: number): boolean {
  const [above, line = [], below = []] = [body[offset - 1], body[offset], body[offset + 1]];
  if (!above || filledCount(above) > 0 || filledCount(line) > 1) return false;
  const column = line.findIndex((cell) => isWords(cell) && SENTENCE.test(cell));
  return column >= 0 && (filledCount(below) === 0 || !isEmpty(below[column]));
}

interface Body {
  /** Repeated headers are blanked. */
  readonly body: readonly Line[];
  readonly repeated: readonly number[];
  readonly next: number | undefined;
}

/** The lines below a header, as far as another table. */
function bodyBelow(cells: Matrix, { first, last }: HeaderBlock, vocabulary: Vocabulary): Body {
  const headers = cells.slice(first, last + 1).filter((line) => filledCount(line) > 1);
  const [body, repeated]: [Line[], number[]] = [[], []];
  const isTitle = (row: number): boolean =>
    filledCount(cells[row] ?? []) === 1 && filledCount(cells[row - 1] ?? []) === 0;
  for (let row = last + 1; row < cells.length; row++) {
    const line = cells[row] ?? [];
    const repeats = headers.some((header) => isSameLine(line, header));
    // What stands just above the next table is its title, or the gap before it.
    if (!repeats && startsAnotherTable(cells, row, vocabulary)) return { body: body.slice(0, -1), repeated, next: row };
    if (repeats && body.length > 0 && isTitle(row - 1)) {
      body[body.length - 1] = [];
      repeated.push(row - 1);
    }
    if (repeats) repeated.push(row);
    body.push(repeats ? [] : line);
  }
  return { body, repeated, next: undefined };
}

/** Whole columns bring a million empty rows. */
export function withoutEmptyTail(grid: Grid): Grid {
  if (grid.cells.length <= MOST_ROWS) return grid;
  return { ...grid, cells: grid.cells.slice(0, grid.cells.findLastIndex((line) => !line.every(isEmpty)) + 1) };
}

/** Finds the header, the columns and the rows of data. Throws a `Problem` if the grid has no header. */
export function findTable(grid: Grid, vocabulary: Vocabulary, hints: TableHints = {}): Table {
  const { top, left } = grid;
  const { near, headerRow } = hints;
  const [height, width] = [grid.cells.length, widthOf(grid.cells)];
  if (height > MOST_ROWS) throw badInput("tooManyRows", { count: height, limit: MOST_ROWS });
  if (height <= MOST_COLUMNS && !grid.turned && (hints.turned || isTransposed(grid, vocabulary))) {
    return findTable(turnedGrid(grid), vocabulary, { ...hints, near: near && { row: near.column, column: near.row } });
  }
  if (width > MOST_COLUMNS) throw badInput("tooManyColumns", { count: width, limit: MOST_COLUMNS });
  const { cells, labels } = withoutOwnLabels(grid.cells, hints.notes ?? []);
  const mainRow = headerRow === undefined ? findHeaderRow(cells, vocabulary, near && near.row - top) : headerRow - top;
  if (mainRow === undefined) throw badInput("noHeader");

  const block = headerBlockAround(cells, mainRow, vocabulary);
  const { body, repeated, next } = bodyBelow(cells, block, vocabulary);
  const nameRows = byIdentifiers(cells, block);
  const named = namedColumns(grid.cells, { ...block, nameRows }, labels);
  const own = ownColumns(named, body, vocabulary, near && near.column - left);
  const [columns, beside] = [
    withDistinctHeaders(own),
    named.filter((column) => !column.isNote && !own.includes(column)),
  ];
  const dataColumns = columns.filter(({ isNote }) => !isNote);
  const [first, leftmost, rightmost] = [dataColumns[0], columns[0], columns.at(-1)];
  if (!first || !leftmost || !rightmost) throw badInput("noHeader");

  const [rows, disabledRows]: [number[], number[]] = [[], []];
  body.forEach((line, offset) => {
    if (dataColumns.every(({ index }) => isEmpty(line[index]))) return;
    (isDisabled(line, first) || (dataColumns.length > 1 && isRemark(body, offset)) ? disabledRows : rows).push(
      top + block.last + 1 + offset,
    );
  });
  const headerRows = Array.from({ length: block.last - block.first + 1 }, (_, index) => top + block.first + index);
  const earlier = cells.slice(0, block.first).findIndex((_, row) => startsAnotherTable(cells, row, vocabulary));
  const lastRow = Math.max(top + block.last, rows.at(-1) ?? 0, disabledRows.at(-1) ?? 0);
  return {
    grid,
    area: {
      top: top + block.first,
      left: left + leftmost.index,
      rows: lastRow - (top + block.first) + 1,
      columns: rightmost.index - leftmost.index + 1,
    },
    headerRows,
    labelRow: top + (nameRows.at(-1) ?? mainRow),
    fieldRow: top + (nameRows[0] ?? mainRow),
    columns: columns.map(({ index, ...column }) => ({ ...column, column: left + index })),
    rows,
    disabledRows,
    ...(repeated.length > 0 && { repeatedRows: repeated.map((row) => top + row) }),
    ...(beside.length > 0 && { beside: beside.map(({ header }) => header) }),
    ...(earlier >= 0 && { earlierTableRow: top + earlier }),
    ...(next !== undefined && { nextTableRow: top + next }),
  };
}

/** For a table of another kind than skills, which says in its own words that it has no header. */
export function findTableOr(noHeader: () => Problem, grid: Grid, vocabulary: Vocabulary, hints?: TableHints): Table {
  try {
    return findTable(withoutEmptyTail(grid), vocabulary, hints);
  } catch (thrown) {
    throw thrown instanceof Problem && thrown.phrase.code === "noHeader" ? noHeader() : thrown;
  }
}

/** Where a column's cell is, for a position in `rows`. */
export function positionOf(
  { rows, labelRow }: Table,
  { column, numbered, writtenAt }: TableColumn,
  position: number,
): [row: number, column: number] {
  const index = rows.length > 1 ? position : 0;
  const row = rows[index] ?? labelRow;
  return [writtenAt?.get(row) ?? row, numbered?.[index] ?? column];
}

/** All but the notes. */
export function dataColumnsOf({ columns }: Table): TableColumn[] {
  return columns.filter(({ isNote }) => !isNote);
}

/** Everything under the header. */
export function bodyOf({ area, headerRows }: Table): Area {
  return { ...area, top: area.top + headerRows.length, rows: area.rows - headerRows.length };
}

/** By its name in any header row. */
export function columnNamed({ columns }: Table, name: string): TableColumn | undefined {
  const key = nameKey(name);
  return columns.find(({ names }) => names.some((each) => nameKey(each) === key));
}

/** The first whose header names the field, whatever it holds. */
export function columnHeadedAs({ columns }: Table, field: string, vocabulary: Vocabulary): TableColumn | undefined {
  return columns.find(({ names }) => names.some((name) => fieldOfHeader(name, vocabulary)?.name === field));
}
