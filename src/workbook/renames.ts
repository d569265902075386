import type { SheetIds, Workbook } from "./workbook";

/** The new name of each sheet that has one, by its old name. */
export type Renames = ReadonlyMap<string, string>;

export function renamesBetween(before: SheetIds, now: SheetIds): Renames {
  return new Map(Object.entries(before).flatMap(([id, old]) => (now[id] && now[id] !== old ? [[old, now[id]]] : [])));
}

/** Gives a way to ask what the sheet is called by then. That is `undefined` once it is deleted. */
export async function trackSheet(workbook: Workbook, sheet: string): Promise<() => Promise<string | undefined>> {
  const [id = ""] = Object.entries(await workbook.sheetIds()).find(([, name]) => name === sheet) ?? [];
  return async () => (await workbook.sheetIds())[id];
}

/** An Undo that finds its sheet under whatever name that has by then. */
export async function undoOn(
  workbook: Workbook,
  sheet: string,
  undo: (sheet: string) => Promise<void>,
): Promise<() => Promise<void>> {
  const sheetNow = await trackSheet(workbook, sheet);
  return async () => {
    const name = await sheetNow();
    // What was written has gone with its sheet.
    if (name !== undefined) await undo(name);
  };
}
