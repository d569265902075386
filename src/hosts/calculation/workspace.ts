import type { Language } from "../../core/messages/catalog";
import type { Book } from "../../files/book";
import type { FileSheet } from "../../files/file-sheet";
import type { HostedFunction } from "../../runtime/functions/hosting";
import { widthOf, type Area, type Cell } from "../../tables/cells";
import { covers } from "../../workbook/areas";
import type { Definitions, Place, Range, Translation } from "./translate";

export interface SheetError {
  readonly error: string;
  readonly message: string;
}

export type SheetValue = number | string | boolean | null | SheetError;

export function isSheetError(value: SheetValue | undefined): value is SheetError {
  return typeof value === "object" && value !== null;
}

export interface SheetView {
  readonly name: string;
  /** Where whole columns and rows end. */
  readonly rows: number;
  readonly columns: number;
  readonly hiddenRows: readonly number[];
  readonly filteredRows: readonly number[];
  cell(row: number, column: number): { readonly value: Cell; readonly formula?: string };
  filledBy(row: number, column: number): Area;
}

/** All that formulas can see. A range is read once for each workspace, so its cells must not change after that. */
export interface Workspace {
  readonly sheets: readonly SheetView[];
  readonly definitions: Definitions;
  readonly functions: readonly HostedFunction[];
  readonly language: Language;
}

/** One formula to be calculated. */
export interface Attempt {
  readonly workspace: Workspace;
  readonly place: Place;
  readonly translation: Translation;
  /** Hears of cells before they are read, and may throw an `Interruption`. */
  read?(range: Range): void;
}

/** A formula must wait, for a simulation if there is an `until`. */
export class Interruption extends Error {
  constructor(readonly until?: Promise<unknown>) {
    super();
  }
}

export function definitionsOf({ sheets, names = [] }: Book): Definitions {
  const tables = sheets.flatMap(({ sheet, tables = [] }) => tables.map((table) => ({ ...table, sheet })));
  return { sheets: sheets.map(({ sheet }) => sheet), names, tables };
}

export function viewOfSheet(sheet: FileSheet): SheetView {
  const { cells } = sheet.values();
  const { sheet: name, hiddenRows, filter, tables = [] } = sheet.saved;
  const filtered = [...tables.map(({ area }) => area), ...(filter ? [filter] : [])];
  return {
    name,
    rows: cells.length,
    columns: widthOf(cells),
    hiddenRows,
    filteredRows: hiddenRows.filter((row) => filtered.some((area) => covers(area, row, area.left))),
    cell: (row, column) => sheet.cell(row, column),
    filledBy: (row, column) => sheet.filledBy(row, column),
  };
}
