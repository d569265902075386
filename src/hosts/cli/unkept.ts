// Results of ours that no batch keeps, and that `recalc` therefore cannot bring up to date.
import type { Phrase } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { linesWith, unkeptLabelsOn } from "../../families/skill/batch/adopt";
import { resultLabelsOf, skillBatchesAmong } from "../../families/skill/batch/saved";
import type { OutdatedSheet } from "../../runtime/batches/outdated";
import { BATCHES_KEY, loadStored, resultSheetsOf } from "../../runtime/batches/store";
import { hasRecord } from "../../runtime/family/places";
import type { Cell, Grid } from "../../tables/cells";
import { commandLabelsIn, NOTE_LABEL } from "../../tables/layout/own-labels";
import type { Workbook } from "../../workbook/workbook";
import { phrase } from "./problems";

export interface UnkeptResults {
  readonly sheet: string;
  /** None if they are the whole sheet. */
  readonly columns: readonly string[];
  /** A batch wrote them, and was dropped without the designer's knowledge. */
  readonly isLost: boolean;
  readonly remark: Phrase;
}

function plainLabelsOn(grid: Grid): string[] {
  const isNote = (cell: Cell): boolean => typeof cell === "string" && cell.includes(NOTE_LABEL);
  return linesWith(grid, isNote).flatMap((line) => commandLabelsIn(line).own.map(({ text }) => text));
}

export async function unkeptResultsIn(
  workbook: Workbook,
  grids: readonly Grid[],
  outdated: readonly OutdatedSheet[],
): Promise<UnkeptResults[]> {
  const stored = await loadStored(workbook);
  const batches = attempt(() => skillBatchesAmong(stored));
  // A damaged batch is reported as such, and its columns cannot be told.
  if (isFailure(batches)) return [];
  // Deleting the last batch leaves an empty list, whereas another program drops the list itself.
  const isLost = ((await workbook.getSetting(BATCHES_KEY)) ?? undefined) === undefined;
  const known = [...resultSheetsOf(stored), ...outdated.map(({ sheet }) => sheet)];
  const sheets = grids.map(({ sheet }) => sheet);
  return grids.flatMap((grid) => {
    const { sheet } = grid;
    // Results that were saved alone have no tables to fall behind.
    if (known.includes(sheet) || (grids.length === 1 && hasRecord(grid))) return [];
    const found = (columns: readonly string[], wasLost: boolean): UnkeptResults => {
      const results =
        columns.length > 0 ? phrase("columnsOnSheet", { sheet, columns }) : phrase("wholeSheet", { sheet });
      return {
        sheet,
        columns,
        isLost: wasLost,
        remark: phrase(wasLost ? "resultsLost" : "resultsUnkept", { results }),
      };
    };
    if (hasRecord(grid)) return [found([], isLost)];
    const kept = resultLabelsOf(batches.filter((batch) => batch.sheet === sheet || !sheets.includes(batch.sheet)));
    const [labelled, plain] = [unkeptLabelsOn(grid, kept), plainLabelsOn(grid)];
    return [found(labelled, isLost), found(plain, false)].filter(({ columns }) => columns.length > 0);
  });
}
