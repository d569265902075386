import type { Language } from "../../core/messages/catalog";
import { splitList } from "../../core/names";
import { AMOUNT, bold, formatted, headerLanguage, layOut, PERCENT } from "../../pane/work/sheet-parts";
import type { SheetDescription } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";
import { ITEM_FIELDS } from "./engine/fields";
import { CHINESE_WORDS, ITEMS_BY_KIND } from "./example-items";
import { DRAFT_PANE_TEXTS } from "./texts";

const CHINESE = new Map([
  ...Object.entries(CHINESE_WORDS),
  ...ITEMS_BY_KIND.flatMap(({ rows }) => rows.map(([en, zh]) => [en, zh] as const)),
]);

/** A tower-defence pool, with the exact odds of its next offer beside it. */
export function draftSheet(language: Language): SheetDescription {
  const isChinese = language === "zh";
  const list = (names = ""): Entry =>
    (isChinese
      ? splitList(names)
          .map((name) => CHINESE.get(name))
          .join("、")
      : names) || null;
  const header = isChinese
    ? ["编号", ...ITEM_FIELDS.map(({ label }) => label.zh), "生命变化"]
    : ["id", ...ITEM_FIELDS.map(({ name }) => name), "life"];
  const rows = ITEMS_BY_KIND.flatMap(({ kind, max, rows }) =>
    rows.map(([name, , weight, tags, { conflicts, requires, source, when, boost, life } = {}]): Entry[] => [
      ...[list(name), weight, list(tags), list(conflicts), list(requires), list(source), list(kind), max],
      ...[when?.[language], boost, life].map((entry) => entry ?? null),
    ]),
  );
  const end = rows.length + 1;
  return {
    name: DRAFT_PANE_TEXTS.exampleSheet[language],
    cells: layOut({
      A1: [header, ...rows],
      M1: [[{ formula: `=DRAFT.ODDS(A1:K${end},R2:R6,"smart"${headerLanguage(language)})` }]],
      R1: [[DRAFT_PANE_TEXTS.exampleOwned[language]], [list("Flame Tower")], [list("Tar Pit")]],
    }),
    styles: [bold("A1:R1"), formatted(`O2:P${end}`, PERCENT), formatted(`N2:N${end}`, AMOUNT)],
    columnWidths: [16, 7, 13, 12, 22, 15, 8, 5, 17, 6, 9, 2, 18, 8, 10, 10, 2, 14],
  };
}
