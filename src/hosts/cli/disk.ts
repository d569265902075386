import { constants, rmSync } from "node:fs";
import { access, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { nameKey } from "../../core/names";
import type { Book, Sheet } from "../../files/book";
import { extensionOf } from "../../files/extensions";
import { checkFileSize } from "../../files/limits";
import { openFile, type OpenFile } from "../../files/read";
import { excerpt } from "../../core/messages/phrase";
import type { Problem } from "../../core/messages/problem";
import { badInput } from "./problems";

async function readBytes(file: string): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw badInput("fileUnreadable", { file });
  };
  checkFileSize((await stat(file).catch(unreadable)).size, basename(file));
  return readFile(file).catch(unreadable);
}

export function isJsonFile(file: string): boolean {
  return extensionOf(file) === ".json";
}

/** Without the byte-order mark that Windows editors add. */
export async function readUtf8(file: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(file));
}

export async function openFileAt(file: string): Promise<OpenFile> {
  return openFile(await readBytes(file), file);
}

export async function openBook(file: string): Promise<Book> {
  return (await openFileAt(file)).book;
}

export function sheetNamed({ sheets }: Book, name: string): Sheet {
  const found =
    sheets.find(({ sheet }) => sheet === name) ?? sheets.find(({ sheet }) => nameKey(sheet) === nameKey(name));
  if (!found) throw badInput("noSuchSheet", { sheet: excerpt(name), sheets: sheets.map(({ sheet }) => sheet) });
  return found;
}

/** The sheets that a command may choose among by itself. */
export function sheetsInSight({ sheets }: Book): Sheet[] {
  return sheets.filter(({ hidden, cells }) => !hidden && cells.length > 0);
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A file that is replaced keeps its permissions. One that is read-only, as version control leaves it, is refused. */
async function writeDraft(draft: string, place: string, bytes: Uint8Array | string): Promise<void> {
  const earlier = await stat(place).catch(() => undefined);
  if (earlier) await access(place, constants.W_OK);
  const handle = await open(draft, "w");
  try {
    if (earlier) await handle.chmod(earlier.mode);
    await handle.writeFile(bytes);
    // Otherwise a power cut could leave the new name on a file whose contents never reached the disk.
    await handle.sync();
  } finally {
    await handle.close();
  }
}

function writingProblem(file: string, { code, message }: NodeJS.ErrnoException): Problem {
  if (code === "ENOENT") return badInput("noFolderToWriteIn", { file });
  const isLocked = code === "EACCES" || code === "EPERM" || code === "EBUSY";
  return isLocked ? badInput("lockedForWriting", { file }) : badInput("cannotWrite", { file, cause: code ?? message });
}

/** Written beside its place and then renamed, so that an interruption leaves the old file whole. */
export async function saveAtomically(file: string, bytes: Uint8Array | string): Promise<void> {
  const place = await realpath(file).catch(() => file);
  const draft = join(dirname(place), `.${basename(place)}.${process.pid}.tmp`);
  const stop = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await writeDraft(draft, place, bytes);
    await rename(draft, place);
  } catch (thrown) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw writingProblem(file, thrown as NodeJS.ErrnoException);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
