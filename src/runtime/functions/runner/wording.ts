import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { failureOf, isFailure } from "../../../core/messages/problem";
import { missingFigure } from "../problems";
import type { Element } from "../declaration";
import type { Result, ResultCell } from "../hosting";

export function resultCell(element: Element | undefined, language: Language): ResultCell {
  if (typeof element === "number") {
    // Adding 0 turns -0 into 0. Excel would show a NaN or an infinity in a spill as a silent 0.
    return Number.isFinite(element) ? element + 0 : resultCell(missingFigure("resultNotFinite"), language);
  }
  if (typeof element !== "object") return element ?? "";
  return isFailure(element)
    ? { error: element.kind, message: word(element.phrase, language) }
    : word(element, language);
}

export function failedResult(thrown: unknown, language: Language): Result {
  return [[resultCell(failureOf(thrown), language)]];
}
