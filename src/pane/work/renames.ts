// Batches, baselines and forms follow a sheet that is renamed.
import { useCallback } from "react";
import { withRenamedSheets } from "../../runtime/batches/sheet-names";
import { changeStored, loadStored } from "../../runtime/batches/store";
import { savedSheetIds } from "../../runtime/batches/versioned";
import { loadBaselines, saveBaselines } from "../../runtime/tuning/baseline-store";
import { renamesBetween, type Renames } from "../../workbook/renames";
import type { SheetIds, Workbook } from "../../workbook/workbook";
import { usePane } from "../context";
import { useSheetFollower } from "../shell/use-sheet-follower";
import { formsOf } from "./kept-forms";

/** Changes every form, batch and baseline. Whatever cannot be read or saved stays as it is. */
export async function changeEverywhere(workbook: Workbook, change: <Data>(data: Data) => Data): Promise<void> {
  const changed = <Each>(all: readonly Each[]): Each[] => all.map(change);
  const isAffected = (all: readonly unknown[]): boolean => JSON.stringify(changed(all)) !== JSON.stringify(all);
  await formsOf(workbook).change(change);
  await Promise.allSettled([
    loadStored(workbook).then(async (batches) => isAffected(batches) && changeStored(workbook, changed)),
    loadBaselines(workbook).then(async (all) => isAffected(all) && saveBaselines(workbook, changed(all))),
  ]);
}

/** Whatever does not follow then says that its sheet is missing. */
export function renameEverywhere(workbook: Workbook, renames: Renames): Promise<void> {
  return changeEverywhere(workbook, (data) => withRenamedSheets(data, renames));
}

/** Of the sheets as they were when something was last saved, those that have since got a name which none had then. */
function renamedWhileClosed(saved: SheetIds, now: SheetIds): Renames {
  const [oldNames, names] = [Object.values(saved), Object.values(now)];
  // Another program may have saved the file, and given a deleted sheet's id to the next.
  return new Map(
    [...renamesBetween(saved, now)].filter(([old, name]) => !names.includes(old) && !oldNames.includes(name)),
  );
}

const lastSeen = new WeakMap<Workbook, Promise<SheetIds | undefined>>();

/** Resolves once all that names a sheet has followed any renaming so far. */
export async function followRenames(workbook: Workbook): Promise<void> {
  const look = async (before: SheetIds | undefined): Promise<SheetIds> => {
    const now = await workbook.sheetIds();
    const renames = before ? renamesBetween(before, now) : renamedWhileClosed(await savedSheetIds(workbook), now);
    if (renames.size > 0) await renameEverywhere(workbook, renames);
    return now;
  };
  const seen = (lastSeen.get(workbook) ?? Promise.resolve(undefined)).then((before) =>
    look(before).catch(() => before),
  );
  lastSeen.set(workbook, seen);
  await seen;
}

/** Whichever tab is shown, and at once, so that a file saved next has the new names. */
export function useRenamesFollowed(): void {
  const { workbook } = usePane();
  useSheetFollower(
    useCallback(() => followRenames(workbook), [workbook]),
    { settlesMs: 0 },
  );
}
