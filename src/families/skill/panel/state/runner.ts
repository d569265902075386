import { DPS_STATS } from "../../engine/stats";
import { openQuestions } from "../../batch/batch";
import { recordOfRun } from "../../batch/freshness";
import { cellsOf, samePlace } from "../../batch/output";
import type { Batch } from "../../batch/prepare";
import { runCases, type RowResult } from "../../batch/run";
import { breathe } from "../../../../runtime/workers/breathe";
import type { WorkerPool } from "../../../../runtime/workers/pool";
import type { Language } from "../../../../core/messages/catalog";
import { failureOf, isFailure, type Failure } from "../../../../core/messages/problem";
import type { Undo } from "../../../../workbook/change";
import type { WritePlan } from "../../../../workbook/plan";
import type { Workbook } from "../../../../workbook/workbook";
import { writeBack, type Written } from "../../../../workbook/write-back";
import { Observable } from "../../../../pane/study/observable";
import { insertSkillExample } from "../example";
import type { Editor } from "./editor";
import type { Job } from "./job";

export interface Outcome {
  readonly batch: Batch;
  readonly results: readonly RowResult[];
}

export type Notice =
  | { readonly kind: "nothingWritten" | "undone" | "sheetChanged" }
  | { readonly kind: "wrote"; readonly written: Written }
  | { readonly kind: "failed"; readonly failure: Failure };

export interface RunnerState {
  readonly phase: "idle" | "simulating" | "writing";
  readonly share: number;
  readonly canUndo: boolean;
  readonly outcome?: Outcome;
  /** How the last action ended. */
  readonly notice?: Notice;
}

/** The ranking needs DPS, whichever stats are written. */
const MEAN_DPS = DPS_STATS.slice(0, 1);

/** What must be done before a job can run, as the code of a text. */
type Obstacle = "answerFirst" | "selectRowsFirst" | "mendSettingFirst" | "chooseStatFirst";

export function obstacleTo({ rows, draft }: Job): Obstacle | undefined {
  if (openQuestions(draft).length > 0) return "answerFirst";
  if (rows.length === 0) return "selectRowsFirst";
  if (draft.failure) return "mendSettingFirst";
  return draft.stats.length === 0 ? "chooseStatFirst" : undefined;
}

/** Does whatever changes the workbook, one thing at a time, and can undo each in turn. */
export class Runner extends Observable<RunnerState> {
  private readonly undos: Undo[] = [];
  private running: AbortController | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly pool: WorkerPool,
    private readonly editor: Editor,
  ) {
    super({ phase: "idle", share: 0, canUndo: false });
  }

  /** `agreed` is the plan that the designer saw, occupied cells and all. Without one, nothing is written. */
  run(agreed: WritePlan | undefined): void {
    const { signal } = (this.running = new AbortController());
    void this.perform("simulating", () => this.simulate(agreed, signal), signal);
  }

  /** Does not wait for the run to notice, since that may be held up by a cell being edited. */
  cancel(): void {
    if (this.state.phase !== "simulating") return;
    this.running?.abort();
    this.update({ phase: "idle", notice: { kind: "nothingWritten" } });
  }

  undo(): void {
    void this.perform("writing", async () => {
      await this.undos.at(-1)?.();
      this.undos.pop();
      this.update({ outcome: undefined });
      return { kind: "undone" };
    });
  }

  insertExample(language: Language): Promise<void> {
    return this.perform("writing", async () => {
      this.undos.push(await insertSkillExample(this.workbook, language));
      return undefined;
    });
  }

  private async perform(
    phase: RunnerState["phase"],
    work: () => Promise<Notice | undefined>,
    signal?: AbortSignal,
  ): Promise<void> {
    this.update({ phase, share: 0, notice: undefined });
    const notice = await work().catch((thrown: unknown): Notice => ({ kind: "failed", failure: failureOf(thrown) }));
    if (!signal?.aborted) this.update({ phase: "idle", notice, canUndo: this.undos.length > 0 });
  }

  private async simulate(agreed: WritePlan | undefined, signal: AbortSignal): Promise<Notice | undefined> {
    const shown = this.editor.state.job;
    // No host tells of an edit to a cell, so what the pane shows may be out of date.
    await this.editor.read();
    signal.throwIfAborted();
    const { job, plan } = this.editor.state;
    const confirmed = agreed && plan && !isFailure(plan) && samePlace(agreed, plan) ? plan : undefined;
    const isAsShown = job && job.draft.saved.sheet === shown?.draft.saved.sheet && (confirmed || !agreed);
    if (!isAsShown || obstacleTo(job)) return { kind: "sheetChanged" };

    const { batch, cases, stats } = job.draft;
    const onProgress = ({ share }: { share: number }): void => void (signal.aborted || this.update({ share }));
    const options = { pool: this.pool, rows: job.rows, stats: [...MEAN_DPS, ...stats], signal, onProgress };
    const results = await runCases(cases, options);
    signal.throwIfAborted();
    this.update({ phase: "writing", outcome: { batch, results } });
    await breathe();
    return confirmed && { kind: "wrote", written: await this.write(job, confirmed, results) };
  }

  private async write(job: Job, plan: WritePlan, results: readonly RowResult[]): Promise<Written> {
    const { draft, output } = job;
    const cells = await cellsOf(job.table, output.columns, results);
    const written = await writeBack(this.workbook, plan, { ...cells, overwrite: plan.occupied.length > 0 });
    this.undos.push(async () => {
      await written.undo();
      await this.editor.edit(job, (saved) => ({ ...saved, written: draft.saved.written }));
    });
    const record = await recordOfRun(draft, output, written, cells.values);
    await this.editor.edit(job, (saved) => ({ ...saved, written: record }));
    return written;
  }
}
