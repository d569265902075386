import { Inputs } from "../../../../core/fields/inputs";
import type { Source } from "../../../../core/fields/source";
import { Values } from "../../../../core/fields/values";
import { COMBAT } from "../../../skill/engine/vocabulary";

/** In a list, the later wins. */
export interface RuleSetting {
  readonly name: string;
  readonly source: Source;
}

export function valuesOf(settings: readonly RuleSetting[]): Values {
  const inputs = new Inputs(COMBAT);
  for (const { name, source } of settings) inputs.set(name, source);
  return new Values(inputs);
}
