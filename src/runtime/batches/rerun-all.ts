import { excerpt, type Phrase } from "../../core/messages/phrase";
import { failureOf, type Failure } from "../../core/messages/problem";
import type { Undo } from "../../workbook/change";
import type { Workbook } from "../../workbook/workbook";
import type { BatchKind, RerunOptions, Standing } from "./kind";
import { badInput } from "./problems";
import { missingSheetsOf } from "./sheet-names";
import { BATCHES_KEY, loadStored, type StoredBatch } from "./store";
import { parseStored } from "./versioned";
import { keepWritten } from "./written";

/** `undefined` if the batch has written nothing yet. Rejects with a `Problem` if it cannot run. */
export async function inspectBatch(
  workbook: Workbook,
  stored: StoredBatch,
  kinds: readonly BatchKind[],
  signal?: AbortSignal,
): Promise<Standing | undefined> {
  const kind = kinds.find((each) => each.kind === stored.kind);
  if (!kind) throw badInput("batchKindUnknown", { kind: excerpt(stored.kind) });
  return kind
    .inspect(workbook, parseStored(kind.schema, stored, BATCHES_KEY), signal)
    .catch(async (thrown: unknown) => {
      const [sheet] = missingSheetsOf(stored, await workbook.sheetNames());
      throw sheet === undefined ? thrown : badInput("batchSheetGone", { sheet });
    });
}

export interface RerunAllOptions extends RerunOptions {
  readonly kinds: readonly BatchKind[];
}

export type BatchReport = { readonly name: string } & (
  | { readonly status: "neverRun" }
  | { readonly status: "refused"; readonly failure: Failure }
  | {
      readonly status: "done";
      readonly rows: number;
      readonly rerun: number;
      readonly failed: number;
      readonly warning?: Phrase;
      readonly undo?: Undo;
    }
);

async function rerunBatch(workbook: Workbook, stored: StoredBatch, options: RerunAllOptions): Promise<BatchReport> {
  const { name } = stored;
  const standing = await inspectBatch(workbook, stored, options.kinds, options.signal);
  if (!standing) return { name, status: "neverRun" };
  const { rows, stale, failing = 0, warning } = standing;
  if (stale === 0) return { name, status: "done", rows, rerun: 0, failed: failing, warning };
  const { saved, failed, undo } = await standing.rerun(options);
  const undoBoth = await keepWritten(workbook, { before: stored, after: saved, isNew: false }, undo);
  return { name, status: "done", rows, rerun: stale, failed: failed + failing, warning, undo: undoBoth };
}

/**
 * Reruns what is stale in every batch, or in the one named, in the order in which they are kept. One that cannot run
 * does not stop the others. When it is cancelled, it gives the reports of those that were finished.
 */
export async function rerunAll(workbook: Workbook, options: RerunAllOptions, only?: string): Promise<BatchReport[]> {
  const batches = (await loadStored(workbook)).filter(({ name }) => only === undefined || name === only);
  const reports: BatchReport[] = [];
  for (const [index, stored] of batches.entries()) {
    const onProgress = (share: number): void => options.onProgress?.((index + share) / batches.length);
    const report = await rerunBatch(workbook, stored, { ...options, onProgress }).catch(
      (thrown: unknown): BatchReport => ({ name: stored.name, status: "refused", failure: failureOf(thrown) }),
    );
    if (report.status === "done" || !options.signal?.aborted) reports.push(report);
    if (options.signal?.aborted) break;
  }
  return reports;
}
