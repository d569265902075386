import { hostedFunctions } from "../../../families/hosted";
import { browserPool } from "../../browser/pool";
import { displayLanguage, isOnTheWeb } from "../environment";
import { addressesOf, argumentsOf, type Received } from "./arguments";
import { CallQueue } from "./call-queue";
import { excelResult, requireWebSized, type ExcelResult } from "./results";

type Invocation = CustomFunctions.Invocation;

/** What Excel calls a function with. */
export type Given = [...positional: Received[], settings: Received[] | null, invocation: Invocation];

/** The pane shares it, so that a cell and the pane never repeat each other's work. */
export const pool = browserPool();

const functions = new Map(hostedFunctions(pool).map((hosted) => [hosted.name, hosted]));
const queue = new CallQueue();

async function answer(name: string, given: Given, signal?: AbortSignal): Promise<ExcelResult> {
  const hosted = functions.get(name);
  if (!hosted) throw new Error(`No function is named ${name}`);
  // Counted from the end, because Excel may still hold an older list of parameters.
  const invocation = given.at(-1) as Invocation;
  const args = argumentsOf(given.slice(0, -2) as Received[], given.at(-2) as Received[] | null);
  const [language, web] = [displayLanguage(), isOnTheWeb()];
  const addresses = hosted.readsTables ? addressesOf(args, invocation.parameterAddresses) : undefined;
  const call = { args, addresses, language, blanksArriveAsZero: !web, signal };
  const result = await excelResult(await (hosted.simulates ? hosted.call(call) : hosted.callWithoutBlocking(call)));
  if (web) requireWebSized(result, language);
  return result;
}

export function calculate(name: string, given: Given, signal?: AbortSignal): Promise<ExcelResult> {
  return queue.run(() => answer(name, given, signal));
}
