import type { Area, Cell } from "../tables/cells";
import type { AddInReference, DefinedName } from "./book";
import type { Criterion, Look } from "./layout";

/** One of the file's styles, with some of its look changed. */
export interface Restyle {
  readonly base: number;
  readonly changes: Look;
}

/** A stretch of a text whose parts differ in their font. */
export interface TextRun {
  readonly text: string;
  readonly look: Look;
}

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
  /** In place of the two above. */
  readonly restyle?: Restyle;
  /** The cell keeps its content as the file spells it. */
  readonly onlyRestyles?: boolean;
  readonly runs?: readonly TextRun[];
}

/** To the last digit, which is all that may tell two ids apart. */
export function isIdentical(a: Cell, b: Cell): boolean {
  return a === b || (typeof a === "object" && typeof b === "object" && a?.error === b?.error);
}

/** By row and then column, with gaps wherever nothing changes. */
export type CellEdits = readonly (readonly (CellEdit | undefined)[] | undefined)[];

/** Of a row or a column. What is there as `undefined` goes back to the usual. */
export interface LineChange {
  /** A row's height in points, or a column's width in characters. */
  readonly size?: number | undefined;
  readonly hidden?: boolean;
  readonly restyle?: Restyle | undefined;
}

export interface FilterChange {
  /** Without one, the filter is removed. */
  readonly area: Area | undefined;
  /** Those that changed, by column. Without them, the filter has only gained or lost its last columns. */
  readonly criteria?: ReadonlyMap<number, Criterion | undefined>;
}

/** What is left out stays as it is. */
export interface SheetChanges {
  /** A sheet that the file lacks is added. */
  readonly sheet: string;
  readonly cells: CellEdits;
  readonly rows?: ReadonlyMap<number, LineChange>;
  readonly columns?: ReadonlyMap<number, LineChange>;
  /** How many columns each table gains, by name. Their names are in `cells`, unless the table has no header. */
  readonly tableGrowth?: ReadonlyMap<string, number>;
  /** The sheet's own AutoFilter. */
  readonly filter?: FilterChange;
  /** By the table's name. A table's filter covers the table, whatever `area` says. */
  readonly tableFilters?: ReadonlyMap<string, FilterChange>;
  /** All of them. */
  readonly merges?: readonly Area[];
  readonly frozen?: Area;
  readonly hidesGridlines?: boolean;
  readonly zoom?: number;
  readonly tabColour?: string | null;
}

export function changesAnything({ cells, rows, columns, tableGrowth, tableFilters, ...rest }: SheetChanges): boolean {
  const { filter, merges, frozen, hidesGridlines, zoom, tabColour } = rest;
  return (
    cells.length > 0 ||
    [rows, columns, tableGrowth, tableFilters].some((each) => each?.size) ||
    [filter, merges, frozen, hidesGridlines, zoom, tabColour].some((each) => each !== undefined)
  );
}

export interface BookChanges {
  readonly sheets: readonly SheetChanges[];
  /** The sheets in their new order. */
  readonly tabs?: readonly { readonly sheet: string; readonly hidden: boolean }[];
  /** The names that are new or changed. One without a formula is deleted. */
  readonly names?: readonly (Omit<DefinedName, "formula"> & { readonly formula?: string })[];
  /** The add-in's settings that changed, as JSON. */
  readonly settings?: Readonly<Record<string, string>>;
  /** The names of Critsheet's functions, which a file must mark as an add-in's. */
  readonly addInFunctions?: ReadonlySet<string>;
  /** For a copy: how the original named the add-in. */
  readonly addIn?: AddInReference | undefined;
  /** Has the spreadsheet calculate every formula when it opens the file. */
  readonly recalculateOnOpening?: boolean;
  /** Has a text file respell each field that could be taken for another, changed or not. */
  readonly isExplicit?: boolean;
}
