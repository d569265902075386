import { badInput } from "./problems";
import { cellAddress } from "../tables/address";
import { hiddenAmong } from "./read-rows";
import { holds, readAround, type CellLookup, type Position } from "./stored-cells";
import type { Entry, Patch, Workbook } from "./workbook";

const MOST_CHARACTERS = 32_767;

export interface Edit extends Position {
  readonly entry: Entry;
  readonly numberFormat: string;
}

/** Refuses text that no cell can hold. A number that is not finite becomes an error, lest it show as 0. */
export function storable({ row, column }: Position, entry: Entry): Entry {
  if (typeof entry === "string" && entry.length > MOST_CHARACTERS) {
    throw badInput("textTooLongForCell", {
      cell: cellAddress(row, column),
      length: entry.length,
      limit: MOST_CHARACTERS,
    });
  }
  return typeof entry === "number" && !Number.isFinite(entry) ? { error: "#NUM!" } : entry;
}

/** Neighbouring edits of one row. */
type Strip = [Edit, ...Edit[]];

function stripsOf(edits: readonly Edit[]): Strip[] {
  const strips: Strip[] = [];
  for (const edit of [...edits].sort((a, b) => a.row - b.row || a.column - b.column)) {
    const strip = strips.at(-1);
    if (strip && strip[0].row === edit.row && strip[0].column + strip.length === edit.column) strip.push(edit);
    else strips.push([edit]);
  }
  return strips;
}

/**
 * The fewest rectangles that cover the edits and nothing else. Excel has put a block written across filtered rows
 * into the wrong rows, so a hidden row is always a rectangle of its own.
 */
export function patchesOf(edits: readonly Edit[], hidden: ReadonlySet<number>): Patch[] {
  const blocks: [Strip, ...Strip[]][] = [];
  const latestAtColumn = new Map<number, (typeof blocks)[number]>();
  for (const strip of stripsOf(edits)) {
    const { row, column } = strip[0];
    const above = latestAtColumn.get(column);
    const fits = above && above[0].length === strip.length && above[0][0].row + above.length === row;
    if (fits && !hidden.has(row) && !hidden.has(row - 1)) {
      above.push(strip);
    } else {
      const block: [Strip] = [strip];
      blocks.push(block);
      latestAtColumn.set(column, block);
    }
  }
  return blocks.map((block) => ({
    area: { top: block[0][0].row, left: block[0][0].column, rows: block.length, columns: block[0].length },
    entries: block.map((strip) => strip.map((edit) => edit.entry)),
    numberFormats: block.map((strip) => strip.map((edit) => edit.numberFormat)),
  }));
}

/** Writes the edits and reads them back. Gives the cells as they now stand. */
export async function writeAndVerify(workbook: Workbook, sheet: string, edits: readonly Edit[]): Promise<CellLookup> {
  const rows = edits.map(({ row }) => row);
  await workbook.write(sheet, patchesOf(edits, await hiddenAmong(workbook, sheet, rows)));
  const written = await readAround(workbook, sheet, edits);
  const lost = edits.find((edit) => !holds(written(edit), edit.entry));
  if (lost) throw badInput("writeNotKept", { cell: cellAddress(lost.row, lost.column) });
  return written;
}
