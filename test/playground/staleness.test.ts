import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { eventually, PaneDriver } from "../pane/driver";
import { NO_SAMPLES, samplesIn } from "../support/samples";
import { openPlayground } from "./open";

const [ATK, INTERVAL] = ["atk", "interval"].map((name) => COMBAT.named(name));
const OUTDATED = "The tables or settings have changed since these results.";

async function start(options = {}) {
  const playground = await openPlayground(options);
  onTestFinished(() => playground.close());
  const { page, grid } = playground;
  return {
    ...playground,
    pane: new PaneDriver(playground.pane),
    tab: new PaneDriver(playground.pane.getByRole("tabpanel").first()),
    batches: () =>
      page.evaluate(async () => (await window.critsheet.workbook.getSetting("critsheet.batches"))?.batches ?? []),
    rename: (old, name) =>
      page.evaluate(
        ([old, name]) => void window.critsheet.workbook.facade.getSheetByName(old).setName(name),
        [old, name],
      ),
    async saveAndReopen() {
      const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
      await playground.openFile("saved.xlsx", readFileSync(await download.path()));
    },
    async press(keys) {
      await grid.select("B8");
      await page.keyboard.press(keys);
    },
  };
}

test("the grid's Undo and Redo take a sheet of results and its batch together, and agree with the pane's", async () => {
  const { pane, tab, grid, batches, rename, press, saveAndReopen, faults } = await start();
  await pane.tab("Fight");
  await tab.unfold("Settings");
  await tab.set({ Runs: "50" });
  await tab.button("Run").click();
  const before = await grid.sheetNames();
  await tab.button("Put on a sheet").click();
  await tab.shows('Saved the batch "Fight"');
  const state = async () => [await grid.sheetNames(), (await batches()).length, await tab.button("Undo").count()];
  const [done, undone] = [
    [[...before, "Fight results"], 1, 1],
    [before, 0, 0],
  ];
  const cells = await grid.values("A1:Z60", "Fight results");

  await press("ControlOrMeta+z");
  await eventually(state).toEqual(undone);
  await press("ControlOrMeta+y");
  await eventually(state).toEqual(done);
  expect(await grid.values("A1:Z60", "Fight results")).toEqual(cells);
  await tab.button("Undo").click();
  await eventually(state).toEqual(undone);
  await press("ControlOrMeta+y");
  await eventually(state).toEqual(done);

  // After an edit of the designer's, the pane's Undo is a step of its own.
  await grid.showSheet("Skills");
  await grid.enter("A40", "mine");
  await tab.button("Undo").click();
  await eventually(state).toEqual(undone);
  expect(await grid.value("A40", "Skills")).toBe("mine");
  await press("ControlOrMeta+z");
  await eventually(state).toEqual(done);

  await rename("Fight results", "Report");
  await saveAndReopen();
  expect(await batches()).toMatchObject([{ written: { sheet: "Report" } }]);
  await pane.tab("Workbook");
  await tab.shows("Up to date");
  expect(faults()).toEqual([]);
});

test("on a real table, results go stale, follow a renamed sheet, and run again once saved and reopened", async ({
  skip,
}) => {
  const file = samplesIn("tables")["legend2_SkillConfig.xlsx"];
  skip(!file, NO_SAMPLES);
  const { pane, tab, grid, batches, rename, press, saveAndReopen, faults } = await start({ file });
  const [sheet] = await grid.sheetNames();
  await grid.select("C6:C9");
  await tab
    .button(/: percent/i)
    .first()
    .click();
  await tab.button(/: percent/i).click();
  await tab.set({ [ATK.label.en]: "1000", [INTERVAL.label.en]: "1", Runs: "100" });
  await tab.run();
  const dps = async (name) => {
    const rows = await grid.values("A3:AZ6", name);
    return rows[3][rows.flat().findIndex((cell) => /Sim DPS$/.test(String(cell))) % 52] ?? null;
  };
  const first = await dps(sheet);
  expect(first).toBeGreaterThan(0);
  await press("ControlOrMeta+z");
  await eventually(async () => [await dps(sheet), (await batches())[0].written]).toEqual([null, {}]);
  await press("ControlOrMeta+y");
  await eventually(() => dps(sheet)).toBe(first);

  await pane.tab("Tune");
  await tab.tab("Compare");
  await tab.button("Keep as baseline").click();
  await tab.button("Compare").click();
  await tab.root.getByRole("table").waitFor();
  await grid.enter("X6", "777");
  await tab.shows(OUTDATED);
  expect(await tab.button("Put on a sheet").isDisabled()).toBe(true);
  await pane.tab("Simulate");
  await tab.shows(OUTDATED);

  await saveAndReopen();
  await rename(sheet, "技能");
  await eventually(batches).toMatchObject([{ sheet: "技能" }]);
  await pane.tab("Workbook");
  await tab.shows("1 of 4 stale");
  await tab.button("Rerun all").click();
  await tab.shows("Up to date");
  expect(await dps("技能")).toBeGreaterThan(first);
  await pane.tab("Tune");
  await tab.tab("Compare");
  await tab.button("Compare").click();
  await tab.shows(/up: 1/);
  expect(faults()).toEqual([]);
});

test("an edited sheet of results is marked, and the pane names what still reads it, until that is undone", async () => {
  const { pane, tab, grid, press, faults } = await start();
  const [OLD, MARK] = ["Fight results", "Out of date. See the sheet Fight results (2)"];
  const STILL_READ = /results are on "Fight results \(2\)".* still read by Skills!A40/;
  await pane.tab("Fight");
  await tab.unfold("Settings");
  await tab.set({ Runs: "50" });
  await tab.button("Run").click();
  await tab.button("Put on a sheet").click();
  await tab.shows('Saved the batch "Fight"');
  await grid.enter("C3", "mine");
  await grid.showSheet("Skills");
  await grid.enter("A40", `='${OLD}'!C2`);
  const state = async () => [
    await grid.value("A1", OLD),
    await grid.value("C3", OLD),
    (await grid.sheetNames()).at(-1),
  ];

  await pane.tab("Workbook");
  await tab.button("Rerun all").click();
  await tab.shows(STILL_READ);
  expect(await state()).toEqual([MARK, "mine", `${OLD} (2)`]);
  await press("ControlOrMeta+z");
  await eventually(state).toEqual(["id", "mine", OLD]);
  await tab.root.getByText(STILL_READ).waitFor({ state: "hidden" });

  await pane.tab("Fight");
  await tab.button("Put on a sheet").click();
  await tab.shows(STILL_READ);
  expect(await state()).toEqual([MARK, "mine", `${OLD} (2)`]);
  await tab.button("Undo").click();
  await eventually(state).toEqual(["id", "mine", OLD]);
  expect(faults()).toEqual([]);
});
