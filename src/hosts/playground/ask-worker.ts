import { isFailure, Problem, type Failure } from "../../core/messages/problem";

/** Has a worker answer one request, and ends it. Rejects with its failure, or with `ifItDies`. */
export function askWorker<Answer>(worker: Worker, request: unknown, ifItDies: Problem): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer | Failure>) =>
      isFailure(data) ? reject(new Problem(data)) : resolve(data);
    worker.onerror = worker.onmessageerror = () => reject(ifItDies);
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
