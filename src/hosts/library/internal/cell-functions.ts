import { DECLARATIONS } from "../../../families/catalog";
import type { Declaration } from "../../../runtime/functions/declaration";
import type { Call, HostedFunction, Result } from "../../../runtime/functions/hosting";
import { languageOfLocale } from "../../../core/messages/catalog";
import { badInput } from "../problems";
import { argumentOf, isRecord, settingsOf, type Settings } from "./arguments";
import { FUNCTIONS } from "./hosted";
import { rowsOf, valueOf } from "./results";
import { withWording } from "./wording";

type Callable = (...given: unknown[]) => unknown;

function pickedIn({ columns = [] }: Settings): readonly string[] | undefined {
  const names = [columns].flat().map(String);
  return names.length > 0 ? names : undefined;
}

function callOf({ name, parameters, vocabulary }: Declaration, own: readonly unknown[], settings: Settings): Call {
  if (own.slice(parameters.length).some((value) => value !== undefined)) {
    throw badInput("settingsNotAnObject", { name, count: parameters.length });
  }
  const [language, signal] = [languageOfLocale(settings.language), settings.signal];
  const picked = pickedIn(settings);
  const pairs = settingsOf({ vocabulary, settings });
  // Picked columns are read by position, so their headers may be translated along with the notes among them.
  if (picked) pairs.push(["columns", [[picked.join(";")]]], ["lang", [[language]]]);
  const args = [
    ...parameters.map((parameter, index) => argumentOf(own[index], parameter, { vocabulary, settings })),
    ...pairs.flatMap(([setting, value]) => [[[setting]], value]),
  ];
  return { args, language, signal };
}

function answerOf(result: Result, declaration: Declaration, settings: Settings): unknown {
  const hasHeader = "columns" in declaration && typeof result[0]?.[0] === "string";
  return hasHeader ? rowsOf(result, declaration, pickedIn(settings)) : valueOf(result);
}

function callableOf(declaration: Declaration, hosted: HostedFunction): Callable {
  const prepare = (given: readonly unknown[]): { call: Call; read: (result: Result) => unknown } => {
    const last = given.at(-1);
    const [own, settings] = isRecord(last) ? [given.slice(0, -1), last as Settings] : [given, {}];
    return {
      call: withWording(settings.language, () => callOf(declaration, own, settings)),
      read: (result) => withWording(settings.language, () => answerOf(result, declaration, settings)),
    };
  };
  if (hosted.simulates) {
    return async (...given) => {
      const { call, read } = prepare(given);
      const result = await hosted.call(call);
      // Cancelled work fails element by element, which would pass for a table of figures that do not exist.
      call.signal?.throwIfAborted();
      return read(result);
    };
  }
  return (...given) => {
    const { call, read } = prepare(given);
    return read(hosted.call(call));
  };
}

export function cellFunction(name: string): Callable {
  const [declaration, hosted] = [
    DECLARATIONS.find((each) => each.name === name),
    FUNCTIONS.find((each) => each.name === name),
  ];
  if (!declaration || !hosted) throw new Error(`No function is named ${name}`);
  return callableOf(declaration, hosted);
}

/** By the name before the dot: the function of that name, if there is one, with `DMG.AVG` as a property of `DMG`. */
export function cellFunctions(): Record<string, object> {
  const byHead: Record<string, object> = {};
  for (const { name } of DECLARATIONS) {
    const [head = name, member] = name.split(".");
    byHead[head] =
      member === undefined
        ? Object.assign(cellFunction(name), byHead[head])
        : Object.assign(byHead[head] ?? {}, { [member]: cellFunction(name) });
  }
  return byHead;
}
