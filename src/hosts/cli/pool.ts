import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { WorkerPool } from "../../runtime/workers/pool";
import type { Report } from "../../runtime/workers/protocol";

export const MOST_WORKERS = 64;

/** `script` is the built worker. By default there is one worker a core. */
export function threadPool(script: string, size = Math.min(availableParallelism(), MOST_WORKERS)): WorkerPool {
  return new WorkerPool({
    size,
    start(events) {
      const worker = new Worker(script);
      worker.on("message", (report: Report) => events.report(report));
      for (const event of ["error", "messageerror", "exit"]) worker.on(event, () => events.died());
      return {
        send: (order) => worker.postMessage(order),
        setIdle: (idle) => (idle ? worker.unref() : worker.ref()),
        terminate: () => void worker.terminate(),
      };
    },
  });
}
