// How wide a column must be for what it shows. A number that does not fit shows as #### or 8.04E-01.
import { widthOfText } from "../core/format";
import { numberFormatOf, type ResultUnit } from "../tables/result-columns";
import { GENERAL_FORMAT, type Entry } from "./workbook";

/** A number format, or the one for each figure. */
export type CellFormat = string | ((figure: number) => string);

/** Each figure with the digits that it has in the pane. Without a unit, with all of its own. */
export function figuresIn(unit: ResultUnit | undefined): CellFormat {
  return (figure) => numberFormatOf(figure, unit);
}

export function formatFor(entry: Entry | undefined, format: CellFormat): string {
  if (typeof format === "string") return format;
  return typeof entry === "number" ? format(entry) : GENERAL_FORMAT;
}

/** In characters. A header is bold, and Univer's font is wider than Excel's. */
const MARGIN = 2;
const EXTRA_OF_A_CAPITAL = 0.3;
const GENERAL_DIGITS = 10;

function numberText(figure: number, numberFormat: string): string {
  if (numberFormat === GENERAL_FORMAT) return String(Number(figure.toPrecision(GENERAL_DIGITS)));
  const percent = numberFormat.endsWith("%") ? "%" : "";
  const decimals = /\.[0#]+/.exec(numberFormat)?.[0] ?? "";
  const whole = String(Math.ceil(Math.abs(figure) * (percent ? 100 : 1)));
  const commas = numberFormat.includes(",") ? ",".repeat((whole.length - 1) / 3) : "";
  return `${figure < 0 ? "-" : ""}${whole}${commas}${decimals}${percent}`;
}

/** The width that shows an entry whole. That of a formula's result is not known. */
export function widthNeeded(entry: Entry | undefined, format: CellFormat = GENERAL_FORMAT): number {
  if (entry === undefined || typeof entry === "object") return 0;
  const text = typeof entry === "number" ? numberText(entry, formatFor(entry, format)) : String(entry);
  return MARGIN + widthOfText(text) + Math.ceil((text.match(/[A-Z]/g)?.length ?? 0) * EXTRA_OF_A_CAPITAL);
}
