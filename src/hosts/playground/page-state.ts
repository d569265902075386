import type { Phrase } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import type { Encoding } from "../../files/text/encodings";
import type { Appearance } from "./appearance";
import type { Recovery } from "./recovery/store";
import type { Saved } from "./save/open-document";
import type { CellProblem } from "./univer/spreadsheet";

export interface PageState extends Appearance, Saved {
  /** The name of the open file or folder; `undefined` for the example. */
  readonly file?: string;
  /** The name of a file that is being read. */
  readonly opening?: string;
  /** A file that has been read, and waits for leave to replace an edited workbook. */
  readonly replacing?: { readonly file: string; readonly confirm: () => void };
  readonly failure?: Failure & { readonly during: "open" | "save" | "move" };
  /** What was left out or renamed on opening several files, until the designer has read it. */
  readonly notes?: readonly Phrase[];
  /** Opens again the text that the failure or the notes are about. */
  readonly retry?: (encoding: Encoding) => void;
  /** Text, or several files. */
  readonly isNoWorkbook?: boolean;
  /** The file that the active sheet is from, with its encoding if it is text. */
  readonly source?: { readonly path: string; readonly encoding?: Encoding };
  /** The designer has agreed that Save writes to the file that was opened. */
  readonly savesInPlace: boolean;
  /** Unsaved work of earlier visits, while it is being offered. */
  readonly recoveries?: readonly Recovery[] | undefined;
  /** The browser did not take the unsaved work. */
  readonly isUnkept?: boolean;
  /** Where the batches of a text file are from, until it is edited. */
  readonly batchesFrom?: "batchesKept" | "batchesFromLabels" | undefined;
  /** A shortcut has just tried to format the cells of a text file. */
  readonly isFormatRefused?: boolean;
  readonly saving?: boolean;
  /** The addresses of the open file's formulas that were loaded as their saved values. */
  readonly frozen: readonly string[];
  readonly problem?: CellProblem;
  readonly simulating: boolean;
}
