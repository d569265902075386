import { draftOf } from "../../batch/batch";
import { locateRows, type Located } from "../../../../runtime/batches/locate";
import { outputOf, type Output } from "../../batch/output";
import { batchesFor, type SavedBatch } from "../../batch/saved";
import { BatchStore } from "../../batch/store";
import { SIDES } from "../../join/link";
import type { Standing } from "../../../../runtime/batches/kind";
import type { Language } from "../../../../core/messages/catalog";
import { failureOf, isFailure, type Failure } from "../../../../core/messages/problem";
import { planWriteBack, type WritePlan } from "../../../../workbook/plan";
import type { Workbook } from "../../../../workbook/workbook";
import { Observable } from "../../../../pane/study/observable";
import { Inspector } from "./inspector";
import type { Change, Job } from "./job";

export interface EditorState {
  readonly hasRead: boolean;
  /** Missing on an empty sheet, and when `readFailure` says why. */
  readonly job?: Job;
  readonly readFailure?: Failure;
  /** Missing while it is being made, and when no rows are selected. */
  readonly plan?: WritePlan | Failure;
  readonly saveFailure?: Failure;
  /** Of what the batch has written. Missing while that is being looked at. */
  readonly standing?: Standing;
}

/** Reads the table under the selection, and keeps its batch. */
export class Editor extends Observable<EditorState> {
  private readonly store: BatchStore;
  private readonly inspector: Inspector;
  private chosen: string | undefined;
  private reading: Promise<void> = Promise.resolve();
  private planning: Promise<void> = Promise.resolve();

  constructor(
    private readonly workbook: Workbook,
    private language: Language,
  ) {
    super({ hasRead: false });
    this.store = new BatchStore(workbook);
    this.inspector = new Inspector(workbook, (standing) => this.update({ standing }));
    this.store.failureChanged.add(() => this.update({ saveFailure: this.store.failure }));
  }

  /** Resolves once the plan is made too. Of readings that overlap the last counts, and the others wait for it. */
  readonly read = (signal?: AbortSignal): Promise<void> => {
    signal?.addEventListener("abort", () => this.inspector.stop());
    const reading: Promise<void> = this.store.loaded
      .then(() => locateRows(this.workbook, this.store.batches))
      .catch(failureOf)
      .then((located) => {
        if (reading !== this.reading) return this.reading;
        if (located && !isFailure(located)) this.show(located, true);
        else this.update({ hasRead: true, job: undefined, plan: undefined, readFailure: located });
        return this.planning;
      });
    return (this.reading = reading);
  };

  setLanguage(language: Language): void {
    this.language = language;
    if (this.state.job) this.show(this.state.job, false);
  }

  /** Changes a job's batch as it now stands, which need not be the one shown. Resolves once that is saved. */
  async edit(job: Job, change: Change): Promise<void> {
    const stored = this.storedFor(job, job.draft.saved.name);
    const { saved } = job === this.state.job ? job.draft : draftOf(job.table, stored, job.linked);
    const next = change(saved);
    const saving = this.keep(next);
    if (this.state.job) this.show(this.state.job, false);
    if (SIDES.some((side) => next[side] && next[side].sheet !== saved[side]?.sheet)) await this.read();
    await saving;
  }

  /** The batch that a job's table would be run with now, wherever the selection has gone since. */
  batchNowOf(job: Job): SavedBatch {
    return draftOf(job.table, this.storedFor(job), job.linked).saved;
  }

  choose(name: string): void {
    this.chosen = name;
    if (this.state.job) this.show(this.state.job, false);
  }

  /** Another batch of the same table, with results of its own. */
  addCopy({ draft: { saved } }: Job): Promise<void> {
    const name = this.store.freeName(saved.name);
    const saving = this.keep({ ...saved, name, written: {} });
    this.choose(name);
    return saving;
  }

  /** For a change after which the table is another. */
  async relocate(next: SavedBatch): Promise<void> {
    await this.keep(next);
    await this.read();
  }

  overwriteSaved(): Promise<void> {
    return this.store.overwrite();
  }

  /** A batch is named after its sheet when it is first saved. */
  private keep(batch: SavedBatch): Promise<void> {
    return this.store.keep({ ...batch, name: batch.name || this.store.freeName(batch.sheet) });
  }

  private storedFor({ table, sheets }: Located, name = this.chosen): SavedBatch | undefined {
    const batches = batchesFor(table, this.store.batches, sheets);
    return batches.find((batch) => batch.name === name) ?? batches[0];
  }

  /** The last plan stays while the request is the same, so that Run does not flicker at each key. */
  private show(located: Located, cellsMayDiffer: boolean): void {
    const draft = draftOf(located.table, this.storedFor(located), located.linked);
    const output = outputOf(draft, located.rows, this.language);
    const source = this.store.batches.find(({ written }) => written.sheet?.name === draft.saved.sheet);
    const isSameRequest = JSON.stringify(output.request) === JSON.stringify(this.state.job?.output.request);
    this.update({
      hasRead: true,
      readFailure: undefined,
      job: {
        ...located,
        draft,
        output,
        batchNames: batchesFor(located.table, this.store.batches, located.sheets).map(({ name }) => name),
        resultsOf: draft.batch.binding.readings.length === 0 ? source?.sheet : undefined,
      },
      plan: isSameRequest ? this.state.plan : undefined,
    });
    if (cellsMayDiffer || !isSameRequest) this.planFor(output);
    this.inspector.inspect(draft, cellsMayDiffer);
  }

  private planFor({ request }: Output): void {
    const planned = request.rows.length > 0 ? planWriteBack(this.workbook, request) : Promise.resolve(undefined);
    const planning: Promise<void> = planned.catch(failureOf).then((plan) => {
      if (planning === this.planning && this.state.job) this.update({ plan });
    });
    this.planning = planning;
  }
}
