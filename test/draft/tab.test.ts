import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { formatShare } from "../../src/core/format";
import { areaAddress } from "../../src/tables/address";
import { openAddin } from "../excel/open-addin";
import { eventually, PaneDriver, showTab } from "../pane/driver";
import { openPlayground, type Playground } from "../playground/open";
import { launchBrowser } from "../support/browser";
import { cellsOf, ELEMENTS } from "./helpers";

const POOL = "Tower draft";
const REPORT = "Inferno results";

/** A button that waits for the study stays focusable, and is marked as disabled. */
const press = (pane, name) => pane.button(name).and(pane.root.locator(':not([aria-disabled="true"])')).click();

describe("in the playground", () => {
  let playground: Playground;
  let pane: PaneDriver;
  const completion = () => pane.root.getByRole("row", { name: /^Build complete/ }).innerText();
  const expectCompletion = (share) => eventually(completion).toContain(`\t${formatShare(share)} ±`);

  /** What a cell says of the form's settings. */
  async function inACell(settings) {
    await playground.grid.enter("R10", `=DRAFT.SIM(A1:K61,"smart; runs=1000; stat=completion; ${settings}")`);
    return playground.grid.value("R10", POOL);
  }

  beforeAll(async () => {
    playground = await openPlayground({ viewport: { width: 2000, height: 900 } });
    await showTab(playground.pane, "Draft");
    pane = new PaneDriver(playground.pane.getByRole("tabpanel", { name: "Draft" }));
  });
  afterAll(async () => {
    const faults = playground.faults();
    await playground.close();
    expect(faults).toEqual([]);
  });

  test("finds the pool on the sheet shown, and gives the digits of DRAFT.SIM", async () => {
    await pane.shows("Go to a sheet with an item pool");
    await playground.grid.showSheet(POOL);
    await pane.shows(`60 rows on "${POOL}"`);
    await pane.unfold("Settings");
    await pane.set({ Runs: "1000" });
    await pane.list("Or an upgrade").selectOption("Inferno");
    await expectCompletion(await inACell("build=Inferno"));
    await pane.root.getByRole("img", { name: "with pure random draws" }).locator("svg").waitFor();
    for (const title of ["Weighting", "Safeguards"])
      await pane.root.getByRole("heading", { name: title, exact: true }).click();
  });

  test("warns of a key item without a guarantee, and of offers that are too perfect", async () => {
    await pane.set({ Guarantees: "none", "Off-build share": "0", "Synergy, a shared tag": "50" });
    await pane.shows("Key items have no guarantee");
    await pane.shows("The offers are too perfect");
    await pane.list("School").selectOption("hades");
    await eventually(() => pane.box("Synergy, a shared tag").inputValue()).toBe("");
    await eventually(() => pane.box("Guarantees").getAttribute("placeholder")).toBe("boon:11");
    await pane.list("School").selectOption("smart");
  });

  test("names a bad setting or row, and recovers", async () => {
    await pane.set({ Build: "Infrno" });
    await pane.shows('Did you mean "inferno"?');
    await pane.set({ Build: "Inferno", "Other settings": "synergey=2" });
    await pane.shows('Did you mean "synergy"?');
    await pane.set({ "Other settings": "" });
    await playground.grid.enter("B4", "-8");
    await pane.shows("Item Tar Pit: weight (B4) is -8");
    await playground.grid.enter("B4", "8");
    await pane.shows("Longest drought");
  });

  test("writes a sheet, stays on the pool, and updates the same sheet next time", async () => {
    const { grid } = playground;
    const first = await inACell("build=Inferno");
    await pane.set({ "Batch name": "Inferno" });
    await press(pane, "Put on a sheet");
    await pane.shows(`Its results are on the sheet "${REPORT}"`);
    expect(await grid.values("A5:B5", REPORT)).toEqual([["Build complete", first]]);
    expect(await grid.value("B32", REPORT)).toBe(first);

    await pane.list("Player").selectOption("random");
    await press(pane, "Put on a sheet");
    await eventually(() => grid.value("B5", REPORT)).toBeLessThan(first);
    await press(pane, "Undo");
    await eventually(() => grid.value("B5", REPORT)).toBe(first);
    expect((await grid.sheetNames()).filter((name) => name.includes("results"))).toEqual([REPORT]);
  });

  test("keeps a second batch beside the first, and opens either", async () => {
    await pane.set({ "Batch name": "Short", "Picks a run": "5" });
    await press(pane, "Save as a batch");
    await pane.shows('Saved the batch "Short"');
    await pane.list("Saved batches").selectOption("Inferno");
    await eventually(() => pane.box("Picks a run").inputValue()).toBe("");
    await eventually(() => pane.box("Build").inputValue()).toBe("Inferno");
  });
});

describe("under office.js", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function openTab(options) {
    const addin = await openAddin(browser, options);
    addin.page.setDefaultTimeout(60_000);
    await showTab(addin.page, "Draft");
    return { ...addin, pane: new PaneDriver(addin.page.getByRole("tabpanel", { name: "Draft" })) };
  }

  test("the example is inserted and written with Excel's own chart, and its blanks may arrive as 0", async () => {
    const { pane, host, call, errors } = await openTab();
    await pane.button("Insert an example").click();
    await press(pane, "Put on a sheet");
    await pane.shows(`Its results are on the sheet "${POOL} results"`);
    expect(host.charts.map(({ type, source }) => `${type} ${areaAddress(source)}`)).toEqual(["Line B12:C32"]);
    const odds = await call("DRAFT.ODDS", { ref: `${POOL}!A1:K61` }, { ref: `${POOL}!R2:R6` }, "smart");
    expect(odds.find(([id]) => id === "Inferno")[1]).toBe(2 * 1.5 ** 2 * 10);
    expect(errors).toEqual([]);
  });

  test("a table under other headers is adopted and mapped, and its batch opens with the workbook", async () => {
    const cells = [
      ["item", "odds", "school", "foes", "needs"],
      ...cellsOf(ELEMENTS)
        .slice(1)
        .map(([id, weight, tags, needs, foes]) => [id, weight, tags, foes, needs]),
    ];
    const sheets = [{ sheet: "Loot", top: 0, left: 0, cells }];
    const { pane, book } = await openTab({ sheets });
    await pane.list("Pool").selectOption("Loot");
    await pane.shows("is not read, but it may mean weight");
    await pane.button("Weight: as written").click();
    await pane.shows("Name a build, or fill in the column requires");
    await pane.readField("requires", "E · needs");
    await pane.list("Or an upgrade").selectOption("oil");
    await press(pane, "Save as a batch");
    await pane.shows('Saved the batch "Loot"');

    const stored = await book.getSetting("critsheet.batches");
    const reopened = await openTab({ sheets, prepare: (next) => next.setSetting("critsheet.batches", stored) });
    await reopened.pane.root.getByRole("img", { name: "the build is complete in 100% of runs" }).waitFor();
    expect(await reopened.pane.box("Build").inputValue()).toBe("oil");
  });
});
