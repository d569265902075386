import type { Area, Grid } from "../../../src/tables/cells";
import type { Locks, Selection, SheetTable, Workbook } from "../../../src/workbook/workbook";

type Done = void | Promise<void>;

/** An adapter, and what a user can do to the spreadsheet behind it. Tests of what a host lacks are skipped. */
export interface Driver {
  readonly workbook: Workbook;
  setSelection(selection: Selection): Done;
  hideRows(sheet: string, rows: readonly number[]): Done;
  merge(sheet: string, area: Area): Done;
  protect?(sheet: string): Done;
  addTable?(sheet: string, table: SheetTable): Done;
  addFilter?(sheet: string, area: Area): Done;
  lock?(locks: Locks): Done;
}

/** Gives a fresh workbook of exactly these sheets, with no settings. Strings in the grids are text. */
export type OpenWorkbook = (sheets: readonly Grid[]) => Promise<Driver>;
