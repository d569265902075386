import { readerOf, readJob, runJob } from "../jobs/job";
import type { PlayedFight } from "../jobs/saved";
import type { Phrase } from "../../../core/messages/phrase";
import type { Workbook } from "../../../workbook/workbook";
import type { Workplace } from "../../../pane/study/use-study";
import { jobOf, type FightForm } from "./form";

export interface FinishedRun extends PlayedFight {
  readonly warnings: readonly Phrase[];
}

/** The tables are read afresh for each run. */
export async function play(workbook: Workbook, form: FightForm, workplace: Workplace): Promise<FinishedRun> {
  const { pool, signal, onProgress } = workplace;
  const job = jobOf(form);
  const { model, warnings } = await readJob(await readerOf(workbook), job);
  return { job, model, warnings, outcome: await runJob(model, job, { pool, signal, onProgress }) };
}
