import {
  BaseFunction,
  ErrorType,
  ErrorValueObject,
  IFunctionService,
  type BaseReferenceObject,
  type BaseValueObject,
  type FunctionVariantType,
} from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import type { Argument, Call, HostedFunction, Result } from "../../../runtime/functions/hosting";
import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { failureOf } from "../../../core/messages/problem";
import { areaAddress } from "../../../tables/address";
import { isCellError } from "../../../tables/cells";
import type { Calculation } from "./calculation";
import { areaOf } from "./ranges";
import { argumentOf, BUSY, errorValue, valueOf, type Results } from "./values";

type Request = Pick<Call, "args" | "addresses">;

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
  const translated = (en: Result): Results | Promise<Results> => {
    const zh = hasError(en) && !signal.aborted ? call("zh") : en;
    return zh instanceof Promise ? zh.then((zh) => ({ en, zh })) : { en, zh };
  };
  const en = call("en");
  return en instanceof Promise ? en.then(translated) : translated(en);
}

/** Univer's simpler registration would turn blanks into 0, and a result such as "1-2" into a date. */
class Executor extends BaseFunction {
  override needsReferenceObject = true;
  override needsSheetsInfo: boolean;

  constructor(
    private readonly hosted: HostedFunction,
    private readonly calculation: Calculation,
  ) {
    super(hosted.name);
    this.needsSheetsInfo = hosted.readsTables;
  }

  override calculate(...variants: FunctionVariantType[]): BaseValueObject {
    try {
      const args = variants.map(argumentOf);
      if (args.some(holdsBusyCell)) return ErrorValueObject.create(ErrorType.CONNECT);
      const addresses = this.hosted.readsTables ? variants.map((variant) => this.addressOf(variant)) : undefined;
      return this.answer({ args, addresses });
    } catch (thrown) {
      // An exception here would stop Univer calculating for good.
      const { kind, phrase } = failureOf(thrown);
      return errorValue(kind, { en: word(phrase, "en"), zh: word(phrase, "zh") });
    }
  }

  private answer(request: Request): BaseValueObject {
    const { hosted, calculation } = this;
    // A call first seen in a refresh was waiting for another. A column of such calls would take a refresh a row.
    const atOnce = calculation.refreshing && request.args.every(isSingleValue);
    const start = (signal: AbortSignal): Results | Promise<Results> => resultsOf(hosted, request, signal, atOnce);
    const results = calculation.simulations.request(hosted.name, JSON.stringify(request), start);
    return results ? valueOf(results) : ErrorValueObject.create(ErrorType.CONNECT);
  }

  private addressOf(variant: FunctionVariantType): string | undefined {
    if (!variant.isReferenceObject()) return undefined;
    const reference = variant as BaseReferenceObject;
    const sheet = this.getSheetsInfo().sheetNameMap[reference.getSheetId()] ?? "";
    return `${sheet}!${areaAddress(areaOf(reference.getRangePosition()))}`;
  }
}

export function registerFunctions(
  injector: Injector,
  functions: readonly HostedFunction[],
  calculation: Calculation,
): void {
  injector.get(IFunctionService).registerExecutors(...functions.map((hosted) => new Executor(hosted, calculation)));
  calculation.volatile.install(injector);
}
