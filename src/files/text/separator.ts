import Papa from "papaparse";

/** Least likely to occur inside a cell first, which settles a tie. */
const SEPARATORS = ["\t", ";", ","];
const SAMPLED_ROWS = 200;

export const QUOTED_FIELD = '"[^"]*(?:""[^"]*)*"';

/** For a regular expression with the `u` flag, since a file may name any character as its separator. */
export function patternOf(separator: string): string {
  return String.raw`\u{${separator.charCodeAt(0).toString(16)}}`;
}

interface Fit {
  readonly separator: string;
  readonly score: number;
  readonly width: number;
}

/** Rows that only another separator splits, lying between rows that this one does. Titles and notes lie outside. */
function rowsPassedOver(rows: readonly string[][]): number {
  const isSplit = (row: string[]): boolean => row.length > 1;
  const table = rows.slice(rows.findIndex(isSplit), rows.findLastIndex(isSplit) + 1);
  return table.filter((row) => !isSplit(row) && SEPARATORS.some((other) => row[0]?.includes(other))).length;
}

/** The right separator splits the most rows, header included, into the same number of cells. Titles are outvoted. */
function fitOf(text: string, separator: string): Fit {
  const { data } = Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    preview: SAMPLED_ROWS,
    fastMode: false,
  });
  // Under the wrong separator, the quotes round a cell are left in the middle of one.
  const cutsQuotedCell = (row: string[]): boolean => row.some((field) => /[\t;,]"[^"]*$/.test(field));
  const widths = data.filter((row) => row.length > 1 && !cutsQuotedCell(row)).map((row) => row.length);
  const rowsOf = (width: number): number => widths.filter((other) => other === width).length;
  const width = widths.reduce((usual, other) => (rowsOf(other) > rowsOf(usual) ? other : usual), 0);
  return { separator, score: widths.length + rowsOf(width) - 2 * rowsPassedOver(data), width };
}

/** Lists are written with bars too, so a bar separates only if it splits every row alike, the header included. */
function barFits(text: string): Fit[] {
  const lines = text.split("\n", SAMPLED_ROWS).filter((line) => line.trim() !== "");
  const widths = new Set(lines.map((line) => line.split("|").length));
  return lines.length > 1 && widths.size === 1 && !widths.has(1) && !widths.has(2) ? [fitOf(text, "|")] : [];
}

/** `text` has "\n" for every line end. */
export function detectSeparator(text: string): string {
  const fits = [...SEPARATORS.map((separator) => fitOf(text, separator)), ...barFits(text)].filter(
    (fit) => fit.width > 0,
  );
  return fits.sort((a, b) => b.score - a.score || b.width - a.width)[0]?.separator ?? ",";
}
