import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openPlayground, type Playground } from "../playground/open";
import { eventually, PaneDriver, showTab } from "./driver";

let playground: Playground;
let pane: PaneDriver;

beforeAll(async () => {
  playground = await openPlayground();
  pane = new PaneDriver(playground.pane);
});
afterAll(() => playground.close());

/** Presses Tab until the control has the focus, which fails if the keyboard cannot reach it. */
async function tabTo(control: ReturnType<PaneDriver["button"]>): Promise<void> {
  const MOST_STOPS = 80;
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await playground.page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${control}`);
}

describe("the pane in the playground", () => {
  it("runs rows chosen with the mouse, with the digits of the live formula, and undoes it", async () => {
    const { grid } = playground;
    await grid.select("A2:B3");
    await grid.select("C13", { add: true });
    await pane.shows("Rows 2–3, 13.");
    await pane.set({ Defence: "100" });
    await pane.run();
    const dps = (await grid.values("J1:J13")).flat();
    expect(dps.map((cell) => cell !== null)).toEqual(dps.map((_, row) => [0, 1, 2, 12].includes(row)));
    expect(dps[1]).toBe(await grid.value("E16"));
    await pane.undo();
    expect((await grid.values("J1:N13")).flat().filter((cell) => cell !== null)).toEqual([]);
  });

  it("works by keyboard alone", async () => {
    const { grid, page } = playground;
    await grid.select("A4");
    await page.keyboard.press("Shift+ArrowDown");
    await pane.shows("Rows 4–5.");
    await page.keyboard.press("F6");
    await tabTo(pane.box("HP"));
    await page.keyboard.type("5000");
    await pane.shows('Results go to J1:O5 on "Skills".');
    await tabTo(pane.button("Run"));
    await page.keyboard.press("Enter");
    await pane.shows(/^Wrote /);
    expect(await grid.value("N1")).toBe("Sim TTK");

    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await pane.shows("Undone.");
    expect(await grid.value("N1")).toBeNull();
  });

  it("keeps its settings and results while another tab is shown, and then catches up with the selection", async () => {
    await pane.set({ Defence: "250" });
    await pane.run();
    await pane.tab("Functions");
    await pane.root.getByText(/ranked by DPS/).waitFor({ state: "hidden" });
    await playground.grid.select("A7");
    await pane.tab("Simulate");
    await pane.shows('Row 7 of "Skills"');
    await eventually(() => pane.box("Defence").inputValue()).toBe("250");
    await pane.shows('"Skills" ranked by DPS');
    expect(playground.faults()).toEqual([]);
  });

  it("tunes a row to a goal, which the sheet's live formula then shows, and undoes it", async () => {
    const { grid } = playground;
    await grid.select("A2");
    await pane.shows('Row 2 of "Skills"');
    await pane.set({ Defence: "100" });
    const before = await grid.value("E16");
    await pane.tab("Tune");
    await pane.set({ Goal: "1200" });
    await pane.button("Solve").click();
    await pane.button("Apply (1)").click();
    await pane.shows('Cells changed in "Skills": 1.');
    await eventually(() => grid.value("E16")).toBeCloseTo(1200, 0);
    await pane.button("Undo Apply").click();
    await eventually(() => grid.value("E16")).toBe(before);
    expect(playground.faults()).toEqual([]);
  });
});

it.each([
  ["en", "Workbook", "Check tables", /Errors: 0\. Warnings: 0\./],
  ["zh", "工作簿", "检查配置表", /：0 个错误，0 个警告/],
] as const)("finds nothing wrong with the example workbook, in %s", async (language, tab, check, tally) => {
  const { pane: root, close } = await openPlayground({ language });
  onTestFinished(close);
  await showTab(root, tab);
  await root.getByRole("button", { name: check }).click();
  await root.getByText(tally).waitFor();
});
