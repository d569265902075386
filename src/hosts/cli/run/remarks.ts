import type { Book } from "../../../files/book";
import { warningsOf } from "../../../families/skill/batch/batch";
import type { Phrase } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { withRemedy } from "../../../tables/bind";
import type { Table } from "../../../tables/table";
import { spellMap, type Request, type TableOptions } from "./request";

export function remarkOnDisabledRows({ disabledRows }: Table): Phrase[] {
  const [first] = disabledRows;
  return first === undefined ? [] : [phrase("rowsDisabled", { count: disabledRows.length, first: first + 1 })];
}

/** What was chosen or passed over in reading a table, and what must be settled before it can run. */
export function remarksOn(book: Book, { sheet, batch, resolved }: Request, options: TableOptions): Phrase[] {
  const sheetsInUse = book.sheets.filter(({ cells }) => cells.length > 0).length;
  const ofLinks = resolved.links.flatMap(({ side, link, questions }) =>
    questions.map((question) => {
      const reason = withRemedy(question, (target, formula) => spellMap(`${side}.${target}`, formula));
      return phrase("inLinkedSheet", { sheet: link.sheet, reason });
    }),
  );
  return [
    ...(options.sheet === undefined && sheetsInUse > 1 ? [phrase("sheetChosen", { sheet: sheet.sheet })] : []),
    ...(batch.table.grid.turned ? [phrase("tableTransposed")] : []),
    ...remarkOnDisabledRows(batch.table),
    ...warningsOf(resolved),
    ...batch.binding.questions.map((question) => withRemedy(question, spellMap)),
    ...ofLinks,
  ];
}
