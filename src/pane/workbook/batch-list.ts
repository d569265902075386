import type { WorkerPool } from "../../runtime/workers/pool";
import { inspectBatch, rerunAll, type BatchReport } from "../../runtime/batches/rerun-all";
import { changeStored, isNamed, keeping, loadStored, type StoredBatch } from "../../runtime/batches/store";
import { failureOf, type Failure } from "../../core/messages/problem";
import { badInput } from "../../runtime/batches/problems";
import type { Undo } from "../../workbook/change";
import type { Workbook } from "../../workbook/workbook";
import { Observable } from "../study/observable";

export type BatchStatus = "neverRun" | Failure | { readonly rows: number; readonly stale: number };

interface BatchListState {
  /** Missing until they are read. */
  readonly batches?: readonly StoredBatch[];
  readonly statuses: ReadonlyMap<string, BatchStatus>;
  /** How far a rerun has come, while there is one. */
  readonly share?: number;
  /** Of the last rerun. */
  readonly reports?: readonly BatchReport[];
  readonly wasCancelled?: boolean;
  readonly failure?: Failure;
  /** Takes back the last rerun or deletion. */
  readonly undo?: Undo;
}

/** A workbook's saved batches, of every kind, and whether their results still stand. */
export class BatchList extends Observable<BatchListState> {
  private looking: AbortController | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly pool: WorkerPool,
  ) {
    super({ statuses: new Map() });
  }

  readonly read = (signal: AbortSignal): Promise<void> => {
    signal.addEventListener("abort", () => this.looking?.abort());
    return this.look();
  };

  rerun(only?: string): void {
    this.looking?.abort();
    const { signal } = (this.running = new AbortController());
    this.update({ share: 0 });
    void this.perform(async () => {
      const onProgress = (share: number): void => this.update({ share });
      const reports = await rerunAll(this.workbook, { pool: this.pool, signal, onProgress }, only);
      const undos = reports.flatMap((report) => (report.status === "done" && report.undo) || []);
      const undo = async (): Promise<void> => {
        for (let last = undos.at(-1); last; last = undos.at(-1)) await last().then(() => undos.pop());
      };
      this.update({ reports, wasCancelled: signal.aborted, undo: undos.length > 0 ? undo : this.state.undo });
    });
  }

  cancel(): void {
    this.running?.abort();
  }

  undo(): void {
    void this.perform(async () => {
      await this.state.undo?.();
      this.update({ undo: undefined });
    });
  }

  /** Rejects with a `Problem` if the name is another batch's. */
  async rename(from: string, name: string): Promise<void> {
    await changeStored(this.workbook, (batches) => {
      const batch = batches.find(isNamed(from));
      if (batches.some((other) => other !== batch && isNamed(name)(other))) throw badInput("batchNameTaken", { name });
      return batch ? keeping({ ...batch, name }, from)(batches) : batches;
    });
    // Undo would bring the batch back under its old name.
    this.update({ undo: undefined, reports: undefined });
    await this.look();
  }

  /** What it wrote stays on the sheet. */
  remove(batch: StoredBatch): void {
    void this.perform(async () => {
      await changeStored(this.workbook, (batches) => batches.filter((each) => !isNamed(batch.name)(each)));
      this.update({ undo: () => changeStored(this.workbook, keeping(batch)) });
    });
  }

  private async perform(work: () => Promise<void>): Promise<void> {
    this.update({ reports: undefined, failure: undefined });
    await work().catch((thrown: unknown) => this.update({ failure: failureOf(thrown) }));
    this.running = undefined;
    this.update({ share: undefined, statuses: new Map() });
    await this.look();
  }

  private async look(): Promise<void> {
    this.looking?.abort();
    if (this.running) return;
    const { signal } = (this.looking = new AbortController());
    const batches = await loadStored(this.workbook).catch((thrown: unknown) => {
      this.update({ failure: failureOf(thrown) });
      return [];
    });
    if (signal.aborted) return;
    this.update({ batches });
    for (const batch of batches) {
      const status = await inspectBatch(this.workbook, batch, signal).then(
        (standing): BatchStatus => (standing ? { rows: standing.rows, stale: standing.stale } : "neverRun"),
        failureOf,
      );
      if (signal.aborted) return;
      this.update({ statuses: new Map(this.state.statuses).set(batch.name, status) });
    }
  }
}
