// A write to the cells and the batch's record of it are taken back together.
import type { Undo } from "../../workbook/change";
import { renamesBetween } from "../../workbook/renames";
import type { Workbook } from "../../workbook/workbook";
import { withRenamedSheets } from "./sheet-names";
import { changeStored, isNamed, keeping, type StoreChange, type StoredBatch } from "./store";

interface Rewrite {
  readonly before: StoredBatch & { readonly written?: unknown };
  readonly after: StoredBatch & { readonly written?: unknown };
  /** The workbook had no such batch, so Undo leaves none. */
  readonly isNew: boolean;
}

function canonical(data: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  return JSON.stringify(data, sorted);
}

/** What the designer has changed in the batch since, its name included, stays changed. */
function turning({ before, after, isNew }: Rewrite, isUndone: boolean): StoreChange {
  const [from, to] = isUndone ? [after, before] : [before, after];
  const hasSameRecord = (batch: Rewrite["after"]): boolean =>
    isUndone && canonical(batch.written) === canonical(after.written);
  return (batches) => {
    const now = batches.find(isNamed(from.name)) ?? batches.find(hasSameRecord);
    if (!now) return isUndone ? batches : [...batches, to];
    const isEdited = canonical({ ...now, written: null }) !== canonical({ ...from, written: null });
    if (isNew && isUndone && !isEdited) return batches.filter((batch) => batch !== now);
    const next = { ...(isEdited ? now : to), written: to.written };
    return keeping(next)(batches);
  };
}

/** Saves the batch that a write has left, and gives the Undo of both. The grid's own Undo and Redo then turn it too. */
export async function keepWritten(
  workbook: Workbook,
  rewrite: Rewrite,
  undoCells: Undo,
  save: (change: StoreChange) => Promise<void> = (change) => changeStored(workbook, change),
): Promise<Undo> {
  const ids = await workbook.sheetIds();
  const turn = async (isUndone: boolean): Promise<void> => {
    const renames = renamesBetween(ids, await workbook.sheetIds());
    return save(turning(withRenamedSheets(rewrite, renames), isUndone));
  };
  // If that cannot be saved, the batch no longer matches its cells, and so shows as stale.
  const follow = (isUndone: boolean): void => void turn(isUndone).catch(() => undefined);
  await save(keeping(rewrite.after)).catch(async (thrown: unknown) => {
    await undoCells();
    throw thrown;
  });
  workbook.history?.onUndoRedo(follow);
  return async () => {
    await undoCells();
    await turn(true);
    workbook.history?.onUndoRedo((isUndone) => follow(!isUndone));
  };
}
