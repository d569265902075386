import type { Book } from "../../files/book";
import { checkFileSize } from "../../files/limits";
import { badInput } from "./problems";
import { askWorker } from "./ask-worker";
import type { ReadRequest } from "./read-worker";
import { START_FILE_PATH, START_PATH, type Start } from "./start-paths";

export interface OpenedFile {
  /** A copy in memory, since the one on the disk may be replaced by a save. */
  readonly file: File;
  readonly book: Book;
}

/** Reads in a worker, because a large file takes seconds. Rejects with a `Problem`. */
export async function readFile(file: File): Promise<OpenedFile> {
  const unreadable = badInput("fileUnreadable", { file: file.name });
  checkFileSize(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(unreadable));
  const worker = new Worker(new URL("./read-worker.ts", import.meta.url));
  const book = await askWorker<Book>(worker, { bytes, file: file.name } satisfies ReadRequest, unreadable);
  return { file: new File([bytes], file.name), book };
}

/** The file that was named on the command line, if any. */
export async function startFile(): Promise<File | undefined> {
  const start = await fetch(START_PATH);
  const { file }: Start = start.ok ? ((await start.json()) as Start) : {};
  if (file === undefined) return undefined;
  const response = await fetch(START_FILE_PATH);
  if (!response.ok) throw badInput("fileUnreadable", { file });
  return new File([await response.blob()], file);
}
