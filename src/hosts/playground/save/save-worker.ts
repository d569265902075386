import { attempt } from "../../../core/messages/problem";
import { buildFile, buildZip } from "./build";
import type { SaveRequest } from "./request";

self.onmessage = ({ data }: MessageEvent<SaveRequest>) => {
  self.postMessage(attempt(() => (data.folder ? buildZip(data, data.folder) : buildFile(data))));
};
