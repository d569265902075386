import type { Phrase } from "../../../core/messages/phrase";
import type { AddInReference, DefinedName, Sheet } from "../../../files/book";
import type { TextRun } from "../../../files/changes";
import type { Folder, Source } from "../../../files/folder";
import type { Layout } from "../../../files/layout";
import type { Step } from "../../../files/reshape/steps";
import type { FormulaScope } from "../../../files/xlsx/formula-syntax";
import type { Area } from "../../../tables/cells";

/** All that a sheet of the grid holds. Its number formats, sizes and what is hidden are in its layout. */
export interface GridSheet extends Sheet {
  readonly layout: Layout;
  /** As far as the grid goes. Formats that the file has beyond that stay. */
  readonly whole: Area;
  /** By row and then column, of the texts whose parts were given fonts of their own. */
  readonly runs: readonly (readonly (readonly TextRun[] | undefined)[] | undefined)[];
  /** By row and then column, what the numbers show that are formatted as a date or a time. */
  readonly dates: readonly (readonly (string | undefined)[] | undefined)[];
}

/** Whether text would lose formats of the sheet. */
export function isFormatted({ merges, layout: { looks } }: GridSheet): boolean {
  return merges.length > 0 || looks.some((look) => Object.keys(look).length > 0);
}

export interface SaveRequest {
  /** The file to patch. Without one, a new workbook is written. */
  readonly original?: Source | undefined;
  /** For a .zip of several files. */
  readonly folder?: FolderRequest;
  readonly name: string;
  readonly sheets: readonly GridSheet[];
  readonly names: readonly DefinedName[];
  /** All that has moved cells or sheets since the workbook was opened. */
  readonly steps: readonly Step[];
  /** As JSON. */
  readonly settings: ReadonlyMap<string, string>;
  readonly addInFunctions: ReadonlySet<string>;
  readonly argumentCounts: FormulaScope["argumentCounts"];
  readonly addIn: AddInReference | undefined;
}

export type Contents = Pick<
  SaveRequest,
  "sheets" | "names" | "steps" | "settings" | "addInFunctions" | "argumentCounts"
>;

export type FolderRequest = Pick<Folder, "members" | "origins" | "workFile">;

export interface SavedFile {
  /** The paths in a .zip that are new or changed. */
  readonly changed?: readonly string[];
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The addresses of formulas that Excel could not have loaded, and that were saved as text. */
  readonly asText: readonly string[];
  /** How a text file would differ from the grid when it is opened again. */
  readonly misreading?: Phrase | undefined;
}

export interface Patched extends Pick<SavedFile, "asText" | "misreading"> {
  /** `undefined` if the file stays as it is. */
  readonly bytes: Uint8Array | undefined;
  /** The grid has something that the file could not take. */
  readonly isPartial: boolean;
}
