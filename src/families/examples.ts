import type { Language } from "../core/messages/catalog";
import type { SheetDescription } from "../workbook/insert-sheet";
import { damageSheet } from "./damage/example";
import { draftSheet } from "./draft/example";
import { fightSheets } from "./fight/example/index";
import { luckSheet } from "./luck/example";
import { skillsSheet } from "./skill/example";
import { storySheet } from "./story/example";

/** The example workbook. The first sheet is the one shown. */
export function exampleSheets(language: Language): SheetDescription[] {
  return [
    // One line a sheet.
    skillsSheet(language),
    damageSheet(language),
    luckSheet(language),
    draftSheet(language),
    storySheet(language),
    ...fightSheets(language),
  ];
}
