import type { Language } from "../../../core/messages/catalog";
import { bold } from "../../../pane/work/sheet-parts";
import { chineseAlias } from "../../../runtime/example-headers";
import type { SheetDescription } from "../../../workbook/insert-sheet";
import { fightSheets } from "../example";
import { FIGHT_EXAMPLE_IDS } from "../example/texts";
import { STAGE_COLUMNS } from "./fields";
import { STAGE_TEXTS } from "./texts";

const HEADER = ["stage", "wave", "unit", "count", "hp", "atk"];

/** The example's classes as bandits, who grow stage by stage. A party of two meets a wall at the seventh. */
// prettier-ignore
const ROWS: readonly (readonly (string | number)[])[] = [
  [1, 1, "rogue", 2, 900, 90],
  [2, 1, "rogue", 2, 1000, 100], [2, 2, "ranger", 1, 1200, 110],
  [3, 1, "rogue", 3, 1100, 110], [3, 2, "knight", 1, 2400, 130],
  [4, 1, "ranger", 2, 1400, 130], [4, 2, "knight", 1, 2600, 150], [4, 2, "mage", 1, 1200, 150],
  [5, 1, "rogue", 3, 1400, 140], [5, 2, "knight", 2, 2600, 160],
  [6, 1, "rogue", 3, 1500, 150], [6, 2, "knight", 2, 2800, 170], [6, 2, "priest", 1, 1600, 170],
  [7, 1, "ranger", 3, 1700, 170], [7, 2, "knight", 2, 3000, 180], [7, 2, "mage", 1, 1600, 190],
  [8, 1, "dragon", 1, 30_000, 380],
];

/** With the fight's own example, unless the workbook has it. */
export function stageSheets(language: Language, taken: readonly string[]): SheetDescription[] {
  const inLanguage = (cell: string | number): string | number =>
    language === "zh" && typeof cell === "string"
      ? (FIGHT_EXAMPLE_IDS[cell] ?? chineseAlias(cell, STAGE_COLUMNS) ?? cell)
      : cell;
  const cells = [HEADER, ...ROWS].map((row) => row.map(inLanguage));
  const hasFight = fightSheets(language).every(({ name }) => taken.includes(name));
  const stages = { name: STAGE_TEXTS.tab[language], cells, styles: [bold("A1:F1")] };
  return [stages, ...(hasFight ? [] : fightSheets(language, taken))];
}
