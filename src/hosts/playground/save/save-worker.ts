import { failureOf } from "../../../core/messages/problem";
import { buildFile, buildZip } from "./build";
import type { SaveRequest } from "./request";

self.onmessage = ({ data }: MessageEvent<SaveRequest>) => {
  void (data.folder ? buildZip(data, data.folder) : buildFile(data))
    .catch(failureOf)
    .then((result) => self.postMessage(result));
};
