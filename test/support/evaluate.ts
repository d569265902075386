import { hostedFunctions } from "../../src/families/catalog";
import { NO_CONTENT } from "../../src/files/book";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { withBlanks } from "./blanks";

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

/** The same as Excel may call it, with every blank as 0. Gives a lone value, or the rows. */
export async function evaluateWithZeros(cells, name, ...rest) {
  const args = [withBlanks(cells, 0).map((row) => row.map((cell) => cell ?? 0)), ...rest.map((value) => [[value]])];
  const rows = await functions
    .find((each) => each.name === name)
    .call({ args, language: "en", blanksArriveAsZero: true });
  return rows.flat().length === 1 ? rows[0][0] : rows;
}

/** A spilled table as one object a row, by header. */
export function recordsOf(spill) {
  if (!Array.isArray(spill)) throw new Error(`not a table: ${JSON.stringify(spill)}`);
  const [header, ...rows] = spill;
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
