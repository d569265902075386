import { translator, type Language } from "../../core/messages/catalog";
import { bold, formatted, headerLanguage, layOut, PERCENT } from "../../pane/work/sheet-parts";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { GOAL } from "./engine/fields";
import { EXAMPLE_GOAL, EXAMPLE_STORY } from "./example-script";
import { STORY_PANE_TEXTS } from "./texts";

/** The usual mixes. A result repeats their names as they are given. */
const CHINESE_MIXES = "随机,贪心,覆盖,随机+贪心,随机+覆盖,贪心+覆盖,随机+贪心+覆盖";

export function storySheet(language: Language): SheetDescription {
  const t = translator(STORY_PANE_TEXTS, language);
  const rows = EXAMPLE_STORY[language].split("\n").map((line) => line.split(",").map((text) => text || null));
  const story = `A1:F${rows.length},I3:J3${headerLanguage(language)}`;
  const mixes = language === "zh" ? `,"mixes","${CHINESE_MIXES}"` : "";
  return {
    name: t("exampleSheet"),
    // Column G is left for the visits, and the first row to the story's own header.
    cells: layOut({
      A1: rows,
      I3: [[language === "zh" ? GOAL.label.zh : GOAL.name, EXAMPLE_GOAL[language]]],
      I5: [[t("exampleTitle")], [{ formula: `=STORY.ENDINGS(${story},"strategy","greedy")` }]],
      I13: [[t("exampleMixes")], [{ formula: `=STORY.MIX(${story}${mixes})` }]],
    }),
    styles: [
      ...["A1:G1", "I5:M6", "I13:T14"].map(bold),
      ...["K7:L11", "K15:K21"].map((address) => formatted(address, PERCENT)),
      ...["L15:M21", "P15:P21"].map((address) => formatted(address, "0.00")),
    ],
    columnWidths: [10, 19, 10, 8, 16, 9, 22, 1, 21, ...new Array<number>(10).fill(14), 28],
  };
}
