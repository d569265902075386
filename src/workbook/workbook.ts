import type { Area, Cell, Matrix } from "../tables/cells";

export const GENERAL_FORMAT = "General";

export interface Selection {
  readonly sheet: string;
  /** As the user made them: they may overlap, and may be whole rows or columns. */
  readonly areas: readonly Area[];
}

/** What Excel calls a table: a named block that grows by columns. */
export interface SheetTable {
  readonly name: string;
  /** The header and total rows included. */
  readonly area: Area;
  readonly hasHeader: boolean;
}

export interface SheetState {
  /** The smallest rectangle around every value and formula; `undefined` on an empty sheet. */
  readonly used: Area | undefined;
  readonly tables: readonly SheetTable[];
  /** What the sheet's AutoFilter covers, its header included. Sorting moves these cells and no others. */
  readonly filter?: Area | undefined;
  readonly protected: boolean;
}

export interface Locks {
  readonly readOnly: boolean;
  /** Sheets can be neither added nor deleted. */
  readonly structureProtected: boolean;
}

/** Everything about a cell that a write can change, and so all that Undo must put back. */
export interface StoredCell {
  readonly value: Cell;
  /** Begins with "=". */
  readonly formula?: string;
  /** The value belongs to another cell's spill, so the cell itself is empty. */
  readonly spilled?: boolean;
  readonly numberFormat: string;
}

/** A formula in English syntax, beginning with "=". It may spill. */
export interface Formula {
  readonly formula: string;
}

/** A defined name. */
export interface NamedFormula extends Formula {
  readonly name: string;
}

/** What can be put in a cell. A string always stays text, whatever it looks like; `null` and "" clear the cell. */
export type Entry = Cell | Formula;

/** One rectangle to change. Each matrix has the shape of `area`; what is left out stays as it is. */
export interface Patch {
  readonly area: Area;
  readonly entries?: Matrix<Entry>;
  readonly numberFormats?: Matrix<string>;
  readonly bold?: boolean;
  /** Of the whole columns, in characters. */
  readonly columnWidth?: number;
}

export interface Chart {
  readonly type: "line" | "column" | "scatter";
  readonly title: string;
  /** A header row of series names, then rows. The first column holds the categories, or x; each other one a series. */
  readonly data: Area;
  /** The cells that the chart covers. */
  readonly place: Area;
  readonly xTitle?: string;
  readonly yTitle?: string;
}

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };
export type Unsubscribe = () => void;

/** Each sheet's name, by an id that it keeps when it is renamed. */
export type SheetIds = Readonly<Record<string, string>>;

/** The Undo and Redo of a host that lets Critsheet take part in them. */
export interface UndoHistory {
  /** Makes one step of all that `work` changes. What it gives undoes that step and is true, if no other has followed. */
  inOneStep(work: () => Promise<void>): Promise<() => boolean>;
  /** Within a step: the listener hears of each Undo and Redo of it. */
  onUndoRedo(listener: (isUndone: boolean) => void): void;
}

/**
 * A spreadsheet, as far as Critsheet needs one. Nothing here guards against loss: change a designer's cells through
 * `writeBack` and `insertSheet`, which do. A method given a sheet that does not exist rejects.
 */
export interface Workbook {
  readonly canChart: boolean;
  /** Whether a sheet has the same id after the workbook is closed and opened. */
  readonly keepsSheetIds: boolean;
  readonly history?: UndoHistory;

  selection(): Promise<Selection>;
  /** Activates the sheet as well. */
  select(sheet: string, area: Area): Promise<void>;
  /** Also fires when another sheet is activated. */
  onSelectionChanged(listener: () => void): Unsubscribe;
  /** Tells that cells or sheets have changed. It may do so late, or miss a change, so read again before writing. */
  onChanged(listener: () => void): Unsubscribe;
  /** `true` while a call is held up because the user is typing in a cell, then `false`. */
  onWaitingForEdit(listener: (waiting: boolean) => void): Unsubscribe;

  locks(): Promise<Locks>;
  sheetNames(): Promise<string[]>;
  sheetIds(): Promise<SheetIds>;
  sheetState(sheet: string): Promise<SheetState>;
  /** Those of the workbook, and those of each sheet. */
  definedNames(): Promise<readonly NamedFormula[]>;
  /** Adds it last, without activating it. */
  addSheet(sheet: string): Promise<void>;
  deleteSheet(sheet: string): Promise<void>;
  activateSheet(sheet: string): Promise<void>;

  /** Exactly the shape of `area`, at full precision, spilled values included. An empty cell is `null`. */
  readValues(sheet: string, area: Area): Promise<Matrix>;
  readCells(sheet: string, area: Area): Promise<Matrix<StoredCell>>;
  /** The rows of `area` that are hidden or filtered out, ascending. */
  hiddenRows(sheet: string, area: Area): Promise<number[]>;
  /** Every merged block that overlaps `area`, whole. */
  merges(sheet: string, area: Area): Promise<Area[]>;

  /** Applies the patches in order. When it rejects, some may have been applied. */
  write(sheet: string, patches: readonly Patch[]): Promise<void>;
  appendTableColumns(sheet: string, table: string, labels: readonly string[]): Promise<void>;
  removeLastTableColumns(sheet: string, table: string, count: number): Promise<void>;
  /** Makes the sheet's AutoFilter so many columns wide, keeping the criteria of those that stay. */
  resizeFilter(sheet: string, columns: number): Promise<void>;
  /** Rejects unless `canChart`. */
  addChart(sheet: string, chart: Chart): Promise<void>;

  /** `undefined` if nothing is saved under the key. Anyone may have edited the file, so validate what comes back. */
  getSetting(key: string): Promise<unknown>;
  setSetting(key: string, value: Json): Promise<void>;
}

export function isFormula(entry: Entry | undefined): entry is Formula {
  return typeof entry === "object" && entry !== null && "formula" in entry;
}
