import { hostedFunctions } from "../../../families/catalog";
import { browserPool } from "../../browser/pool";
import { displayLanguage, isOnTheWeb } from "../environment";
import { addressesOf, argumentsOf, showsBlanksAsNull, type Received } from "./arguments";
import { CallQueue } from "./call-queue";
import { ErrorLog } from "./error-log";
import { excelResult, fittingTheWeb, unlessLoneError, type ExcelResult } from "./results";

type Invocation = CustomFunctions.Invocation;

/** What Excel calls a function with. */
export type Given = [...positional: Received[], settings: Received[] | null, invocation: Invocation];

/** The pane shares it, so that a cell and the pane never repeat each other's work. */
export const pool = browserPool();

const functions = new Map(hostedFunctions(pool).map((hosted) => [hosted.name, hosted]));
export const errorLog = new ErrorLog(new Set(functions.keys()));
const queue = new CallQueue();
let blanksArriveAsZero = true;

export function calculate(name: string, given: Given, signal?: AbortSignal): Promise<ExcelResult> {
  const hosted = functions.get(name);
  if (!hosted) throw new Error(`No function is named ${name}`);
  // Counted from the end, because Excel may still hold an older list of parameters.
  const invocation = given.at(-1) as Invocation;
  const args = argumentsOf(given.slice(0, -2) as Received[], given.at(-2) as Received[] | null);
  // Before the queue, so that the calls of one recalculation read 0 alike, in whatever order they come.
  blanksArriveAsZero &&= !showsBlanksAsNull(args);
  return queue.run(async () => {
    const language = displayLanguage();
    const addresses = hosted.readsTables ? addressesOf(args, invocation.parameterAddresses) : undefined;
    const call = { args, addresses, language, blanksArriveAsZero, signal };
    const whole = await excelResult(await (hosted.simulates ? hosted.call(call) : hosted.callWithoutBlocking(call)));
    const result = isOnTheWeb() ? fittingTheWeb(whole, language) : whole;
    if (invocation.address && !signal?.aborted) errorLog.record(invocation.address, name, result);
    return unlessLoneError(result);
  });
}
