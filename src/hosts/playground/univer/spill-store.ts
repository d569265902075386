/**
 * Univer keeps the spilled cells of a sheet in one matrix, and copies all of it through JSON whenever it stores or
 * clears any. With a long spill that holds the page for most of a second, at every calculation. Here it is done in place.
 */
import { FormulaDataModel } from "@univerjs/preset-sheets-core";
import { ObjectMatrix } from "@univerjs/presets";
import type { ICellData, Injector, IObjectMatrixPrimitiveType, IRange, Nullable } from "@univerjs/presets";
import { bottomOf, cellArea, covers, rightOf } from "../../../workbook/areas";
import { areaOf } from "../../calculation/univer/ranges";

type Cells = IObjectMatrixPrimitiveType<Nullable<ICellData>>;
type BySheet<Each> = Record<string, Nullable<Record<string, Each>>>;

/** The spills of one sheet. */
class Spills {
  private readonly cells: Cells;
  /** At the cell of each one's formula. */
  private readonly ranges: ObjectMatrix<IRange>;

  constructor(model: FormulaDataModel, unitId: string, sheetId: string) {
    this.cells = (model.getArrayFormulaCellData()[unitId] ??= {})[sheetId] ??= {};
    this.ranges = new ObjectMatrix(model.getArrayFormulaRange()[unitId]?.[sheetId] ?? {});
  }

  /** Of the formulas that no longer spill. */
  forget(results: ObjectMatrix<unknown>): void {
    this.ranges.forValue((row, column) => {
      if (results.getValue(row, column) === undefined) return;
      this.clearAt(row, column);
      this.ranges.realDeleteValue(row, column);
    });
  }

  /** `spilled` is taken over, row by row. */
  store(spilled: ObjectMatrix<Nullable<ICellData>>): void {
    this.ranges.forValue((row, column) => {
      if (spilled.getValue(row, column) !== undefined) this.clearAt(row, column);
    });
    spilled.forEach((row, line) => {
      const known = this.cells[row];
      this.cells[row] = known ? Object.assign(known, line) : line;
    });
  }

  /** Says whether any of the cells lay in a spill. */
  clearEdited(edited: ObjectMatrix<unknown>): boolean {
    const areas = this.ranges.toNativeArray().map(areaOf);
    let isCleared = false;
    edited.forValue((row, column) => {
      if (!areas.some((area) => covers(area, row, column))) return;
      this.clearAt(row, column);
      isCleared = true;
    });
    return isCleared;
  }

  /** Clears a cell, and all that its formula spills. A spill that is blocked has a range too, which may be another's. */
  private clearAt(top: number, left: number): void {
    const range = this.ranges.getValue(top, left);
    const area = range && this.cells[top]?.[left]?.v !== "#SPILL!" ? areaOf(range) : cellArea(top, left);
    for (let row = top; row < bottomOf(area); row++) {
      const line = this.cells[row];
      if (!line) continue;
      for (let column = left; column < rightOf(area); column++) delete line[column];
      if (Object.keys(line).length === 0) delete this.cells[row];
    }
  }
}

export function storeSpillsInPlace(injector: Injector): void {
  const model = injector.get(FormulaDataModel);
  const inEachSheet = <Each>(bySheet: BySheet<Each>, change: (spills: Spills, each: Each) => void): void => {
    for (const [unitId, sheets] of Object.entries(bySheet)) {
      for (const [sheetId, each] of Object.entries(sheets ?? {})) change(new Spills(model, unitId, sheetId), each);
    }
  };
  model.clearPreviousArrayFormulaCellData = (results) => inEachSheet(results, (spills, each) => spills.forget(each));
  model.mergeArrayFormulaCellData = (spilled) => inEachSheet(spilled, (spills, each) => spills.store(each));
  model.updateArrayFormulaCellData = (unitId, sheetId, edited) =>
    new Spills(model, unitId, sheetId).clearEdited(new ObjectMatrix(edited));
  // It goes through every cell twice before each calculation, for a kind of array formula that the playground never makes.
  Object.assign(model, { _initSheetArrayFormulaData: () => undefined });
}
