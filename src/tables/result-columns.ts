import { formatChance, formatFactor, formatNumber, formatShare } from "../core/format";
import type { Language, Text } from "../core/messages/catalog";
import { nameKey } from "../core/names";

/** What the figures of a column of results are. A column without one holds text, or the designer's own values. */
export type ResultUnit = "share" | "chance" | "amount" | "count" | "factor";

/** A column of results. */
export interface ResultHeader {
  /** The header in every language, unless Chinese is asked for. */
  readonly name: string;
  readonly zh: string;
  /** For a column that no formula asks for by name. */
  readonly en?: string;
  readonly unit?: ResultUnit;
  /** The Chinese of our own words in it, such as verdicts, for where people read them. */
  readonly terms?: Readonly<Record<string, string>>;
}

export const ID_COLUMN = { name: "id", zh: "编号" } as const;

/** In order, from each one's name, and its Chinese header with its unit or its terms. */
export function resultColumns(
  byName: Readonly<Record<string, string | readonly [string, ResultUnit | ResultHeader["terms"]]>>,
): ResultHeader[] {
  return Object.entries(byName).map(([name, rest]) =>
    typeof rest === "string"
      ? { name, zh: rest }
      : { name, zh: rest[0], [typeof rest[1] === "string" ? "unit" : "terms"]: rest[1] },
  );
}

/** Terms, from a catalogue that has a text for each word. */
export function chineseOf(texts: Readonly<Record<string, Text>>): NonNullable<ResultHeader["terms"]> {
  return Object.fromEntries(Object.entries(texts).map(([term, { zh }]) => [term, zh]));
}

export function headerIn(language: Language, { name, zh, en = name }: ResultHeader): string {
  return language === "zh" ? zh : en;
}

/** Finds a column by either of its headers. */
export function oneOf<Column extends ResultHeader>(columns: readonly Column[]): (name: string) => Column | undefined {
  return (wanted) => columns.find(({ name, zh }) => [name, nameKey(zh)].includes(nameKey(wanted)));
}

/** A column's cell with our own words in it translated, such as the verdict `up` or the mix `random+greedy`. */
export function inTerms<Value>(
  language: Language,
  { terms }: Pick<ResultHeader, "terms">,
  cell: Value,
): Value | string {
  if (language !== "zh" || !terms || typeof cell !== "string") return cell;
  return cell.replace(/(?<!\.)\b[a-z_]+\b/g, (term) => (Object.hasOwn(terms, term) && terms[term]) || term);
}

const FORMATTERS: Readonly<Record<ResultUnit, (figure: number) => string>> = {
  share: formatShare,
  chance: formatChance,
  amount: formatNumber,
  count: formatNumber,
  factor: formatFactor,
};

/** A figure as people read it, in the pane, a terminal or a report. */
export function formatFigure(figure: number, unit: ResultUnit | undefined): string {
  return unit === undefined ? String(figure) : FORMATTERS[unit](figure);
}

export function isPercentage(unit: ResultUnit | undefined): boolean {
  return unit === "share" || unit === "chance";
}

/** A figure that needs more is noise of floating point, and reads as 0. */
const MOST_DECIMALS = 12;

function decimalsIn(text: string): number {
  const [, fraction = "", power = "0"] = /(?:\.(\d+))?(?:e([+-]?\d+))?%?$/i.exec(text) ?? [];
  return Math.max(0, fraction.length - Number(power));
}

/** The number format under which a cell shows the digits of `formatFigure`, and never a power of ten. */
export function numberFormatOf(figure: number, unit: ResultUnit | undefined): string {
  const needed = decimalsIn(formatFigure(unit ? figure : Number(figure.toPrecision(MOST_DECIMALS)), unit));
  const least = unit === undefined || unit === "count" ? 0 : 2;
  const decimals = needed > MOST_DECIMALS && unit ? least : Math.max(least, needed);
  const digits = decimals > 0 ? `0.${"0".repeat(decimals)}` : "0";
  if (unit === undefined) return digits;
  return isPercentage(unit) ? `${digits}%` : `#,##${digits}`;
}

/** An id that spells a number is given as one, so that a lookup in the designer's own table finds it. */
export function asId(name: string): string | number {
  return String(Number(name)) === name && Number.isFinite(Number(name)) ? Number(name) : name;
}
