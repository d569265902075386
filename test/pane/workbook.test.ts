import { describe, expect, it } from "vitest";
import { SKILLS, withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();
const grid = (sheet, cells) => ({ sheet, top: 0, left: 0, cells });
const BOSSES = [
  ["id", "name", "def", "闪避"],
  [7, "Imp", 0, 0],
  [8, "Ogre", 1000, 0],
  [9, "Ghost", 0, 100],
];

describe("batches", () => {
  it("are said to be stale, and one button reruns just the changed rows of them all", async () => {
    const { pane, book, column, select } = await open();
    await pane.run();
    await pane.button("New batch").click();
    await pane.set({ Defence: "1000" });
    await pane.shows("Results go to L1:P5");
    await pane.run();

    book.sheet("Skills").enter(1, 2, 300);
    select("A2");
    await pane.shows("Written results are stale in 1 of 4 rows.");
    await pane.tab("Workbook");
    await eventually(() => pane.root.getByText("1 of 4 stale").count()).toBe(2);
    expect([await pane.accessibilityViolations(), await pane.clipped()]).toEqual([[], []]);
    await pane.button("Rerun all").click();
    await pane.shows("Rows rerun: 2. Unchanged and skipped: 6.");
    await pane.shows("Up to date");
    expect([await column("G2:G3"), await column("L2:L3")]).toEqual([
      [300, 150],
      [150, 75],
    ]);
    await pane.button("Undo").click();
    await pane.shows("1 of 4 stale");
    expect(await column("G2")).toEqual([100]);

    await pane.button("Rename Skills (2)").click();
    await pane.box("Batch name").fill("skills");
    await pane.button("Save name").click();
    await pane.shows("There is already a batch");
    await pane.box("Batch name").fill("Armoured");
    await pane.button("Save name").click();
    await pane.button("Rename Armoured").waitFor();
    await pane.button("Delete Skills").click();
    await pane.button("Rename Skills").waitFor({ state: "detached" });
    await pane.tab("Simulate");
    await eventually(() => pane.list("Batch").locator("option").allTextContents()).toEqual(["Armoured"]);
  });

  it("are not called stale, even for a moment, when they have just written", async () => {
    const { pane, book, select } = await open();
    const notices = await pane.root.evaluateHandle((root) => {
      const seen = new Set<string>();
      const note = () => root.textContent.match(/stale in \d+/g)?.forEach((text) => seen.add(text));
      new MutationObserver(note).observe(root, { subtree: true, childList: true, characterData: true });
      return seen;
    });
    await pane.run();
    await pane.shows("Results update");
    book.sheet("Skills").enter(1, 2, 300);
    select("A2");
    await pane.shows("stale in 1 of 4 rows");
    expect(await notices.evaluate((seen) => [...seen])).toEqual(["stale in 1"]);
  });

  it("take targets from another sheet, ask about its units, and write a grid", async () => {
    const { pane, values } = await open({ sheets: [grid("Skills", SKILLS), grid("Bosses", BOSSES)], selected: "A2" });
    await pane.unfold("Other sheets and grids");
    await pane.list("Target from").selectOption("Bosses");
    await pane.shows(/In "Bosses": Column 闪避/);
    await pane.button(/^Dodge.*: per mille/).click();
    await pane.list("Add a row").selectOption("7");
    await pane.list("Add a row").selectOption("8");
    await pane.shows("2 cases a row");
    await pane.run();
    expect(await values("G1:H2")).toEqual([
      ["Sim DPS [Imp]", "Sim DPS [Ogre]"],
      [100, 50],
    ]);
    await pane.list("Case").selectOption("Ogre");
    await pane.shows("Every run gives 50");
    expect([await pane.accessibilityViolations(), await pane.clipped()]).toEqual([[], []]);
  });

  it("of a transposed table run the selected columns, and are marked as notes", async () => {
    const cells = [
      ["##column", "##type"],
      ["id", "int", 1, 2],
      ["atk", "int", 100, 200],
      ["cd", "int", 1, 1],
    ];
    const { pane, values } = await open({ cells, selected: "D2" });
    await pane.run(/^Wrote A5:D9/);
    expect(await values("A5:D5")).toEqual([["#Sim DPS", null, null, 200]]);
    await pane.undo();
    expect(await values("A5:D5")).toEqual([[null, null, null, null]]);
  });

  it("of 50,000 rows stay within the payload limits of Excel on the web", async () => {
    const cells = [
      ["id", "atk", "cooldown"],
      ...Array.from({ length: 50_000 }, (_, row) => [row + 1, 1 + (row % 50), 1]),
    ];
    const { page, pane, book, column } = await open({ cells, platform: "web" });
    page.setDefaultTimeout(0);
    await pane.run();
    book.sheet("Skills").enter(50_000, 1, 777);
    await pane.tab("Workbook");
    await pane.button("Rerun all").click();
    await pane.shows("Rows rerun: 1. Unchanged and skipped: 49,999.");
    expect(await column("D50000:D50001")).toEqual([49, 777]);
  }, 600_000);
});

it("a finding leads to its cell", async () => {
  const { pane, book } = await open({
    sheets: [
      grid("Skills", SKILLS),
      grid("Bosses", [
        ["id", "def"],
        [1, 5],
        [1, 9],
      ]),
    ],
  });
  await pane.tab("Workbook");
  await pane.button("Check tables").click();
  await pane.shows("Tables checked: 2. Errors: 1. Warnings: 0.");
  await pane.button("Bosses!A3").click();
  await eventually(() => book.selection()).toEqual({
    sheet: "Bosses",
    areas: [{ top: 2, left: 0, rows: 1, columns: 1 }],
  });
});

it("a formula left as #NAME? is entered again", async () => {
  const unbound = { formula: "=_xldudf_SIM_TABLE(A1:F5)", value: { error: "#NAME?" }, numberFormat: "General" };
  const { pane, book } = await open({ prepare: (book) => book.sheet("Skills").store(9, 0, unbound) });
  await pane.tab("Workbook");
  await pane.button("Re-enter #NAME?").click();
  await pane.shows("Formulas re-entered: 1.");
  expect(book.sheet("Skills").cell(9, 0).formula).toBe("=SIM.TABLE(A1:F5)");
});
