import type { Language } from "../../core/messages/catalog";
import type { Phrase } from "../../core/messages/phrase";
import { UNCALCULATED, type Formula, type Sheet } from "../../files/book";
import type { FileSheet } from "../../files/file-sheet";
import type { FileWorkbook } from "../../files/file-workbook";
import type { SaveOptions } from "../../files/save";
import type { HostedFunction } from "../../runtime/functions/hosting";
import { cellAt, isCellError, type Cell, type Grid } from "../../tables/cells";
import { callsIn } from "../../workbook/formula-code";
import { sameValue } from "../../workbook/stored-cells";
import type { Outcome, CellMarks, Scope } from "./outcomes";
import { phrase } from "./problems";

const NO_RESULT = [UNCALCULATED.error, "#BUSY!", "#GETTING_DATA"];

/** Whether a formula must be calculated although no input is known to have changed. */
export function lacksTrustedResult(sheet: Sheet, formula: Formula, isOwn: (name: string) => boolean): boolean {
  if (sheet.resultsOutdated) return true;
  const saved = cellAt(sheet, formula.row, formula.column);
  if (!isCellError(saved)) return false;
  // A spreadsheet without the add-in leaves #NAME?.
  return NO_RESULT.includes(saved.error) || (saved.error === "#NAME?" && callsIn(formula.text).some(isOwn));
}

function differences(before: Grid | undefined, now: Grid): CellMarks {
  const marks: CellMarks = [];
  now.cells.forEach((line, row) => {
    const earlier: readonly Cell[] = before?.cells[row] ?? [];
    if (line === earlier) return;
    line.forEach((cell, column) => !sameValue(cell, earlier[column] ?? null) && ((marks[row] ??= [])[column] = true));
  });
  return marks;
}

/**
 * Keeps the results of a file's formulas up to date. A result that Excel saved stands for as long as nothing that the
 * formula reads has changed, because the engine does not match Excel in every corner.
 */
export class BookCalculation {
  /** Of the formulas that have been calculated, or found to differ. */
  readonly outcomes = new Map<Formula, Outcome>();
  /** The values that the formulas have seen. */
  private readonly seen = new Map<FileSheet, Grid>();

  constructor(
    readonly workbook: FileWorkbook,
    readonly functions: readonly HostedFunction[],
    readonly language: Language,
  ) {}

  /** A remark on the formulas that could not be calculated, if there are any. */
  get uncalculable(): Phrase | undefined {
    const all = [...this.outcomes.values()].filter(({ status }) => status === "uncalculable");
    return all[0] && phrase("cellsUncalculable", { count: all.length, cell: all[0].cell, reason: all[0].message });
  }

  /** What could not be calculated is left for Excel, when it opens the file. */
  get saveOptions(): SaveOptions {
    const recalculateOnOpening = this.uncalculable !== undefined;
    return { addInFunctions: new Set(this.functions.map(({ name }) => name)), recalculateOnOpening };
  }

  /**
   * Calculates the formulas that have no trustworthy result or that `scope` adds, and all that read a cell which they
   * or anything else have changed since the last time.
   */
  async update(scope: Scope = "changed"): Promise<void> {
    const sheets = this.workbook.allSheets();
    if (sheets.every(({ saved }) => saved.formulas.length === 0)) return;
    const own = new Set(this.functions.map(({ name }) => name));
    const untrusted = sheets.flatMap(({ saved }) =>
      saved.formulas.filter(
        (each) => !this.outcomes.has(each) && lacksTrustedResult(saved, each, (name) => own.has(name)),
      ),
    );
    const changed = new Map(
      sheets.map((sheet) => [sheet, differences(this.seen.get(sheet) ?? sheet.saved, sheet.values())]),
    );
    if (scope === "changed" && untrusted.length === 0 && [...changed.values()].every(({ length }) => length === 0))
      return;
    const { calculateBook } = await import("./pass");
    await calculateBook(this, changed, new Set(untrusted), scope);
    for (const sheet of sheets) this.seen.set(sheet, sheet.values());
  }

  /** Notes the saved results that stand although the engine gives another: a sign of an edit that left no mark. */
  async compareSavedResults(): Promise<void> {
    if (this.workbook.book.sheets.some(({ formulas }) => formulas.some((each) => !this.outcomes.has(each))))
      await (await import("./pass")).compareSavedResults(this);
  }
}
