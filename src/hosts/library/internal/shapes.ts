// Where these functions' tables and rows are not the usual ones. Both the generated types and the rows follow this.

/** The tables in which a blank changes nothing, so that a record may leave out any key. */
export const SPARSE_TABLES: ReadonlySet<string> = new Set(["items", "stages"]);

/** By function, a column that holds figures in some rows and words in others. */
export const MIXED_COLUMNS: Readonly<Record<string, string>> = { "DMG.EXPLAIN": "value" };

/** By function, a column that is true or false. */
export const TRUTH_COLUMNS: Readonly<Record<string, string>> = { "UPGRADE.PLAN": "protect" };

/** Tables in which every figure exists. In the others, one that does not is `null`. */
export const COMPLETE_TABLES: ReadonlySet<string> = new Set([
  "DMG.DIST",
  "DRAFT.LOG",
  "DRAFT.ODDS",
  "DYNCRIT.SEQ",
  "PITY.DIST",
  "ROLL.ODDS",
]);
