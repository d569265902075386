import { useCallback } from "react";
import { CONFLICTS, DRAFT, REQUIRES, TAGS, WEIGHT } from "../engine/fields";
import type { Field } from "../../../core/fields/field";
import type { DraftBatch } from "../jobs/batch";
import { attempt, isFailure, type Failure } from "../../../core/messages/problem";
import { findPool } from "../tables/read-draft";
import { fieldOfHeader } from "../../../tables/headers";
import type { Table } from "../../../tables/table";
import { readUsedBlock } from "../../../workbook/read-rows";
import type { Workbook } from "../../../workbook/workbook";
import { usePane } from "../../../pane/context";
import { useFollowed } from "../../../pane/shell/use-sheet-follower";

const TELLING_FIELDS: readonly (Field | undefined)[] = [WEIGHT, TAGS, CONFLICTS, REQUIRES];

interface Found {
  readonly pool?: Table;
  /** The table under the selection, if its headers do not say that it is a pool. */
  readonly other?: Table;
}

interface FollowedPool extends Found {
  readonly hasRead: boolean;
  readonly failure?: Failure;
  readonly read: () => Promise<void>;
  readonly adopt: (table: Table) => void;
}

function looksLikePool({ columns }: Table): boolean {
  return columns.some(({ names }) => names.some((name) => TELLING_FIELDS.includes(fieldOfHeader(name, DRAFT))));
}

async function tableOn(workbook: Workbook, sheet: string, row: number): Promise<Table | undefined> {
  const block = (await workbook.sheetNames()).includes(sheet) && (await readUsedBlock(workbook, sheet));
  // No column is named, so that a spill of odds beside the pool is not taken for it.
  const table = block && attempt(() => findPool(block.grid, { near: { row, column: -1 } }));
  return !table || isFailure(table) || table.rows.length === 0 ? undefined : table;
}

/** Only the table's own cells, so that a formula that recalculates beside it starts no new study. */
function contentsOf({ grid, area }: Table): string {
  const [top, left] = [area.top - grid.top, area.left - grid.left];
  return JSON.stringify([
    grid.sheet,
    area,
    grid.cells.slice(top, top + area.rows).map((row) => row.slice(left, left + area.columns)),
  ]);
}

/** The pool under the selection. On any other sheet, such as that of the results, the last pool stays. */
async function find(workbook: Workbook, last: Table | undefined, saved: readonly string[]): Promise<Found> {
  const { sheet, areas } = await workbook.selection();
  const here = await tableOn(workbook, sheet, areas[0]?.top ?? 0);
  const isLast = sheet === last?.grid.sheet && here?.area.top === last.area.top;
  const isPool = here && (isLast || saved.includes(sheet) || looksLikePool(here));
  const pool = isPool ? here : last && (await tableOn(workbook, last.grid.sheet, last.area.top));
  const isSame = pool && last && contentsOf(pool) === contentsOf(last);
  return { pool: isSame ? last : pool, other: isPool ? undefined : here };
}

/** A sheet with a saved batch holds a pool, whatever its headers. */
export function usePool(batches: readonly DraftBatch[] | undefined): FollowedPool {
  const { workbook } = usePane();
  const { found, failure, read } = useFollowed<Found>(
    useCallback((last) => find(workbook, last?.pool, batches?.map(({ sheet }) => sheet) ?? []), [workbook, batches]),
  );
  const adopt = (pool: Table): void => void read(() => Promise.resolve({ pool }));
  return { ...found, hasRead: !!(found ?? failure), failure, read, adopt };
}
