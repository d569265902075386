import { cellAt, widthOf, type Grid } from "../../tables/cells";
import type { Dialect } from "../book";
import type { CellEdits } from "../changes";
import { encodeLines, fieldText } from "../write-csv";
import { runsAsFormula } from "./formula-guard";
import { patternOf, QUOTED_FIELD } from "./separator";

/** A text file as it was read, with each row as it was spelt. */
export interface TextFile {
  readonly grid: Grid;
  readonly dialect: Dialect;
  readonly lines: readonly string[];
}

/** The fields of a row, each with the quotes that it came in. */
function speltFields(line: string, separator: string): string[] {
  if (!line.includes('"')) return line.split(separator);
  const edge = patternOf(separator);
  const field = new RegExp(`${edge}(${QUOTED_FIELD}\\s*?(?=${edge}|$)|[^${edge}]*)`, "gu");
  return [...`${separator}${line}`.matchAll(field)].map(([, spelt = ""]) => spelt);
}

/**
 * The file with its edits made. Other fields keep their spelling, so `1.50` stays `1.50`, unless a spreadsheet would
 * run them. Some exporters want as many fields in every row, so rows that had the full number keep up with new columns,
 * and last columns that the edits have emptied go.
 */
export function patchText({ grid, dialect, lines }: TextFile, edits: CellEdits): Uint8Array {
  const oldWidth = widthOf(grid.cells);
  let newWidth = edits.reduce((widest, row) => Math.max(widest, row?.length ?? 0), oldWidth);
  const isEmptied = (column: number): boolean =>
    edits.some((row) => row?.[column]) &&
    edits.every((row) => (row?.[column]?.value ?? null) === null) &&
    grid.cells.every((line, row) => (line[column] ?? null) === null || edits[row]?.[column]);
  while (newWidth > 1 && isEmptied(newWidth - 1)) newWidth--;
  const patched = Array.from({ length: Math.max(lines.length, edits.length) }, (_, row) => {
    const spelt = speltFields(lines[row] ?? "", dialect.separator);
    const width = edits[row] || spelt.length === oldWidth ? newWidth : Math.min(newWidth, spelt.length);
    const fields = Array.from({ length: width }, (_, column) => {
      const [edit, cell] = [edits[row]?.[column], cellAt(grid, row, column)];
      return edit || runsAsFormula(cell) ? fieldText(edit ? edit.value : cell, dialect) : (spelt[column] ?? "");
    });
    return fields.join(dialect.separator);
  });
  return encodeLines(patched, dialect);
}
