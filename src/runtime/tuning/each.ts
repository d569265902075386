import { failureOf, type Failure } from "../../core/messages/problem";
import { badInput } from "./problems";
import { mapPaced } from "../workers/map-paced";
import type { Running } from "./subject";

/** Rows times values, or rows times fields. */
const MOST_CASES = 200_000;

/** Does each piece of a study, in order. One that fails gives its failure. Rejects only when cancelled or past the limit. */
export async function eachOf<Item, Result>(
  items: readonly Item[],
  running: Running,
  work: (item: Item) => Promise<Result>,
): Promise<(Result | Failure)[]> {
  requireFewCases(items.length);
  let done = 0;
  const start = async (item: Item): Promise<Result | Failure> => {
    const result = await work(item).catch(failureOf);
    running.onProgress?.(++done / items.length);
    return result;
  };
  return mapPaced(items, start, running.signal);
}

export function requireFewCases(count: number): void {
  if (count > MOST_CASES) throw badInput("tooManyCases", { count, limit: MOST_CASES });
}

/** For a stage of some work, which fills the stretch of the progress bar from one share to another. */
export function partOfRun(running: Running, from: number, to: number): Running {
  return { ...running, onProgress: (share) => running.onProgress?.(from + share * (to - from)) };
}
