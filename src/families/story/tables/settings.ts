import type { Values } from "../../../core/fields/values";
import { MIXES, STORY, STRATEGY } from "../engine/fields";
import { ownSetting } from "../engine/setup";
import { excerpt } from "../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import { asNamedSettings, type Setting } from "../../../tables/settings";

/** Only a list of mixes may be a range. */
export function requireSingleValues(settings: readonly Setting[]): void {
  for (const { name, source } of asNamedSettings(settings)) {
    const [field, { rows, columns }] = [STORY.find(name), source];
    if (rows * columns === 1 || field === MIXES || field === STRATEGY) continue;
    throw badInput("badSetting", {
      subject: excerpt(name),
      reason: phrase("singleValuesOnly", { rows, columns }),
    });
  }
}

/** A setting with a variable's name is its value at the start. */
export function initialValueIn(values: Values, variable: string): number | undefined {
  const value = ownSetting(values, variable);
  if (typeof value === "string") throw badInput("notANumber", { subject: excerpt(variable), text: excerpt(value) });
  return value;
}
