import type { Field } from "../../../../core/fields/field";
import type { BatchDraft } from "../../batch/batch";
import type { Located } from "../../../../runtime/batches/locate";
import type { Output } from "../../batch/output";
import type { SavedBatch } from "../../batch/saved";

/** What a run would do now. */
export interface Job extends Located {
  readonly draft: BatchDraft;
  readonly output: Output;
  /** Of all the table's batches. */
  readonly batchNames: readonly string[];
  /** The sheet whose results this one holds, unless it has since been given inputs of its own. */
  readonly resultsOf: string | undefined;
}

export type Change = (saved: SavedBatch) => SavedBatch;

/** What each part of the form is given. */
export interface FormProps {
  readonly job: Job;
  readonly edit: (change: Change) => void;
  /** Which fields the table may give, if not all. */
  readonly takes?: (field: Field) => boolean;
}

/** The row whose values the form shows. */
export function sampleRow({ rows, table }: Located): number | undefined {
  return rows[0] ?? table.rows[0];
}

/** Stays the same while the selection moves within one table. */
export function tableKeyOf({ table: { grid, area } }: Located): string {
  return `${grid.sheet} ${area.top} ${area.left}`;
}
