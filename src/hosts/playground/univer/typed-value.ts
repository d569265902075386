// What typed or pasted text means. Game tables are full of text that a spreadsheet would take for a number or a date.
import { getNumfmtParseValueFilter, isTextFormat, numfmt } from "@univerjs/presets";
import type { DecimalMark } from "../../../files/book";
import { withDecimalPoint } from "../../../files/text/decimals";
import { typedCell } from "../../../files/text/typed-cell";
import type { Cell } from "../../../tables/cells";

interface TypedValue {
  readonly value: Cell;
  /** The format that the cell needs in order to show it as it was typed, if its own does not. */
  readonly numberFormat?: string;
}

interface TypedInto {
  readonly numberFormat: string | undefined;
  /** Of the text file that the sheet is saved to, if it is. */
  readonly decimalMark: DecimalMark | undefined;
}

/** Excel keeps no more digits of a number. */
const LONG_ID = /^-?\d{16,}$/;
const LOOSE_NUMBER = /^[+-]?(?:(?:0|[1-9]\d{0,14})\.?|(?:0|[1-9]\d*)?\.\d+)$/;
const PERCENTAGE = /^[+-]?[\d.]+ ?%$/;
const WHOLE_DATE = /^(?:19|20|21)\d\d([-/])\d\d?\1\d\d?(?: \d\d?:\d\d(?::\d\d)?)?$/;

function kindOf(pattern: string | undefined): string {
  const { isDate, type } = numfmt.getFormatInfo(pattern ?? "General");
  return isDate ? "date" : type;
}

/** A percentage, a date with its year, or whatever is typed the way that the cell's own format shows it. */
function formattedNumber(text: string, numberFormat: string | undefined): TypedValue | undefined {
  const { v: value, z: pattern } = getNumfmtParseValueFilter(text) ?? {};
  if (typeof value !== "number" || pattern === undefined) return undefined;
  if (kindOf(pattern) === kindOf(numberFormat)) return { value };
  return PERCENTAGE.test(text) || WHOLE_DATE.test(text) ? { value, numberFormat: pattern } : undefined;
}

export function typedValue(text: string, { numberFormat, decimalMark }: TypedInto): TypedValue {
  if (isTextFormat(numberFormat)) return { value: text };
  const plain = text.normalize("NFKC").trim();
  // A text file has no formats, so a cell must be what opening the saved file would make of it.
  if (decimalMark) {
    const number = typedCell(decimalMark === "," ? withDecimalPoint(plain) : plain);
    return { value: typeof number === "number" ? number : typedCell(text) };
  }
  if (LONG_ID.test(plain)) return { value: text };
  if (/^(true|false)$/i.test(plain)) return { value: plain.toLowerCase() === "true" };
  const cell = typedCell(plain);
  if (typeof cell === "number" || LOOSE_NUMBER.test(plain)) return { value: Number(plain) };
  return formattedNumber(plain, numberFormat) ?? { value: typedCell(text) };
}
