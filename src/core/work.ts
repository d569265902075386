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

/** `items.map(each)` as work, for items that each take a moment. */
export function* mapping<Item, Result>(
  items: readonly Item[],
  each: (item: Item, index: number) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) yield results.push(each(item, results.length)) / items.length;
  return results;
}
