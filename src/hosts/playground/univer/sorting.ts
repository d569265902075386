/** A sort moves whole rows of a table, and leaves its header where it is. */
import { SheetsSortService, SortRangeCommand, type ISortRangeCommandParams } from "@univerjs/preset-sheets-sort";
import { ICommandService, IUniverInstanceService } from "@univerjs/presets";
import type { Injector, IRange, Workbook, Worksheet } from "@univerjs/presets";
import { attempt, isFailure } from "../../../core/messages/problem";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import type { Area } from "../../../tables/cells";
import { findTable, type Table } from "../../../tables/table";
import { mapArea, overlaps, rightOf, rowsOf } from "../../../workbook/areas";
import { areaOf } from "../../calculation/univer/ranges";
import { cellOf } from "./cell-data";

/** A header and the first rows under it. */
const ROWS_LOOKED_AT = 60;

/** Of the table whose records are rows, in which the range begins. */
function tableAt(sheet: Worksheet, { startRow, startColumn }: IRange, within: Area): Table | undefined {
  const cells = mapArea(within, (row, column) => cellOf(sheet.getCellRaw(row, column)));
  const [{ top, left }, near] = [within, { row: startRow, column: startColumn }];
  const table = attempt(() => findTable({ sheet: "", top, left, cells }, COMBAT, { near }));
  return isFailure(table) || table.grid.turned ? undefined : table;
}

/** The table in which the range begins, as far as it takes to know its header. */
export function tableAbove(sheet: Worksheet, range: IRange): Table | undefined {
  const { startRow, endRow } = range;
  const top = Math.max(0, startRow - ROWS_LOOKED_AT);
  const rows = Math.min(endRow, startRow + ROWS_LOOKED_AT) - top + 1;
  return tableAt(sheet, range, { ...areaOf(range), top, rows });
}

/** Univer would sort the header in among the rows, and a config table's header may be five rows deep. */
function belowHeader(sheet: Worksheet, range: IRange): IRange {
  const [{ startRow, endRow }, table] = [range, tableAbove(sheet, range)];
  const first = table ? Math.max(...table.headerRows) + 1 : startRow;
  return first > startRow && first <= endRow ? { ...range, startRow: first } : range;
}

/** Univer keeps to the selected or filtered columns, or stops at an empty one, such as one that was just inserted. */
function wholeRows(sheet: Worksheet, range: IRange, hasSpill: (column: number) => boolean): IRange {
  const [area, last] = [areaOf(range), sheet.getLastColumnWithContent()];
  // All the rows count, since a second table beside this one is told by its length.
  const table = tableAt(sheet, range, { top: 0, left: 0, rows: sheet.getLastRowWithContent() + 1, columns: last + 1 });
  const own = table && overlaps(table.area, area) ? table.area : area;
  const rows = rowsOf(area);
  const isFilled = (column: number): boolean => rows.some((row) => cellOf(sheet.getCell(row, column)) !== null);
  let [startColumn, endColumn] = [Math.min(area.left, own.left), Math.max(rightOf(area), rightOf(own)) - 1];
  while (startColumn > 0 && isFilled(startColumn - 1)) startColumn--;
  while (endColumn < last && isFilled(endColumn + 1)) endColumn++;
  // A spill at the table's edge follows its rows by itself, and Univer would refuse to sort it.
  const mayStay = (column: number): boolean => hasSpill(column) || !isFilled(column);
  while (startColumn < range.startColumn && mayStay(startColumn)) startColumn++;
  while (endColumn > range.endColumn && mayStay(endColumn)) endColumn--;
  return { ...range, startColumn, endColumn };
}

export function sortWholeRows(injector: Injector): void {
  const sheetOf = ({ unitId, subUnitId }: { unitId: string; subUnitId: string }): Worksheet | undefined =>
    injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(subUnitId) ?? undefined;
  const service = injector.get(SheetsSortService);
  const singleCheck = service.singleCheck.bind(service);
  // Every menu's sort is put to this check first, so the later checks and the dialog get the rows that will move.
  service.singleCheck = (location) => {
    const sheet = sheetOf(location);
    const hasSpill = (column: number): boolean =>
      !service.formulaCheck({ ...location, range: { ...location.range, startColumn: column, endColumn: column } });
    if (sheet) location.range = belowHeader(sheet, wholeRows(sheet, location.range, hasSpill));
    return singleCheck(location);
  };
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SortRangeCommand.id) return;
    const sort = params as ISortRangeCommandParams;
    const sheet = sheetOf(sort);
    const range = sheet ? belowHeader(sheet, sort.range) : sort.range;
    if (range !== sort.range) Object.assign(sort, { hasTitle: false, range });
  });
}
