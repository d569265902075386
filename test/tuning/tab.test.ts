import { describe, expect, test } from "vitest";
import { RUNS } from "../../src/core/fields/run";
import { translator } from "../../src/core/messages/catalog";
import { TUNE_TEXTS } from "../../src/pane/texts/tune";
import { BASELINES_KEY } from "../../src/runtime/tuning/baseline-store";
import { area, withAddin } from "../pane/addin";
import { eventually, PaneDriver } from "../pane/driver";
import { DUEL, gridsOf, POOL, STORY } from "./tunables";

const open = withAddin();
const shownPane = (page) => new PaneDriver(page.getByRole("tabpanel").first());

test("Solve uses the Simulate tab's settings, and its values are applied, undone and put on a sheet", async () => {
  const { page, pane, book, column, values } = await open({ selected: "A2:A4" });
  await pane.set({ Defence: "1000" });
  await pane.tab("Tune");
  await pane.set({ Goal: "62", "Round to a step of": "0.05", "At most": "2" });
  await pane.box("At most").press("Tab");
  await page.keyboard.press("Enter");
  await eventually(() => pane.rows("Proposed values")).toEqual(["Slash 1 1.25 62.5", "Smash 3 – –", "Poke 0.2 0.6 60"]);
  await pane.shows("Smash: No value of mult gives 62. The nearest is 50, at 2.");

  book.sheet("Skills").enter(1, 2, 90);
  await pane.button("Apply (2)").press("Enter");
  await pane.shows("These results are out of date, so nothing was written.");
  await book.write("Skills", [{ area: area("C2"), entries: [[100]] }]);
  await pane.button("Apply (2)").click();
  await pane.shows('Cells changed in "Skills": 2.');
  expect(await column("D2:D5")).toEqual([1.25, 3, 0.6, 1]);

  await pane.button("Put on a sheet").click();
  await pane.shows('Added the sheet "Solved mult"');
  expect(await values("A2:F2", "Solved mult")).toEqual([[1, "Slash", 1, 1.25, 62, 62.5]]);
  await pane.button("Undo Apply").click();
  await pane.shows("The old values are back.");
  expect(await column("D2:D5")).toEqual([1, 3, 0.2, 1]);
});

test("Apply refuses values that were solved under other settings, wherever the selection has gone", async () => {
  const { pane, column } = await open({ selected: "A2" });
  const defend = async (Defence) => {
    await pane.tab("Simulate");
    await pane.set({ Defence });
    await pane.tab("Tune");
  };
  await pane.tab("Tune");
  await pane.set({ Goal: "200" });
  await pane.button("Solve").click();
  await pane.button("Apply (1)").waitFor();
  await defend("1000");
  await pane.shows("The tables or settings have changed since these results.");
  expect(await pane.button("Apply (1)").isDisabled()).toBe(true);
  expect(await pane.button("Put on a sheet").isDisabled()).toBe(true);
  expect(await column("D2")).toEqual([1]);

  await defend("");
  await pane.root.getByText("The tables or settings have changed since these results.").waitFor({ state: "detached" });
  await pane.button("Put on a sheet").click();
  await pane.shows(/ of "Solved mult"/);
  await pane.button("Apply (1)").click();
  await pane.shows('Cells changed in "Skills": 1.');
  expect(await column("D2")).toEqual([2]);
});

test("Apply refuses a unit's value once the Fight tab's settings have changed", async () => {
  const { pane } = await open({ sheets: gridsOf({ Skills: [], ...DUEL }) });
  await pane.tab("Tune");
  await pane.list("Work on").selectOption({ label: "The fight" });
  await pane.list("Stat").selectOption("dps");
  await pane.set({ Goal: "300" });
  await pane.button("Solve").click();
  await pane.button("Apply (1)").waitFor();
  await pane.tab("Fight");
  await pane.unfold("Settings");
  await pane.set({ "Other settings": "add.def=500" });
  await pane.tab("Tune");
  await pane.shows("The tables or settings have changed since these results.");
  expect(await pane.button("Apply (1)").isDisabled()).toBe(true);
});

test("a long run is cancelled from the keyboard, whose focus then goes back", async () => {
  const { page, pane } = await open({ selected: "A5" });
  await pane.set({ Runs: "10000000" });
  await pane.tab("Tune");
  await pane.tab("Sweep");
  await pane.button("Sweep").click();
  await pane.root.getByRole("progressbar").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await pane.shows("Cancelled.");
  await pane.button("Sweep").and(page.locator(":focus")).waitFor();
});

test("a baseline is kept, compared with, and replaced only on a second click", async () => {
  const { pane, book } = await open();
  await pane.tab("Tune");
  await pane.tab("Compare");
  await pane.button("Keep as baseline").click();
  await pane.shows(/^Baseline kept .* Rows: 4\.$/);
  const kept = await book.getSetting(BASELINES_KEY);
  book.sheet("Skills").enter(2, 3, 2.4);
  await pane.button("Compare").click();
  await eventually(async () => (await pane.rows(/against its baseline/)).slice(0, 2)).toEqual([
    "Smash (2) 150 → 120 -30 -20% down",
    "Slash (1) 100 → 100 0 same",
  ]);

  await pane.button("Replace baseline").click();
  await pane.button("Cancel").click();
  expect(await book.getSetting(BASELINES_KEY)).toEqual(kept);
  await pane.button("Replace baseline").click();
  await pane.button("Go ahead").click();
  await eventually(() => book.getSetting(BASELINES_KEY)).not.toEqual(kept);
  await pane.button("Compare").click();
  await pane.shows("same: 4");
});

test("a unit is swept in the fight that the Fight tab has set up", async () => {
  const { pane } = await open({ sheets: gridsOf({ Skills: [], ...DUEL }) });
  await pane.tab("Fight");
  await pane.unfold("Settings");
  await pane.set({ "Other settings": "map.hp=hp*2" });
  await pane.tab("Tune");
  await pane.list("Work on").selectOption({ label: "The fight" });
  await pane.list("Unit to tune").selectOption("orc");
  await pane.tab("Sweep");
  await pane.button("Sweep").click();
  await pane.shows("orc: jumps at 122.22");
});

test("an item's weight is solved for and applied, and another row's field can be picked", async () => {
  const { pane, book } = await open({ sheets: gridsOf({ Skills: [], Pool: POOL }) });
  await pane.tab("Tune");
  await pane.list("Work on").selectOption({ label: "Draft" });
  await pane.list("Item to tune").selectOption("gold");
  await pane.list("Whose field").selectOption({ label: "bow" });
  await pane.set({ Goal: "90%", "Round to a step of": "0.1" });
  await pane.button("Solve").click();
  await pane.button("Apply (1)").click();
  await pane.shows('Cells changed in "Pool": 1.');
  expect([book.sheet("Pool").cell(1, 1).value < 1, book.sheet("Pool").cell(4, 1).value]).toEqual([true, 1]);
});

test("a story's need is swept for the strategy chosen", async () => {
  const { pane } = await open({ sheets: gridsOf({ Skills: [], Story: STORY }) });
  await pane.tab("Tune");
  await pane.list("Work on").selectOption({ label: "Story" });
  await pane.list("Strategy").selectOption("greedy");
  await pane.tab("Sweep");
  await pane.set({ Points: "3" });
  await pane.button("Sweep").click();
  await pane.shows("home: jumps at 2");
});

const LONG = "AVeryLongNameWithNoPlaceToBreakItAnywhere很长很长的名字";
const CELLS = [
  ["name", "atk", "mult", "cooldown", "crit_rate", "hit_rate", "hp", "def", "budget"],
  ["Slash", 1000, 1.8, 2, 0.2, 0.95, 9000, 300, 900],
  ["<b>Sure</b> 必暴", 900, 1, 1, 1, 1, 9000, 300, 1234567],
  [LONG, 1100, "2+1", 3, 0.1, 0.9, 9000, 300, 1000],
];

describe.each([
  ["en", "en-US", false],
  ["zh", "zh-CN", true],
] as const)("at 320 px in %s", (language, locale, dark) => {
  const t = translator(TUNE_TEXTS, language);

  test("no tool clips an overlong name", async () => {
    const { page, book, pane: simulate } = await open({ locale, dark, cells: CELLS });
    await simulate.set({ [RUNS.label[language]]: "200" });
    await simulate.tab(t("tab"));
    const pane = shownPane(page);
    const check = async (awaited) => {
      await awaited.waitFor();
      await eventually(() => pane.clipped()).toEqual([]);
    };
    const chart = pane.root.getByRole("img").filter({ has: page.locator("svg text") });

    await pane.list(t("goalFrom")).selectOption("budget");
    await pane.button(t("solve")).click();
    await check(pane.button(t("apply", { count: 2 })));

    await pane.tab(t("sweep"));
    await pane.list(t("stat")).selectOption("ttk_p50");
    await pane.button(t("sweep")).click();
    await check(chart);
    await pane.set({ [t("points")]: "11" });
    await pane.list(t("secondField")).selectOption("crit_rate");
    await pane.button(t("sweep")).click();
    await check(pane.root.getByRole("table"));

    await pane.tab(t("weights"));
    await pane.button(t("weigh")).click();
    await pane.list(t("shownRow")).selectOption("1");
    await eventually(async () => (await pane.rows(/DPS/)).filter((row) => row.includes(t("capped")))).toHaveLength(2);
    await check(chart);

    await pane.tab(t("compare"));
    await pane.button(t("keepBaseline")).click();
    await pane.button(t("replace")).click();
    book.sheet("Skills").enter(1, 4, 0.25);
    book.sheet("Skills").enter(2, 1, "oops");
    await pane.button(t("compare")).click();
    await check(pane.root.getByRole("table"));
  });
});
