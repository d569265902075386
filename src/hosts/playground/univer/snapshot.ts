import { BooleanNumber, CellValueType, ObjectMatrix } from "@univerjs/presets";
import type {
  ICellData,
  IObjectMatrixPrimitiveType,
  IRange,
  IRowData,
  IStyleData,
  IWorkbookData,
  IWorksheetData,
} from "@univerjs/presets";
import type { Book, Sheet } from "../../../files/book";
import { PLAIN_LAYOUT, USUAL_ZOOM, type Layout } from "../../../files/layout";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { cellAt, widthOf, type Area } from "../../../tables/cells";
import { intersection, mapArea } from "../../../workbook/areas";
import { freeSheetName } from "../../../workbook/insert-sheet";
import { lacksTrustedResult } from "../../calculation/book-calculation";
import type { Definitions } from "../../calculation/translate";
import { rangeOf, SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";
import { definitionsOf } from "../../calculation/workspace";
import { gridFormulaOf } from "../grid-formula";
import { cellDataOf } from "./cell-data";
import { autoFilterOf } from "./filters";
import type { GridFormulas } from "./formulas";
import { coverFor, styleOfLook } from "./looks";
import { namesResourceOf } from "./names";
import { fittedColumns, pixelsOfHeight, pixelsOfWidth, USUAL_ROW_PIXELS } from "./sizes";

interface Snapshot {
  readonly data: Partial<IWorkbookData>;
  /** The addresses of formulas that show a saved result, and cannot be calculated again. */
  readonly frozen: string[];
  /** By sheet, the saved spills that stand. Univer keeps them apart from the cells, which would be in their way. */
  readonly spills: {
    ranges: Record<string, IObjectMatrixPrimitiveType<IRange>>;
    cells: Record<string, IObjectMatrixPrimitiveType<ICellData>>;
  };
}

const { TRUE, FALSE } = BooleanNumber;

/** The id in the grid of a file's sheet, which outlasts a change of name. */
export function sheetIdOf(index: number): string {
  return `sheet${index}`;
}

/** Gives the id of one of a sheet's styles, which it adds to `styles` when it is first asked for. */
type StyleId = (style: number | undefined, ofNumber?: boolean) => string | undefined;

function styleIdsOf({ looks, rows, columns }: Layout, sheetId: string, styles: Record<string, IStyleData>): StyleId {
  const beneath = new Set([0, ...[...rows.values(), ...columns.values()].map(({ style }) => style ?? 0)]);
  const cover = coverFor([...beneath].map((style) => looks[style] ?? {}));
  return (style, ofNumber = false) => {
    const look = looks[style ?? -1];
    if (!look) return undefined;
    // Univer hands a number in a text-formatted cell to formulas as text, which Excel does not.
    const isText = ofNumber && look.numberFormat === "@";
    const id = `${sheetId} ${style} ${isText}`;
    styles[id] ??= { ...cover, ...styleOfLook(isText ? { ...look, numberFormat: undefined } : look) };
    return id;
  };
}

function cellsOf(sheet: Sheet, { styles }: Layout, whole: Area, idOf: StyleId): ObjectMatrix<ICellData> {
  const cells = new ObjectMatrix<ICellData>();
  for (let row = 0; row < Math.min(whole.rows, Math.max(sheet.cells.length, styles.length)); row++) {
    const end = Math.min(whole.columns, Math.max(sheet.cells[row]?.length ?? 0, styles[row]?.length ?? 0));
    for (let column = 0; column < end; column++) {
      const value = cellAt(sheet, row, column);
      const s = idOf(styles[row]?.[column], typeof value === "number");
      const data = value === null || value === "" ? undefined : cellDataOf(value);
      if (data || s) cells.setValue(row, column, s ? { ...data, s } : { ...data });
    }
  }
  return cells;
}

function rowDataOf(
  layout: Layout,
  whole: Area,
  filteredOut: ReadonlySet<number>,
  idOf: StyleId,
): Record<number, Partial<IRowData>> {
  const data: Record<number, Partial<IRowData>> = {};
  for (const [row, height] of layout.fittedHeights ?? []) {
    if (row < whole.rows && pixelsOfHeight(height) > USUAL_ROW_PIXELS) data[row] = { ah: pixelsOfHeight(height) };
  }
  for (const [row, { size, hidden, style }] of layout.rows) {
    if (row >= whole.rows) continue;
    data[row] = {
      ...data[row],
      ...(size && { h: pixelsOfHeight(size), ia: FALSE }),
      ...(hidden && !filteredOut.has(row) && { hd: TRUE }),
      ...(style !== undefined && { s: idOf(style) }),
    };
  }
  return data;
}

function frameOf(layout: Layout, whole: Area, idOf: StyleId): Partial<IWorksheetData> {
  const { looks, frozen, usualWidth, tabColour, hidesGridlines, zoom = USUAL_ZOOM } = layout;
  const columns = [...layout.columns].filter(([column]) => column < whole.columns);
  const columnData = columns.map(
    ([column, { size, hidden, style }]) =>
      [
        column,
        { ...(size && { w: pixelsOfWidth(size) }), ...(hidden && { hd: TRUE }), ...(style && { s: idOf(style) }) },
      ] as const,
  );
  const [startRow, startColumn] = [
    frozen.rows ? frozen.top + frozen.rows : -1,
    frozen.columns ? frozen.left + frozen.columns : -1,
  ];
  return {
    rowCount: whole.rows,
    columnCount: whole.columns,
    columnData: Object.fromEntries(columnData),
    defaultStyle: styleOfLook(looks[0] ?? {}),
    ...(usualWidth && { defaultColumnWidth: pixelsOfWidth(usualWidth) }),
    ...(startRow < whole.rows &&
      startColumn < whole.columns && {
        freeze: { xSplit: frozen.columns, ySplit: frozen.rows, startRow, startColumn },
      }),
    zoomRatio: zoom / USUAL_ZOOM,
    tabColor: tabColour ?? "",
    showGridlines: hidesGridlines ? FALSE : TRUE,
  };
}

/** Puts a sheet's formulas among its cells, and notes their spills and those that are frozen. */
function addFormulas(
  sheet: Sheet,
  { id, name }: { id: string; name: string },
  cells: ObjectMatrix<ICellData>,
  grid: GridFormulas,
  definitions: Definitions,
  { frozen, spills }: Omit<Snapshot, "data">,
): void {
  const own = new Set(grid.functions.map(({ name }) => name));
  const filled = { top: 0, left: 0, rows: sheet.cells.length, columns: widthOf(sheet.cells) };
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
  }
  [spills.ranges[id], spills.cells[id]] = [spillRanges.getMatrix(), spilled.getMatrix()];
}

export function snapshotOf(book: Book, grid: GridFormulas): Snapshot {
  const definitions = definitionsOf(book);
  const formulas: Omit<Snapshot, "data"> = { frozen: [], spills: { ranges: {}, cells: {} } };
  const styles: Record<string, IStyleData> = {};
  const sheets: Record<string, Partial<IWorksheetData>> = {};
  const filters: Record<string, ReturnType<typeof autoFilterOf>> = {};
  const allHidden = book.sheets.every(({ hidden }) => hidden);
  book.sheets.forEach((sheet, index) => {
    const id = sheetIdOf(index);
    // A text file's sheet is named after the file, which may not be a legal name.
    const name = book.dialect ? freeSheetName(sheet.sheet, []) : sheet.sheet;
    const rows = Math.min(SHEET_ROWS, sheet.cells.length + SPARE_ROWS);
    const whole = { top: 0, left: 0, rows, columns: Math.min(SHEET_COLUMNS, widthOf(sheet.cells) + SPARE_COLUMNS) };
    const layout = sheet.layout ?? { ...PLAIN_LAYOUT, columns: fittedColumns(sheet.cells) };
    const idOf = styleIdsOf(layout, id, styles);
    const cells = cellsOf(sheet, layout, whole, idOf);
    addFormulas(sheet, { id, name }, cells, grid, definitions, formulas);
    filters[id] = autoFilterOf(sheet, whole);
    sheets[id] = {
      id,
      name,
      hidden: sheet.hidden && !allHidden ? TRUE : FALSE,
      cellData: cells.getMatrix(),
      mergeData: sheet.merges.flatMap((merge) => intersection(merge, whole) ?? []).map(rangeOf),
      rowData: rowDataOf(layout, whole, new Set(filters[id]?.cachedFilteredOut), idOf),
      ...frameOf(layout, whole, idOf),
    };
  });
  const idOfSheet = (name: string): string | undefined =>
    Object.values(sheets).find((sheet) => sheet.name === name)?.id;
  const resources = [
    namesResourceOf(definitions, idOfSheet),
    { name: "SHEET_FILTER_PLUGIN", data: JSON.stringify(filters) },
  ];
  return { data: { sheets, sheetOrder: Object.keys(sheets), styles, resources }, ...formulas };
}
