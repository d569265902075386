import { failureOf, type Failure } from "../../core/messages/problem";
import { readShowable, type Read, type ReadRequest } from "./read";

self.onmessage = ({ data }: MessageEvent<ReadRequest>) => {
  void readShowable(data)
    .catch(failureOf)
    .then((reply: Read | Failure) => self.postMessage(reply));
};
