import { Pace } from "../../../runtime/workers/breathe";

/** office.js makes its calls back to back for up to a second. Queued here, they run in slices instead. */
export class CallQueue {
  private readonly waiting = new Set<() => void>();

  run<Result>(call: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve) => {
      this.waiting.add(() => resolve(call()));
      if (this.waiting.size === 1) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    const pace = new Pace();
    await pace.rest();
    for (const start of this.waiting) {
      if (pace.isDue()) await pace.rest();
      start();
      this.waiting.delete(start);
    }
  }
}
