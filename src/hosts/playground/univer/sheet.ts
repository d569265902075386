import {
  FormulaDataModel,
  SetRangeValuesCommand,
  SetWorksheetColumnCountMutation,
  SetWorksheetColWidthMutation,
  SetWorksheetRowCountMutation,
  type FWorksheet,
} from "@univerjs/preset-sheets-core";
import { BooleanNumber, ICommandService, ObjectMatrix } from "@univerjs/presets";
import type { ICellData, IObjectMatrixPrimitiveType, IStyleData, Nullable, Worksheet } from "@univerjs/presets";
import { mapping, type Work } from "../../../core/work";
import type { Formula } from "../../../files/book";
import { SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { isCellError, type Area, type Cell } from "../../../tables/cells";
import { bottomOf, cellArea, mapArea, overlaps, rightOf, rowsOf } from "../../../workbook/areas";
import { GENERAL_FORMAT, isFormula, type Entry, type Patch, type StoredCell } from "../../../workbook/workbook";
import { areaOf, rangeOf, SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";
import { cellDataOf, cellOf } from "./cell-data";
import { styleIn } from "./looks";
import { pixelsOfWidth } from "./sizes";

type CellMatrix = IObjectMatrixPrimitiveType<Nullable<ICellData>>;

/** A write merges into what a cell holds, so everything that makes up its content has to be named. */
const NO_CONTENT: ICellData = { v: null, f: null, si: null, p: null };

function contentOf(entry: Entry): ICellData {
  return { ...NO_CONTENT, ...(isFormula(entry) ? { f: entry.formula } : cellDataOf(entry)) };
}

function isSpillError(cell: Cell): boolean {
  return isCellError(cell) && cell.error === "#SPILL!";
}

function styleOf(numberFormat: string | undefined, bold: boolean | undefined): IStyleData | undefined {
  if (numberFormat === undefined && bold === undefined) return undefined;
  return {
    ...(numberFormat !== undefined && { n: numberFormat === GENERAL_FORMAT ? null : { pattern: numberFormat } }),
    ...(bold !== undefined && { bl: bold ? BooleanNumber.TRUE : BooleanNumber.FALSE }),
  };
}

/** One sheet's cells. It reads Univer's model, because the facade either rounds values or leaves out spilled ones. */
export class UniverSheet {
  private readonly model: Worksheet;
  private readonly formulas: FormulaDataModel;
  private readonly commands: ICommandService;
  readonly ids: { readonly unitId: string; readonly subUnitId: string };

  constructor(readonly facade: FWorksheet) {
    this.model = facade.getSheet();
    this.formulas = facade.getInject().get(FormulaDataModel);
    this.commands = facade.getInject().get(ICommandService);
    this.ids = { unitId: this.model.getUnitId(), subUnitId: this.model.getSheetId() };
  }

  /** What the cell shows: its part of a spill, or else its own content. */
  data(row: number, column: number): Nullable<ICellData> {
    const own = this.model.getCellRaw(row, column);
    return cellOf(own) === null ? (this.spills()[row]?.[column] ?? own) : own;
  }

  value(row: number, column: number): Cell {
    return cellOf(this.data(row, column));
  }

  cell(row: number, column: number): StoredCell {
    const own = this.model.getCellRaw(row, column);
    const value = this.value(row, column);
    const numberFormat = styleIn(this.model, row, column).n?.pattern ?? GENERAL_FORMAT;
    const formula = own && this.formulas.getFormulaStringByCell(row, column, this.ids.subUnitId, this.ids.unitId);
    if (formula) return { value, formula, numberFormat };
    const spilled = cellOf(own) === null && (this.spills()[row]?.[column]?.v ?? null) !== null;
    return spilled ? { value: value ?? "", spilled, numberFormat } : { value, numberFormat };
  }

  /** Those that hold anything, be it a format or a part of a spill. */
  *forEachCell(visit: (row: number, column: number) => void): Work<void> {
    for (const cells of [this.model.getCellMatrix().getMatrix(), this.spills()]) {
      yield* mapping(Object.keys(cells).map(Number), (row) => {
        for (const column in cells[row]) visit(row, Number(column));
      });
    }
  }

  allFormulas(): Formula[] {
    const formulas: Formula[] = [];
    this.model.getCellMatrix().forValue((row, column, data) => {
      const text = data?.f || data?.si ? this.cell(row, column).formula : undefined;
      if (text !== undefined) formulas.push({ row, column, text });
    });
    return formulas;
  }

  /** The cells that a formula fills, its own included. */
  filledBy(row: number, column: number): Area {
    const range = this.formulas.getArrayFormulaRange()[this.ids.unitId]?.[this.ids.subUnitId]?.[row]?.[column];
    const area = range ? areaOf(range) : cellArea(row, column);
    // A spill that is blocked still has its range.
    return isSpillError(this.value(row, column)) ? cellArea(row, column) : area;
  }

  usedArea(): Area | undefined {
    let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
    const include = (row: number, column: number, data: Nullable<ICellData>): void => {
      const isInside = row >= top && row < bottom && column >= left && column < right;
      if (isInside || (cellOf(data) === null && !data?.f && !data?.si)) return;
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
      [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
    };
    this.model.getCellMatrix().forValue(include);
    new ObjectMatrix(this.spills()).forValue(include);
    return bottom > 0 ? { top, left, rows: bottom - top, columns: right - left } : undefined;
  }

  hiddenRows(area: Area): number[] {
    return rowsOf(area).filter((row) => !this.model.getRowVisible(row));
  }

  merges(area: Area): Area[] {
    const merges = this.model.getMergeData().map(areaOf);
    return merges.filter((merge) => overlaps(merge, area));
  }

  /** One command for all the cells, so that Ctrl+Z in the grid takes back the whole write. */
  write(patches: readonly Patch[]): void {
    const cells = new ObjectMatrix<ICellData>();
    for (const { area, entries, numberFormats, bold, columnWidth } of patches) {
      this.growToHold(area);
      if (columnWidth !== undefined) this.setColumnWidth(area, columnWidth);
      mapArea(area, (row, column) => {
        const entry = entries?.[row - area.top]?.[column - area.left];
        const style = styleOf(numberFormats?.[row - area.top]?.[column - area.left], bold);
        if (entry === undefined && !style) return;
        const earlier = cells.getValue(row, column);
        cells.setValue(row, column, {
          ...earlier,
          ...(entry !== undefined && contentOf(entry)),
          ...(style && { s: { ...(earlier?.s as IStyleData | undefined), ...style } }),
        });
      });
    }
    if (cells.getSizeOf() === 0) return;
    const params = { ...this.ids, range: cells.getDataRange(), value: cells.getMatrix() };
    if (!this.commands.syncExecuteCommand(SetRangeValuesCommand.id, params))
      throw new Error("The grid refused a write");
  }

  /** Not by Univer's command, which measures the height of every row again for each column. */
  private setColumnWidth(area: Area, characters: number): void {
    const params = { ...this.ids, ranges: [rangeOf(area)], colWidth: pixelsOfWidth(characters) };
    this.commands.syncExecuteCommand(SetWorksheetColWidthMutation.id, params);
  }

  /** A file does not hold the size of its sheets, so this is no edit. */
  growToHold(area: Area): void {
    if (bottomOf(area) > this.model.getRowCount()) {
      const rowCount = Math.min(SHEET_ROWS, bottomOf(area) + SPARE_ROWS);
      this.commands.syncExecuteCommand(SetWorksheetRowCountMutation.id, { ...this.ids, rowCount }, { onlyLocal: true });
    }
    if (rightOf(area) > this.model.getColumnCount()) {
      const columnCount = Math.min(SHEET_COLUMNS, rightOf(area) + SPARE_COLUMNS);
      this.commands.syncExecuteCommand(
        SetWorksheetColumnCountMutation.id,
        { ...this.ids, columnCount },
        { onlyLocal: true },
      );
    }
  }

  private spills(): CellMatrix {
    return this.formulas.getArrayFormulaCellData()[this.ids.unitId]?.[this.ids.subUnitId] ?? {};
  }
}
