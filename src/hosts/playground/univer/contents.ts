/** All that a sheet of the grid holds, in the terms of a file. */
import { BooleanNumber, numfmt } from "@univerjs/presets";
import type { IRowData, IStyleData, Nullable, Worksheet } from "@univerjs/presets";
import { mapping, type Work } from "../../../core/work";
import { NO_CONTENT, type FileTable } from "../../../files/book";
import type { TextRun } from "../../../files/changes";
import { USUAL_ZOOM, type Layout, type LineFormat, type Look } from "../../../files/layout";
import type { Cell } from "../../../tables/cells";
import type { GridSheet } from "../save/request";
import { filterModelOf, filterOf } from "./filters";
import { colourOf, lookOfStyle, styleIn } from "./looks";
import type { UniverSheet } from "./sheet";
import { heightOfPixels, widthOfPixels } from "./sizes";
import { runsOf } from "./text-runs";

type Style = Nullable<IStyleData | string>;

/** Numbers the looks of a sheet. */
class LookList {
  readonly looks: Look[];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly model: Worksheet) {
    this.looks = [lookOfStyle(model.getDefaultCellStyleInternal() ?? {})];
  }

  /** `undefined` if the cell has none but the sheet's. */
  ofCell(row: number, column: number, own: Style): number | undefined {
    const layers = [own, this.model.getRowStyle(row, true), this.model.getColumnStyle(column, true)];
    return layers.some(Boolean) ? this.numberOf(layers, () => styleIn(this.model, row, column)) : undefined;
  }

  ofLine(style: Nullable<IStyleData>): number | undefined {
    return style
      ? this.numberOf([style], () => ({ ...this.model.getDefaultCellStyleInternal(), ...style }))
      : undefined;
  }

  private numberOf(layers: readonly Style[], composed: () => IStyleData): number {
    const key = layers.map((layer) => (typeof layer === "object" ? JSON.stringify(layer) : layer)).join();
    const number = this.numbers.get(key) ?? this.looks.push(lookOfStyle(composed())) - 1;
    this.numbers.set(key, number);
    return number;
  }
}

/** A row that is fitted to its text has none. */
function setHeightOf({ h, ia, ah }: Partial<IRowData>, usual: number): number | undefined {
  const isSet = ia === undefined ? ah === undefined && h !== usual : ia === BooleanNumber.FALSE;
  return isSet && h ? heightOfPixels(h) : undefined;
}

function linesOf(sheet: UniverSheet, list: LookList): Pick<Layout, "rows" | "columns"> {
  const model = sheet.facade.getSheet();
  const { rowData, columnData, defaultRowHeight } = model.getConfig();
  const rows = [...Object.keys(rowData).map(Number), ...(filterModelOf(sheet)?.filteredOutRows ?? [])];
  const rowFormat = (row: number): LineFormat => ({
    size: setHeightOf(rowData[row] ?? {}, defaultRowHeight),
    hidden: !model.getRowVisible(row),
    style: list.ofLine(model.getRowStyle(row)),
  });
  const columnFormat = (column: number): LineFormat => ({
    size: widthOfPixels(model.getColumnWidth(column)),
    hidden: !model.getColVisible(column),
    style: list.ofLine(model.getColumnStyle(column)),
  });
  return {
    rows: new Map(rows.map((row) => [row, rowFormat(row)])),
    columns: new Map(Object.keys(columnData).map((column) => [Number(column), columnFormat(Number(column))])),
  };
}

function frozenIn(model: Worksheet): Layout["frozen"] {
  const { xSplit: columns, ySplit: rows, startRow, startColumn } = model.getFreeze();
  return {
    top: rows && Math.max(0, startRow - rows),
    left: columns && Math.max(0, startColumn - columns),
    rows,
    columns,
  };
}

export function* contentsOf(sheet: UniverSheet, tables: readonly FileTable[]): Work<GridSheet> {
  const model = sheet.facade.getSheet();
  const list = new LookList(model);
  const [cells, styles, runs]: [Cell[][], (number | undefined)[][], (TextRun[] | undefined)[][]] = [[], [], []];
  const dates: string[][] = [];
  yield* sheet.forEachCell((row, column) => {
    const [own, value] = [model.getCellRaw(row, column), sheet.value(row, column)];
    const style = list.ofCell(row, column, own?.s);
    if (value !== null) (cells[row] ??= [])[column] = value;
    if (style !== undefined) (styles[row] ??= [])[column] = style;
    const format = list.looks[style ?? 0]?.numberFormat;
    if (typeof value === "number" && format && numfmt.isDateFormat(format))
      (dates[row] ??= [])[column] = String(model.getCell(row, column)?.v ?? value);
    if (own?.p && typeof value === "string")
      (runs[row] ??= [])[column] = runsOf(value, own.p.body?.textRuns ?? [], styleIn(model, row, column));
  });
  const formulas = sheet.allFormulas().map(({ row, column, text }) => {
    const spill = sheet.filledBy(row, column);
    (cells[row] ??= [])[column] ??= "";
    return { row, column, text, ...(spill.rows * spill.columns > 1 && { spill }) };
  });
  const whole = { top: 0, left: 0, rows: model.getRowCount(), columns: model.getColumnCount() };
  return {
    ...NO_CONTENT,
    sheet: model.getName(),
    hidden: sheet.facade.isSheetHidden(),
    cells: yield* mapping(cells, (line?: Cell[]) => Array.from(line ?? [], (cell?: Cell) => cell ?? null)),
    formulas,
    merges: sheet.merges(whole),
    tables,
    whole,
    runs,
    dates,
    layout: {
      looks: list.looks,
      styles: Array.from(styles, (line?: (number | undefined)[]) => line ?? []),
      ...linesOf(sheet, list),
      usualWidth: widthOfPixels(model.getConfig().defaultColumnWidth),
      frozen: frozenIn(model),
      tabColour: colourOf(model.getTabColor()),
      hidesGridlines: sheet.facade.hasHiddenGridLines(),
      zoom: Math.round(model.getZoomRatio() * USUAL_ZOOM),
      filter: filterOf(sheet),
    },
  };
}
