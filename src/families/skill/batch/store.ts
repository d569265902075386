import { attempt, failureOf, type Failure } from "../../../core/messages/problem";
import {
  changeStored,
  freeBatchName,
  keeping,
  loadStored,
  onStoredChange,
  overwriteStored,
} from "../../../runtime/batches/store";
import type { StoreChange, StoredBatch } from "../../../runtime/batches/store";
import { Listeners } from "../../../workbook/listeners";
import type { Workbook } from "../../../workbook/workbook";
import { skillBatchesAmong, type SavedBatch } from "./saved";

/** A workbook's batches of skill rows. A change shows at once and is saved behind, over nothing that could not be read. */
export class BatchStore {
  batches: readonly SavedBatch[] = [];
  /** Why the workbook's settings cannot be read or saved. Changes are kept here meanwhile. */
  failure: Failure | undefined;
  readonly failureChanged = new Listeners();
  readonly loaded: Promise<void>;
  private ofEveryKind: readonly StoredBatch[] = [];
  private readonly unsaved: StoreChange[] = [];
  private latest: Promise<void> = Promise.resolve();

  constructor(private readonly workbook: Workbook) {
    this.loaded = this.inTurn(async () => this.show(await loadStored(workbook)));
    onStoredChange(workbook, (stored) => attempt(() => this.show(this.withUnsaved(stored))));
  }

  freeName(wanted: string): string {
    return freeBatchName(wanted, this.ofEveryKind);
  }

  /** Resolves once the change is saved, or `failure` says why it is not. */
  keep(batch: SavedBatch): Promise<void> {
    return this.change(keeping(batch));
  }

  change(change: StoreChange): Promise<void> {
    this.show(change(this.ofEveryKind));
    this.unsaved.push(change);
    return this.inTurn(() => this.saveChanges());
  }

  /** Only when the designer has agreed to lose what the workbook holds. */
  overwrite(): Promise<void> {
    return this.inTurn(async () => {
      const count = this.unsaved.length;
      await overwriteStored(this.workbook, this.ofEveryKind);
      this.unsaved.splice(0, count);
    });
  }

  private show(stored: readonly StoredBatch[]): void {
    this.batches = skillBatchesAmong(stored);
    this.ofEveryKind = stored;
  }

  private withUnsaved(stored: readonly StoredBatch[]): readonly StoredBatch[] {
    return this.unsaved.reduce((batches, change) => change(batches), stored);
  }

  private async saveChanges(): Promise<void> {
    if (this.unsaved.length === 0) return;
    let count = 0;
    await changeStored(this.workbook, (stored) => {
      // Throws if one of them is damaged, which the designer has not agreed to lose.
      skillBatchesAmong(stored);
      count = this.unsaved.length;
      return this.withUnsaved(stored);
    });
    this.unsaved.splice(0, count);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.latest = this.latest
      .then(work)
      .then(() => undefined, failureOf)
      .then((failure) => {
        if (failure === this.failure) return;
        this.failure = failure;
        this.failureChanged.notify();
      });
    return this.latest;
  }
}
