import * as v from "valibot";
import { nameKey } from "../../core/names";
import { Listeners } from "../../workbook/listeners";
import type { Json, Unsubscribe, Workbook } from "../../workbook/workbook";
import { fromFormat1 } from "./format-1";
import { BATCHES_KEY, excessOf, loadVersioned, parseStored, saveVersioned } from "./versioned";

export { BATCHES_KEY };
export const FORMAT_VERSION = 2;

/** What every batch has. The rest is its kind's, and is kept as it is even where this release lacks the kind. */
export interface StoredBatch {
  readonly kind: string;
  /** No two batches of a workbook share one. */
  readonly name: string;
}

export type StoreChange = (batches: readonly StoredBatch[]) => readonly StoredBatch[];

const STORE = v.object({
  version: v.picklist([1, FORMAT_VERSION]),
  batches: v.array(v.looseObject({ kind: v.string(), name: v.string() })),
});

/** Rejects if what is stored is damaged, or comes from a later release. It must then not be overwritten unasked. */
export async function loadStored(workbook: Workbook): Promise<StoredBatch[]> {
  const stored = await loadVersioned(workbook, BATCHES_KEY, FORMAT_VERSION);
  if (stored === undefined) return [];
  const { version, batches } = parseStored(STORE, stored, BATCHES_KEY);
  return version === 1 ? batches.map(fromFormat1) : batches;
}

const WRITES_A_SHEET = v.object({
  written: v.object({ sheet: v.union([v.string(), v.object({ name: v.string() })]) }),
});

/** The sheets that batches write. They hold results, and no table of inputs. */
export function resultSheetsOf(stored: readonly StoredBatch[]): string[] {
  const sheets = stored.flatMap((batch) => (v.is(WRITES_A_SHEET, batch) ? batch.written.sheet : []));
  return sheets.map((sheet) => (typeof sheet === "string" ? sheet : sheet.name));
}

interface Turns {
  latest: Promise<unknown>;
  readonly listeners: Listeners<[batches: readonly StoredBatch[]]>;
}

const turnsByWorkbook = new WeakMap<Workbook, Turns>();

function turnsOf(workbook: Workbook): Turns {
  const turns = turnsByWorkbook.get(workbook) ?? { latest: Promise.resolve(), listeners: new Listeners() };
  turnsByWorkbook.set(workbook, turns);
  return turns;
}

/** Tells one tab of the pane what another has saved. */
export function onStoredChange(workbook: Workbook, listener: (batches: readonly StoredBatch[]) => void): Unsubscribe {
  return turnsOf(workbook).listeners.add(listener);
}

/** They take 8 bytes a row, and only spare fresh rows a rerun. Without them every row counts as stale. */
function withoutRowFingerprints(batches: readonly StoredBatch[]): StoredBatch[] {
  return JSON.parse(
    JSON.stringify(batches, (key, value: unknown) =>
      key === "fingerprints" && typeof value === "string" ? "" : value,
    ),
  ) as StoredBatch[];
}

function saveInTurn(workbook: Workbook, next: () => Promise<readonly StoredBatch[]>): Promise<void> {
  const turns = turnsOf(workbook);
  const saved = turns.latest.then(async () => {
    const storeOf = (batches: readonly StoredBatch[]): Json =>
      ({ version: FORMAT_VERSION, batches }) as unknown as Json;
    const whole = await next();
    const batches = (await excessOf(workbook, BATCHES_KEY, storeOf(whole))) ? withoutRowFingerprints(whole) : whole;
    await saveVersioned(workbook, BATCHES_KEY, storeOf(batches));
    turns.listeners.notify(batches);
  });
  turns.latest = saved.catch(() => undefined);
  return saved;
}

/** What is stored is read again first, since another tab or a co-author may have saved meanwhile. */
export function changeStored(workbook: Workbook, change: StoreChange): Promise<void> {
  return saveInTurn(workbook, async () => change(await loadStored(workbook)));
}

/** Only when the designer has agreed to lose what the workbook holds. */
export function overwriteStored(workbook: Workbook, batches: readonly StoredBatch[]): Promise<void> {
  return saveInTurn(workbook, () => Promise.resolve(batches));
}

export function isNamed(name: string): (batch: StoredBatch) => boolean {
  return (batch) => nameKey(batch.name) === nameKey(name);
}

/** Puts a batch in the place of the one that was called `formerName`, or else last. */
export function keeping(batch: StoredBatch, formerName = batch.name): StoreChange {
  const isReplaced = isNamed(formerName);
  return (batches) =>
    batches.some(isReplaced) ? batches.map((each) => (isReplaced(each) ? batch : each)) : [...batches, batch];
}

export function freeBatchName(wanted: string, batches: readonly StoredBatch[]): string {
  const stem = wanted.trim().replace(/ \(\d+\)$/, "");
  let name = wanted.trim();
  for (let copy = 2; batches.some(isNamed(name)); copy++) name = `${stem} (${copy})`;
  return name;
}
