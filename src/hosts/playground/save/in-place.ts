// Saving to the file that was opened, in browsers that let a page write to a file.
import { createStore, get, set } from "idb-keyval";
import { badInput } from "../problems";

// Not in local storage, which reaches the disk seconds later: a crash could bring back an agreement that was withdrawn.
const choices = createStore("critsheet-choices", "choices");
const AGREED_KEY = "saveInPlace";

/** The file that was opened. */
export interface DiskFile {
  readonly name: string;
  /** What it held when it was opened, or last written from here. */
  readonly content: Blob;
  /** Missing until the browser has been shown the file in a way that allows writing. */
  readonly handle?: FileSystemFileHandle | undefined;
}

/** Why the file was left as it is. */
export type NotWritten = "fileNotChosen" | "fileChanged" | "writingRefused";

export const CAN_SAVE_IN_PLACE = "showOpenFilePicker" in globalThis;

/** A browser that is set to keep no data for sites throws at any use of its storage. */
export async function hasAgreedToSaveInPlace(): Promise<boolean> {
  try {
    return CAN_SAVE_IN_PLACE && (await get(AGREED_KEY, choices)) === true;
  } catch {
    return false;
  }
}

/** Where the browser keeps no data, the choice lasts until the page is closed. */
export async function rememberAgreement(agrees: boolean): Promise<void> {
  await set(AGREED_KEY, agrees, choices).catch(() => undefined);
}

/** None if the designer cancels. */
export async function pickHandles(extensions: readonly string[], multiple: boolean): Promise<FileSystemFileHandle[]> {
  const types = [{ accept: { "application/octet-stream": extensions as `.${string}`[] } }];
  return showOpenFilePicker({ id: "tables", types, multiple }).catch((thrown: unknown) => {
    if (thrown instanceof DOMException && thrown.name === "AbortError") return [];
    throw thrown;
  });
}

/** The browser asks only just after a click or a key, so this comes before the file is built. */
export async function obstacleToWriting({ handle }: DiskFile): Promise<NotWritten | undefined> {
  if (!handle) return "fileNotChosen";
  const answer = await handle.requestPermission({ mode: "readwrite" }).catch(() => "denied");
  return answer === "granted" ? undefined : "writingRefused";
}

/** By its bytes, since a checkout changes a file's time and nothing else, and a copy may keep the time. */
async function isUnchanged(handle: FileSystemFileHandle, { name, content }: DiskFile): Promise<boolean> {
  const file = await handle.getFile().catch(() => undefined);
  if (file?.name !== name || file.size !== content.size) return false;
  const [now, before] = [new Uint8Array(await file.arrayBuffer()), new Uint8Array(await content.arrayBuffer())];
  return now.every((byte, index) => byte === before[index]);
}

/** The browser writes beside the file and then swaps the two, so a failure leaves it whole. Rejects with a `Problem`. */
export async function writeInPlace(disk: DiskFile, content: Blob): Promise<DiskFile | NotWritten> {
  const { handle, name } = disk;
  if (!handle) return "fileNotChosen";
  try {
    // The lock keeps two tabs from both finding the file unchanged.
    return await navigator.locks.request(`write ${name}`, async () => {
      if (!(await isUnchanged(handle, disk))) return "fileChanged";
      await content.stream().pipeTo(await handle.createWritable());
      return { ...disk, content };
    });
  } catch {
    throw badInput("fileNotWritten", { file: name });
  }
}
