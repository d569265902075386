import Papa from "papaparse";
import { badInput } from "../problems";
import { NO_CONTENT, type Book, type Dialect } from "../book";
import { cellCounter, checkFitsSheet } from "../limits";
import { detectDecimals, withoutDigitGroups } from "./decimals";
import { decodeText } from "./decode";
import { withoutGuard } from "./formula-guard";
import type { TextFile } from "./patch-text";
import { detectSeparator, patternOf, QUOTED_FIELD } from "./separator";
import { typedCell } from "./typed-cell";

/** Excel obeys this first line and does not show it, so it is not a row. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?\n/i;
/** A quoted field is matched too, so that a line inside it is left alone. */
const CODE_FENCE = new RegExp(`((?:^|[,;\\t]) *${QUOTED_FIELD})|^\`{3}\\w*$`, "gm");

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
  if (!text.includes(`${separator} `)) return text;
  const edge = `[\\n${patternOf(separator)}]`;
  return text.replace(new RegExp(`(^|${edge}) *(${QUOTED_FIELD})(?= *(?:${edge}|$))`, "gu"), "$1$2");
}

function splitRows(text: string, separator: string, file: string): { rows: string[][]; lines: string[] } {
  const [rows, lines]: [string[][], string[]] = [[], []];
  let start = 0;
  const countCells = cellCounter(file);
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    // The fast mode splits the whole text at once, before any limit could stop it.
    fastMode: false,
    step: ({ data, errors, meta: { cursor } }) => {
      lines.push(text.slice(start, text[cursor - 1] === "\n" ? cursor - 1 : cursor));
      start = cursor;
      rows.push(data.map(withoutDigitGroups));
      if (errors.length > 0) throw badInput("fileQuoteUnclosed", { file, row: rows.length });
      checkFitsSheet(rows.length, data.length, file);
      countCells(data.length);
    },
  });
  return { rows, lines };
}

export function readText(bytes: Uint8Array, file: string, sheetName: string): TextFile & { readonly book: Book } {
  const { text, encoding, bom } = decodeText(bytes, file);
  const unix = withoutCodeFences(text.replace(/\r\n?/g, "\n"));
  const declaration = SEPARATOR_LINE.exec(unix);
  const table = unix.slice(declaration?.[0].length ?? 0, unix.endsWith("\n") ? -1 : undefined);
  if (table.trim() === "") throw badInput("fileEmpty", { file });

  const separator = declaration?.[1] ?? detectSeparator(table);
  const { rows, lines } = splitRows(withoutSpacesBeforeQuotes(table, separator), separator, file);
  const { mark, respell } = detectDecimals(rows, separator, file);
  const cells = rows.map((fields) => fields.map((field, column) => typedCell(withoutGuard(respell(field, column)))));
  const grid = { sheet: sheetName, cells, ...NO_CONTENT };
  const declaresSeparator = declaration !== null;
  const dialect = { encoding, bom, separator, declaresSeparator, lineEnd: lineEndOf(text), decimalMark: mark };
  return { book: { sheets: [grid], dialect }, grid, dialect, lines };
}
