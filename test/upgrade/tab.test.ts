import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, PaneDriver, showTab } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";

let playground: Playground;

async function tab(name) {
  await showTab(playground.pane, name);
  return new PaneDriver(playground.pane.getByRole("tabpanel", { name, exact: true }));
}

/** Solves for a field of one row, and writes the value to its cell. */
async function solve(family, row, field, stat, goal) {
  const pane = await tab("Tune");
  await pane.list("Work on").selectOption({ label: family });
  await pane.list("Whose field").selectOption({ label: row });
  await pane.list("Field to change").selectOption(`${row}.${field}`);
  await pane.list("Stat").selectOption(stat);
  await pane.set({ Goal: goal });
  await pane.button("Solve").click();
  await pane.button("Apply (1)").click();
  await pane
    .button("Undo")
    .or(pane.button(/^Undo /))
    .waitFor();
}

beforeAll(async () => void (playground = await openPlayground({ viewport: { width: 2000, height: 900 } })));
afterAll(async () => {
  const faults = playground.faults();
  await playground.close();
  expect(faults).toEqual([]);
});

test("the pane finds the success rate that makes +15 cost 1,000,000 at P90", async () => {
  await playground.grid.showSheet("Upgrades");
  const pane = await tab("Upgrades");
  await pane.set({ "Protect at levels": "best" });
  await pane.shows("Protection first pays at +");
  await solve("Upgrades", "14", "success", "cost_p90", "1,000,000");
  await eventually(() => playground.grid.value("R11", "Upgrades")).toBe(1e6);
});

test("the pane finds the weight that makes a set take 30 days", async () => {
  await playground.grid.showSheet("Drops");
  const pane = await tab("Drops");
  await pane.set({ Wanted: "helm, boots, ring, blade", "Tries a day": "3" });
  await pane.shows("Every figure is exact");
  await solve("Drops", "blade", "weight", "days", "30");
  await eventually(() => playground.grid.value("N10", "Drops")).toBeCloseTo(30, 3);
});
