import type { Formula } from "../../files/book";
import { translate, type Definitions, type Translation } from "../calculation/translate";

/** A file's formula as the grid shows it: with "@" where a plain formula takes one cell of a range, as Excel does. */
export function gridFormulaOf(
  formula: Formula,
  sheet: string,
  definitions: Definitions,
  own: ReadonlySet<string>,
): { text: string; translation: Translation } {
  const translation = translate(formula.text, { ...formula, sheet }, definitions, !formula.spill);
  const isOwn = [...translation.calls].some((name) => own.has(name));
  const offsets = isOwn ? [] : translation.intersections.toSorted((a, b) => b - a);
  return { text: offsets.reduce((text, at) => `${text.slice(0, at)}@${text.slice(at)}`, formula.text), translation };
}
