// What src/library exports is spelt out here and not borrowed from the engine, so that no change inside can reach a
// program's types, and the package's declarations need nothing but each other.

export type Language = "en" | "zh";

/** `AbortSignal`, in a program whose types have one. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Instance } } ? Instance : never;

/** A number, or a formula over other fields, such as `"=400+85*level"` or `"=2d6+4"`. */
export type Numeric = number | `=${string}`;

/** What a cell holds. `null` and `undefined` are blanks. */
export type Value = number | string | boolean | null | undefined;

/** Several ids, names or numbers. Text may hold them too, separated by commas. */
export type List = string | number | readonly (string | number)[];

/** A row, by column. */
export type TableRecord = Readonly<Record<string, Value | List>>;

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
  /** A stat of the target, such as `target.level`. */
  readonly [name: `target.${string}`]: Value;
}

/** Picks the columns of a result. */
export interface ColumnChoice<Column> {
  readonly columns: readonly Column[];
}

/** A value of `evaluate`. */
export type AnswerValue = number | string | boolean | null | { readonly error: string; readonly message: string };

/** One value, or rows of them. */
export type Answer = AnswerValue | readonly (readonly AnswerValue[])[];
