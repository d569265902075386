import { SetRangeValuesMutation, type ISetRangeValuesMutationParams } from "@univerjs/preset-sheets-core";
import { ICommandService, IUniverInstanceService, ObjectMatrix } from "@univerjs/presets";
import type { ICellData, Injector, Nullable, Workbook } from "@univerjs/presets";
import type { Text } from "../../../core/messages/catalog";
import { messageIn } from "../../calculation/univer/values";

export function messageOf(data: Nullable<ICellData>): Text | undefined {
  return messageIn(data?.custom);
}

/** Custom data outlives a cell's value unless the write that replaces the value clears it. */
export function clearNotesWithValues(injector: Injector): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetRangeValuesMutation.id) return;
    const { unitId, subUnitId, cellValue } = params as ISetRangeValuesMutationParams;
    const sheet = injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(subUnitId);
    new ObjectMatrix(cellValue).forValue((row, column, data) => {
      if (data?.v !== undefined && messageOf(sheet?.getCellRaw(row, column))) data.custom ??= null;
    });
  });
}
