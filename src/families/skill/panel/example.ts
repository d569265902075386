import type { Language } from "../../../core/messages/catalog";
import type { Undo } from "../../../workbook/change";
import { firstTableOf, insertSheet } from "../../../workbook/insert-sheet";
import type { Workbook } from "../../../workbook/workbook";
import { skillsSheet } from "../example";

/** Leaves the skills selected, ready to run. */
export async function insertSkillExample(workbook: Workbook, language: Language): Promise<Undo> {
  const description = skillsSheet(language);
  const { sheet, undo } = await insertSheet(workbook, description);
  await workbook.select(sheet, firstTableOf(description));
  return undo;
}
