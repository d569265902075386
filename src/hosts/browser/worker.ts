import { taskNamed } from "../../families/catalog";
import type { Order } from "../../runtime/workers/protocol";
import { TaskRunner } from "../../runtime/workers/runner";

const runner = new TaskRunner(taskNamed, (report) => postMessage(report));
addEventListener("message", ({ data }: MessageEvent<Order>) => runner.receive(data));
