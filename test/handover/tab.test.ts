import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, PaneDriver } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";
import { loaded } from "./rules";

let playground: Playground;

async function tab(name: string): Promise<PaneDriver> {
  await new PaneDriver(playground.pane).tab(name);
  return new PaneDriver(playground.pane.getByRole("tabpanel", { name, exact: true }));
}

beforeAll(async () => {
  playground = await openPlayground();
});
afterAll(async () => {
  const faults = playground.faults();
  await playground.close();
  expect(faults).toEqual([]);
});

test("the Damage tab exports the rule in view as it is edited, without the example's attacker", async () => {
  const pane = await tab("Damage");
  await pane.list("Export for the programmer").selectOption("typescript");
  await pane.root.getByPlaceholder("min_dmg=10%; round=floor").first().fill("k=602; round=floor");
  await eventually(() => pane.box("Source code").inputValue()).toContain("k = 602");
  const [file] = await Promise.all([pane.root.page().waitForEvent("download"), pane.button("Save the file").click()]);
  const { damage } = loaded(readFileSync(await file.path(), "utf8"));
  expect([file.suggestedFilename(), damage({ atk: 1000, def: 300 }), damage({ atk: 1000 })]).toEqual([
    "DamageRule.ts",
    667,
    1000,
  ]);
});

test("the Luck tab exports the method in view, with its chance and its guarantee", async () => {
  const pane = await tab("Luck");
  await pane.list("Export for the programmer").selectOption("typescript");
  const { newDealer } = loaded(await pane.box("Source code").inputValue());
  expect(newDealer()).toMatchObject({ p: 0.2, pity: 10, rise: expect.closeTo(0.05501963308907, 12) });
});

test("the Verify tab names the conventions of the example's game, and then fits its constant", async () => {
  await playground.grid.showSheet("Hit log");
  const pane = await tab("Verify");
  await pane.button("Run").click();
  await pane.shows(/With "pen_order=pct_first; round=floor", 0 of the 7 hits/);
  await pane.list("Rounding").selectOption("floor");
  await eventually(() => pane.root.getByText(/0 of the 7 hits/).count()).toBe(0);
  await pane.button("Run").click();
  await eventually(() => pane.rows("The game against the rule")).toEqual([
    "no 7 2 percent penetration comes before flat",
  ]);
  await pane.unfold("Settings");
  await pane.box("Other settings").fill("pen_order=pct_first");
  await pane.root.getByRole("combobox").filter({ hasText: "Fit unknown constants" }).selectOption("fit");
  await pane.box("Constants to fit").fill("k");
  await pane.button("Run").click();
  await eventually(() => pane.rows("Fit unknown constants")).toEqual([expect.stringMatching(/^k (999|1,000)\b/)]);
});

test("the Verify tab asks about a column of flags, and lists it as read once that is answered", async () => {
  await playground.openFile("hits.csv", "id,atk,is_crit,observed\n1,100,0,100\n2,120,1,180\n3,140,0,140\n");
  const pane = await tab("Verify");
  await pane.button(/^Logged outcome/).click();
  await pane.shows("atk · observed · is_crit");
});
