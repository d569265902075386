import type { Work } from "../../core/work";
import type { Failure } from "../../core/messages/problem";

/** Work that a worker can do. Its input and output are plain data, and the output depends on the input alone. */
export interface TaskKind<Input, Output> {
  readonly name: string;
  run(input: Input): Work<Output>;
}

export type AnyTaskKind = TaskKind<never, unknown>;

export interface Assignment {
  readonly id: number;
  readonly kind: string;
  readonly input: unknown;
}

/** Tasks to do in order, or tasks to drop. */
export type Order = { readonly start: readonly Assignment[] } | { readonly cancel: readonly number[] };

export type Ending = { readonly id: number } & ({ readonly output: unknown } | { readonly failure: Failure });

/** Sent as the worker starts and after every slice of work, so it also shows that the worker lives. */
export interface Report {
  readonly ended: readonly Ending[];
  readonly current?: { readonly id: number; readonly share: number };
}

export interface WorkerEvents {
  report(report: Report): void;
  died(): void;
}

/** A worker as the pool sees it. Each host makes these from its own kind of thread. */
export interface WorkerHandle {
  send(order: Order): void;
  /** An idle worker must not keep a process alive. */
  setIdle?(idle: boolean): void;
  terminate(): void;
}

export type StartWorker = (events: WorkerEvents) => WorkerHandle;
