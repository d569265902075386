import type { Language } from "../../core/messages/catalog";
import type { Formula } from "../../files/book";
import { FileWorkbook } from "../../files/file-workbook";
import type { HostedFunction } from "../../runtime/functions/hosting";

/** What became of a formula. One that `stands` keeps a saved result that differs from the engine's. */
export interface Outcome {
  readonly cell: string;
  readonly status: "fresh" | "error" | "uncalculable" | "stands";
  readonly message: string;
}

/** By row and then column, with gaps. */
export type CellMarks = (true[] | undefined)[];

/** Besides what has changed: Critsheet's `own` formulas, or `all` formulas. */
export type Scope = "changed" | "own" | "all";

/** A workbook under calculation, with what has become of its formulas so far. */
export interface Calculating {
  readonly workbook: FileWorkbook;
  readonly functions: readonly HostedFunction[];
  readonly language: Language;
  readonly outcomes: Map<Formula, Outcome>;
}
