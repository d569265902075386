import type { GenericSchema } from "valibot";
import type { Text } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import type { Grid } from "../../tables/cells";
import type { Undo } from "../../workbook/change";
import type { Workbook } from "../../workbook/workbook";
import type { CheckedTable } from "../check/finding";
import type { Running } from "../workers/pool";
import type { StoredBatch } from "./store";

export type RerunOptions = Running;

export interface Rerun {
  /** With the record of this run, which the caller saves. */
  readonly saved: StoredBatch;
  /** Of the rows that were run, those that failed. */
  readonly failed: number;
  readonly undo: Undo;
}

/** How a batch's written results stand against its inputs as they are now. */
export interface Standing {
  readonly rows: number;
  /** Rows whose inputs or written results have changed. A batch that can only run whole counts all or none. */
  readonly stale: number;
  /** Rows that are not stale, but whose input is bad. */
  readonly failing?: number;
  /** Of old results that no rerun can reach. */
  readonly warning?: Phrase;
  /** Brings the stale rows up to date, overwriting nothing of the designer's. */
  rerun(options: RerunOptions): Promise<Rerun>;
}

/** A kind of saved batch. Every family that has tables has one, which the Workbook tab and `critsheet recalc` rerun. */
export interface BatchKind<Saved extends StoredBatch = StoredBatch> {
  /** As stored, so it never changes. */
  readonly kind: string;
  readonly label: Text;
  readonly schema: GenericSchema<unknown, Saved>;
  /** Where its main input is. */
  sheetOf(saved: Saved): string;
  /** For a kind that takes any table row by row: every table of some sheets, as it would read them. */
  tablesIn?(grids: readonly Grid[], stored: readonly StoredBatch[]): CheckedTable[];
  /** Simulates nothing. `undefined` if it has written nothing yet. Rejects with a `Problem` if it cannot run. */
  inspect(workbook: Workbook, saved: Saved, signal?: AbortSignal): Promise<Standing | undefined>;
}
