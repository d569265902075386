import type { Work } from "../../core/work";
import { failureOf } from "../../core/messages/problem";
import { Pace } from "./breathe";
import type { AnyTaskKind, Assignment, Ending, Order, Report } from "./protocol";

interface Started {
  readonly assignment: Assignment;
  work?: Work<unknown>;
  share: number;
}

/** The worker's side: does its tasks in turn, in slices, so that a cancellation is heard between two of them. */
export class TaskRunner {
  private readonly tasks = new Map<number, Started>();
  private running = false;

  constructor(
    private readonly kindNamed: (name: string) => AnyTaskKind | undefined,
    private readonly send: (report: Report) => void,
  ) {
    send({ ended: [] });
  }

  receive(order: Order): void {
    if ("cancel" in order) return order.cancel.forEach((id) => this.tasks.delete(id));
    for (const assignment of order.start) this.tasks.set(assignment.id, { assignment, share: 0 });
    if (!this.running) void this.run();
  }

  stop(): void {
    this.tasks.clear();
  }

  private async run(): Promise<void> {
    this.running = true;
    const pace = new Pace();
    while (this.tasks.size > 0) {
      await pace.rest();
      this.send(this.slice(pace));
    }
    this.running = false;
  }

  private slice(pace: Pace): Report {
    const ended: Ending[] = [];
    for (const [id, task] of this.tasks) {
      const ending = this.advance(task, pace);
      if (!ending) return { ended, current: { id, share: task.share } };
      this.tasks.delete(id);
      ended.push(ending);
      if (pace.isDue()) break;
    }
    return { ended };
  }

  private advance(task: Started, pace: Pace): Ending | undefined {
    const { id, kind, input } = task.assignment;
    try {
      task.work ??= this.kindNamed(kind)?.run(input as never);
      if (!task.work) throw new Error(`no task is named ${kind}`);
      do {
        const step = task.work.next();
        if (step.done) return { id, output: step.value };
        task.share = step.value;
      } while (!pace.isDue());
      return undefined;
    } catch (thrown) {
      return { id, failure: failureOf(thrown) };
    }
  }
}
