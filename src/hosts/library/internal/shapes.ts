// What a declaration does not say, and a program's types must. Both the generated types and the rows follow this.

/** Columns of words. A blank is "". `id` is as the table gave it, and every other column is a figure. */
export const TEXT_COLUMNS: ReadonlySet<string> = new Set(
  `action effect ending event field goto kind luck node note outcome path source step strategy target team unit
   verdict via warning why`.split(/\s+/),
);

/** By function, a column that holds figures in some rows and words in others. */
export const MIXED_COLUMNS: Readonly<Record<string, string>> = { "DMG.EXPLAIN": "value" };

/** Tables in which every figure exists. In the others, one that does not is `null`. */
export const COMPLETE_TABLES: ReadonlySet<string> = new Set([
  "DMG.DIST",
  "DRAFT.LOG",
  "DRAFT.ODDS",
  "DYNCRIT.SEQ",
  "PITY.DIST",
  "ROLL.ODDS",
]);
