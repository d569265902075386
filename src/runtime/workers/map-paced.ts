import { Pace } from "./breathe";
import { cancellation } from "./task";

/** Enough to keep every worker fed, while what waits in memory does not grow with the input. */
const MOST_IN_FLIGHT = 500;

/**
 * Starts work for each item without holding the thread. Of several failures it rejects with the earliest item's, so
 * that which one is seen does not depend on the workers. It also rejects when it is cancelled.
 */
export async function mapPaced<Item, Result>(
  items: Iterable<Item>,
  start: (item: Item, index: number) => Promise<Result>,
  signal?: AbortSignal,
  mostInFlight = MOST_IN_FLIGHT,
): Promise<Result[]> {
  const pace = new Pace();
  const started: Promise<Result>[] = [];
  for (const item of items) {
    const oldest = started[started.length - mostInFlight];
    if (oldest) await oldest;
    if (pace.isDue()) await pace.rest();
    if (signal?.aborted) break;
    const result = start(item, started.length);
    // It is awaited in its turn, and must not count as unhandled until then.
    result.catch(() => undefined);
    started.push(result);
  }
  const results: Result[] = [];
  for (const result of started) results.push(await result);
  if (signal?.aborted) throw cancellation();
  return results;
}
