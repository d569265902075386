import { evaluateFormula } from "../calculation/evaluate";
import { languageOfLocale } from "../../core/messages/catalog";
import { FUNCTIONS } from "./internal/hosted";
import type { Answer, Language } from "./types";

/**
 * Calculates a formula such as `=EHP(10000, 300)`, with the digits that a cell would show. The answer is a value,
 * rows of values, or `{ error, message }`. It never rejects.
 */
export function evaluate(formula: string, options: { readonly language?: Language } = {}): Promise<Answer> {
  return evaluateFormula(formula, { functions: FUNCTIONS, language: languageOfLocale(options.language) });
}
