import type { Area, Cell } from "../tables/cells";
import type { AddInReference } from "./book";

export interface CellEdit {
  /** For a formula, its result. */
  readonly value: Cell;
  /** A new formula, beginning with "="; or `true` to keep the one that the cell has. */
  readonly formula?: string | true;
  /** The cells that the formula fills, if it fills more than its own. */
  readonly spill?: Area;
  /** Left out, the cell keeps its own. */
  readonly numberFormat?: string;
  readonly bold?: boolean;
}

/** By row and then column, with gaps wherever nothing changes. */
export type CellEdits = readonly (readonly (CellEdit | undefined)[] | undefined)[];

export interface SheetChanges {
  /** A sheet that the file lacks is added. */
  readonly sheet: string;
  readonly cells: CellEdits;
  /** In characters, by column. */
  readonly columnWidths?: ReadonlyMap<number, number>;
  /** How many columns each table gains, by name. Their names are in `cells`, unless the table has no header. */
  readonly tableGrowth?: ReadonlyMap<string, number>;
  /** What the sheet's AutoFilter now covers, if that has changed. */
  readonly filter?: Area;
  /** For an added sheet only. */
  readonly merges?: readonly Area[];
}

export interface BookChanges {
  readonly sheets: readonly SheetChanges[];
  /** The add-in's settings that changed, as JSON. */
  readonly settings?: Readonly<Record<string, string>>;
  /** The names of Critsheet's functions, which a file must mark as an add-in's. */
  readonly addInFunctions?: ReadonlySet<string>;
  /** For a copy: how the original named the add-in. */
  readonly addIn?: AddInReference | undefined;
  /** Has the spreadsheet calculate every formula when it opens the file. */
  readonly recalculateOnOpening?: boolean;
}
