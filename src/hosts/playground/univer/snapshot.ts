import { BooleanNumber, ObjectMatrix } from "@univerjs/presets";
import type { ICellData, IStyleData, IWorkbookData, IWorksheetData } from "@univerjs/presets";
import { UNCALCULATED, type Book, type Formula, type Sheet } from "../../../files/book";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { cellAt, isCellError, widthOf, type Area } from "../../../tables/cells";
import { intersection, mapArea } from "../../../workbook/areas";
import { freeSheetName } from "../../../workbook/insert-sheet";
import { cellDataOf } from "./cell-data";
import { columnsDataOf, fittedSpans } from "./columns";
import { treatmentOf, type KnownFunctions } from "./live-formula";
import { rangeOf, SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";

interface Snapshot {
  readonly data: Partial<IWorkbookData>;
  /** The addresses of formulas that were loaded as their saved values. */
  readonly frozen: readonly string[];
}

type Styles = Record<string, IStyleData>;

function valuesOf(sheet: Sheet, styles: Styles): ObjectMatrix<ICellData> {
  const cells = new ObjectMatrix<ICellData>();
  sheet.cells.forEach((values, row) => {
    values.forEach((value, column) => {
      if (value === null || value === "") return;
      const data = cellDataOf(value);
      const pattern = sheet.numberFormats[row]?.[column];
      // Univer hands a number in a text-formatted cell to formulas as text, which Excel does not.
      if (pattern !== undefined && !(pattern === "@" && typeof value === "number")) {
        data.s = `format ${pattern}`;
        styles[data.s] ??= { n: { pattern } };
      }
      cells.setValue(row, column, data);
    });
  });
  return cells;
}

/** Gives the formulas that it leaves as values. */
function addFormulas(sheet: Sheet, cells: ObjectMatrix<ICellData>, filled: Area, known: KnownFunctions): Formula[] {
  const dropValue = (row: number, column: number): void => {
    cells.setValue(row, column, { s: cells.getValue(row, column)?.s });
  };
  return sheet.formulas.filter((formula) => {
    const { row, column, text, spill } = formula;
    const treatment = treatmentOf(formula, known);
    if (treatment === "frozen") return true;
    const saved = cellAt(sheet, row, column);
    // Univer calculates on opening just the formulas that have no value.
    const stale = treatment === "recalculated" && spill && intersection(spill, filled);
    if (stale) mapArea(stale, dropValue);
    else if (isCellError(saved) && saved.error === UNCALCULATED.error) dropValue(row, column);
    cells.setValue(row, column, { ...cells.getValue(row, column), f: text });
    return false;
  });
}

/** The id in the grid of a file's sheet, which outlasts a change of name. */
export function sheetIdOf(index: number): string {
  return `sheet${index}`;
}

export function snapshotOf(book: Book, known: KnownFunctions): Snapshot {
  const styles: Styles = {};
  const frozen: string[] = [];
  const sheets: Record<string, Partial<IWorksheetData>> = {};
  const allHidden = book.sheets.every(({ hidden }) => hidden);
  book.sheets.forEach((sheet, index) => {
    const id = sheetIdOf(index);
    // A text file's sheet is named after the file, which may not be a legal name.
    const name = book.dialect ? freeSheetName(sheet.sheet, []) : sheet.sheet;
    const filled = { top: 0, left: 0, rows: sheet.cells.length, columns: widthOf(sheet.cells) };
    const rowCount = Math.min(SHEET_ROWS, filled.rows + SPARE_ROWS);
    const columnCount = Math.min(SHEET_COLUMNS, filled.columns + SPARE_COLUMNS);
    const whole = { top: 0, left: 0, rows: rowCount, columns: columnCount };
    const cells = valuesOf(sheet, styles);
    for (const { row, column } of addFormulas(sheet, cells, filled, known)) {
      frozen.push(`${name}!${cellAddress(row, column)}`);
    }
    sheets[id] = {
      id,
      name,
      rowCount,
      columnCount,
      hidden: sheet.hidden && !allHidden ? BooleanNumber.TRUE : BooleanNumber.FALSE,
      cellData: cells.getMatrix(),
      mergeData: sheet.merges.flatMap((merge) => intersection(merge, whole) ?? []).map(rangeOf),
      rowData: Object.fromEntries(sheet.hiddenRows.map((row) => [row, { hd: BooleanNumber.TRUE }])),
      columnData: columnsDataOf(book.dialect ? fittedSpans(sheet.cells) : sheet.columnSpans, columnCount),
    };
  });
  return { data: { sheets, sheetOrder: Object.keys(sheets), styles }, frozen };
}
