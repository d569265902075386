import type { Locator } from "playwright-core";
import { FIGHT_PANE_TEXTS } from "../../src/families/fight/texts";
import { SIMULATE_TEXTS } from "../../src/families/skill/texts";
import { showTab, TABS } from "../pane/driver";

/** Opens every tab of the English pane on the example workbook, and runs the two that wait to be asked. */
export async function tourPane(pane: Locator): Promise<void> {
  const runs = { skill: SIMULATE_TEXTS.run.en, fight: FIGHT_PANE_TEXTS.run.en };
  for (const { id, title } of TABS) {
    await showTab(pane, title.en);
    const panel = pane.getByRole("tabpanel", { name: title.en, exact: true }).first();
    await panel.locator("button, input, select").filter({ visible: true }).first().waitFor();
    if (!runs[id]) continue;
    await panel.getByRole("button", { name: runs[id], exact: true }).click();
    await panel.locator("[role=img] svg").first().waitFor();
  }
}
