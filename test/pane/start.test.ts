import { expect, test } from "vitest";
import { area, withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();
const sheetOf = (sheet, text) => ({
  sheet,
  top: 0,
  left: 0,
  cells: text.split(" / ").map((row) => row.split(",").map((cell) => (Number.isNaN(+cell) ? cell : +cell))),
});
const SHEETS = [
  sheetOf("Heroes", "id,hp,atk,skills / hero,1000,100,auto / imp,200,50,auto"),
  sheetOf("Moves", "id,mult,cooldown / auto,1,0"),
  sheetOf("Campaign", "stage,wave,unit,count / 1,1,imp,1 / 2,1,imp,2 / 3,1,imp,9"),
  sheetOf("Misc", "a,b / 1,2 / 3,4"),
];
const isChosen = (pane, name) => pane.root.getByRole("tab", { name, exact: true }).getAttribute("aria-selected");

test("the pane starts from the selected table, leads to its tools, and is found as it was left", async () => {
  const { pane, page, book } = await open({ sheets: SHEETS, selected: "A2", isFirstVisit: true });
  const select = (sheet) => book.setSelection({ sheet, areas: [area("A2")] });
  await pane.shows('"Heroes" seems to hold units');
  const tops = await pane.root
    .getByRole("tablist", { name: "Critsheet tools" })
    .getByRole("tab")
    .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);

  select("Misc");
  await pane.shows('What does "Misc" hold?');
  await pane.list("Read it as").selectOption("skills");
  await pane.button("What value would meet my DPS goal?").waitFor();

  select("Campaign");
  await pane.shows('"Campaign" seems to hold stages');
  await pane.button("Which stage stops this party?").click();
  await pane.root.getByRole("checkbox", { name: "hero" }).check();
  await pane.button("Run").click();
  await pane.shows("hero falls from 100% to 0% at stage 3.");
  await pane.button("Put on a sheet").click();
  await eventually(() => book.sheetNames()).toHaveLength(SHEETS.length + 1);

  await page.reload();
  await eventually(() => isChosen(pane, "Stages")).toBe("true");
  await eventually(() => pane.root.getByRole("checkbox", { name: "hero" }).isChecked()).toBe(true);
});

test("the question about a wall leads to Solve, where the party can be ticked", async () => {
  const { pane } = await open({ sheets: [SHEETS[2], SHEETS[0], SHEETS[1]], selected: "A2", isFirstVisit: true });
  await pane.button("What would get the party past a wall?").click();
  await pane.root.getByRole("checkbox", { name: "hero" }).check();
  await pane.list("Stage").selectOption("3");
  await pane.list("Whose field").selectOption({ label: "3" });
  await pane.list("Field to change").selectOption("3.count");
  await pane.set({ Goal: "100%" });
  await pane.button("Solve").click();
  await pane.button("Apply (1)").waitFor();
});

test("asking for each skill's DPS from one cell takes every row, and leaves a chosen few as they are", async () => {
  const sheets = [sheetOf("Skills", "id,atk,mult,cooldown / a,10,1,1 / b,10,2,2 / c,10,3,4")];
  const { pane, book } = await open({ sheets, selected: "B3", isFirstVisit: true });
  await pane.button("What DPS does each skill deal?").click();
  await pane.shows('3 rows of "Skills"');
  await pane.tab("This table");
  book.setSelection({ sheet: "Skills", areas: [area("A2:A3")] });
  await pane.button("What DPS does each skill deal?").click();
  await pane.shows('2 rows of "Skills"');
});

test("parties can be typed key by key, where the units are too many to tick", async () => {
  const crowd = Array.from({ length: 30 }, (_, index) => ` / unit${index},100,10,auto`).join("");
  const sheets = [SHEETS[2], SHEETS[1], sheetOf("Heroes", `id,hp,atk,skills / imp,200,50,auto${crowd}`)];
  const { pane } = await open({ sheets, selected: "A2", isFirstVisit: true });
  await pane.button("Which stage stops this party?").click();
  await pane.box("Party").pressSequentially("unit1 vs imp");
  await eventually(() => pane.box("Party").inputValue()).toBe("unit1 vs imp");
});
