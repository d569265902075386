import { Claim, type UnsavedWork } from "./store";

const LEAST_DELAY_MS = 1_000;
/** A large workbook takes seconds to build, and is then built seldom enough to take only this share of the time. */
const SHARE_OF_TIME = 0.2;

/** Keeps the open workbook's record in step with its edits. */
export class Autosave {
  private claim: Claim | undefined;
  private queue = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delay = LEAST_DELAY_MS;
  /** Counts the workbooks, so that what was built from one is never kept as the next. */
  private workbooks = 0;

  constructor(
    /** `undefined` while everything is saved. */
    private readonly unsavedWork: () => Promise<UnsavedWork | undefined>,
    private readonly report: (isKept: boolean) => void,
  ) {}

  /** An edit does not put off a turn that is due, or someone who never pauses would have nothing kept. */
  schedule(): void {
    this.timer ??= setTimeout(() => void this.flush(), this.delay);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { workbooks } = this;
    return this.enqueue(async () => {
      const start = performance.now();
      const work = await this.unsavedWork();
      if (workbooks !== this.workbooks) return;
      if (!work) return this.discard();
      this.claim ??= await Claim.take();
      await this.claim?.keep(work);
      this.delay = Math.max(LEAST_DELAY_MS, (performance.now() - start) / SHARE_OF_TIME);
    });
  }

  /** For another workbook, which goes on with a record if it was restored from one. The last one's is discarded. */
  begin(claim?: Claim): void {
    this.workbooks++;
    this.delay = LEAST_DELAY_MS;
    void this.enqueue(() => this.discard().finally(() => (this.claim = claim)));
  }

  private async discard(): Promise<void> {
    const { claim } = this;
    this.claim = undefined;
    await claim?.discard();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).then(
      () => this.report(true),
      () => this.report(false),
    );
    return this.queue;
  }
}
