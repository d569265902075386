import { BooleanNumber, CellValueType, ObjectMatrix } from "@univerjs/presets";
import type {
  ICellData,
  IObjectMatrixPrimitiveType,
  IRange,
  IStyleData,
  IWorkbookData,
  IWorksheetData,
} from "@univerjs/presets";
import { type Book, type Formula, type Sheet } from "../../../files/book";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { widthOf } from "../../../tables/cells";
import { intersection, mapArea } from "../../../workbook/areas";
import { freeSheetName } from "../../../workbook/insert-sheet";
import { cellDataOf } from "./cell-data";
import { columnsDataOf, fittedSpans } from "./columns";
import { namesResourceOf, type GridFormulas } from "./formulas";
import { lacksTrustedResult } from "../../calculation/book-calculation";
import { translate, type Definitions, type Translation } from "../../calculation/translate";
import { definitionsOf } from "../../calculation/workspace";
import { rangeOf, SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";

interface Snapshot {
  readonly data: Partial<IWorkbookData>;
  /** The addresses of formulas that show a saved result, and cannot be calculated again. */
  readonly frozen: readonly string[];
  readonly usesNames: boolean;
  /** By sheet, the saved spills that stand. Univer keeps them apart from the cells, which would be in their way. */
  readonly spills: {
    ranges: Record<string, IObjectMatrixPrimitiveType<IRange>>;
    cells: Record<string, IObjectMatrixPrimitiveType<ICellData>>;
  };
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

/** A file's formula as the grid shows it: with "@" where a plain formula takes one cell of a range, as Excel does. */
export function gridFormulaOf(
  formula: Formula,
  sheet: string,
  definitions: Definitions,
  own: ReadonlySet<string>,
): { text: string; translation: Translation } {
  const translation = translate(formula.text, { ...formula, sheet }, definitions, !formula.spill);
  const isOwn = [...translation.calls].some((name) => own.has(name));
  const offsets = isOwn ? [] : translation.intersections.toSorted((a, b) => b - a);
  return { text: offsets.reduce((text, at) => `${text.slice(0, at)}@${text.slice(at)}`, formula.text), translation };
}

/** The id in the grid of a file's sheet, which outlasts a change of name. */
export function sheetIdOf(index: number): string {
  return `sheet${index}`;
}

export function snapshotOf(book: Book, grid: GridFormulas, isPatched: (sheet: string) => boolean): Snapshot {
  const [definitions, own] = [definitionsOf(book), new Set(grid.functions.map(({ name }) => name))];
  const spills: Snapshot["spills"] = { ranges: {}, cells: {} };
  let usesNames = false;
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
    const [spillRanges, spilled] = [new ObjectMatrix<IRange>(), new ObjectMatrix<ICellData>()];
    for (const formula of sheet.formulas) {
      const { row, column, spill } = formula;
      const { text, translation } = gridFormulaOf(formula, sheet.sheet, definitions, own);
      const [anchor, area] = [cells.getValue(row, column), spill && intersection(spill, filled)];
      const spillsOver = area !== undefined && area.rows * area.columns > 1;
      const isOwnSpill = spillsOver && [...translation.calls].some((name) => own.has(name));
      const stands = !isOwnSpill && !lacksTrustedResult(sheet, formula, (name) => own.has(name));
      if (spillsOver && stands) spillRanges.setValue(row, column, rangeOf(area));
      if (spillsOver) {
        mapArea(area, (row, column) => {
          const { s, ...value } = cells.getValue(row, column) ?? {};
          if (stands) spilled.setValue(row, column, value);
          cells.setValue(row, column, { s });
        });
      }
      // Univer calculates on opening just the formulas that have no value.
      cells.setValue(
        row,
        column,
        stands ? { v: "", t: CellValueType.STRING, ...anchor, f: text } : { s: anchor?.s, f: text },
      );
      if (stands && grid.obstacleTo(translation)) frozen.push(`${name}!${cellAddress(row, column)}`);
      usesNames ||= translation.names.size > 0;
    }
    [spills.ranges[id], spills.cells[id]] = [spillRanges.getMatrix(), spilled.getMatrix()];
    sheets[id] = {
      id,
      name,
      rowCount,
      columnCount,
      hidden: sheet.hidden && !allHidden ? BooleanNumber.TRUE : BooleanNumber.FALSE,
      cellData: cells.getMatrix(),
      mergeData: sheet.merges.flatMap((merge) => intersection(merge, whole) ?? []).map(rangeOf),
      rowData: Object.fromEntries(sheet.hiddenRows.map((row) => [row, { hd: BooleanNumber.TRUE }])),
      columnData: columnsDataOf(
        isPatched(sheet.sheet) || sheet.columnSpans.length > 0 ? sheet.columnSpans : fittedSpans(sheet.cells),
        columnCount,
      ),
    };
  });
  return {
    data: { sheets, sheetOrder: Object.keys(sheets), styles, resources: [namesResourceOf(book, sheetIdOf)] },
    frozen,
    usesNames,
    spills,
  };
}
