import { hostedFunctions } from "../../families/catalog";
import { evaluateFormula, type Answer } from "../calculation/evaluate";
import { isSheetError, type SheetValue } from "../calculation/workspace";
import type { WorkerPool } from "../../runtime/workers/pool";
import { word } from "../../core/messages/phrase";
import type { Matrix } from "../../tables/cells";
import { openBook } from "./disk";
import { EXIT, type ExitCode, type Terminal } from "./terminal";

export interface EvalOptions {
  readonly book?: string;
  readonly json?: boolean;
}

function rowsOf(answer: Answer): Matrix<SheetValue> {
  return Array.isArray(answer) ? (answer as Matrix<SheetValue>) : [[answer as SheetValue]];
}

function printForPeople(rows: Matrix<SheetValue>, terminal: Terminal): void {
  const shown = (value: SheetValue): string => {
    if (typeof value === "boolean") return String(value).toUpperCase();
    return isSheetError(value) ? value.error : word(value ?? "", terminal.language);
  };
  terminal.printTable(rows.map((row) => row.map(shown)));
  for (const message of new Set(rows.flatMap((row) => row.filter(isSheetError).map((each) => each.message)))) {
    terminal.remark(message);
  }
}

export async function evalCommand(
  formulas: readonly string[],
  options: EvalOptions,
  pool: WorkerPool,
  terminal: Terminal,
): Promise<ExitCode> {
  const book = options.book === undefined ? undefined : await openBook(options.book, terminal, pool);
  const around = { functions: hostedFunctions(pool), language: terminal.language, book };
  let code: ExitCode = EXIT.success;
  for (const pending of formulas.map((formula) => evaluateFormula(formula, around))) {
    const answer = await pending;
    if (options.json) terminal.printJson(answer);
    else printForPeople(rowsOf(answer), terminal);
    if (rowsOf(answer).some((row) => row.some(isSheetError))) code = EXIT.badData;
  }
  return code;
}
