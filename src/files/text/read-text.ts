import Papa from "papaparse";
import { NO_CONTENT, type Dialect } from "../book";
import { cellCounter, checkFitsSheet, FILE_LIMITS } from "../limits";
import { badInput } from "../problems";
import { decodeText } from "./codec";
import { detectDecimals, withoutDigitGroups, type IsText } from "./decimals";
import type { Encoding } from "./encodings";
import { withoutGuard } from "./formula-guard";
import type { TextFile } from "./patch-text";
import { detectSeparator, patternOf, QUOTED_FIELD } from "./separator";
import { sizeOfText } from "./size";
import { typedCell } from "./typed-cell";

const BOM = "\uFEFF";
/** Excel obeys this first line and does not show it, so it is not a row. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?\n/i;
/** A quoted field is matched too, so that a line inside it is left alone. */
const CODE_FENCE = new RegExp(`((?:^|[,;\\t]) *${QUOTED_FIELD})|^\`{3}\\w*$`, "gm");
const NEEDLESS_QUOTES = /(?:^|;)"(?:[^",;|\t\n ](?:[^",;|\t\n]*[^",;|\t\n ])?|-?0,\d+)"(?=;|$)/m;

/** One comes along when a table is copied from Markdown. Its line is kept, blank, so that rows keep their numbers. */
function withoutCodeFences(text: string): string {
  return text.includes("```") ? text.replace(CODE_FENCE, "$1") : text;
}

function lineEndOf(text: string): Dialect["lineEnd"] {
  // Excel breaks lines inside a cell with "\n" alone, so any "\r\n" is the file's own line end.
  if (text.includes("\r\n")) return "\r\n";
  return text.includes("\r") ? "\r" : "\n";
}

/** People type `axe, "sharp, heavy"`, where the space would turn the quotes into plain text and shift the row. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  if (!text.includes(' "')) return text;
  const edge = `[\\n${patternOf(separator)}]`;
  return text.replace(new RegExp(`(^|${edge}) *(${QUOTED_FIELD})(?= *(?:${edge}|$))`, "gu"), "$1$2");
}

function splitRows(text: string, separator: string, file: string): { rows: string[][]; lineCounts: number[] } {
  const [rows, lineCounts]: [string[][], number[]] = [[], []];
  const size = sizeOfText(text, separator, FILE_LIMITS.cells);
  checkFitsSheet(size.rows, size.columns, file);
  cellCounter(file)(size.cells);
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    // The fast mode holds a second copy of the whole text.
    fastMode: false,
    step: ({ data, errors }) => {
      lineCounts.push(data.reduce((lines, field) => lines + (field.match(/\n/g)?.length ?? 0), 1));
      rows.push(data.map(withoutDigitGroups));
      if (errors.length > 0) throw badInput("fileQuoteUnclosed", { file, row: rows.length });
    },
  });
  return { rows, lineCounts };
}

/**
 * Between semicolons a comma needs no quotes, so `"101,102"` is text. That is no sign in a file that also quotes what
 * has nothing to protect, or a number such as 0,5.
 */
function quotedTextIn(table: string, separator: string): IsText {
  const isSign = separator === ";" && table.includes('"') && !NEEDLESS_QUOTES.test(table);
  if (!isSign) return () => false;
  const isQuoted: boolean[][] = [[]];
  for (const [, field = "", end] of table.matchAll(new RegExp(`(${QUOTED_FIELD}[^;\\n]*|[^;\\n]*)([;\\n]|$)`, "g"))) {
    isQuoted.at(-1)?.push(field.startsWith('"'));
    if (end === "\n") isQuoted.push([]);
  }
  return (row, column) => isQuoted[row]?.[column] === true;
}

/** A file's text, ready to be split into rows. */
function tableIn(text: string, file: string): { tidy: string; separator: string; declaresSeparator: boolean } {
  const unix = withoutCodeFences(text.slice(text.startsWith(BOM) ? 1 : 0).replace(/\r\n?/g, "\n"));
  const zero = unix.indexOf("\0");
  if (zero >= 0) throw badInput("fileZeroCharacter", { file, line: unix.slice(0, zero).split("\n").length });
  const declaration = SEPARATOR_LINE.exec(unix);
  const table = unix.slice(declaration?.[0].length ?? 0, unix.endsWith("\n") ? -1 : undefined);
  if (table.trim() === "") throw badInput("fileEmpty", { file });
  const separator = declaration?.[1] ?? detectSeparator(table);
  return { tidy: withoutSpacesBeforeQuotes(table, separator), separator, declaresSeparator: declaration !== null };
}

/** Never more than the file has. It stops once the count is past `enough`. */
export function fewestCellsInText(bytes: Uint8Array, file: string, enough: number, chosen?: Encoding): number {
  const { tidy, separator } = tableIn(decodeText(bytes, file, chosen).text, file);
  return sizeOfText(tidy, separator, enough).cells;
}

export function readText(bytes: Uint8Array, file: string, sheetName: string, chosen?: Encoding): TextFile {
  const source = decodeText(bytes, file, chosen);
  const { text, encoding } = source;
  const { tidy, separator, declaresSeparator } = tableIn(text, file);
  const { rows, lineCounts } = splitRows(tidy, separator, file);
  const { mark, respell } = detectDecimals(rows, separator, file, quotedTextIn(tidy, separator));
  const cells = rows.map((fields, row) =>
    fields.map((field, column) => typedCell(withoutGuard(respell(field, row, column)))),
  );
  const grid = { sheet: sheetName, cells, isDelimited: true, ...NO_CONTENT };
  const bom = text.startsWith(BOM);
  const dialect = { encoding, bom, separator, declaresSeparator, lineEnd: lineEndOf(text), decimalMark: mark };
  return { grid, dialect, source, lineCounts };
}
