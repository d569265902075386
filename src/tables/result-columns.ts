import { formatNumber, formatShare } from "../core/format";
import type { Language } from "../core/messages/catalog";
import { nameKey } from "../core/names";

/** What the figures of a column of results are. A column without one holds text. */
export type ResultUnit = "share" | "amount" | "count";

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

export function headerIn(language: Language, { name, zh, en = name }: ResultHeader): string {
  return language === "zh" ? zh : en;
}

/** Finds a column by either of its headers. */
export function oneOf<Column extends ResultHeader>(columns: readonly Column[]): (name: string) => Column | undefined {
  return (wanted) => columns.find(({ name, zh }) => [name, nameKey(zh)].includes(nameKey(wanted)));
}

/** A figure as people read it, in the pane, a terminal or a report. */
export function formatFigure(figure: number, unit: ResultUnit | undefined): string {
  if (unit === undefined) return String(figure);
  return unit === "share" ? formatShare(figure) : formatNumber(figure);
}

const MOST_DECIMALS = 8;

/** For a sheet: two decimals, or as many as keep the column's least figure from reading as 0. */
export function numberFormatOf(figures: readonly number[], unit: ResultUnit | undefined): string | undefined {
  if (unit === undefined) return undefined;
  if (unit === "count") return "#,##0";
  const scale = unit === "share" ? 100 : 1;
  const visible = figures.map((figure) => Math.abs(figure) * scale).filter((size) => size >= 10 ** -MOST_DECIMALS);
  const least = visible.reduce((a, b) => Math.min(a, b), 1);
  const decimals = "0".repeat(Math.max(2, Math.ceil(-Math.log10(least))));
  return unit === "share" ? `0.${decimals}%` : `#,##0.${decimals}`;
}

/** An id that spells a number is given as one, so that a lookup in the designer's own table finds it. */
export function asId(name: string): string | number {
  return String(Number(name)) === name && Number.isFinite(Number(name)) ? Number(name) : name;
}
