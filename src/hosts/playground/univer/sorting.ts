import { SortRangeCommand, type ISortRangeCommandParams } from "@univerjs/preset-sheets-sort";
import { ICommandService, IUniverInstanceService, type Injector, type Workbook } from "@univerjs/presets";
import { attempt, isFailure } from "../../../core/messages/problem";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import { findTable } from "../../../tables/table";
import { cellOf } from "./cell-data";

/** A header and the first rows under it. */
const ROWS_LOOKED_AT = 60;

/** Univer would sort the header in among the rows, and a config table's header may be five rows deep. */
export function keepHeadersOutOfSorts(injector: Injector): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SortRangeCommand.id) return;
    const sort = params as ISortRangeCommandParams;
    const sheet = injector
      .get(IUniverInstanceService)
      .getUnit<Workbook>(sort.unitId)
      ?.getSheetBySheetId(sort.subUnitId);
    if (!sheet) return;
    const { startRow, endRow, startColumn, endColumn } = sort.range;
    const top = Math.max(0, startRow - ROWS_LOOKED_AT);
    const cells = Array.from({ length: Math.min(endRow, startRow + ROWS_LOOKED_AT) - top + 1 }, (_, row) =>
      Array.from({ length: endColumn - startColumn + 1 }, (__, column) =>
        cellOf(sheet.getCell(top + row, startColumn + column)),
      ),
    );
    const near = { row: startRow, column: startColumn };
    const table = attempt(() => findTable({ sheet: "", top, left: startColumn, cells }, COMBAT, { near }));
    const first = isFailure(table) || table.grid.turned ? startRow : Math.max(...table.headerRows) + 1;
    if (first > startRow && first <= endRow)
      Object.assign(sort, { hasTitle: false, range: { ...sort.range, startRow: first } });
  });
}
