import { extensionOf, isLitter, READABLE_EXTENSIONS } from "../../files/extensions";
import type { Source } from "../../files/folder";
import { checkFileSize } from "../../files/limits";
import { askWorker } from "./ask-worker";
import { badInput } from "./problems";
import type { Read, ReadRequest } from "./read";
import { SEVERAL_FILES, START_FILE_PATH, START_PATH, type Start } from "./start-paths";

/** A file that was picked or dropped. If it came in a folder, its path begins with that folder's name. */
export interface Picked {
  readonly path: string;
  readonly file: Blob;
  /** Where the browser gives one, through which the file may be written. */
  readonly handle?: FileSystemFileHandle | undefined;
}

/** It holds the bytes, since the files on the disk may be replaced by a save. */
export type Opened = Read & { readonly request: ReadRequest };

/** Takes the files into memory. Among several, those that are no tables are only named. */
export async function requestFor(picked: readonly Picked[]): Promise<ReadRequest> {
  const [first = ""] = picked.map(({ path }) => path);
  const [top = ""] = first.split("/");
  const isInFolder = picked.every(({ path }) => path.startsWith(`${top}/`));
  const isFolder = isInFolder || picked.length > 1;
  const name = isFolder && !isInFolder ? SEVERAL_FILES : top;
  const files = picked
    .map(({ path, file }) => ({
      path: isInFolder ? path.slice(top.length + 1) : path,
      file: !isFolder || READABLE_EXTENSIONS.includes(extensionOf(path)) ? file : new Blob(),
    }))
    .filter(({ path }) => !isFolder || !isLitter(path));
  checkFileSize(
    files.reduce((total, { file }) => total + file.size, 0),
    name,
  );
  const sources = files.map(async ({ path, file }): Promise<Source> => {
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(badInput("fileUnreadable", { file: path })));
    return { path, bytes: new Uint8Array(bytes) };
  });
  return { name, isFolder, sources: await Promise.all(sources) };
}

/** Reads in a worker, because a large file takes seconds. Rejects with a `Problem`. */
export async function readFiles(request: ReadRequest): Promise<Opened> {
  const worker = new Worker(new URL("./read-worker.ts", import.meta.url));
  return { ...(await askWorker<Read>(worker, request, badInput("fileUnreadable", { file: request.name }))), request };
}

/** What was named on the command line, if anything. */
export async function startRequest(): Promise<ReadRequest | undefined> {
  const start = await fetch(START_PATH);
  const { file, encodings }: Start = start.ok ? ((await start.json()) as Start) : {};
  if (file === undefined) return undefined;
  const response = await fetch(START_FILE_PATH);
  if (!response.ok) throw badInput("fileUnreadable", { file });
  return { ...(await requestFor([{ path: file, file: await response.blob() }])), encodings };
}
