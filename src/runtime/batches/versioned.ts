import * as v from "valibot";
import type { Json, SheetIds, Workbook } from "../../workbook/workbook";
import { badInput } from "./problems";

/** The settings in which a workbook keeps its batches and its baselines. */
export const BATCHES_KEY = "critsheet.batches";
export const BASELINES_KEY = "critsheet.baselines";
/** Of both together. Excel's settings hold about 2 MB, and saves are reported to fail from 1 MB. */
export const MOST_STORED_BYTES = 1_000_000;

const VERSIONED = v.object({ version: v.pipe(v.number(), v.integer()) });

/**
 * A setting of the workbook that carries its format's version; `undefined` if there is none. Rejects if it comes from a
 * later release, and it must then not be overwritten unasked.
 */
export async function loadVersioned(workbook: Workbook, key: string, known: number): Promise<unknown> {
  const stored = await workbook.getSetting(key);
  if (v.is(VERSIONED, stored) && stored.version > known) {
    throw badInput("savedByLaterRelease", { version: stored.version, known });
  }
  return stored ?? undefined;
}

/** As Excel gets it: in UTF-8, and as JSON inside a JSON string, where every quote is escaped. */
function encodedBytes(stored: unknown): number {
  return stored === undefined ? 0 : new TextEncoder().encode(JSON.stringify(JSON.stringify(stored))).length;
}

type Key = typeof BATCHES_KEY | typeof BASELINES_KEY;

/** The bytes by which saving it would pass the limit, or 0. A workbook that is already past it may stay so, or shrink. */
export async function excessOf(workbook: Workbook, key: Key, stored: Json): Promise<number> {
  const own = encodedBytes(stored);
  const other = encodedBytes(await workbook.getSetting(key === BATCHES_KEY ? BASELINES_KEY : BATCHES_KEY));
  const excess = own + other - MOST_STORED_BYTES;
  return excess > 0 && own > encodedBytes(await workbook.getSetting(key)) ? excess : 0;
}

export async function saveVersioned(workbook: Workbook, key: Key, stored: Json): Promise<void> {
  const [excess, limit] = [await excessOf(workbook, key, stored), MOST_STORED_BYTES / 1000];
  if (excess > 0) throw badInput("storedTooLarge", { size: limit + Math.ceil(excess / 1000), limit });
  await saveWithSheetIds(workbook, key, stored);
}

const SHEETS_KEY = "critsheet.sheets";
const SHEETS = v.object({ version: v.literal(1), ids: v.record(v.string(), v.string()) });

/** What the sheets were called when a setting that names them was last saved, if their ids last. */
export async function savedSheetIds(workbook: Workbook): Promise<SheetIds> {
  const stored = workbook.keepsSheetIds && (await workbook.getSetting(SHEETS_KEY));
  return v.is(SHEETS, stored) ? stored.ids : {};
}

/** The ids tell of a sheet that is renamed while Critsheet is not running. */
export async function saveWithSheetIds(workbook: Workbook, key: string, stored: Json): Promise<void> {
  await workbook.setSetting(key, stored);
  if (workbook.keepsSheetIds) await workbook.setSetting(SHEETS_KEY, { version: 1, ids: await workbook.sheetIds() });
}

/** Throws a `Problem` that says where `stored`, a part of the setting `key`, departs from the schema. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
  key: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return parsed.output;
  throw badInput("savedDamaged", { path: v.getDotPath(parsed.issues[0]) ?? key });
}
