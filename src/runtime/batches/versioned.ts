import * as v from "valibot";
import { badInput } from "./problems";
import type { Workbook } from "../../workbook/workbook";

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
