import { noAnswer } from "./problems";
import type { Assignment } from "./protocol";

export interface TaskOptions {
  readonly signal?: AbortSignal;
  /** About how many rolls it makes. Cheap tasks travel to a worker together. */
  readonly cost?: number;
  /** Called with the share done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface Waiter extends TaskOptions {
  resolve(output: unknown): void;
  reject(reason: Error): void;
}

/** One piece of work, shared by everyone who asked for the same thing. */
export interface Task {
  readonly assignment: Assignment;
  readonly key: string;
  readonly cost: number;
  readonly waiters: Set<Waiter>;
  /** How many workers died while holding it. */
  deaths: number;
}

export function cancellation(): Error {
  return noAnswer("cancelled");
}
