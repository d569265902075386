import { languageOfLocale, type Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { CritsheetError } from "../error";

/** A `Problem` as a program meets it. Anything else, such as what the program's own code threw, passes unchanged. */
export function worded(thrown: unknown, language: Language | undefined): unknown {
  return thrown instanceof Problem
    ? new CritsheetError(thrown.kind, word(thrown.phrase, languageOfLocale(language)))
    : thrown;
}

export function withWording<Result>(language: Language | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw worded(thrown, language);
  }
}
