import type { List, TableRecord, Value } from "../../tables/records";

export type { List, TableRecord, Value };

export type Language = "en" | "zh";

/** `AbortSignal`, in a program whose types have one. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Instance } } ? Instance : never;

/** A number, or a formula over other fields, such as `"=400+85*level"` or `"=2d6+4"`. */
export type Numeric = number | `=${string}`;

/** Records, or rows of cells with the header first, as a sheet holds them. */
export type Table = readonly TableRecord[] | readonly (readonly Value[])[];

/** What the settings of every function may hold beside its fields. */
export interface CommonSettings {
  /** Of errors and notes. */
  readonly language?: Language;
  /** Cancels a function that gives a promise. */
  readonly signal?: Signal;
  /** Names of the program's own, for formulas to use. */
  readonly variables?: Readonly<Record<string, Value>>;
  /** Adds to a field. */
  readonly [name: `add.${string}`]: Numeric | undefined;
  /** Replaces a field with a formula. */
  readonly [name: `map.${string}`]: string | undefined;
  /** Reads only the rows that meet this condition. */
  readonly where?: string;
  readonly [name: `where.${string}`]: string | undefined;
  /** The columns to pass over. */
  readonly ignore?: string | readonly string[];
  readonly [name: `ignore.${string}`]: string | readonly string[] | undefined;
  /** A table that formulas can look into. */
  readonly [name: `table.${string}`]: Table | undefined;
  /** A stat of the target, such as `target.level`. */
  readonly [name: `target.${string}`]: Value;
}

// The build merges every field and column into these three, from the declarations.
/* eslint-disable @typescript-eslint/no-empty-object-type */
export interface LuckSettings extends CommonSettings {}
export interface CombatSettings extends LuckSettings {}
export interface SimTableRow {}
/* eslint-enable */

/** Picks the columns of a result. */
export interface ColumnChoice<Column> {
  readonly columns: readonly Column[];
}

/** A value of `evaluate`. */
export type AnswerValue = number | string | boolean | null | { readonly error: string; readonly message: string };

/** One value, or rows of them. */
export type Answer = AnswerValue | readonly (readonly AnswerValue[])[];
