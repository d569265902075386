import { SetRangeValuesMutation, type ISetRangeValuesMutationParams } from "@univerjs/preset-sheets-core";
import { ICommandService, IUniverInstanceService, ObjectMatrix } from "@univerjs/presets";
import type { CustomData, ICellData, Injector, Nullable, Workbook } from "@univerjs/presets";
import * as v from "valibot";
import type { Text } from "../../../core/messages/catalog";

/** Univer's errors have no message, but custom data on a value is stored in its cell, and moves with it. */
const NOTE = v.object({ critsheetMessage: v.object({ en: v.string(), zh: v.string() }) });

export function noteOf(message: Text): NonNullable<CustomData> {
  return { critsheetMessage: message } satisfies v.InferOutput<typeof NOTE>;
}

export function messageOf(data: Nullable<ICellData>): Text | undefined {
  const note: unknown = data?.custom;
  return note && v.is(NOTE, note) ? note.critsheetMessage : undefined;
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
