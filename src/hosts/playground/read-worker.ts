import { attempt, type Failure } from "../../core/messages/problem";
import { readShowable, type Read, type ReadRequest } from "./read";

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => {
  self.postMessage(attempt(() => readShowable(data)) satisfies Read | Failure);
};
