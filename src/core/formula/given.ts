// What the designer gives formulas to read: values, and tables of them.

/** A value as the user gave it. `null` is a blank. */
export type Given = number | string | boolean | null | { readonly error: string };

export interface LookupColumn {
  readonly header: string;
  readonly cells: readonly Given[];
  /** Of each cell, its row's number as the designer sees it. */
  readonly rows: readonly number[];
}

/**
 * Many formulas may hold one table. A worker is sent it once, since a copy keeps what is shared. JSON, by which tasks and
 * batches are told apart, writes nothing of a `Map`, and so has the digest in place of the cells.
 */
export interface LookupTable {
  readonly name: string;
  readonly digest: string;
  /** By the `nameKey` of each name that a column has. The first holds the keys. */
  readonly columns: ReadonlyMap<string, LookupColumn>;
}
