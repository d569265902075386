import type { Vocabulary } from "../../core/fields/vocabulary";
import { cellAt, textOf, turnedMatrix, widthOf, type Grid } from "../cells";
import { filledCount, headerScore, isNumeric, type Line } from "./row-kinds";

/** Luban's tag for a table whose records are columns, in each of its spellings. */
const TURNED_TAG = /^##(?:.*[#|&])?(?:column|vertical|row[=:]false|orientation[=:](?:c|column|portrait))\b/i;
const LINES_SAMPLED = 60;
const FEWEST_FIELDS_DOWN = 3;

/** The columns at the grid's corner; none if a row there names two things, and so is a header. */
function columnsUnderNoHeader({ cells }: Grid, vocabulary: Vocabulary): Line[] {
  const corner = cells.slice(0, LINES_SAMPLED).map((line) => line.slice(0, LINES_SAMPLED));
  return corner.some((line) => headerScore(line, vocabulary) >= 2) ? [] : turnedMatrix(corner);
}

/** A column names several things, with at least two columns of numbers to its right. */
function namesRunDown(grid: Grid, vocabulary: Vocabulary): boolean {
  const columns = columnsUnderNoHeader(grid, vocabulary);
  const names = columns.findIndex((column) => headerScore(column, vocabulary) >= FEWEST_FIELDS_DOWN);
  const holdsValues = (column: Line): boolean => column.filter(isNumeric).length >= 2;
  return names >= 0 && columns.slice(names + 1).filter(holdsValues).length >= 2;
}

/**
 * Most of the first column is names, whatever stands beside them. That is a sure sign only where no record would have
 * such an id: an item is not called `weight`, but a skill may well be called `attack`.
 */
export function beginsWithNames(grid: Grid, vocabulary: Vocabulary): boolean {
  const [first = [], ...records] = columnsUnderNoHeader(grid, vocabulary).filter((column) => filledCount(column) > 0);
  const named = headerScore(first, vocabulary);
  return named >= 2 && 2 * named > filledCount(first) && records.length >= 2;
}

/** Whether each record of the grid is a column, with the names of the fields down the side. */
export function isTransposed(grid: Grid, vocabulary: Vocabulary): boolean {
  return TURNED_TAG.test(textOf(cellAt(grid, grid.top, grid.left)).trim()) || namesRunDown(grid, vocabulary);
}

export function turnedGrid({ sheet, top, left, cells, merges, numberFormats }: Grid): Grid {
  const width = widthOf(cells);
  const padded = cells.map((line) => Array.from({ length: width }, (_, column) => line[column] ?? null));
  return {
    sheet,
    top: left,
    left: top,
    cells: turnedMatrix(padded),
    turned: true,
    merges: merges && [...merges],
    numberFormats,
  };
}
