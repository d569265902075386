import type { Phrase } from "../../../core/messages/phrase";
import { warningsOf } from "../../../families/skill/batch/batch";
import type { Book } from "../../../files/book";
import { withRemedy } from "../../../tables/bind";
import { readingOf, rowsPassedOver } from "../../../tables/reading";
import { phrase } from "../problems";
import { type Request, type TableOptions, spellOption } from "./request";

/** A fight reads such a sheet unasked. Its settings may be a fight's alone, so skill rows do not. */
const RULES = /^(?:rules|规则)$/i;

/** What was chosen or passed over in reading a table, and what must be settled before it can run. */
export function remarksOn(book: Book, { sheet, batch, resolved }: Request, options: TableOptions): Phrase[] {
  const sheetsInUse = book.sheets.filter(({ cells }) => cells.length > 0).length;
  const unread = options.rules ? [] : book.sheets.filter((each) => each !== sheet && RULES.test(each.sheet));
  const ofLinks = resolved.links.flatMap(({ side, link, questions }) =>
    questions.map((question) => {
      const reason = withRemedy(question, (name, value) => spellOption(name.replace(/^[a-z]+/, `$&.${side}`), value));
      return phrase("inLinkedSheet", { sheet: link.sheet, reason });
    }),
  );
  return [
    ...(options.sheet === undefined && sheetsInUse > 1 ? [phrase("sheetChosen", { sheet: sheet.sheet })] : []),
    ...unread.map((each) => phrase("rulesNotRead", { sheet: each.sheet })),
    ...readingOf(batch.table, batch.binding),
    ...rowsPassedOver(batch.table),
    ...resolved.links.flatMap(({ link, batch: { table, binding }, readings }) =>
      readingOf(table, { ...binding, readings }).map((reason) =>
        phrase("inLinkedSheet", { sheet: link.sheet, reason }),
      ),
    ),
    ...warningsOf(resolved),
    ...batch.binding.questions.map((question) => withRemedy(question, spellOption)),
    ...ofLinks,
  ];
}
