/**
 * Long work that can be paused. It yields the share done, from 0 to 1, at least every few milliseconds, so that
 * whoever runs it can report progress, cancel it, or give the thread back.
 */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
