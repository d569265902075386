import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { bookOf } from "../support/evaluate";
import { timed, type Measure } from "./harness";

/**
 * The median of five calls on one thread, from the cells to the result. Each has a new pool, which remembers nothing.
 * `figureOf` picks a number from the result, to show that the work was done.
 */
export async function timedCall(formula: string, cells: unknown[][], figureOf: (result) => number): Promise<Measure> {
  const book = bookOf({ Table: cells });
  let figure = NaN;
  const measure = await timed(async () => {
    const result = await evaluateFormula(formula, {
      functions: hostedFunctions(new WorkerPool()),
      language: "en",
      book,
    });
    if (typeof result === "object" && "error" in result) throw new Error(JSON.stringify(result));
    figure = figureOf(result);
  }, 5);
  return { ...measure, figure };
}
