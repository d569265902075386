import { describe, expect, test } from "vitest";
import { translator } from "../../src/core/messages/catalog";
import { DAMAGE_FAMILY } from "../../src/families/damage/family";
import { FUNCTIONS_PANE_TEXTS } from "../../src/pane/texts/functions";
import { withAddin } from "../pane/addin";
import { showTab } from "../pane/driver";

const open = withAddin();

test("by keyboard alone, a function is found and its example inserted at the selection, then undone", async () => {
  const { page, pane, book } = await open({ selected: "H2" });
  await showTab(page, "Functions");
  await pane.box("Search").focus();
  await page.keyboard.type("保底");
  await pane.shows("PITY.BASE");
  await pane.box("Search").fill("effective");
  await pane.shows(/^\d+ of \d+ functions$/);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await pane.shows("EHP(hp, def, …)");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await pane.shows("Inserted the example in H2.");
  expect(book.sheet("Skills").cell(1, 7).formula).toBe('=EHP(1000, 60, "k", 100)');

  await pane.button("Undo").click();
  await pane.root.getByText("Inserted the example").waitFor({ state: "detached" });
  expect(book.sheet("Skills").cell(1, 7).formula).toBeUndefined();
});

test("an example goes to a new sheet when the selected cell is taken, or a chart is selected", async () => {
  const { page, pane, book, host, values } = await open({ selected: "C2" });
  await showTab(page, "Functions");
  await pane.box("Search").fill("ehp");
  await pane.button("Insert example").click();
  await pane.shows('Added the sheet "EHP example".');
  expect(await values("C2")).toEqual([[100]]);
  expect(book.sheet("EHP example").cell(6, 1).formula).toBe('=EHP(B4, B5, "k", 100)');

  host.chartIsSelected = true;
  await pane.button("Insert example").click();
  await pane.shows('Added the sheet "EHP example (2)".');
});

describe.each([
  ["en", "en-US", false],
  ["zh", "zh-CN", true],
] as const)("at 320 px in %s", (language, locale, dark) => {
  const t = translator(FUNCTIONS_PANE_TEXTS, language);

  test("the list clips nothing and has no accessibility violations", async () => {
    const { page, pane } = await open({ locale, dark });
    const faults = async () => [...(await pane.clipped()), ...(await pane.accessibilityViolations())];
    await showTab(page, t("tab"));
    await pane.unfold(DAMAGE_FAMILY.topics[0].title[language]);
    expect(await faults()).toEqual([]);

    await pane.box(t("search")).fill("fight.log");
    await pane.button(t("insert")).click();
    await pane.root.getByText(/^(Settings|设置项)\W+\d+/).click();
    await pane.root.getByRole("table", { name: t("settingsOf", { name: "FIGHT.LOG" }) }).waitFor();
    await pane.shows(/FIGHT\.LOG (example|示例)/);
    expect(await faults()).toEqual([]);
  });
});
