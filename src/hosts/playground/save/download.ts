import { badInput } from "../problems";
import { askWorker } from "../ask-worker";
import type { SavedFile, SaveRequest } from "./request";

/** Long enough for the browser to ask where the file should go. */
const LINK_LIFE_MS = 600_000;

/** Builds the file in a worker, and hands it to the browser. Rejects with a `Problem`. */
export async function download(request: SaveRequest): Promise<Omit<SavedFile, "bytes">> {
  const worker = new Worker(new URL("./save-worker.ts", import.meta.url));
  const { bytes, ...rest } = await askWorker<SavedFile>(
    worker,
    request,
    badInput("fileNotBuilt", { file: request.name }),
  );
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: request.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return rest;
}
