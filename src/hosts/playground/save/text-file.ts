/** A text file does not say which of its fields are numbers, so what is about to be saved is read again first. */
import type { Phrase } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import type { Sheet } from "../../../files/book";
import { changesAnything } from "../../../files/changes";
import { readBook, type OpenFile } from "../../../files/read";
import { typedCell } from "../../../files/text/typed-cell";
import { cellAddress } from "../../../tables/address";
import { cellAt, textOf, type Cell } from "../../../tables/cells";
import { cellArea } from "../../../workbook/areas";
import { positionsOf } from "../../../workbook/stored-cells";
import { phrase } from "../problems";
import { differencesOf } from "./differences";
import { isFormatted, type GridSheet, type Patched, type SaveRequest } from "./request";

/** The text "12" and the number 12 are the same field. */
function asField(cell: Cell): string {
  return textOf(typeof cell === "string" ? typedCell(cell) : cell);
}

function firstDifference(shown: Sheet, read: Sheet, file: string): Phrase | undefined {
  for (let row = 0; row < Math.max(shown.cells.length, read.cells.length); row++) {
    const end = Math.max(shown.cells[row]?.length ?? 0, read.cells[row]?.length ?? 0);
    for (let column = 0; column < end; column++) {
      const [value, other] = [cellAt(shown, row, column), cellAt(read, row, column)];
      if (value !== other && asField(value) !== asField(other))
        return phrase("textReadOtherwise", {
          file,
          cell: cellAddress(row, column),
          value: textOf(value),
          other: textOf(other),
        });
    }
  }
  return undefined;
}

function misreadingOf(bytes: Uint8Array, { book }: OpenFile, shown: Sheet, file: string): Phrase | undefined {
  const read = attempt(() => readBook(bytes, file, book.dialect?.encoding));
  if (isFailure(read)) return phrase("textNotReadable", { reason: read.phrase });
  return read.sheets[0] && firstDifference(shown, read.sheets[0], file);
}

function asText(grid: GridSheet): GridSheet {
  const cells = grid.cells.map((line, row) => {
    const dates = grid.dates[row];
    return dates ? line.map((cell, column) => dates[column] ?? cell) : line;
  });
  return { ...grid, cells, formulas: [] };
}

/** By address, the text that is saved for each date that a formula gives. */
export function calculatedDates({ formulas, dates }: GridSheet): Record<string, string> {
  const filled = formulas.flatMap(({ row, column, spill = cellArea(row, column) }) => positionsOf(spill));
  return Object.fromEntries(
    filled.flatMap(({ row, column }) => {
      const text = dates[row]?.[column];
      return text === undefined ? [] : [[cellAddress(row, column), text]];
    }),
  );
}

/** `name` is what the steps call the file's sheet. */
export function patchText(original: OpenFile, request: SaveRequest, name: string): Patched {
  const [grid] = request.sheets;
  if (!grid) return { bytes: undefined, asText: [], isPartial: true };
  const sheet = original.book.sheets[0]?.sheet ?? "";
  const [file, shown] = [original.reshape([{ kind: "rename", sheet, name }, ...request.steps]), asText(grid)];
  const sheets = file.book.sheets.map((text) => differencesOf(text, shown));
  const facts = { asText: [], isPartial: grid.formulas.length > 0 || isFormatted(grid) };
  if (request.steps.length === 0 && !sheets.some(changesAnything)) return { ...facts, bytes: undefined };
  const plain = file.patch({ sheets });
  const misreading = misreadingOf(plain, file, shown, request.name);
  if (!misreading) return { ...facts, bytes: plain };
  // Only now, since a game's own reader may not expect quotes.
  const explicit = file.patch({ sheets, isExplicit: true });
  const isRight = !misreadingOf(explicit, file, shown, request.name);
  return isRight ? { ...facts, bytes: explicit } : { ...facts, bytes: plain, misreading };
}
