import { createHash } from "node:crypto";
import { constants, createReadStream, rmSync } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Problem } from "../../core/messages/problem";
import { badInput, phrase, says } from "./problems";
import type { Terminal } from "./terminal";
import { extensionOf, READABLE_EXTENSIONS } from "../../files/extensions";

type Contents = Uint8Array | string;

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** Outlasts the ten seconds after which the lock of a killed command is taken over. */
const LOCK_RETRIES = { retries: 150, minTimeout: 20, maxTimeout: 200 };
/** Of commands that save one file together, at least one succeeds in each round. */
const MOST_ROUNDS = 20;

/** Differs after any write. The time is read last, so that it shows a write made while the contents were being read. */
async function stateOf(place: string): Promise<string | undefined> {
  if (!(await stat(place).catch(() => undefined))?.isFile()) return undefined;
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(place)) hash.update(chunk as Buffer);
  const { ino, mtimeNs } = await stat(place, { bigint: true });
  return `${hash.digest("hex")} ${ino} ${mtimeNs}`;
}

/** A file that is replaced keeps its permissions. One that is read-only, as version control leaves it, is refused. */
async function writeDraft(draft: string, place: string, contents: Contents): Promise<void> {
  const earlier = await stat(place).catch(() => undefined);
  if (earlier) await access(place, constants.W_OK);
  const handle = await open(draft, "w");
  try {
    if (earlier) await handle.chmod(earlier.mode);
    await handle.writeFile(contents);
    // Otherwise a power cut could leave the new name on a file whose contents never reached the disk.
    await handle.sync();
  } finally {
    await handle.close();
  }
}

function writingProblem(file: string, thrown: unknown): Problem {
  if (thrown instanceof Problem) return thrown;
  const { code, message } = thrown as NodeJS.ErrnoException;
  if (code === "ENOENT") return badInput("noFolderToWriteIn", { file });
  const isLocked = code === "EACCES" || code === "EPERM" || code === "EBUSY";
  return isLocked ? badInput("lockedForWriting", { file }) : badInput("cannotWrite", { file, cause: code ?? message });
}

let drafts = 0;

/** Written beside its place and then renamed, so that an interruption leaves the old file whole. */
async function replace(place: string, contents: Contents, requireUnchanged: () => Promise<void>): Promise<void> {
  const { lock } = await import("proper-lockfile");
  const hidden = join(dirname(place), `.${basename(place)}`);
  const draft = `${hidden}.${process.pid}.${drafts++}.tmp`;
  const stop = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await writeDraft(draft, place, contents);
    // No other command may save between the check and the renaming.
    const unlock = await lock(hidden, { realpath: false, retries: LOCK_RETRIES });
    await requireUnchanged()
      .then(() => rename(draft, place))
      .finally(unlock);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

function placeOf(file: string): Promise<string> {
  return realpath(file).catch(() => file);
}

/** Notes a file as it is now. What this gives replaces it, unless anything has been written to it meanwhile. */
export async function watchOutput(file: string): Promise<(contents: Contents) => Promise<void>> {
  const refuse = (thrown: unknown): never => {
    throw writingProblem(file, thrown);
  };
  const place = await placeOf(file);
  const before = await stateOf(place).catch(refuse);
  const requireUnchanged = async (): Promise<void> => {
    if ((await stateOf(place)) !== before) throw badInput("changedDuringRun", { file });
  };
  return (contents) => replace(place, contents, requireUnchanged).catch(refuse);
}

export interface Work<Result> {
  readonly result: Result;
  /** Left out, nothing is saved. */
  readonly bytes?: Contents;
}

/**
 * Does a command's work and saves it as `out`, losing nothing that was written there meanwhile. If `out` is one of the
 * `inputs`, the work is then done again on the newer file, which is quick for what the pool remembers; otherwise the
 * save is refused. So `work` must open the inputs itself, and leave the printing of its result to the caller.
 */
export async function saveOutput<Result>(
  { out, inputs }: { readonly out: string | undefined; readonly inputs: readonly string[] },
  terminal: Terminal,
  work: () => Promise<Work<Result>>,
): Promise<Result> {
  if (out === undefined) return (await work()).result;
  const isInput = (await Promise.all(inputs.map(placeOf))).includes(await placeOf(out));
  for (let round = 1; ; round++) {
    const save = await watchOutput(out);
    const { result, bytes } = await work();
    if (bytes === undefined) return result;
    try {
      await save(bytes);
      terminal.remark(phrase("wrote", { file: out }));
      return result;
    } catch (thrown) {
      const isOutdated = thrown instanceof Problem && says(thrown.phrase, "changedDuringRun");
      if (!isOutdated || !isInput || round === MOST_ROUNDS) throw thrown;
      terminal.remark(phrase("readingAgain", { file: out }));
    }
  }
}

const OUT_EXTENSIONS = [...READABLE_EXTENSIONS, ".json"];

export function checkOutputKind(out: string | undefined): void {
  if (out !== undefined && !OUT_EXTENSIONS.includes(extensionOf(out))) {
    throw badInput("badOutKind", { file: out, extensions: OUT_EXTENSIONS });
  }
}
