import { expect, test } from "vitest";
import { formatShare } from "../../src/core/format";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { timelineOf } from "../../src/families/fight/engine/timeline";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { withAddin } from "../pane/addin";
import { eventually, PaneDriver, showTab } from "../pane/driver";
import { openPlayground } from "../playground/open";

const open = withAddin();

const DUEL = [
  ["id", "hp", "atk", "skills"],
  ["knight", 500, 100, "slash,bash"],
  ["orc", 400, 90, "slash"],
  [],
  ["id", "mult", "cooldown"],
  ["slash", 1, 0],
  ["bash", 2, 5],
];

async function openFightTab(options = {}) {
  const addin = await open(options);
  await showTab(addin.page, "Fight");
  return addin;
}

/** The Units and Skills tables stand one above the other, so Tables starts open and they are picked by hand. */
async function openDuel() {
  const addin = await openFightTab({ cells: DUEL });
  const pane = new PaneDriver(addin.page.getByRole("tabpanel").first());
  await eventually(() => pane.list("Units").inputValue()).toBe("Skills");
  addin.select("A5:C7");
  await pane.button("Selection as Skills").click();
  await eventually(() => pane.list("Skills").inputValue()).toBe("Skills!A5:C7");
  return { ...addin, pane };
}

test("a duel is run, explained, written to a sheet and undone", async () => {
  const { pane, values, book } = await openDuel();
  await pane.run("Nothing is left to chance, so one run tells all. Length: 3 s.");
  await eventually(() => pane.rows("Win rate")).toEqual(["knight 100%", "orc 0%"]);
  await pane.shows("Never cast: a skill before it in the list was always ready (slash)");
  await pane.unfold("Log");
  await pane.shows("knight's slash deals 100 to orc");
  await pane.button("Put on a sheet").click();
  await pane.shows('Its results are on the sheet "Fight results"');
  expect(await values("A1:C3", "Fight results")).toEqual([
    ["id", "team", "win_rate"],
    ["knight", "knight", 1],
    ["orc", "orc", 0],
  ]);
  await pane.button("Undo").click();
  await eventually(() => book.sheetNames()).toEqual(["Skills"]);
});

test("a run is saved as a batch, can be opened again, and is not checked as a table", async () => {
  const { pane, page } = await openDuel();
  await pane.run("Nothing is left to chance");
  await pane.set({ "Batch name": "Duel" });
  await pane.button("Put on a sheet").click();
  await pane.shows('Saved the batch "Duel". Its results are on the sheet "Duel results"');
  await pane.list("Skills").selectOption("");
  await pane.shows("The tables or settings have changed since these results.");
  await pane.list("Saved batches").selectOption("Duel");
  await eventually(() => pane.list("Skills").inputValue()).toBe("Skills!A5:C7");
  await showTab(page, "Workbook");
  await pane.shows("Up to date");
  await pane.button("Check tables").click();
  await pane.shows("Tables checked: 2. Errors: 0.");
});

test("a reopened workbook starts from its batch, and each kind of match keeps a sheet of its own", async () => {
  const first = await openDuel();
  await first.pane.set({ "Batch name": "Before" });
  await first.pane.button("Save as a batch").click();
  await first.pane.shows('Saved the batch "Before"');
  const stored = await first.book.getSetting("critsheet.batches");
  const { page, book } = await openFightTab({
    cells: DUEL,
    prepare: (next) => next.setSetting("critsheet.batches", stored),
  });
  const pane = new PaneDriver(page.getByRole("tabpanel").first());
  await pane.shows("Skills · Skills!A5:C7");
  for (const [match, name] of [
    ["byTable", "Fight"],
    ["everyone", "Fight matrix"],
    ["byTable", "Fight"],
  ]) {
    await pane.list("What to play").selectOption(match);
    await pane.run(/^(A batch keeps|This updates)/);
    await pane.button("Put on a sheet").click();
    await pane.shows(`Saved the batch "${name}".`);
  }
  expect(await book.sheetNames()).toEqual(["Skills", "Fight results", "Fight matrix results"]);
});

test("a bad cell is named, and a long run can be cancelled", async () => {
  const { pane, book } = await openDuel();
  const setSkills = (text) =>
    book.write("Skills", [{ area: { top: 2, left: 3, rows: 1, columns: 1 }, entries: [[text]] }]);
  await setSkills("slsah");
  await pane.run('skills (Units "orc", D3) names "slsah"');
  await setSkills("slash");
  await pane.unfold("Settings");
  await pane.set({ Runs: "1000000", "Other settings": "crit_rate=20%; add.hp=1e5" });
  await pane.run(/^Simulating/);
  await pane.button("Cancel").click();
  await pane.shows("Cancelled.");
  await pane.set({ Runs: "10" });
  await pane.run("Every fight is a draw.");
});

test("a workbook without tables is offered the example", async () => {
  const { page, book } = await openFightTab();
  const pane = new PaneDriver(page.getByRole("tabpanel").first());
  await pane.button("Insert an example").click();
  await pane.shows("knight, rogue, mage, ranger, priest vs dragon");
  expect(await book.sheetNames()).toEqual([
    "Skills",
    "Units",
    "Abilities",
    "Effects",
    "Statuses",
    "Fight rules",
    "Kits",
  ]);
});

test("the example in the playground gives the cells' digits, and its counter cycle", async () => {
  const playground = await openPlayground();
  try {
    await showTab(playground.pane, "Fight");
    const pane = new PaneDriver(playground.pane.getByRole("tabpanel").first());
    await pane.shows("priest vs dragon");
    await pane.unfold("Settings");
    await pane.set({ Runs: "200" });
    await pane.run("Runs: 200.");
    const rate = await playground.grid.value("B10", "Fight rules");
    expect((await pane.rows("Win rate"))[0]).toContain(`${formatShare(rate)} ±`);
    await pane.root
      .getByRole("img", { name: /^The HP of 6 units/ })
      .getByText("poison")
      .waitFor();
    await pane.root.getByRole("img", { name: /Time to kill/ }).waitFor();

    await pane.list("What to play").selectOption("twoSides");
    await pane.root.getByRole("group", { name: "Side A" }).getByLabel("rogue").check();
    await pane.root.getByRole("group", { name: "Side B" }).getByLabel("mage").check();
    await pane.run(/Fights won by/);
    await eventually(async () => (await pane.rows("Win rate")).map((row) => row.split(/\s/)[0])).toEqual([
      "rogue",
      "mage",
    ]);

    await pane.list("What to play").selectOption("everyone");
    await pane.root.getByRole("checkbox", { name: "dragon" }).uncheck();
    await pane.run("knight beats rogue beats mage beats knight");
    expect(await pane.rows("How often the row beats the column")).toHaveLength(5);
    expect(playground.faults()).toEqual([]);
  } finally {
    await playground.close();
  }
}, 240_000);

test("a timeline follows HP, and ends a status at its expiry or its holder's death", () => {
  const model = modelOfSetup({
    units: [
      { id: "a", atk: 100, skills: "hit" },
      { id: "b", hp: 250 },
    ],
    skills: [{ id: "hit", cooldown: 2, cast: 1, effects: "give" }],
    effects: [{ id: "give", kind: "status", status: "s" }],
    statuses: [{ id: "s", duration: 0.5 }],
  });
  const teams = ["a", "b"].map((id) => ({ name: id, units: [id] }));
  expect(timelineOf(new Arena({ model, teams }).replay(0))).toMatchObject({
    length: 5,
    hp: [
      {
        unit: "b",
        points: [
          [0, 1],
          [1, 0.6],
          [3, 0.2],
          [5, 0],
        ],
      },
    ],
    statuses: [
      {
        unit: "b",
        status: "s",
        spans: [
          [1, 1.5],
          [3, 3.5],
          [5, 5],
        ],
      },
    ],
  });
});
