import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { areaAddress } from "../../src/tables/address";
import { withAddin } from "../pane/addin";
import { eventually, showTab } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";

const open = withAddin();

describe("in the playground", () => {
  let playground: Playground;
  const fill = (name: string, text: string) => playground.pane.getByRole("textbox", { name, exact: true }).fill(text);
  const choose = (name: string, value: string) => playground.pane.getByRole("combobox", { name }).selectOption(value);
  const click = (name: string) => playground.pane.getByRole("button", { name }).click();
  const chart = (name: string | RegExp) => playground.pane.getByRole("img", { name }).locator("svg").waitFor();
  const cell = (address: string, sheet: string) => eventually(() => playground.grid.value(address, sheet));
  const table = (name: string) =>
    eventually(async () => (await playground.pane.getByRole("table", { name }).innerText()).replace(/\s+/g, " "));

  beforeAll(async () => {
    playground = await openPlayground();
    await showTab(playground.pane, "Damage");
  });
  afterAll(async () => {
    const faults = playground.faults();
    await playground.close();
    expect(faults).toEqual([]);
  });

  test("the example's grids of class by level calculate, and follow the rule", async () => {
    const { grid } = playground;
    const grids = [...(await grid.values("B11:E17", "Damage")), ...(await grid.values("B21:E27", "Damage"))];
    expect(grids.flat().filter((value) => typeof value === "number" && value > 0)).toHaveLength(56);
    expect(grids[0][0]).toBeCloseTo(1200 * (1 + 90 / 162), 9);
    await grid.showSheet("Damage");
    await grid.enter("K3", "90");
    await cell("B11", "Damage").toBe(2400);
  });

  test("plots several rules together, and shows a hit and its breakpoints", async () => {
    await chart("Damage reduction against Defence. At 600: Ratio 37.5%; Subtraction 40%; Division 28.57%");
    await chart("Effective HP against Defence. At 600: Ratio 16,000; Subtraction 16,666.67; Division 14,000");
    await chart("Time to kill (s) against Defence. At 600: Ratio 10; Subtraction 11; Division 9");
    await table("step by step").toContain("Constant k 1,000 After the rule 1,153.85");
    await table("Breakpoints").toContain("9 (now) 1,444.45 350 8 1,625 200 7 1,857.15 50 6 2,166.67 –");
  });

  test.each([
    ["raw*100/(100+deff)", "deff", 'Did you mean "def"?'],
    ["raw/(def-300)", "/", "divides by zero"],
    ["raw*(1+def", "(", "never closed"],
  ])("marks the fault in %s, and goes on plotting the other rules", async (formula, marked, reason) => {
    await fill("Formula 3", formula);
    const alert = playground.pane.getByRole("alert").filter({ hasText: reason });
    expect(await alert.locator("mark").innerText()).toBe(marked);
    await chart(/At 600: Ratio 37.5%; Subtraction 40%$/);
  });

  test("says why a line breaks off", async () => {
    await choose("Rule 3", "lol");
    await fill("To", "2000");
    await playground.pane.getByText("Subtraction has a gap at Defence 1,500: No damage gets through").waitFor();
  });

  test("puts the curves on a sheet, where they follow their inputs", async () => {
    await click("Add a rule");
    await fill("Formula 4", "raw*power/(power+def)");
    await fill("Other settings", "power=500; crit_rate=50%");
    await choose("Against", "atk");
    await chart(
      "reduction against Attack. At 2,250: Ratio 23.08%; Subtraction 13.33%; League of Legends 75%; Rule 4 37.5%",
    );
    await click("Put on a sheet");
    await cell("I3", "Damage curves").toBeCloseTo(0.375, 12);
    await cell("M3", "Damage curves").toBeCloseTo(10000 / (1 - 300 / 750), 8);
    await cell("S43", "Damage curves").toBeCloseTo(1.75, 12);
    await playground.grid.enter("C7", "500");
    await cell("I3", "Damage curves").toBeCloseTo(0.5, 12);
  });

  test("plots magic damage against magic resistance", async () => {
    await fill("Other settings", "power=500; type=magic");
    await choose("Against", "res");
    await chart("reduction against Magic resistance. At 200: Ratio 16.67%");
    await fill("Other settings", "power=500; crit_rate=50%");
  });

  test("inserts a preset as a block of settings to edit", async () => {
    await choose("Rule 1", "wow");
    await click("Insert as a block of settings");
    await playground.pane.getByText('Added the sheet "Rule wow"').waitFor();
    const steps = async () => Object.fromEntries(await playground.grid.values("B19:C35", "Rule wow"));
    await eventually(steps).toMatchObject({ k: 5500, damage: expect.closeTo((1500 * 5500) / 5800, 9) });
    expect(await playground.grid.values("B2:C4", "Rule wow")).toEqual([
      ["formula", "raw*k/MAX(k+def,0)"],
      ["k", "400+85*level"],
      ["max_reduction", 0.75],
    ]);
    await playground.grid.enter("E1", '=DMG(100,1000000,B2:C4,"level",60)');
    await cell("E1", "Rule wow").toBe(25);
    await playground.grid.enter("C4", "0.5");
    await cell("E1", "Rule wow").toBe(50);
  });
});

test("under office.js, the curves get Excel's own charts over formulas that the add-in can calculate", async () => {
  const { page, host, book, call } = await open();
  await showTab(page, "Damage");
  await page.getByRole("button", { name: "Put on a sheet" }).click();
  await page.getByText('Added the sheet "Damage curves"').waitFor();
  expect(host.charts.map(({ type, source }) => `${type} ${areaAddress(source)}`)).toEqual([
    "Line F18:H59",
    "Line M18:O59",
    "Line T18:V59",
  ]);
  const [[ehp]] = await book.readCells("Damage curves", { top: 18, left: 14, rows: 1, columns: 1 });
  expect(ehp.formula).toBe("=EHP(C8,L19:L59,B6:C11,B22:C22)");
  const [hp, fight, rule] = ["C8", "B6:C11", "B22:C22"].map((address) => ({ ref: `Damage curves!${address}` }));
  expect(await call("EHP", hp, 600, fight, rule)).toEqual([[expect.closeTo(14_000, 8)]]);
});

test("a typed rule outlasts a look at a preset and a reload, as do the curves' choices", async () => {
  const { pane, page, book } = await open();
  await pane.tab("Damage");
  await pane.set({ "Formula 1": "raw-def/3" });
  await pane.list("Rule 1").selectOption("lol");
  await pane.list("Against").selectOption("atk");
  await pane.set({ To: "4321" });
  await eventually(async () => JSON.stringify(await book.getSetting("critsheet.forms"))).toContain("4321");
  await page.reload();
  await eventually(() => pane.box("To").inputValue()).toBe("4321");
  await pane.list("Rule 1").selectOption("");
  await eventually(() => pane.box("Formula 1").inputValue()).toBe("raw-def/3");
});
