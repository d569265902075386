import { translator } from "../../../core/messages/catalog";
import { EXCEL_TEXTS } from "../texts";
import { displayLanguage, isEngineTooOld } from "../environment";
import type { Given } from "./calculator";

export interface Registration {
  readonly name: string;
  readonly cancelable: boolean;
}

type Calculator = typeof import("./calculator");

let loading: Promise<Calculator> | undefined;

/** A chunk of its own, so that registering need not wait for the engine. After a failure, the next call tries again. */
export function loadCalculator(): Promise<Calculator> {
  return (loading ??= import(/* webpackChunkName: "calculator" */ "./calculator").catch((thrown: unknown) => {
    loading = undefined;
    throw thrown;
  }));
}

function failAsNotLoaded(): never {
  const t = translator(EXCEL_TEXTS, displayLanguage());
  const message = isEngineTooOld() ? t("engineTooOld") : t("functionsNotLoaded", { host: location.host });
  throw new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable, message) as CustomFunctions.Error & Error;
}

function cancellation(invocation: CustomFunctions.CancelableInvocation): AbortSignal {
  const controller = new AbortController();
  invocation.onCanceled = () => controller.abort();
  return controller.signal;
}

/** Call it as the page loads: a function that is missing when Excel starts calculating shows as #NAME?. */
export function registerFunctions(registrations: readonly Registration[]): void {
  const isTooOld = isEngineTooOld();
  for (const { name, cancelable } of registrations) {
    CustomFunctions.associate(name, (...given: Given) => {
      if (isTooOld) failAsNotLoaded();
      const signal = cancelable ? cancellation(given.at(-1) as CustomFunctions.CancelableInvocation) : undefined;
      return loadCalculator().then(({ calculate }) => calculate(name, given, signal), failAsNotLoaded);
    });
  }
}
