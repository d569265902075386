// Writes a run's results, and clears those that the batch left at its other destination, which nothing would update.
import type { Language } from "../../../core/messages/catalog";
import { planWriteBack, type WritePlan } from "../../../workbook/plan";
import type { Workbook } from "../../../workbook/workbook";
import { writeBack, type RunResults, type Written } from "../../../workbook/write-back";
import type { ResolvedBatch } from "./batch";
import { recordOfRun } from "./freshness";
import { earlierLabelsOf, outputOf, withWritten, type Output } from "./output";
import type { SavedBatch } from "./saved";

export function atOtherDestination(resolved: ResolvedBatch): ResolvedBatch {
  const { saved } = resolved;
  return { ...resolved, saved: { ...saved, destination: saved.destination === "beside" ? "sheet" : "beside" } };
}

/** `undefined` if nothing is left there, or if it cannot be changed, as on a protected sheet. */
export async function planClearing(
  workbook: Workbook,
  resolved: ResolvedBatch,
  language: Language,
): Promise<WritePlan | undefined> {
  const other = atOtherDestination(resolved);
  if (Object.keys(earlierLabelsOf(other.saved)).length === 0) return undefined;
  const { request } = outputOf(other, [], language);
  const plan = await planWriteBack(workbook, { ...request, columns: [] }).catch(() => undefined);
  return plan?.staleColumns.some(({ label, newLabel }) => label !== newLabel) ? plan : undefined;
}

export interface WrittenRun extends Written {
  /** The batch's record of it, for the caller to save. */
  readonly record: SavedBatch["written"];
}

export async function writeRun(
  workbook: Workbook,
  resolved: ResolvedBatch,
  output: Output,
  plan: WritePlan,
  results: RunResults,
): Promise<WrittenRun> {
  const written = await writeBack(workbook, plan, results);
  const record = await recordOfRun(resolved, output, written, results.values);
  const clearing = await planClearing(workbook, resolved, output.language);
  if (!clearing) return { ...written, record };
  const cleared = await writeBack(workbook, clearing, { ...results, inputColumns: [] }).catch(
    async (thrown: unknown) => {
      await written.undo();
      throw thrown;
    },
  );
  const other = { ...atOtherDestination(resolved).saved, written: record };
  return {
    ...written,
    record: withWritten(other, { ...output, columns: [] }, cleared).written,
    undo: () => cleared.undo().then(written.undo),
  };
}
