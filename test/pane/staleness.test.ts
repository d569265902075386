// The one rule: results whose inputs have changed are marked, and cannot be written.
import { expect, test } from "vitest";
import { FIGHT_PANE_TEXTS } from "../../src/families/fight/texts";
import { TUNE_TEXTS } from "../../src/pane/texts/tune";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { DUEL, gridsOf, STORY } from "../tuning/tunables";
import { area, SKILLS, withAddin } from "./addin";
import { eventually, PaneDriver } from "./driver";
import { tour } from "./tour";

const open = withAddin();
const OUTDATED = "The tables or settings have changed since these results.";
const REFUSED = "These results are out of date, so nothing was written.";
const WRITES = /^(Put .*on a sheet|Apply \(\d+\)|Write visits.*)$/;
const shownTab = (page) => new PaneDriver(page.getByRole("tabpanel").first());
const gridsIn = async (book) =>
  Promise.all((await book.sheetNames()).map(async (sheet) => (await readUsedBlock(book, sheet))?.grid));
const tellOfEdit = async (book) => book.write((await book.sheetNames())[0], []);
const put = (book, sheet, address, value) => book.write(sheet, [{ area: area(address), entries: [[value]] }]);
const gone = ({ root }, text) => eventually(() => root.getByText(text).filter({ visible: true }).count()).toBe(0);

/** Changes every number and the last id of every sheet, and tells no one. Gives the way back. */
async function editSilently(book) {
  const edits = (await gridsIn(book)).filter(Boolean).flatMap(({ sheet, top, left, cells }) =>
    cells.flatMap((line, row) =>
      line.flatMap((cell, column) => {
        const [at, isLastId] = [[top + row, left + column], row === cells.length - 1 && column === 0];
        if (typeof cell !== "number" && !isLastId) return [];
        const before = book.sheet(sheet).cell(...at);
        book.sheet(sheet).enter(...at, typeof cell === "number" ? cell / 2 : "changed");
        return () => book.sheet(sheet).store(...at, before);
      }),
    ),
  );
  return () => edits.forEach((undo) => undo());
}

test("in every tab, results are marked once their inputs change, and are refused even before that is known", async () => {
  const { pane, page, book } = await open({ sheets: [{ sheet: "1", top: 0, left: 0, cells: [] }] });
  const tab = shownTab(page);
  const fresh = tab.root.locator("[data-stale=false]").filter({ visible: true }).first();
  const walked = [];
  await tour(pane, "en", async (screen) => {
    if (/ (welcome|as it opens)$/.test(screen)) return;
    await fresh.waitFor();
    const marked = await fresh.evaluateHandle((results) => {
      const seen = { isMarked: false };
      const look = () => (seen.isMarked ||= !results.isConnected || results.dataset.stale === "true");
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
      return seen;
    });
    const isMarked = () => eventually(() => marked.evaluate(({ isMarked }) => isMarked), screen).toBe(true);

    // These have no cells for inputs.
    if (/^(damage|luck) /.test(screen)) {
      const box = tab.root.getByRole("textbox").first();
      const typed = await box.inputValue();
      await box.fill(`${typed} `);
      await isMarked();
      await box.fill(typed);
    } else {
      const restore = await editSilently(book);
      const edited = await gridsIn(book);
      const write = tab.button(WRITES).filter({ hasNotText: "reading" }).last();
      // By the keyboard, since a pointer that comes into the pane makes it read the workbook.
      if ((await write.count()) > 0) await write.press("Enter");
      else await tellOfEdit(book);
      await isMarked();
      await eventually(() => tab.root.getByRole("progressbar").count()).toBe(0);
      expect(await gridsIn(book), screen).toEqual(edited);
      restore();
      await tellOfEdit(book);
      if (!screen.startsWith("workbook")) await gone(tab, OUTDATED);
    }
    walked.push(screen);
  });
  expect(walked).toEqual(expect.arrayContaining(["skill results", "tune compare", "fight matrix", "story results"]));
}, 600_000);

test("Simulate's chart is marked after an edit, and follows Rerun all", async () => {
  const { pane, book, page } = await open({ selected: "A2:A4" });
  const chart = page.getByRole("img", { name: /Slash/ }).first();
  await pane.run();
  await put(book, "Skills", "C2", 700);
  await pane.shows(OUTDATED);
  await pane.tab("Workbook");
  await pane.button("Rerun all").click();
  await pane.shows("Rows rerun: 1.");
  await pane.tab("Simulate");
  await eventually(() => chart.getAttribute("aria-label")).toContain("Slash: 700");
  await gone(pane, OUTDATED);
});

test("Compare drops its messages and verdicts with the baseline that they were about", async () => {
  const { pane, book } = await open({ selected: "A2" });
  await pane.tab("Tune");
  await pane.tab("Compare");
  await pane.button("Compare").click();
  const message = pane.root.getByRole("alert");
  await message.waitFor();
  await pane.button("Keep as baseline").click();
  await message.waitFor({ state: "detached" });
  await pane.button("Compare").click();
  await pane.root.getByRole("table").waitFor();
  await put(book, "Skills", "C4", 200);
  await pane.shows(OUTDATED);
  await pane.button("Replace baseline").click();
  await pane.button("Go ahead").click();
  await pane.root.getByRole("table").waitFor({ state: "detached" });
});

test("a fight's form survives a renamed unit and sheet, says what it replaces, and shows a fault and a deleted sheet", async () => {
  const { pane, page, book } = await open({ sheets: gridsOf({ Empty: [], ...DUEL, Spare: DUEL.Moves }) });
  const tab = shownTab(page);
  await pane.tab("Fight");
  await tab.list(FIGHT_PANE_TEXTS.match.en).selectOption("twoSides");
  await tab.root.getByRole("checkbox", { name: "knight" }).first().check();
  await tab.root.getByRole("checkbox", { name: "orc" }).last().check();
  await put(book, "Units", "A2", "dark knight");
  await eventually(() => tab.root.getByRole("checkbox", { name: "dark knight" }).first().isChecked()).toBe(true);
  await tab.run("Nothing is left to chance");
  await tab.button("Put on a sheet").click();
  await tab.shows('Put on a sheet will replace the earlier results on "Fight results".');

  book.sheet("Units").enter(1, 1, 5);
  await tab.button("Put on a sheet").press("Enter");
  await tab.shows(REFUSED);
  await put(book, "Units", "A3", null);
  await tab.shows(/^Mend this first: .*A3/);
  await put(book, "Units", "A3", "orc");
  await put(book, "Units", "B2", 550);

  book.renameSheet("Units", "Heroes");
  await book.select("Heroes", area("A1"));
  await tab.shows('2 rows on "Heroes"');
  await pane.tab("Workbook");
  await tab.shows("Up to date");
  await book.deleteSheet("Moves");
  await tab.shows('Its sheet "Moves" has been deleted');
  await tab.list('"Moves" is gone. Use instead').selectOption("Spare");
  await tab.shows("Up to date");
});

test("a story's goal, a typed formula and half-typed settings survive another sheet and a restart", async () => {
  const { pane, page, book } = await open({ sheets: gridsOf({ One: STORY, Two: STORY }) });
  const tab = shownTab(page);
  await pane.tab("Story");
  await tab.unfold("Settings");
  await tab.set({ "Greedy goal": "-trust", "Other settings": "seed" });
  await book.activateSheet("Two");
  await tab.shows(/rows on "Two"/);
  expect(await tab.box("Greedy goal").inputValue()).toBe("");
  await book.activateSheet("One");
  await tab.shows("Greedy goal -trust");

  await pane.tab("Damage");
  const [rule, formula] = [tab.root.getByRole("combobox").first(), tab.root.getByRole("textbox").first()];
  await formula.fill("raw-def/3");
  await rule.selectOption("lol");
  await rule.selectOption("");
  expect(await formula.inputValue()).toBe("raw-def/3");
  await eventually(async () => (await book.getSetting("critsheet.forms")).match(/"preset":""/)).not.toBeNull();

  await page.reload();
  await pane.tab("Damage");
  await eventually(() => formula.inputValue()).toBe("raw-def/3");
  await pane.tab("Story");
  await tab.shows("Greedy goal -trust");
  expect(await book.getSetting("critsheet.batches")).toBeUndefined();
});

test("the Weights form and each tool's stat survive a restart", async () => {
  const { pane, page, book } = await open({ selected: "A2" });
  const tab = shownTab(page);
  const stat = tab.list("Stat").filter({ visible: true });
  await pane.tab("Tune");
  await tab.tab("Sweep");
  await stat.selectOption("ttk");
  await tab.tab("Weights");
  await tab.unfold(TUNE_TEXTS.weighed.en);
  await tab.button("Remove Crit chance").click();
  await tab.set({ Attack: "25" });
  await eventually(() => book.getSetting("critsheet.forms")).toContain('"amount":"25"');

  await page.reload();
  await pane.tab("Tune");
  await tab.tab("Weights");
  await tab.unfold(TUNE_TEXTS.weighed.en);
  await eventually(() => tab.box("Attack").inputValue()).toBe("25");
  expect(await tab.button("Remove Crit chance").count()).toBe(0);
  await tab.button(TUNE_TEXTS.weigh.en).click();
  await eventually(async () => (await tab.rows(/^Gain in/)).join()).toContain("+25 Attack +25");
  await tab.tab("Sweep");
  await eventually(() => stat.inputValue()).toBe("ttk");
});

test("a box defers to the rules only for what they give", async () => {
  const { pane, page } = await open({ sheets: gridsOf({ ...DUEL, "Fight rules": [["runs", 50]] }) });
  const tab = shownTab(page);
  await pane.tab("Fight");
  await tab.unfold("Settings");
  await eventually(() => tab.box("Runs").getAttribute("placeholder")).toBe("as the rules say");
  expect(await tab.root.getByPlaceholder("as the rules say").count()).toBe(1);
});

test("a table picked by hand leaves Tables open, and its header row and columns can be chosen and reset", async () => {
  const units = [
    ["old", "older", "oldest"],
    ["x", 9, 9],
    ["key", "life", "blow"],
    ["a", 1, 1],
    ["b", 2, 2],
  ];
  const { pane, page } = await open({ sheets: gridsOf({ Odd: units }) });
  const tab = shownTab(page);
  await pane.tab("Fight");
  await tab.list("Units").selectOption("Odd");
  await tab.button("Find the tables").waitFor();
  await tab.root.evaluate((panel) => panel.querySelectorAll("details").forEach((each) => (each.open = true)));
  await tab.list("Header row").selectOption({ label: "Row 3" });
  await tab.shows('2 rows on "Odd"');
  await tab.addField("hp");
  await tab.list("Read from").selectOption("1");
  await tab.button("Done").click();
  await eventually(async () => (await tab.readings()).join()).toContain("life");
  await tab.button("Reset columns").click();
  await eventually(async () => (await tab.readings()).join()).not.toContain("life");
  expect(await tab.list("Header row").inputValue()).toBe("2");
});

test("Simulate takes a block of settings, and reads its columns as before once the block is gone", async () => {
  const Block = [
    ["def", 1000],
    ["map.skills.mult", "mult*4"],
  ];
  const { pane, book, column } = await open({ sheets: gridsOf({ Skills: SKILLS, Block }), selected: "A2" });
  await pane.list("Block of settings").selectOption("Block");
  await pane.shows("mult*4");
  await pane.run();
  expect(await column("G2")).toEqual([200]);
  await put(book, "Block", "B1", 3000);
  await pane.shows(OUTDATED);
  await pane.list("Block of settings").selectOption("");
  await pane.run();
  expect(await column("G2")).toEqual([100]);
});
