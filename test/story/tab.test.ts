import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, PaneDriver, showTab } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";

let playground: Playground;
let pane: PaneDriver;

function row(table: string, name: string) {
  const found = pane.root.getByRole("table", { name: table }).getByRole("row", { name });
  return eventually(async () => (await found.innerText()).replace(/\s+/g, " ").trim());
}

beforeAll(async () => {
  playground = await openPlayground();
  pane = new PaneDriver(playground.pane);
  await showTab(playground.pane, "Story");
  await pane.list("Story").selectOption("Story");
});
afterAll(async () => {
  const faults = playground.faults();
  await playground.close();
  expect(faults).toEqual([]);
});

test("the tab agrees with the example's formulas, and follows an edit", async () => {
  const { grid } = playground;
  await pane.shows("not real players");
  await row("Endings", "The Truth").toContain("closed");
  await row("Endings", "Delivered").toContain("23.12% 23.4%");
  expect(await grid.values("I7:M7", "Story")).toEqual([["Delivered", 1156, 0.2312, expect.closeTo(0.234, 4), "seen"]]);
  expect(await grid.value("M11", "Story")).toBe("closed");

  await grid.showSheet("Story");
  await grid.enter("C2", "seal");
  await row("Endings", "The Truth").not.toContain("closed");
  expect(await grid.value("M11", "Story")).toBe("seen");
});

test("visits land in the free column, and leave the formulas as they were", async () => {
  const before = await playground.grid.values("I6:T21", "Story");
  await pane.button("Write visits beside the choices").click();
  await pane.shows("Wrote the visits to G1:G68.");
  const [label, ...first] = (await playground.grid.values("G1:G4", "Story")).flat();
  expect([label, first.reduce((a, b) => Number(a) + Number(b))]).toEqual(["sim visits (random)", 5000]);
  expect(await playground.grid.values("I6:T21", "Story")).toEqual(before);
});
