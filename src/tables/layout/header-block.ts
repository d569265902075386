import type { Vocabulary } from "../../core/fields/vocabulary";
import { tryParseFormula } from "../../core/formula/parse";
import { nameKey } from "../../core/names";
import { textOf, type Matrix } from "../cells";
import {
  filledCount,
  headerScore,
  isAudienceRow,
  isEmpty,
  isMark,
  isNumberType,
  isNumeric,
  isTypeRow,
  isUnitRow,
  isWords,
  meaningOf,
  type Line,
  isFlag,
  isNamedFlagRow,
  isOptionRow,
} from "./row-kinds";

/** Rows here count from the grid's first. */
export interface HeaderBlock {
  readonly first: number;
  readonly last: number;
  /** The rows that name columns, as opposed to giving types or options. */
  readonly nameRows: readonly number[];
}

const MOST_HEADER_ROWS = 12;
/** Filled rows searched for a table's header, and rows sampled to learn what a column holds. */
const ROWS_SEARCHED = 60;
const LARGEST_FLAG = 3;

function lineAt(cells: Matrix, row: number): Line {
  return cells[row] ?? [];
}

/** A row of data may name one field by chance, but not where the next row has numbers and it has only words. */
function labelsNumbers(line: Line, next: Line, vocabulary: Vocabulary): boolean {
  const columns = next.flatMap((cell, column) => (isNumeric(cell) ? [column] : []));
  return (
    headerScore(
      columns.map((column) => line[column] ?? null),
      vocabulary,
    ) > 0 && areLabels(line, columns)
  );
}

/** A second table on a sheet starts after a blank row, and perhaps a title, with a row of names that we know. */
export function startsAnotherTable(cells: Matrix, row: number, vocabulary: Vocabulary): boolean {
  const filledAbove = (distance: number): number => filledCount(lineAt(cells, row - distance));
  const followsGap = filledAbove(1) === 0 || (filledAbove(1) === 1 && filledAbove(2) === 0);
  const line = lineAt(cells, row);
  if (!followsGap || line.some(isNumeric)) return false;
  const score = headerScore(line, vocabulary);
  return score >= 2 || (score === 1 && labelsNumbers(line, lineAt(cells, row + 1), vocabulary));
}

/** The row that names the most fields; failing any, the widest row of words that comes before the numbers. */
function bestHeaderRow(cells: Matrix, vocabulary: Vocabulary): number | undefined {
  let best: { row: number; rank: number } | undefined;
  let sawNumbers = false;
  for (let row = 0, seen = 0; row < cells.length && seen < ROWS_SEARCHED; row++) {
    const line = lineAt(cells, row);
    if (filledCount(line) === 0) continue;
    seen++;
    const score = headerScore(line, vocabulary);
    const hasNumbers = line.some(isNumeric);
    const isCandidate = score > 0 || (score === 0 && !hasNumbers && !isTypeRow(line));
    const width = filledCount(line);
    // A title of one cell, or a row of data, may name a field by chance.
    const isDoubtful = score === 1 && (width === 1 || hasNumbers);
    const byWidth = sawNumbers ? 0 : width / (width + 1);
    const rank = isDoubtful ? 0.6 : score > 0 ? score : byWidth;
    if (isCandidate && rank > (best?.rank ?? -1)) best = { row, rank };
    sawNumbers ||= hasNumbers && width > 2;
    if (best && best.rank >= 2 && row > best.row + 1 && startsAnotherTable(cells, row + 1, vocabulary)) break;
  }
  return best?.row;
}

/** The main header row of the table that holds `nearRow`, or else of the one that names the most fields. */
export function findHeaderRow(cells: Matrix, vocabulary: Vocabulary, nearRow?: number): number | undefined {
  if (nearRow === undefined) return bestHeaderRow(cells, vocabulary);
  let start = Math.min(nearRow, cells.length - 1);
  while (start > 0 && !startsAnotherTable(cells, start, vocabulary)) start--;
  let header = start > 0 ? start : undefined;
  // A header that only repeats the one above it goes on with that table.
  for (let row = start - 1; header !== undefined && row >= 0; row--) {
    if (isSameLine(lineAt(cells, row), lineAt(cells, header))) header = row;
    else if (startsAnotherTable(cells, row, vocabulary)) break;
  }
  if (header !== undefined) return header;
  // The row is in the first table, unless all that stands before the next header is a title or some settings.
  const next = cells.findIndex((_, row) => row > nearRow && startsAnotherTable(cells, row, vocabulary));
  const first = next < 0 ? undefined : bestHeaderRow(cells.slice(0, next), vocabulary);
  const isTable =
    first !== undefined && headerScore(lineAt(cells, first), vocabulary) >= 2 && !lineAt(cells, first).some(isNumeric);
  return isTable ? first : bestHeaderRow(cells, vocabulary);
}

export function isSameLine(one: Line, other: Line): boolean {
  const key = (cell: Line[number] | undefined): string =>
    typeof cell === "number" ? textOf(cell) : isEmpty(cell) ? "" : nameKey(textOf(cell));
  const [longer, shorter] = one.length < other.length ? [other, one] : [one, other];
  return longer.every((cell, column) => cell === shorter[column] || key(cell) === key(shorter[column]));
}

function columnsHolding(cells: Matrix, below: number, holds: (cell: Line[number]) => boolean): number[] {
  const counts: number[] = [];
  for (const line of cells.slice(below + 1, below + 1 + ROWS_SEARCHED)) {
    line.forEach(
      (cell, column) => (counts[column] = (counts[column] ?? 0) + (isEmpty(cell) ? 0 : holds(cell) ? 1 : -1)),
    );
  }
  return counts.flatMap((count, column) => (count > 0 ? [column] : []));
}

/** Words that could not be a value: "n/a" twice is a bad row of data, and `2d6` is a good one. */
function areLabels(line: Line, columns: readonly number[]): boolean {
  const texts = columns.map((column) => line[column]).filter(isWords);
  const isValue = (text: string): boolean => /\d/.test(text) && (tryParseFormula(text)?.kind ?? "name") !== "name";
  return texts.length >= Math.max(2, 0.8 * columns.length) && new Set(texts).size > 1 && !texts.some(isValue);
}

/** Small whole numbers throughout, even where the rows below hold words. */
function isFlagRow(cells: Matrix, row: number): boolean {
  const line = lineAt(cells, row);
  const isSmall = (cell: Line[number]): boolean =>
    Number.isInteger(Number(cell)) && Math.abs(Number(cell)) <= LARGEST_FLAG;
  if (!line.every((cell) => isEmpty(cell) || isSmall(cell))) return false;
  return columnsHolding(cells, row, isWords).some((column) => isNumeric(line[column]));
}

/** Rows of switches under any names, where a row of labels follows them. */
function flagsLeadToLabels(cells: Matrix, row: number, types: Line): boolean {
  const ahead = cells.slice(row, row + MOST_HEADER_ROWS);
  const labels = ahead.findIndex(([name, ...flags]) => !isWords(name) || !flags.every(isFlag));
  const numberColumns = types.flatMap((cell, column) => (isNumberType(cell) ? [column] : []));
  return labels > 0 && areLabels(ahead[labels] ?? [], numberColumns);
}

function continuesHeader(
  cells: Matrix,
  row: number,
  main: Line,
  types: Line | undefined,
  vocabulary: Vocabulary,
): boolean {
  const line = lineAt(cells, row);
  if (filledCount(line) === 0) return false;
  if ((isMark(main[0]) && isMark(line[0])) || isTypeRow(line) || isUnitRow(line)) return true;
  // Ids such as "s" and "e" pass for audiences, but a header is not a table's last row.
  if (isAudienceRow(line) && (types || row + 1 < cells.length)) return true;
  if (types && (isFlagRow(cells, row) || isNamedFlagRow(line) || isOptionRow(line))) return true;
  if (types && flagsLeadToLabels(cells, row, types)) return true;
  if (line.some(isNumeric)) return false;
  if (!types && [1, 2].some((ahead) => isTypeRow(lineAt(cells, row + ahead)))) return true;
  const twins = line.filter((cell, column) => {
    const meaning = meaningOf(cell, vocabulary);
    return meaning !== undefined && meaning === meaningOf(main[column], vocabulary);
  });
  const numberColumns = types?.flatMap((cell, column) => (isNumberType(cell) ? [column] : []));
  const isNamed = (column: number): boolean => !isEmpty(main[column]) || !isEmpty(line[column]);
  return twins.length >= 2 || areLabels(line, numberColumns ?? columnsHolding(cells, row, isNumeric).filter(isNamed));
}

/** All the header rows around the main one. */
export function headerBlockAround(cells: Matrix, mainRow: number, vocabulary: Vocabulary): HeaderBlock {
  const main = lineAt(cells, mainRow);
  const widthOf = (line: Line): number => filledCount(line.filter((cell) => cell !== "#"));
  const isWide = (line: Line): boolean => 2 * widthOf(line) >= widthOf(main) && widthOf(line) > 1;
  const leadsHeader = (line: Line): boolean =>
    (isMark(main[0]) && isMark(line[0])) || (isWide(line) && !line.some(isNumeric));
  let [first, last] = [mainRow, mainRow];
  while (first > 0 && mainRow - first < MOST_HEADER_ROWS && leadsHeader(lineAt(cells, first - 1))) first--;
  const typeRow = (): Line | undefined => cells.slice(first, last + 1).find(isTypeRow);
  while (last - mainRow < MOST_HEADER_ROWS && continuesHeader(cells, last + 1, main, typeRow(), vocabulary)) last++;

  const namesColumns = (row: number): boolean => {
    const line = lineAt(cells, row);
    const isSwitches = row > mainRow && (isOptionRow(line) || line.slice(1).every(isFlag));
    const isOptions =
      isTypeRow(line) || isUnitRow(line) || isAudienceRow(line) || /^##(?:type|group)/.test(textOf(line[0]));
    const isTitle = row < mainRow && line.filter((cell) => isWords(cell) && !isMark(cell)).length <= 1;
    return row === mainRow || !(isOptions || isSwitches || isTitle || line.some(isNumeric));
  };
  const rows = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return { first, last, nameRows: rows.filter(namesColumns) };
}
