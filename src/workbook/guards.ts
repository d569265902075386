import { Problem } from "../core/messages/problem";
import { badInput } from "./problems";
import { areaAddress } from "../tables/address";
import type { Area } from "../tables/cells";
import type { SheetState, Workbook } from "./workbook";

export async function requireWritableSheet(workbook: Workbook, sheet: string): Promise<SheetState> {
  if ((await workbook.locks()).readOnly) throw badInput("workbookReadOnly");
  const state = await existingSheet(workbook, sheet);
  if (state.protected) throw badInput("sheetProtected", { sheet });
  return state;
}

export async function existingSheet(workbook: Workbook, sheet: string): Promise<SheetState> {
  if (!(await workbook.sheetNames()).includes(sheet)) throw badInput("sheetGone", { sheet });
  return workbook.sheetState(sheet);
}

export async function requireOpenStructure(workbook: Workbook): Promise<void> {
  const locks = await workbook.locks();
  if (locks.readOnly) throw badInput("workbookReadOnly");
  if (locks.structureProtected) throw badInput("workbookStructureProtected");
}

export interface Transaction<Result> {
  readonly sheet: string;
  readonly area: Area;
  readonly apply: () => Promise<Result>;
  /** Must cope with any part of `apply` having happened: no host rolls back a failed batch. */
  readonly rollBack: () => Promise<unknown>;
}

export async function allOrNothing<Result>({ sheet, area, apply, rollBack }: Transaction<Result>): Promise<Result> {
  try {
    return await apply();
  } catch (thrown) {
    const reason =
      thrown instanceof Problem ? thrown.phrase : thrown instanceof Error ? thrown.message : String(thrown);
    await rollBack().catch(() => {
      throw badInput("writeNotRolledBack", { reason, sheet, area: areaAddress(area) });
    });
    throw badInput("writeRolledBack", { reason });
  }
}
