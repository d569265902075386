import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/runtime/functions/sheet-formula/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";

export const functions = hostedFunctions(new WorkerPool());

/** A formula's value, its rows, or `{ error, message }`. References point into `cells`, which start at A1. */
export function evaluate(formula, { language = "en", cells = undefined } = {}) {
  const sheet = cells && (() => ({ sheet: "Sheet1", top: 0, left: 0, cells }));
  return evaluateFormula(formula, { functions, language, sheet });
}

/** A spilled table as one object a row, by header. */
export function recordsOf(spill) {
  if (!Array.isArray(spill)) throw new Error(`not a table: ${JSON.stringify(spill)}`);
  const [header, ...rows] = spill;
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
