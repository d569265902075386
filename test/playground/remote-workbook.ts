import type { Page } from "playwright-core";
import { Problem, type Failure } from "../../src/core/messages/problem";
import type { Unsubscribe, Workbook } from "../../src/workbook/workbook";

type Outcome = { result: unknown } | { failure: Failure } | { fault: string };
type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

async function callInPage(page: Page, method: string, args: unknown[]): Promise<unknown> {
  const outcome = await page.evaluate(
    ([method, args]): Promise<Outcome> =>
      (window.critsheet!.workbook as unknown as Methods)[method]!(...args).then(
        (result) => ({ result }),
        ({ kind, phrase, stack }) => (phrase ? { failure: { kind, phrase } } : { fault: stack }),
      ),
    [method, args] as const,
  );
  if ("result" in outcome) return outcome.result;
  throw "failure" in outcome ? new Problem(outcome.failure) : new Error(outcome.fault);
}

let bindings = 0;

/** Gives `onSelectionChanged`. A page runs scripts in the order sent, so subscribing need not be awaited. */
async function remoteSubscriber(page: Page): Promise<Workbook["onSelectionChanged"]> {
  const listeners: (() => void)[] = [];
  const binding = `selectionChanged${bindings++}`;
  await page.exposeFunction(binding, (index: number) => listeners[index]!());
  const stops = await page.evaluateHandle((): Unsubscribe[] => []);
  return (listener) => {
    const index = listeners.push(listener) - 1;
    void stops.evaluate(
      (stops, [binding, index]) => {
        const report = (window as unknown as Methods)[binding]!;
        stops[index] = window.critsheet!.workbook!.onSelectionChanged(() => void report(index));
      },
      [binding, index] as const,
    );
    return () => void stops.evaluate((stops, index) => stops[index]!(), index);
  };
}

/** The page's current workbook adapter, called from the test's process. */
export async function remoteWorkbook(page: Page): Promise<Workbook> {
  const local: Record<string, unknown> = {
    canChart: await page.evaluate(() => window.critsheet!.workbook!.canChart),
    onSelectionChanged: await remoteSubscriber(page),
    // Otherwise `await` would take the proxy for a promise.
    then: undefined,
  };
  return new Proxy({} as Workbook, {
    get: (_, name: string) => (name in local ? local[name] : (...args: unknown[]) => callInPage(page, name, args)),
  });
}
