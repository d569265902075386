// A text file has no place for batches and baselines, so the browser keeps them, and gives them back when it is opened.
import { createStore, get, setMany } from "idb-keyval";
import { fingerprintOf } from "../../../core/fingerprint";

export type Settings = Readonly<Record<string, string>>;

interface Kept {
  readonly version: number;
  readonly settings: Settings;
}

const FORMAT_VERSION = 1;
const BYTES_COMPARED = 1_000_000;
const store = createStore("critsheet-text-batches", "files");

/** A file is known by its content under any name, and after an edit elsewhere by its name and its first line. */
function keysOf(name: string, bytes: Uint8Array): string[] {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, BYTES_COMPARED));
  const withoutCopyNumber = name.replace(/ ?\(\d+\)(?=\.\w+$)/, "");
  return [
    `content ${bytes.length} ${fingerprintOf(start)}`,
    `name ${withoutCopyNumber} ${fingerprintOf(start.split(/[\r\n]/, 1))}`,
  ];
}

/** Whether the browser took them. */
export async function keepBatches(name: string, bytes: Uint8Array, settings: Settings): Promise<boolean> {
  const kept: Kept = { version: FORMAT_VERSION, settings };
  try {
    await setMany(
      keysOf(name, bytes).map((key) => [key, kept]),
      store,
    );
    return true;
  } catch {
    return false;
  }
}

/** `undefined` also where the browser keeps no data. */
export async function keptBatches(name: string, bytes: Uint8Array): Promise<Settings | undefined> {
  try {
    const found = await Promise.all(keysOf(name, bytes).map((key) => get<Kept>(key, store)));
    return found.find((kept) => kept?.version === FORMAT_VERSION)?.settings;
  } catch {
    return undefined;
  }
}
