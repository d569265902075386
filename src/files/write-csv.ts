import { textOf, type Cell, type Matrix } from "../tables/cells";
import type { DecimalMark, Dialect } from "./book";
import { encodeText } from "./text/codec";
import { isQuantity, isUnclear, withDecimalComma } from "./text/decimals";
import { withGuard } from "./text/formula-guard";

/** Without the byte-order mark, Excel reads UTF-8 as the computer's own code page. */
export const DEFAULT_DIALECT: Dialect = {
  encoding: "utf-8",
  bom: true,
  separator: ",",
  declaresSeparator: false,
  lineEnd: "\r\n",
  decimalMark: ".",
};

function numberText(value: number): string {
  // A long run of digits would be read back as an id.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

function fieldOf(cell: Cell, decimalMark: DecimalMark): string {
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (typeof cell === "number") return numberText(cell).replace(".", decimalMark);
  const text = textOf(cell);
  if (isQuantity(text)) return decimalMark === "," ? withDecimalComma(text) : text;
  return withGuard(text);
}

function quoted(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/** One field, quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function fieldText(cell: Cell, { separator, decimalMark }: Dialect): string {
  const field = fieldOf(cell, decimalMark);
  // Quoting the other separators too leaves a reader only one way to split a row.
  const needsQuotes = /[;\t"\r\n\uFEFF]|^ | $/.test(field) || field.includes(separator);
  return needsQuotes ? quoted(field) : field;
}

/** For a cell that could be taken for another, a field that cannot: `"101,102"` is no number, and 1.1250 is no 1,125. */
export function explicitField(cell: Cell, { decimalMark }: Dialect): string | undefined {
  if (typeof cell === "string") return /[,|]/.test(cell) ? quoted(withGuard(cell)) : undefined;
  return typeof cell === "number" && decimalMark === "." && isUnclear(String(cell)) ? `${cell}0` : undefined;
}

export function writeCsv(rows: Matrix, dialect: Dialect = DEFAULT_DIALECT): Uint8Array {
  const { separator, lineEnd, bom, encoding } = dialect;
  const lines = rows.map((row) => row.map((cell) => fieldText(cell, dialect)).join(separator));
  const declaration = dialect.declaresSeparator ? `sep=${separator}${lineEnd}` : "";
  return encodeText(`${bom ? "\uFEFF" : ""}${declaration}${lines.join(lineEnd)}${lineEnd}`, encoding);
}
