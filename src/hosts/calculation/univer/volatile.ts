import type { Injector } from "@univerjs/core";
import { IFunctionService } from "@univerjs/engine-formula";
import { VOLATILE } from "../arguments";
import { cellOf, rowsOf, type Value } from "./values";

/** What RAND() and its kin have answered, by call. A formula may make the same call many times. */
export interface VolatileAnswers {
  readonly answers: Map<string, Value>;
  /** To be cleared before a formula is calculated again. */
  readonly callsSoFar: Map<string, number>;
}

/**
 * Makes RAND() and its kin repeat their answers. Otherwise a cell that feeds one to a simulation would ask for a
 * different simulation whenever it came back for the result.
 */
export function repeatVolatileAnswers(injector: Injector, memory: () => VolatileAnswers): void {
  for (const name of VOLATILE) {
    const executor = injector.get(IFunctionService).getExecutor(name);
    if (!executor) continue;
    const calculate = executor.calculate.bind(executor);
    executor.calculate = (...args) => {
      const { answers, callsSoFar } = memory();
      const { subUnitId, row, column } = executor;
      const call = JSON.stringify([name, subUnitId, row, column, args.map((arg) => rowsOf(arg).flat().map(cellOf))]);
      const ordinal = callsSoFar.get(call) ?? 0;
      callsSoFar.set(call, ordinal + 1);
      const answer = answers.get(call + ordinal) ?? (calculate(...args) as Value);
      answers.set(call + ordinal, answer);
      return answer;
    };
  }
}
