import type { AddInReference } from "../../../files/book";
import type { Folder, Source } from "../../../files/folder";
import type { FormulaScope } from "../../../files/xlsx/formula-syntax";
import type { Area } from "../../../tables/cells";
import type { Position } from "../../../workbook/stored-cells";
import type { SheetTable, StoredCell } from "../../../workbook/workbook";

export interface GridCell extends Position, StoredCell {
  readonly bold: boolean;
  /** The rows and columns that a formula fills. */
  readonly fills?: Area;
}

export interface FileRanges {
  tables: SheetTable[];
  filter?: Area | undefined;
}

export interface GridSheet {
  readonly sheet: string;
  /** Those that differ from the file's. */
  readonly cells: readonly GridCell[];
  /** Of one of the file's sheets, as they have grown. */
  readonly ranges?: FileRanges | undefined;
  /** For a sheet that the file lacks. */
  readonly added?: { readonly merges: readonly Area[]; readonly columnWidths: ReadonlyMap<number, number> };
}

export interface SaveRequest {
  /** The file to patch. Without one, a new workbook is written. */
  readonly original?: Source | undefined;
  /** For a .zip of several files. */
  readonly folder?: FolderRequest;
  readonly name: string;
  readonly sheets: readonly GridSheet[];
  /** As JSON. */
  readonly settings: ReadonlyMap<string, string>;
  readonly addInFunctions: ReadonlySet<string>;
  readonly argumentCounts: FormulaScope["argumentCounts"];
  readonly addIn: AddInReference | undefined;
}

export type Contents = Pick<SaveRequest, "sheets" | "settings" | "addInFunctions" | "argumentCounts">;

export interface FolderRequest extends Pick<Folder, "members" | "origins" | "workFile"> {
  /** All of the grid, for the work file. */
  readonly whole: Contents;
}

export interface SavedFile {
  /** The paths in a .zip that are new or changed. */
  readonly changed?: readonly string[];
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The addresses of formulas that Excel could not have loaded, and that were saved as text. */
  readonly asText: readonly string[];
}
