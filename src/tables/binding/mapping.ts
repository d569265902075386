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

/** By target: a field's name, or `add.` and its name. */
export type Mapping = Readonly<Record<string, Choice>>;

/** How one field is read from a table. */
export interface Reading {
  readonly target: string;
  readonly field: Field;
  readonly choice: NonNullable<Choice>;
}

export interface Answer extends ColumnChoice {
  readonly target: string;
}

/** Something that only the designer can settle: by one of `answers`, or by mapping `field` to anything else. */
export interface Question {
  readonly field: Field;
  readonly reason: Phrase;
  /** The likeliest first. */
  readonly answers: readonly Answer[];
}

export function formulaOf({ column, unit }: ColumnChoice): string {
  return UNITS[unit].formula(spellName(column));
}

/** The mapping with a question settled. An answer for another field also releases the one that was asked about. */
export function answered(mapping: Mapping, { field }: Question, { target, column, unit }: Answer): Mapping {
  return { ...mapping, [field.name]: null, [target]: { column, unit } };
}
