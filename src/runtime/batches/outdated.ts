// Sheets of results that a rerun had to leave behind. Their figures must not pass for current, there or in what reads them.
import * as v from "valibot";
import { translator, type Language } from "../../core/messages/catalog";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { failureOf, isFailure } from "../../core/messages/problem";
import { cellArea, covers, rightOf } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { widthNeeded } from "../../workbook/formats";
import { requireWritableSheet } from "../../workbook/guards";
import { readersOf } from "../../workbook/readers";
import { entryOf, isOccupied, sameEntry } from "../../workbook/stored-cells";
import type { Entry, Workbook } from "../../workbook/workbook";
import { RESULT_TEXTS } from "../family/texts";
import { phrase } from "./problems";
import { withRenamedSheets } from "./sheet-names";
import type { StoredBatch } from "./store";

/** As a batch's record of what it wrote keeps them. */
export const LEFT_BEHIND = v.array(v.object({ sheet: v.string(), isMarked: v.boolean() }));
const HAS_LEFT_SOME = v.object({ written: v.object({ sheet: v.string(), outdated: LEFT_BEHIND }) });

/** In characters: the mark is long, and bold where it replaces a header. */
const SPARE_WIDTH = 5;
const MOST_READERS_NAMED = 10;

/**
 * Says in row 1 where the current results are: in place of our own first header, or else in the first empty cell.
 * Rejects if the sheet cannot be written.
 */
export async function markOutdated(
  workbook: Workbook,
  sheet: string,
  { current, header, language }: { readonly current: string; readonly header: Entry; readonly language: Language },
): Promise<Undo> {
  const { used } = await requireWritableSheet(workbook, sheet);
  const row = { top: 0, left: 0, rows: 1, columns: (used ? rightOf(used) : 0) + 1 };
  const [[cells = []], merges] = [await workbook.readCells(sheet, row), await workbook.merges(sheet, row)];
  const free = cells.findIndex(
    (cell, at) =>
      (!isOccupied(cell) || sameEntry(entryOf(cell), header)) && !merges.some((each) => covers(each, 0, at)),
  );
  const column = free < 0 ? Math.max(...merges.map(rightOf)) : free;
  const entry = translator(RESULT_TEXTS, language)("outdated", { sheet: current });
  // Its neighbour would cut it short.
  if (cells.slice(column + 1).some(isOccupied))
    await workbook.write(sheet, [{ area: cellArea(0, column), columnWidth: widthNeeded(entry) + SPARE_WIDTH }]);
  return changeCells(workbook, sheet, [{ row: 0, column, entry }]);
}

export interface OutdatedSheet {
  readonly batch: string;
  readonly sheet: string;
  /** Where the batch's results are now. */
  readonly current: string;
  /** The formulas that still read it, as `Sheet!A1`. */
  readonly cells: readonly string[];
  /** Whether an old figure may pass for current. */
  readonly misleads: boolean;
  /** All of this, for the designer. */
  readonly remark: Phrase;
}

function readsSheet(batch: StoredBatch, sheet: string): boolean {
  const inputs = { ...batch, written: undefined };
  return JSON.stringify(withRenamedSheets(inputs, new Map([[sheet, ""]]))) !== JSON.stringify(inputs);
}

/** Those that are still there. Only if there are any does it go through the workbook's formulas. */
export async function outdatedSheetsOf(
  workbook: Workbook,
  stored: readonly StoredBatch[],
  signal?: AbortSignal,
): Promise<OutdatedSheet[]> {
  const sheets = await workbook.sheetNames();
  const found = stored.flatMap((batch) => {
    if (!v.is(HAS_LEFT_SOME, batch)) return [];
    const { sheet: current, outdated } = batch.written;
    const there = outdated.filter(({ sheet }) => sheet !== current && sheets.includes(sheet));
    return there.map((each) => ({ ...each, batch: batch.name, current }));
  });
  if (found.length === 0) return [];
  const outdated = found.map(({ sheet }) => sheet);
  const readers = await readersOf(workbook, outdated, signal).catch(failureOf);
  return found.map(({ batch, sheet, current, isMarked }) => {
    const cells = isFailure(readers) ? [] : (readers.get(sheet) ?? []);
    const batches = stored.filter((each) => readsSheet(each, sheet)).map(({ name }) => name);
    const all = [...batches.map((name) => phrase("readerBatch", { name: excerpt(name) })), ...cells];
    const named = all.length > MOST_READERS_NAMED ? [...all.slice(0, MOST_READERS_NAMED), "…"] : all;
    const dangers = [
      ...(isMarked ? [] : [phrase("outdatedUnmarked")]),
      ...(all.length > 0 ? [phrase("outdatedStillRead", { count: all.length, readers: named, current })] : []),
      ...(isFailure(readers) ? [phrase("readersUnknown", { reason: readers.phrase })] : []),
    ];
    const remark = dangers.reduce(
      (first, then) => phrase("outdatedAnd", { first, then }),
      phrase("sheetOutdated", { sheet, current }),
    );
    return { batch, sheet, current, cells, misleads: dangers.length > 0, remark };
  });
}
