import type { Report, StartWorker, WorkerHandle } from "./protocol";
import type { Task } from "./task";

/** A browser ends a worker that runs out of memory without an event, so silence is the only sign. */
const WATCH_MS = 1000;
/** Counted in ticks, not read from the clock, so that a laptop's sleep is not taken for silence. */
const MOST_SILENT_TICKS = 30;

export interface LaneEvents {
  report(lane: Lane, report: Report): void;
  died(lane: Lane): void;
}

/** One worker and the tasks that it holds. */
export class Lane {
  readonly tasks = new Map<number, Task>();
  /** Whether its script has loaded and run. */
  hasStarted = false;
  private readonly worker: WorkerHandle;
  private watch: ReturnType<typeof setInterval> | undefined;
  private silentTicks = 0;
  private closed = false;

  constructor(
    start: StartWorker,
    private readonly events: LaneEvents,
  ) {
    this.worker = start({
      report: (report) => {
        this.hasStarted = true;
        this.silentTicks = 0;
        if (!this.closed) events.report(this, report);
      },
      died: () => this.die(),
    });
  }

  give(tasks: readonly Task[]): void {
    for (const task of tasks) this.tasks.set(task.assignment.id, task);
    this.watch ??= setInterval(() => ++this.silentTicks > MOST_SILENT_TICKS && this.die(), WATCH_MS);
    this.worker.setIdle?.(false);
    this.worker.send({ start: tasks.map(({ assignment }) => assignment) });
  }

  cancel(id: number): void {
    if (this.take(id)) this.worker.send({ cancel: [id] });
  }

  take(id: number): Task | undefined {
    const task = this.tasks.get(id);
    if (this.tasks.delete(id) && this.tasks.size === 0) this.rest();
    return task;
  }

  close(): void {
    this.closed = true;
    this.rest();
    this.worker.terminate();
  }

  private rest(): void {
    clearInterval(this.watch);
    this.watch = undefined;
    this.silentTicks = 0;
    this.worker.setIdle?.(true);
  }

  private die(): void {
    if (this.closed) return;
    this.close();
    this.events.died(this);
  }
}
