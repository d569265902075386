import { cellAt, widthOf, type Cell } from "../../tables/cells";
import { moveCells, moveLines, type Line, type Lines } from "../reshape/move-cells";
import { isSameName, movesWholeLines, type CellStep, type Step } from "../reshape/steps";
import { decodeText, joinPieces, type Span } from "./codec";
import { fieldFinder, rowSpans, type TextFile } from "./patch-text";

interface Field extends Span {
  readonly row: number;
  readonly value: Cell;
}

/** What moved the sheet's cells, under whatever name it had. Cells that came from elsewhere are left to be patched in. */
function stepsOn(name: string, steps: readonly Step[]): CellStep[] {
  let sheet: string | undefined = name;
  return steps.flatMap((step) => {
    if (!isSameName(step.sheet, sheet) || step.kind === "copy") return [];
    if ("area" in step) return step.kind === "move" && !isSameName(step.to.sheet, sheet) ? [] : step;
    sheet = step.kind === "rename" ? step.name : undefined;
    return [];
  });
}

function lengthOf(line: Line<unknown> = []): number {
  return 1 + line.findLastIndex(Boolean);
}

/** Fields that are still neighbours stay one piece, since each piece is looked up in the bytes. */
function piecesOfRow(line: Line<Field>, separator: string): (Span | string)[] {
  const pieces: (Span | string)[] = [];
  line.forEach((field, column) => {
    const last = pieces.at(-1);
    if (
      field &&
      typeof last === "object" &&
      last.end + separator.length === field.start &&
      field.row === line[column - 1]?.row
    )
      pieces[pieces.length - 1] = { start: last.start, end: field.end };
    else pieces.push(...(column > 0 ? [separator] : []), ...(field ? [field] : []));
  });
  return pieces;
}

/** Every field goes where its cell went, with its own bytes. */
export function reshapeText(file: TextFile, steps: readonly Step[]): TextFile {
  const { grid, dialect, source } = file;
  const own = stepsOn(grid.sheet, steps);
  if (own.length === 0) return file;
  const [spans, fieldsOf, oldWidth] = [rowSpans(file), fieldFinder(file), widthOf(grid.cells)];
  let fields: Lines<Field> = spans.map((span, row) =>
    fieldsOf(span).map((field, column) => ({ ...field, row, value: cellAt(grid, row, column) })),
  );
  // Some exporters want as many fields in every row, so only the rows that had fewer may have fewer.
  let rows: Line<{ isShort: boolean; lineEnd: Span | undefined }> = spans.map(({ end }, row) => {
    const next = spans[row + 1];
    return { isShort: lengthOf(fields[row]) < oldWidth, lineEnd: next && { start: end, end: next.start } };
  });
  for (const step of own) {
    fields = moveCells(fields, step);
    if ("axis" in step && movesWholeLines(step, "rows")) rows = moveLines(rows, step);
  }

  const width = fields.reduce((widest, line) => Math.max(widest, lengthOf(line)), 1);
  const lines = Array.from({ length: 1 + fields.findLastIndex(lengthOf) }, (_, row) =>
    Array.from({ length: rows[row]?.isShort ? lengthOf(fields[row]) : width }, (_, column) => fields[row]?.[column]),
  );
  const pieces = lines.flatMap((line, row) => [
    ...piecesOfRow(line, dialect.separator),
    ...(row + 1 < lines.length ? [rows[row]?.lineEnd ?? dialect.lineEnd] : []),
  ]);
  const [head, tail] = [
    { start: 0, end: spans[0]?.start ?? 0 },
    { start: spans.at(-1)?.end ?? 0, end: source.text.length },
  ];
  const breaksIn = (field: Field | undefined): number =>
    (field && source.text.slice(field.start, field.end).match(/\r\n?|\n/g)?.length) ?? 0;
  const shown = lines.length > 0 ? lines : [[]];
  return {
    dialect,
    grid: { ...grid, cells: shown.map((line) => line.map((field) => field?.value ?? null)) },
    source: decodeText(joinPieces(source, [head, ...pieces, tail]), grid.sheet, source.encoding),
    lineCounts: shown.map((line) => line.reduce((count, field) => count + breaksIn(field), 1)),
  };
}
