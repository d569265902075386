import * as v from "valibot";
import { readSampling } from "../../../core/stats/sampling";
import { LANGUAGES, type Language } from "../../../core/messages/catalog";
import { DRAFT_PANE_TEXTS } from "../texts";
import { findPool, type BoundDraft } from "../tables/read-draft";
import type { Table } from "../../../tables/table";
import type { Undo } from "../../../workbook/change";
import type { Workbook } from "../../../workbook/workbook";
import { sheetOfBatch, whereHeadersStand } from "../../../runtime/batches/locate";
import { SKILL_BATCH } from "../../skill/batch/saved";
import { fingerprintOfInputs } from "../../../runtime/batches/fingerprint";
import type { BatchKind, Standing } from "../../../runtime/batches/kind";
import type { StoredBatch } from "../../../runtime/batches/store";
import { draftIn } from "./reading";
import { reportOf } from "./report";
import { isUntouched, WRITTEN_REPORT, writeReport } from "./report-sheet";
import { studyDraft, type Study } from "./study";

const { name, sheet, mapping, headers, settings } = SKILL_BATCH.entries;

const DRAFT_BATCH = v.looseObject({
  kind: v.literal("draft"),
  name,
  sheet,
  mapping,
  headers,
  settings,
  written: v.optional(v.object({ report: WRITTEN_REPORT, language: v.picklist(LANGUAGES), inputs: v.string() })),
});

export type DraftBatch = v.InferOutput<v.ObjectSchema<typeof DRAFT_BATCH.entries, undefined>>;

/** One that is damaged is left out here, and reported where all batches are listed. */
export function draftBatchesAmong(stored: readonly StoredBatch[]): DraftBatch[] {
  return stored.filter((batch) => v.is(DRAFT_BATCH, batch));
}

const inputsOf = ({ draft, values }: BoundDraft): string => fingerprintOfInputs([draft, readSampling(values)]);

export async function writeStudy(
  workbook: Workbook,
  batch: DraftBatch,
  { bound, study }: { readonly bound: BoundDraft; readonly study: Study },
  options: { readonly language: Language; readonly activate: boolean },
): Promise<{ saved: DraftBatch; undo: Undo }> {
  const { language, activate } = options;
  const { report, undo } = await writeReport(
    workbook,
    reportOf(study, batch, language),
    batch.written?.report,
    activate,
  );
  return { saved: { ...batch, written: { report, language, inputs: inputsOf(bound) } }, undo };
}

async function poolOf(workbook: Workbook, batch: DraftBatch): Promise<Table> {
  const grid = await sheetOfBatch(workbook, batch);
  return findPool(grid, { near: whereHeadersStand(grid, batch) });
}

async function inspect(workbook: Workbook, batch: DraftBatch): Promise<Standing | undefined> {
  const { written } = batch;
  if (!written) return undefined;
  const bound = draftIn(await poolOf(workbook, batch), batch);
  const isFresh = written.inputs === inputsOf(bound) && (await isUntouched(workbook, written.report));
  const rows = bound.draft.pool.items.length;
  return {
    rows,
    stale: isFresh ? 0 : rows,
    async rerun(options) {
      const study = await studyDraft(bound, options);
      const where = { language: written.language, activate: false };
      return { ...(await writeStudy(workbook, batch, { bound, study }, where)), failed: 0 };
    },
  };
}

export const DRAFT_KIND: BatchKind<DraftBatch> = {
  kind: "draft",
  label: DRAFT_PANE_TEXTS.tab,
  schema: DRAFT_BATCH,
  sheetOf: (batch) => batch.sheet,
  inspect,
};
