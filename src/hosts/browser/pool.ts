import { WorkerPool } from "../../runtime/workers/pool";
import type { Report, StartWorker } from "../../runtime/workers/protocol";

const MOST_WORKERS = 16;

const startWebWorker: StartWorker = (events) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { name: "critsheet" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => events.report(data);
  worker.onerror = worker.onmessageerror = () => events.died();
  return { send: (order) => worker.postMessage(order), terminate: () => worker.terminate() };
};

/** From three cores up, one is left to the spreadsheet. */
export function browserPool(): WorkerPool {
  const cores = navigator.hardwareConcurrency || 2;
  return new WorkerPool({ size: Math.min(cores > 2 ? cores - 1 : cores, MOST_WORKERS), start: startWebWorker });
}
