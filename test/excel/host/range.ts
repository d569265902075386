import { SHEET_COLUMNS, SHEET_ROWS } from "../../../src/tables/address";
import { isCellError, type Area, type Cell } from "../../../src/tables/cells";
import { bottomOf, cellArea, enclosing, mapArea, overlaps, rightOf, rowsOf } from "../../../src/workbook/areas";
import type { StoredCell } from "../../../src/workbook/workbook";
import type { HostBook } from "./book";
import { HostError, type HostObject } from "./requests";
import { typeInto } from "./typing";

const MOST_MERGES = 512;
const POINTS_PER_CHARACTER = 5.25;

export function requireUnlocked(book: HostBook, name: string): void {
  if (book.lock.readOnly || book.sheet(name).protected) throw new HostError("AccessDenied", "The cells are locked");
}

function shown({ value }: StoredCell): Cell {
  return isCellError(value) ? value.error : (value ?? "");
}

function typeOf({ value }: StoredCell): string {
  if (value === null) return "Empty";
  if (isCellError(value)) return "Error";
  return typeof value === "number" ? "Double" : typeof value === "string" ? "String" : "Boolean";
}

function contains(area: Area, row: number, column: number): boolean {
  return overlaps(area, cellArea(row, column));
}

export function rangeAreas(book: HostBook, name: string, areas: readonly Area[]): HostObject {
  return { AreaCount: areas.length, Areas: { items: areas.map((area) => range(book, name, area)) } };
}

export function range(book: HostBook, name: string, area: Area): HostObject {
  const { top, left, rows, columns } = area;
  const fits = top >= 0 && left >= 0 && bottomOf(area) <= SHEET_ROWS && rightOf(area) <= SHEET_COLUMNS;
  if (!fits || !(rows > 0 && columns > 0)) throw new HostError("InvalidArgument", "There is no such range");
  const sheet = book.sheet(name);
  const read = (part: (cell: StoredCell) => unknown) => mapArea(area, (row, column) => part(sheet.cell(row, column)));
  const hidden = () => rowsOf(area).map((row) => sheet.hiddenRows.has(row) && !book.faults.has("filterUnreported"));

  function requireShape(height: number, width: number): void {
    if (height !== rows || width !== columns) throw new HostError("InvalidArgument", "The array has another shape");
  }

  /** A null leaves its cell alone. */
  function write<Value>(matrix: (Value | null)[][], store: (row: number, column: number, value: Value) => void): void {
    requireUnlocked(book, name);
    for (const row of matrix) requireShape(matrix.length, row.length);
    mapArea(area, (row, column) => {
      const value = matrix[row - top][column - left];
      if (value !== null) store(row, column, value);
    });
  }

  return {
    area,
    RowIndex: top,
    ColumnIndex: left,
    RowCount: rows,
    ColumnCount: columns,
    get Values() {
      return read(shown);
    },
    get ValueTypes() {
      return read(typeOf);
    },
    get Formulas() {
      return read((cell) => cell.formula ?? (cell.spilled && !book.faults.has("spillReadAsValues") ? "" : shown(cell)));
    },
    set Formulas(matrix) {
      // Excel has put such a block into the wrong rows. Failing makes that plain.
      if (rows > 1 && hidden().includes(true)) throw new HostError("FilteredRangeConflict", "Rows are filtered out");
      write(matrix as (string | null)[][], (row, column, typed) => {
        const merge = sheet.merges.find((merged) => contains(merged, row, column));
        if (merge && (merge.top !== row || merge.left !== column)) return;
        if (book.faults.has("hiddenRowsUnwritten") && sheet.hiddenRows.has(row)) return;
        const entry =
          book.faults.has("apostropheIgnored") && typeof typed === "string" ? typed.replace(/^'/, "") : typed;
        const cell = typeInto(sheet.cell(row, column).numberFormat, entry);
        sheet.store(row, column, cell);
        if (cell.formula) book.calculator?.enter(name, cellArea(row, column), cell.formula);
      });
    },
    get NumberFormat() {
      return read((cell) => cell.numberFormat);
    },
    set NumberFormat(matrix) {
      write(matrix as (string | null)[][], (row, column, numberFormat) => {
        sheet.store(row, column, { ...sheet.cell(row, column), numberFormat });
      });
    },
    get RowHidden() {
      const states = new Set(hidden());
      return states.size === 1 ? states.has(true) : null;
    },
    set RowHidden(isHidden) {
      requireUnlocked(book, name);
      for (const row of rowsOf(area)) sheet.hiddenRows[isHidden ? "add" : "delete"](row);
    },
    Format: {
      set ColumnWidth(points: number) {
        requireUnlocked(book, name);
        sheet.apply({ area, columnWidth: Math.floor(points / POINTS_PER_CHARACTER) });
      },
      Font: {
        set Bold(bold: boolean) {
          requireUnlocked(book, name);
          sheet.apply({ area, bold });
        },
      },
    },
    GetRowProperties: () => hidden().map((rowHidden) => ({ rowHidden })),
    /** As in Excel, a merge that begins outside the range is missed. */
    GetMergedAreasOrNullObject() {
      const merges = sheet.merges.filter((merge) => contains(area, merge.top, merge.left));
      if (merges.length > MOST_MERGES) throw new HostError("GeneralException", "Too many merged areas");
      return merges.length > 0 ? rangeAreas(book, name, merges) : null;
    },
    Worksheet: { Id: name, Name: name },
    GetSpillParentOrNullObject() {
      const parent = sheet.cell(top, left).spilled && book.calculator?.spillParentOf(name, area);
      return parent ? range(book, name, parent) : null;
    },
    Calculate() {
      const { formula } = sheet.cell(top, left);
      if (formula) book.calculator?.enter(name, cellArea(top, left), formula);
    },
    Select: () => book.select(name, area),
    // office.js cuts a large write into bands with these three.
    _ValidateArraySize: requireShape,
    GetRow: (offset: number) => range(book, name, { ...area, top: top + offset, rows: 1 }),
    GetBoundingRect: (other: { area: Area }) => range(book, name, enclosing(area, other.area)),
  };
}
