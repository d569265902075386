// Writes a run's results, and clears those that the batch left at its other destination, which nothing would update.
import type { Language } from "../../../core/messages/catalog";
import type { Phrase } from "../../../core/messages/phrase";
import { failureOf, isFailure } from "../../../core/messages/problem";
import { planWriteBack, type WritePlan } from "../../../workbook/plan";
import { says } from "../../../workbook/problems";
import type { Workbook } from "../../../workbook/workbook";
import { writeBack, type RunResults, type Written } from "../../../workbook/write-back";
import { phrase } from "../problems";
import type { ResolvedBatch } from "./batch";
import { recordOfRun } from "./freshness";
import { earlierLabelsOf, outputOf, SPARE_KEY, withWritten, type Output } from "./output";
import type { SavedBatch } from "./saved";

export function atOtherDestination(resolved: ResolvedBatch): ResolvedBatch {
  const { saved } = resolved;
  return { ...resolved, saved: { ...saved, destination: saved.destination === "beside" ? "sheet" : "beside" } };
}

/** The results at a batch's other destination: how a run clears them, or else why they stay. */
export interface LeftBehind {
  readonly clearing?: WritePlan;
  readonly warning?: Phrase;
}

function hasResultsAt({ saved, batch: { table } }: ResolvedBatch): boolean {
  const header = table.grid.cells[table.labelRow - table.grid.top] ?? [];
  return Object.entries(earlierLabelsOf(saved)).some(
    ([key, label]) => !key.startsWith(SPARE_KEY) && (saved.destination === "sheet" || header.includes(label)),
  );
}

export async function leftBehindBy(
  workbook: Workbook,
  resolved: ResolvedBatch,
  language: Language,
): Promise<LeftBehind> {
  const other = atOtherDestination(resolved);
  if (Object.keys(earlierLabelsOf(other.saved)).length === 0) return {};
  const { request } = outputOf(other, [], language);
  const plan = await planWriteBack(workbook, { ...request, columns: [] }).catch(failureOf);
  if (!isFailure(plan))
    return plan.staleColumns.some(({ label, newLabel }) => label !== newLabel) ? { clearing: plan } : {};
  const sheet = request.destination.kind === "sheet" ? request.destination.earlierSheet : request.sheet;
  const isLocked = sheet !== undefined && says(plan.phrase, "sheetProtected") && hasResultsAt(other);
  return isLocked ? { warning: phrase("oldResultsLocked", { sheet }) } : {};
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
  const { clearing } = await leftBehindBy(workbook, resolved, output.language);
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
