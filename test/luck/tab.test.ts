import type { Locator } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { METHODS } from "../../src/families/luck/engine/model";
import { areaAddress } from "../../src/tables/address";
import { withAddin } from "../pane/addin";
import { eventually, showTab } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";

const open = withAddin();
const fill = (pane: Locator, label: string, text: string) => pane.getByRole("textbox", { name: label }).fill(text);

async function rowOf(pane: Locator, name: string) {
  const row = pane.getByRole("row", { name: new RegExp(`^${name}`) }).first();
  return (await row.innerText()).replace(/\s+/g, " ").replace(/ ?([✓✗])/g, "$1");
}

describe("in the playground", () => {
  let playground: Playground;
  const row = (name: string) => eventually(() => rowOf(playground.pane, name));
  const cell = (address: string, sheet: string) => eventually(() => playground.grid.value(address, sheet));

  async function putOnSheet(sheet: string) {
    await playground.pane.getByRole("button", { name: "Put on a sheet" }).click();
    await playground.pane.getByText(`Added the sheet "${sheet}"`).waitFor();
  }

  beforeAll(async () => {
    playground = await openPlayground();
    await showTab(playground.pane, "Luck");
  });
  afterAll(async () => {
    const faults = playground.faults();
    await playground.close();
    expect(faults).toEqual([]);
  });

  test("the example sheet calculates without an error", async () => {
    const cells = await playground.grid.values("A1:M30", "Luck");
    expect(cells.flat().filter((value) => typeof value === "object" && value)).toEqual([]);
    expect(cells.slice(2, 10).map((values) => values[4])).toEqual(METHODS);
    expect([cells[5][2], cells[8][11], cells[29][2]]).toEqual([
      expect.closeTo(0.22406, 5),
      expect.closeTo(120, 9),
      180,
    ]);
  });

  test("marks each wish met or missed, and plots the chosen method", async () => {
    const { pane } = playground;
    await row("random").toBe("random 20%✓ 20✗ 4.47✗");
    await row("mirror").toBe("mirror 21.04%✗ 9✓ 1.73✗");
    await row("even").toBe("even 20%✓ 9✓ 2.37✓");
    await pane.getByRole("combobox", { name: "Method" }).selectOption("dynamic");
    await fill(pane, "Attacks to plot", "40");
    await pane.getByRole("img", { name: "the rate ends at 17.5% after 40 attacks" }).locator("svg").waitFor();
    await pane.getByRole("img", { name: "7 crits, and a longest streak of 9" }).locator("svg").waitFor();
    await pane.getByRole("img", { name: "standard deviation is 2.59" }).locator("svg").waitFor();
  });

  test("says what is wrong with a value, and what would make even possible", async () => {
    const { pane } = playground;
    await fill(pane, "Crit chance p", "20");
    await pane.getByRole("alert").getByText("Did you mean 20%?").waitFor();
    await eventually(() => pane.getByRole("button", { name: "Put on a sheet" }).count()).toBe(0);
    await fill(pane, "Crit chance p", "5%");
    await pane.getByText("Use a pity of 20 or more, or a rate of 10% or more").waitFor();
    await pane.getByText("No method meets all three wishes").waitFor();
  });

  test("puts the comparison on a sheet, where it follows its inputs", async () => {
    const { pane, grid } = playground;
    await fill(pane, "Crit chance p", "20%");
    await fill(pane, "A crit in every N", "");
    await pane.getByText("Method settings").click();
    await fill(pane, "My own formula", "p/2+streak/10");
    await fill(pane, "Lower clamp", "none");
    await row("dynamic").toContain("17.45%");
    await pane.getByRole("combobox", { name: "Method" }).selectOption("formula");
    await putOnSheet("Crit luck");
    await cell("F5", "Crit luck").toBeCloseTo(0.174521, 6);
    expect(await grid.values("E11:E11", "Crit luck")).toEqual([["formula"]]);
    expect(await grid.values("C11:C11", "Crit luck")).toEqual([["none"]]);
    await cell("H15", "Crit luck").toBeCloseTo(0.2, 12);
    await grid.enter("C2", "50%");
    await cell("C7", "Crit luck").toBe(5);
    await cell("F10", "Crit luck").toBe(0.5);
    await cell("H14", "Crit luck").toBe(0.25);
  });

  test("gives a banner's figures, and puts them on a sheet", async () => {
    const { pane, grid } = playground;
    await showTab(pane, "Banner or drop");
    await fill(pane, "Copies", "7");
    await row("Mean tries").toBe("Mean tries 654.12");
    await row("True rate to disclose").toContain("1.605%");
    await row("Worst case").toContain("1,260");
    await pane.getByLabel("Sure after lost tosses").fill("none");
    await row("Worst case").toContain("no limit");
    await putOnSheet("Banner");
    await cell("C19", "Banner").toBe("no limit");
    await cell("C15", "Banner").toBeCloseTo(14 * 62.2973, 2);
    await grid.enter("C6", "100%");
    await cell("C19", "Banner").toBe(630);
    await cell("F631", "Banner").toBe(1);
  });
});

test("under office.js, each sheet gets Excel's own charts over its spills", async () => {
  const { page, host, call } = await open();
  await showTab(page, "Luck");
  await page.getByRole("button", { name: "Put on a sheet" }).click();
  await page.getByText('Added the sheet "Crit luck"').waitFor();
  await showTab(page, "Banner or drop");
  await page.getByRole("button", { name: "Put on a sheet" }).click();
  await page.getByText('Added the sheet "Banner"').waitFor();
  expect(host.charts.map(({ sheet, type, source }) => `${sheet} ${type} ${areaAddress(source)}`)).toEqual([
    "Crit luck ColumnClustered F2:F10",
    "Crit luck Line F13:H213",
    "Crit luck Line J13:K213",
    "Banner XYScatter E1:F541",
  ]);
  // Desktop Excel hands the blank bag_size and formula cells over as 0.
  const inputs = ["C2", "C3", "B7:C14"].map((address) => ({ ref: `Crit luck!${address}` }));
  const rate = await call("DYNCRIT.RATE", ...inputs, "luck", { ref: "Crit luck!C6" });
  expect(rate).toEqual([[expect.closeTo(0.1754, 4)]]);
});
