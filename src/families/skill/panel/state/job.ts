import { attempt, isFailure } from "../../../../core/messages/problem";
import type { ReadingProps } from "../../../../pane/reading";
import { withChoices, type BatchDraft } from "../../batch/batch";
import type { LinkedTable } from "../../join/link";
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
}

/** The row whose values the form shows. */
export function sampleRow({ rows, table }: Located): number | undefined {
  return rows[0] ?? table.rows[0];
}

export function readingOf({ job, edit }: FormProps): ReadingProps {
  return {
    table: job.table,
    binding: job.draft.batch.binding,
    mapping: job.draft.saved.mapping,
    row: sampleRow(job),
    canAdd: true,
    onChoose: (choices) => edit((saved) => withChoices(saved, choices)),
  };
}

export function linkedReadingOf({ edit }: FormProps, linked: LinkedTable): ReadingProps {
  const { side, link, batch } = linked;
  const picked = attempt(() => linked.pickedRows());
  return {
    table: batch.table,
    binding: batch.binding,
    mapping: link.mapping,
    row: isFailure(picked) ? undefined : picked[0],
    canAdd: true,
    takes: (field) => linked.takes(field),
    onChoose: (choices) =>
      edit((saved) => ({ ...saved, [side]: { ...link, mapping: { ...link.mapping, ...choices } } })),
  };
}

/** Stays the same while the selection moves within one table. */
export function tableKeyOf({ table: { grid, area } }: Located): string {
  return `${grid.sheet} ${area.top} ${area.left}`;
}
