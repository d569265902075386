import { draftIn, type PoolReading } from "../jobs/reading";
import { studyDraft, type Study } from "../jobs/study";
import type { BoundDraft } from "../tables/read-draft";
import type { Table } from "../../../tables/table";
import type { Workplace } from "../../../pane/study/use-study";
import { readingOf, type DraftForm } from "./draft-form";

export interface Studied {
  readonly table: Table;
  readonly reading: PoolReading;
  readonly bound: BoundDraft;
  readonly study: Study;
}

export async function studyForm(
  { table, form }: { table: Table; form: DraftForm },
  workplace: Workplace,
): Promise<Studied> {
  const reading = readingOf(form);
  const bound = draftIn(table, reading);
  return { table, reading, bound, study: await studyDraft(bound, workplace) };
}
