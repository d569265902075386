// A table as a program or a JSON file gives it.

/** What a cell holds. `null` and `undefined` are blanks. */
export type Value = number | string | boolean | null | undefined;

/** Several ids, names or numbers. Text may hold them too, separated by commas. */
export type List = string | number | readonly (string | number)[];

/** A row, by column. */
export type TableRecord = Readonly<Record<string, Value | List>>;
