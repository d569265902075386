import { IFunctionService, type BaseFunction } from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import type { Language } from "../../../core/messages/catalog";
import { attempt, isFailure } from "../../../core/messages/problem";
import { finish, mapping, type Work } from "../../../core/work";
import type { Argument, HostedFunction, Result } from "../../../runtime/functions/hosting";
import { paced } from "../../../runtime/workers/breathe";
import { isCellError } from "../../../tables/cells";
import { ownFunction, valuesOf, type Request } from "../../calculation/univer/own-functions";
import { errorSaying, errorValue, resultOf, type Value } from "../../calculation/univer/values";
import { repeatVolatileAnswers } from "../../calculation/univer/volatile";
import type { Calculation } from "./calculation";
import { BUSY, type Results } from "./simulations";
import { calculateInSlices } from "./slices";

function hasError(result: Result): boolean {
  return result.some((row) => row.some((cell) => typeof cell === "object"));
}

function isSingleValue(argument: Argument): boolean {
  return argument === undefined || (argument.length === 1 && argument[0]?.length === 1);
}

function holdsBusyCell(argument: Argument): boolean {
  return argument?.some((row) => row.some((cell) => isCellError(cell) && cell.error === BUSY)) ?? false;
}

/** Errors are worded in both languages at once, so that switching language recalculates nothing. */
function resultsOf(
  hosted: HostedFunction,
  request: Request,
  signal: AbortSignal,
  atOnce: boolean,
): Results | Promise<Results> {
  const call = (language: Language): Result | Promise<Result> =>
    hosted.simulates || atOnce
      ? hosted.call({ ...request, signal, language })
      : hosted.callWithoutBlocking({ ...request, signal, language });
  const values = (en: Result, zh: Result): Work<Results> => mapping(en, (cells, row) => valuesOf(cells, zh[row]));
  const translated = (en: Result): Result | Promise<Result> => (hasError(en) && !signal.aborted ? call("zh") : en);
  const inSlices = async (en: Result, zh = translated(en)): Promise<Results> => paced(values(en, await zh));
  const en = call("en");
  if (en instanceof Promise) return en.then(inSlices);
  const zh = translated(en);
  return zh instanceof Promise ? inSlices(en, zh) : finish(values(en, zh));
}

function answer(hosted: HostedFunction, { args, addresses }: Request, calculation: Calculation): Value {
  if (args.some(holdsBusyCell)) return errorValue(BUSY);
  // Without addresses, equal calls in different cells share one simulation.
  const request = { args, addresses: hosted.readsTables ? addresses : undefined };
  // A call first seen in a refresh was waiting for another. A column of such calls would take a refresh a row.
  const atOnce = calculation.refreshing && args.every(isSingleValue);
  const start = (signal: AbortSignal): Results | Promise<Results> => resultsOf(hosted, request, signal, atOnce);
  const results = calculation.simulations.request(hosted.name, JSON.stringify(request), start);
  // Some of Univer's functions write into the rows that they are given.
  return results ? resultOf(results.map((row) => [...row])) : errorValue(BUSY);
}

/** An exception in any function would stop Univer calculating for good. */
function catchExceptions(executor: BaseFunction): void {
  const calculate = executor.calculate.bind(executor);
  executor.calculate = (...args) => {
    const result = attempt(() => calculate(...args));
    return isFailure(result) ? errorSaying(result.kind, result.phrase) : result;
  };
}

export function registerFunctions(
  injector: Injector,
  functions: readonly HostedFunction[],
  calculation: Calculation,
): void {
  const service = injector.get(IFunctionService);
  service.registerExecutors(
    ...functions.map((hosted) => ownFunction(hosted, (request) => answer(hosted, request, calculation))),
  );
  service.getExecutors().forEach(catchExceptions);
  repeatVolatileAnswers(injector, () => calculation.volatile);
  calculateInSlices(injector, new Set(functions.map(({ name }) => name)));
}
