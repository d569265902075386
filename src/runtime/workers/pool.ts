import { LRUCache } from "lru-cache";
import { Problem } from "../../core/messages/problem";
import { noAnswer } from "./problems";
import { Lane } from "./lane";
import type { AnyTaskKind, Report, StartWorker, TaskKind } from "./protocol";
import { TaskRunner } from "./runner";
import { cancellation, type Task, type TaskOptions, type Waiter } from "./task";

/** From 50 to 300 ms of simulation: a message then costs little beside the work, and no worker is left with a long tail. */
const BATCH_COST = 6_000_000;
const LEAST_COST = BATCH_COST / 500;
/** One death may be another task's doing, or the machine's. */
const MOST_DEATHS = 2;
const MEMO_CHARACTERS = 32_000_000;

/** What every long job is given. */
export interface Running {
  readonly pool: WorkerPool;
  readonly signal?: AbortSignal;
  /** Called with the share done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

interface PoolOptions {
  readonly size: number;
  readonly start: StartWorker;
}

/** Runs tasks on workers, which it starts as they are needed. Equal tasks run once, and their output is remembered. */
export class WorkerPool {
  private readonly lanes = new Set<Lane>();
  private readonly unfinished = new Map<string, Task>();
  private readonly queue = new Set<Task>();
  private readonly waitersBySignal = new WeakMap<AbortSignal, Map<Waiter, Task>>();
  private readonly kinds = new Map<string, AnyTaskKind>();
  private readonly memo = new LRUCache<string, { output: unknown }>({
    maxSize: MEMO_CHARACTERS,
    sizeCalculation: (kept, key) => key.length + JSON.stringify(kept).length,
  });
  private lastId = 0;
  private dispatchIsDue = false;

  /** Without options, tasks run on the calling thread, in short slices. */
  constructor(private options?: PoolOptions) {}

  /** Rejects with a `Problem`, also when it is cancelled. The output is shared, so it must not be changed. */
  run<Input, Output>(kind: TaskKind<Input, Output>, input: Input, options: TaskOptions = {}): Promise<Output> {
    if (options.signal?.aborted) return Promise.reject(cancellation());
    const key = kind.name + JSON.stringify(input, spellNonFinite);
    const kept = this.memo.get(key);
    if (kept) return Promise.resolve(kept.output as Output);
    this.kinds.set(kind.name, kind);
    const task = this.unfinished.get(key) ?? this.enqueue(key, kind.name, input, options.cost ?? BATCH_COST);
    return new Promise((resolve, reject) => this.wait(task, { ...options, resolve, reject }));
  }

  /** Cancels everything and ends the workers. */
  close(): void {
    for (const task of this.unfinished.values()) this.settle(task, (waiter) => waiter.reject(cancellation()));
    for (const lane of this.lanes) lane.close();
    this.lanes.clear();
  }

  private enqueue(key: string, kind: string, input: unknown, cost: number): Task {
    const task: Task = { assignment: { id: ++this.lastId, kind, input }, key, cost, waiters: new Set(), deaths: 0 };
    this.unfinished.set(key, task);
    this.queue.add(task);
    this.dispatchSoon();
    return task;
  }

  /** A signal gets one listener however many tasks it covers, since adding each costs as much as all before it. */
  private wait(task: Task, waiter: Waiter): void {
    task.waiters.add(waiter);
    const { signal } = waiter;
    if (!signal) return;
    const known = this.waitersBySignal.get(signal);
    const waiters = (known ?? new Map<Waiter, Task>()).set(waiter, task);
    if (known) return;
    this.waitersBySignal.set(signal, waiters);
    signal.addEventListener("abort", () => {
      const reason = cancellation();
      waiters.forEach((waitedFor, leaving) => this.leave(waitedFor, leaving, reason));
    });
  }

  private leave(task: Task, waiter: Waiter, reason: Error): void {
    task.waiters.delete(waiter);
    waiter.reject(reason);
    if (task.waiters.size > 0) return;
    this.unfinished.delete(task.key);
    if (this.queue.delete(task)) return;
    for (const lane of this.lanes) lane.cancel(task.assignment.id);
    this.dispatchSoon();
  }

  private settle(task: Task, tell: (waiter: Waiter) => void): void {
    this.unfinished.delete(task.key);
    this.queue.delete(task);
    for (const waiter of task.waiters) {
      if (waiter.signal) this.waitersBySignal.get(waiter.signal)?.delete(waiter);
      tell(waiter);
    }
  }

  /** Waits for the caller to finish its turn, so that cells which recalculate together travel together. */
  private dispatchSoon(): void {
    if (this.dispatchIsDue) return;
    this.dispatchIsDue = true;
    queueMicrotask(() => {
      this.dispatchIsDue = false;
      for (let lane; this.queue.size > 0 && (lane = this.freeLane());) lane.give(this.nextBatch());
    });
  }

  private nextBatch(): Task[] {
    const batch: Task[] = [];
    let cost = 0;
    for (const task of this.queue) {
      // A task that has seen a death travels alone, so that a second one is blamed on it and on no other.
      cost += task.deaths > 0 ? Infinity : Math.max(task.cost, LEAST_COST);
      if (cost > BATCH_COST && batch.length > 0) break;
      this.queue.delete(task);
      batch.push(task);
    }
    return batch;
  }

  private freeLane(): Lane | undefined {
    for (const lane of this.lanes) if (lane.tasks.size === 0) return lane;
    if (this.lanes.size >= (this.options?.size ?? 1)) return undefined;
    try {
      const lane = new Lane(this.options?.start ?? this.startInline, { report: this.onReport, died: this.onDeath });
      this.lanes.add(lane);
      return lane;
    } catch {
      // This host has no workers. The calling thread is slower, and gives the same digits.
      this.options = undefined;
      return this.freeLane();
    }
  }

  private readonly startInline: StartWorker = (events) => {
    const runner = new TaskRunner(
      (name) => this.kinds.get(name),
      (report) => events.report(report),
    );
    return { send: (order) => runner.receive(order), terminate: () => runner.stop() };
  };

  private readonly onReport = (lane: Lane, { ended, current }: Report): void => {
    for (const ending of ended) {
      const task = lane.take(ending.id);
      if (!task) continue;
      if ("output" in ending) this.memo.set(task.key, { output: ending.output });
      this.settle(task, (waiter) =>
        "output" in ending ? waiter.resolve(ending.output) : waiter.reject(new Problem(ending.failure)),
      );
    }
    if (current) lane.tasks.get(current.id)?.waiters.forEach((waiter) => waiter.onProgress?.(current.share));
    this.dispatchSoon();
  };

  private readonly onDeath = (lane: Lane): void => {
    this.lanes.delete(lane);
    // A browser tells of a policy against workers, or of a script that is gone, by an error event. No task is to blame.
    if (!lane.hasStarted) this.options = undefined;
    for (const task of lane.tasks.values()) {
      if (!lane.hasStarted || ++task.deaths < MOST_DEATHS) this.queue.add(task);
      else this.settle(task, (waiter) => waiter.reject(noAnswer("workerDied")));
    }
    this.dispatchSoon();
  };
}

/** JSON would write every one of them as null. */
function spellNonFinite(_: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}
