import { parentPort } from "node:worker_threads";
import { taskNamed } from "../../families/catalog";
import type { Order } from "../../runtime/workers/protocol";
import { TaskRunner } from "../../runtime/workers/runner";

const runner = new TaskRunner(taskNamed, (report) => parentPort?.postMessage(report));
parentPort?.on("message", (order: Order) => runner.receive(order));
