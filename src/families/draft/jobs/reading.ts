import { readDraft, type BoundDraft, type DraftRequest } from "../tables/read-draft";
import type { Table } from "../../../tables/table";
import { settingsOf, type SavedBatch } from "../../skill/batch/saved";

/** How a table is read as a pool, and the settings as typed. */
export type PoolReading = Pick<SavedBatch, "mapping" | "headers" | "settings">;

export function requestOf(table: Table, reading: PoolReading): DraftRequest {
  return { table, settings: settingsOf(reading.settings), mapping: reading.mapping, settledHeaders: reading.headers };
}

/** Throws a `Problem` for a bad row or setting. */
export function draftIn(table: Table, reading: PoolReading): BoundDraft {
  const bound = readDraft(requestOf(table, reading));
  bound.binding.inputs.refuseUnknownNames();
  return bound;
}
