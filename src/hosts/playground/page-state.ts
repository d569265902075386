import type { Failure } from "../../core/messages/problem";
import type { Appearance } from "./appearance";
import type { Unfit } from "./save/save";
import type { CellProblem } from "./univer/spreadsheet";

export interface PageState extends Appearance {
  /** The open file's name; `undefined` for the example. */
  readonly file?: string;
  /** The name of a file that is being read. */
  readonly opening?: string;
  /** A file that has been read, and waits for leave to replace an edited workbook. */
  readonly replacing?: { readonly file: string; readonly confirm: () => void };
  readonly failure?: Failure & { readonly during: "open" | "save" };
  readonly isText?: boolean;
  readonly saving?: boolean;
  /** Rows, columns or sheets of the open workbook have moved. */
  readonly reshaped?: boolean;
  /** Set while the workbook waits for leave to be saved as a new file. */
  readonly unfit?: Unfit;
  /** The addresses of the formulas that the last save kept as text, until the designer has read of them. */
  readonly savedAsText?: readonly string[];
  /** The addresses of the open file's formulas that were loaded as their saved values. */
  readonly frozen: readonly string[];
  readonly problem?: CellProblem;
  readonly simulating: boolean;
}
