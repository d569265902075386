import { cellAt, widthOf, type Cell, type Grid } from "../../tables/cells";
import type { Dialect, Sheet } from "../book";
import { isIdentical, type CellEdits } from "../changes";
import { explicitField, fieldText } from "../write-csv";
import { joinPieces, type Decoded, type Span } from "./codec";
import { patternOf, QUOTED_FIELD } from "./separator";

/** A text file as it was read. */
export interface TextFile {
  readonly grid: Sheet;
  readonly dialect: Dialect;
  readonly source: Decoded;
  /** How many lines of the text each row takes. */
  readonly lineCounts: readonly number[];
}

/** Where each row is in the text, without its line end. */
export function rowSpans({ source: { text }, dialect, lineCounts }: TextFile): Span[] {
  const line = /([^\r\n]*)(?:\r\n?|\n)?/y;
  line.lastIndex = dialect.bom ? 1 : 0;
  if (dialect.declaresSeparator) line.exec(text);
  return lineCounts.map((count) => {
    const start = line.lastIndex;
    for (let passed = 1; passed < count; passed++) line.exec(text);
    return { start, end: line.lastIndex + (line.exec(text)?.[1]?.length ?? 0) };
  });
}

/** Gives the fields of a row, each with the quotes that it came in. */
export function fieldFinder({ source: { text }, dialect: { separator } }: TextFile): (row: Span) => Span[] {
  const edge = patternOf(separator);
  const field = new RegExp(`${edge}( *${QUOTED_FIELD}\\s*?(?=${edge}|$)|[^${edge}]*)`, "gu");
  return ({ start, end }) =>
    [...`${separator}${text.slice(start, end)}`.matchAll(field)].map(({ index, 1: spelt = "" }) => ({
      start: start + index,
      end: start + index + spelt.length,
    }));
}

/** Last columns that the edits have emptied go. */
function widthAfter({ cells }: Grid, edits: CellEdits): number {
  let width = edits.reduce((widest, row) => Math.max(widest, row?.length ?? 0), widthOf(cells));
  const isEmptied = (column: number): boolean =>
    edits.some((row) => row?.[column]) &&
    edits.every((row) => (row?.[column]?.value ?? null) === null) &&
    cells.every((line, row) => (line[column] ?? null) === null || edits[row]?.[column]);
  while (width > 1 && isEmptied(width - 1)) width--;
  return width;
}

/**
 * The file with its edits made, and every other byte as it was: `1.50` stays `1.50`.
 * Some exporters want as many fields in every row, so rows that had the full number keep up with new columns.
 */
export function patchText(file: TextFile, edits: CellEdits, isExplicit = false): Uint8Array {
  const { grid, dialect, source } = file;
  const [spans, fieldsOf] = [rowSpans(file), fieldFinder(file)];
  const [oldWidth, newWidth] = [widthOf(grid.cells), widthAfter(grid, edits)];
  const cellsOf = (row: number): Cell[] =>
    Array.from({ length: newWidth }, (_, column) => {
      const edit = edits[row]?.[column];
      return edit ? edit.value : cellAt(grid, row, column);
    });
  let rows = Math.max(spans.length, edits.length);
  while (rows > 1 && edits[rows - 1] && cellsOf(rows - 1).every((cell) => cell === null)) rows--;

  const pieces: (Span | string)[] = [{ start: 0, end: spans[0]?.start ?? 0 }];
  const add = (piece: Span | string): void => {
    const [place, last] = [pieces.length - 1, pieces.at(-1)];
    if (typeof piece === "string" && typeof last === "string") pieces[place] = last + piece;
    else if (typeof piece === "object" && typeof last === "object" && last.end === piece.start)
      pieces[place] = { start: last.start, end: piece.end };
    else pieces.push(piece);
  };
  const between = (before?: Span, after?: Span): Span | undefined =>
    before && after && { start: before.end, end: after.start };

  const addRow = (row: number): void => {
    const cells = cellsOf(row);
    const fields = spans[row] ? fieldsOf(spans[row]) : [];
    const isKept = cells.map((cell, column) => isIdentical(cell === "" ? null : cell, cellAt(grid, row, column)));
    const isFull = isKept.includes(false) || fields.length === oldWidth;
    cells.slice(0, isFull ? newWidth : fields.length).forEach((cell, column) => {
      if (column > 0) add(between(fields[column - 1], fields[column]) ?? dialect.separator);
      const explicit = isExplicit ? explicitField(cell, dialect) : undefined;
      add(explicit ?? (isKept[column] ? fields[column] : undefined) ?? fieldText(cell, dialect));
    });
  };
  for (let row = 0; row < rows; row++) {
    const span = spans[row];
    if (row > 0) add(between(spans[row - 1], span) ?? dialect.lineEnd);
    if (span && !edits[row] && !isExplicit && newWidth === oldWidth) add(span);
    else addRow(row);
  }
  add({ start: spans.at(-1)?.end ?? 0, end: source.text.length });
  return joinPieces(source, pieces);
}
