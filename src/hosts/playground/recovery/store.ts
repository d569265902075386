// Unsaved work, in the browser's own storage. Each open workbook has a record of its own, so tabs never share one.
import { createStore, del, get, set, values } from "idb-keyval";
import { badInput } from "../problems";
import type { ReadRequest } from "../read";
import type { DiskFile } from "../save/in-place";

const FORMAT_VERSION = 1;
const store = createStore("critsheet-unsaved-work", "workbooks");

/** The file that Save would have given. */
export interface UnsavedWork extends Pick<ReadRequest, "name" | "encodings"> {
  readonly file: Blob;
  /** The batches and baselines that a text file cannot hold. */
  readonly settings?: Readonly<Record<string, string>> | undefined;
  /** The paths in a .zip that differ from the folder that was opened. */
  readonly changed?: readonly string[] | undefined;
  readonly disk?: DiskFile | undefined;
}

export interface Recovery extends UnsavedWork {
  readonly version: number;
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly keptAt: number;
}

/** The right to one record. The browser takes it back when its tab is closed, reloaded or crashes. */
export class Claim {
  private constructor(
    private readonly id: string,
    private readonly release: () => void,
  ) {}

  /** Of a new record, unless an id is given. `undefined` if another tab has it. */
  static take(id: string = crypto.randomUUID()): Promise<Claim | undefined> {
    return new Promise((resolve, reject) => {
      const hold = (lock: Lock | null): Promise<void> =>
        new Promise((release) => (lock ? resolve(new Claim(id, release)) : release(resolve(undefined))));
      navigator.locks.request(id, { ifAvailable: true }, hold).catch(reject);
    });
  }

  /** Of a record that was offered. Rejects with a `Problem` if another tab has had it since. */
  static async resume({ id, keptAt }: Recovery): Promise<Claim> {
    const claim = await Claim.take(id);
    if (claim && (await get<Recovery>(id, store))?.keptAt === keptAt) return claim;
    claim?.release();
    throw badInput("recoveryTaken");
  }

  keep(work: UnsavedWork): Promise<void> {
    return set(
      this.id,
      { ...work, version: FORMAT_VERSION, id: this.id, keptAt: Date.now() } satisfies Recovery,
      store,
    );
  }

  discard(): Promise<void> {
    return del(this.id, store).finally(this.release);
  }
}

/** The records that no open tab is working on, the latest first. Those of a later release are left to it. */
export async function findRecoveries(): Promise<Recovery[]> {
  const [all, { held = [] }] = [await values<Recovery>(store), await navigator.locks.query()];
  return all
    .filter(({ version, id }) => version === FORMAT_VERSION && !held.some(({ name }) => name === id))
    .sort((a, b) => b.keptAt - a.keptAt);
}
