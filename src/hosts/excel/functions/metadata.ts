import { hostedFunctions } from "../../../families/catalog";
import { WorkerPool } from "../../../runtime/workers/pool";
import type { Language } from "../../../core/messages/catalog";
import { EXCEL_TEXTS } from "../texts";
import type { Json } from "../../../workbook/workbook";
import type { Registration } from "./register";

/** Excel converts nothing and broadcasts nothing: every argument arrives as a range of whatever its cells hold. */
const ANY_RANGE = { type: "any", dimensionality: "matrix" };

/** Only described, never called. */
const FUNCTIONS = hostedFunctions(new WorkerPool());

export function registrations(): Registration[] {
  return FUNCTIONS.map(({ name, simulates }) => ({ name, cancelable: simulates }));
}

/** The content of functions.json. Names are not translated, so that a formula reads the same in every language. */
export function metadataOf(language: Language, helpUrlOf: (name: string) => string): Json {
  const settings = {
    name: "settings",
    description: EXCEL_TEXTS.settingsHelp[language],
    ...ANY_RANGE,
    // Excel on the web installs no function at all unless a repeating parameter is also optional.
    optional: true,
    repeating: true,
  };
  return {
    // Otherwise one error in a range would fail the whole call, and without a message.
    allowErrorForDataTypeAny: true,
    functions: FUNCTIONS.map(({ name, help, parameters, simulates, readsTables }) => ({
      id: name,
      name,
      description: help[language],
      helpUrl: helpUrlOf(name),
      parameters: [
        ...parameters.map(({ name, help, optional }) => ({
          name,
          description: help[language],
          ...ANY_RANGE,
          optional,
        })),
        settings,
      ],
      result: ANY_RANGE,
      // The caller's address lets the pane explain an error in that cell.
      options: { cancelable: simulates, requiresAddress: true, requiresParameterAddresses: readsTables },
    })),
  };
}
