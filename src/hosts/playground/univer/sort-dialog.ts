/** Custom Sort names each column by its header, and asks which rows only if there is a choice. */
import { SheetsSelectionsService } from "@univerjs/preset-sheets-core";
import { SortRangeCustomCommand, SortRangeCustomInCtxMenuCommand } from "@univerjs/preset-sheets-sort";
import { IUniverInstanceService, type IAccessor, type IRange, type Workbook } from "@univerjs/presets";
import { columnLetters } from "../../../tables/address";
import { textOf } from "../../../tables/cells";
import { areaOf } from "../../calculation/univer/ranges";
import { cellOf } from "./cell-data";
import { tableAbove } from "./sorting";

/** Univer does not export this service, so it is taken as its commands ask for it. */
interface SortDialogs {
  customSortState(): { location?: { unitId: string; subUnitId: string; range: IRange } } | null;
  getTitles(hasTitle: boolean): { index: number; label: string }[];
  showExtendConfirm(): Promise<string>;
}

function mend(dialogs: SortDialogs, selected: IRange | undefined, workbooks: IUniverInstanceService): SortDialogs {
  const own = Object.getPrototypeOf(dialogs) as SortDialogs;
  const isOneRow = selected !== undefined && areaOf(selected).rows === 1;
  dialogs.showExtendConfirm = () => (isOneRow ? Promise.resolve("extend") : own.showExtendConfirm.call(dialogs));
  dialogs.getTitles = (hasTitle) => {
    const [titles, at] = [own.getTitles.call(dialogs, hasTitle), dialogs.customSortState()?.location];
    const sheet = at && workbooks.getUnit<Workbook>(at.unitId)?.getSheetBySheetId(at.subUnitId);
    const row = sheet ? tableAbove(sheet, at.range)?.labelRow : undefined;
    if (!sheet || row === undefined) return titles;
    return titles.map(({ index, label }) => {
      const header = textOf(cellOf(sheet.getCell(row, index)));
      return { index, label: header === "" ? label : `${columnLetters(index)} · ${header}` };
    });
  };
  return dialogs;
}

export function mendCustomSort(): void {
  for (const command of [SortRangeCustomCommand, SortRangeCustomInCtxMenuCommand]) {
    const handler = command.handler.bind(command);
    command.handler = (accessor) => {
      const selected = accessor.get(SheetsSelectionsService).getCurrentLastSelection()?.range;
      const workbooks = accessor.get(IUniverInstanceService);
      const get = (id: Parameters<IAccessor["get"]>[0]): unknown =>
        mend(accessor.get(id) as SortDialogs, selected, workbooks);
      return handler({ ...accessor, get } as IAccessor);
    };
  }
}
