import { narrow } from "../../core/formula/tokens";
import type { Language } from "../../core/messages/catalog";
import { word } from "../../core/messages/phrase";
import { failureOf } from "../../core/messages/problem";
import type { Book } from "../../files/book";
import { FileSheet } from "../../files/file-sheet";
import type { HostedFunction } from "../../runtime/functions/hosting";
import type { Matrix } from "../../tables/cells";
import { Obstacle } from "./problems";
import { definitionsOf, Interruption, viewOfSheet, type SheetValue } from "./workspace";

/** One value, or rows of them. */
export type Answer = SheetValue | Matrix<SheetValue>;

export interface Surroundings {
  readonly functions: readonly HostedFunction[];
  readonly language: Language;
  /** What references point into. The formula stands on its first sheet that is not hidden. */
  readonly book?: Book;
}

/** Calculates a formula as a cell would. It never rejects: a fault is an error value. */
export async function evaluateFormula(formula: string, around: Surroundings): Promise<Answer> {
  const { functions, language, book = { sheets: [] } } = around;
  try {
    const [{ translate }, { calculate }] = await Promise.all([import("./translate"), import("./univer/engine")]);
    const sheets = book.sheets.map((sheet) => viewOfSheet(new FileSheet(sheet)));
    const workspace = { sheets, definitions: definitionsOf(book), functions, language };
    const { sheet = "" } = book.sheets.find(({ hidden }) => !hidden) ?? book.sheets[0] ?? {};
    const place = { sheet, row: 0, column: 0 };
    const attempt = { workspace, place, translation: translate(narrow(formula), place, workspace.definitions) };
    for (;;) {
      try {
        const cells = calculate(attempt);
        return cells.length === 1 && cells[0]?.length === 1 ? (cells[0][0] ?? 0) : cells;
      } catch (thrown) {
        if (!(thrown instanceof Interruption)) throw thrown;
        await thrown.until;
      }
    }
  } catch (thrown) {
    const { kind, phrase } = failureOf(thrown);
    return { error: thrown instanceof Obstacle ? thrown.error : kind, message: word(phrase, language) };
  }
}
