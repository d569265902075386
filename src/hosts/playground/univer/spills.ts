import {
  IFormulaRuntimeService,
  IFunctionService,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/preset-sheets-core";
import { ICommandService, type FUniver, type Injector, type IRange, type IUnitRange } from "@univerjs/presets";
import { SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { cellArea } from "../../../workbook/areas";
import { areaOf, rangeOf } from "../../calculation/univer/ranges";
import type { Calculation } from "./calculation";
import { UniverSheet } from "./sheet";

/** Univer has no public word of a spill that passes the edge of its sheet. */
interface ChecksSpills {
  _checkIfArrayFormulaExceeded(rowCount: number, columnCount: number, spill: IRange): boolean;
}

/** These refuse to make more than their sheet has room for, so they are told that it has Excel's size. */
function letArrayMakersPassEdge(injector: Injector): void {
  for (const name of ["SEQUENCE", "RANDARRAY"]) {
    const executor = injector.get(IFunctionService).getExecutor(name);
    if (!executor) continue;
    executor.needsSheetRowColumnCount = false;
    executor.setSheetRowColumnCount(SHEET_ROWS, SHEET_COLUMNS);
  }
}

/** A sheet of Univer's has a size. One that is too small for a spill is made larger, and the formula calculated again. */
export function growSheetsForSpills(api: FUniver, injector: Injector, calculation: Calculation): void {
  letArrayMakersPassEdge(injector);
  const runtime = injector.get(IFormulaRuntimeService);
  const cramped: IUnitRange[] = [];
  (runtime as unknown as ChecksSpills)._checkIfArrayFormulaExceeded = (rowCount, columnCount, range) => {
    const passesEdge = range.endRow >= rowCount || range.endColumn >= columnCount;
    const fitsExcel = range.endRow < SHEET_ROWS && range.endColumn < SHEET_COLUMNS;
    // A whole column would grow with its sheet, and never fit.
    const { top, left, rows, columns } = areaOf(range);
    const isWholeLine = (rows === rowCount && top > 0) || (columns === columnCount && left > 0);
    if (passesEdge && fitsExcel && !isWholeLine) {
      cramped.push({ unitId: runtime.currentUnitId, sheetId: runtime.currentSubUnitId, range });
    }
    return passesEdge;
  };
  calculation.changed.add(() => {
    const dirtyRanges = cramped.splice(0).flatMap(({ unitId, sheetId, range }) => {
      const sheet = api.getWorkbook(unitId)?.getSheetBySheetId(sheetId);
      if (!sheet) return [];
      new UniverSheet(sheet).growToHold(areaOf(range));
      return { unitId, sheetId, range: rangeOf(cellArea(range.startRow, range.startColumn)) };
    });
    if (dirtyRanges.length === 0) return;
    const commands = injector.get(ICommandService);
    commands.syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, { dirtyRanges }, { onlyLocal: true });
  });
}
