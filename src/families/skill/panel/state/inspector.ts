import type { BatchDraft } from "../../batch/batch";
import { standingOf } from "../../batch/rerun";
import type { SavedBatch } from "../../batch/saved";
import type { Standing } from "../../../../runtime/batches/kind";
import type { Workbook } from "../../../../workbook/workbook";

/** Finds how much of what a batch has written is stale. It reports `undefined` while that is unknown. */
export class Inspector {
  private looking: AbortController | undefined;
  private inspected: SavedBatch | undefined;

  constructor(
    private readonly workbook: Workbook,
    private readonly report: (standing: Standing | undefined) => void,
  ) {}

  /** The last answer stays while the batch has written the same, so that its notice does not flicker at each key. */
  inspect(draft: BatchDraft, cellsAreNew: boolean): void {
    this.stop();
    const { signal } = (this.looking = new AbortController());
    const [before, now] = [this.inspected, draft.saved];
    if (now.written.last?.fingerprints !== before?.written.last?.fingerprints) {
      this.report(undefined);
      // The batch has just written, and the cells that were read before would all look stale.
      if (!cellsAreNew && (now.name === before?.name || !before?.name)) return;
    }
    this.inspected = now;
    void standingOf(this.workbook, draft, signal)
      .catch(() => undefined)
      .then((standing) => signal.aborted || this.report(standing));
  }

  stop(): void {
    this.looking?.abort();
  }
}
