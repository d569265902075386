import type { Field } from "../../core/fields/field";
import { spellName } from "../../core/formula/parse";
import type { Phrase } from "../../core/messages/phrase";
import { UNITS, type UnitName } from "../units";

export interface ColumnChoice {
  readonly column: string;
  readonly unit: UnitName;
}

/** Where a field's value comes from. `null` is "from no column", which leaves it to the settings. */
export type Choice = ColumnChoice | { readonly formula: string } | null;

/** By target: a field's name, `add.` and its name, `id` or `where`. A header in brackets is a column to pass over. */
export type Mapping = Readonly<Record<string, Choice>>;

/** How one field is read from a table. */
export interface Reading {
  readonly target: string;
  readonly field: Field;
  readonly choice: NonNullable<Choice>;
}

export interface Answer extends ColumnChoice {
  readonly target: string;
  /** Where no unit will do. */
  readonly formula?: string;
  /** Where it takes a second mapping. */
  readonly also?: { readonly target: string; readonly formula: string };
}

/** Something that only the designer can settle: by one of `answers`, by another mapping, or by ignoring its columns. */
export interface Question {
  /** Missing if the column could give none. */
  readonly field?: Field;
  /** It hangs on what kind of table this is, so a check of tables that nothing runs only warns of it. */
  readonly isHunch?: boolean;
  /** Where it is about a mapping whose column is no longer there, or no longer as it was. */
  readonly lost?: { readonly target: string; readonly header: string };
  /** The headers that it is about. */
  readonly columns: readonly string[];
  readonly reason: Phrase;
  /** The likeliest first. */
  readonly answers: readonly Answer[];
}

export function formulaOf({ column, unit }: ColumnChoice): string {
  return UNITS[unit].formula(spellName(column));
}

/** All but `where`: to pick rows by a column does not say what it is, so it still gives its field or is asked about. */
export function choicesOfFields(mapping: Mapping): Choice[] {
  return Object.values({ ...mapping, where: null });
}

export function spellChoice(choice: NonNullable<Choice>): string {
  return "formula" in choice ? choice.formula : formulaOf(choice);
}

/** The mapping with a question settled. An answer for another field also releases the one that was asked about. */
export function answered(mapping: Mapping, { field, lost }: Question, answer: Answer): Mapping {
  const { target, column, unit, formula, also } = answer;
  const released = field && !lost && target !== "where" && { [field.name]: null };
  const second = also && { [also.target]: { formula: also.formula } };
  return { ...mapping, ...released, ...second, [target]: formula === undefined ? { column, unit } : { formula } };
}

/** The choices that settle a question by leaving its columns unread. */
export function dismissal({ field, columns, lost }: Pick<Question, "field" | "columns" | "lost">): Mapping {
  const target = lost?.target ?? field?.name;
  const keys = columns.length > 0 ? columns.map(ignoreKey) : target ? [target] : [];
  return Object.fromEntries(keys.map((key) => [key, null]));
}

/** A mapping keeps a column that is passed over under this key. */
export function ignoreKey(header: string): string {
  return `[${header}]`;
}
