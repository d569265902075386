import { hostedFunctions } from "../../src/families/catalog";
import { NO_CONTENT } from "../../src/files/book";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";

export const functions = hostedFunctions(new WorkerPool());

/** Sheets by name. A formula stands on the first. */
export function bookOf(sheets) {
  return { sheets: Object.entries(sheets).map(([sheet, cells]) => ({ ...NO_CONTENT, sheet, cells })) };
}

/** A formula's value, its rows, or `{ error, message }`. References point into `cells`, which start at A1. */
export function evaluate(formula, { language = "en", cells = undefined } = {}) {
  return evaluateFormula(formula, { functions, language, book: cells && bookOf({ Sheet1: cells }) });
}

/** A function whose first argument is all of `cells`. */
export const evaluateOn = (cells, name, rest = "") =>
  evaluate(`=${name}(A1:L${cells.length}${rest && ","}${rest})`, { cells });

/** A spilled table as one object a row, by header. */
export function recordsOf(spill) {
  if (!Array.isArray(spill)) throw new Error(`not a table: ${JSON.stringify(spill)}`);
  const [header, ...rows] = spill;
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
