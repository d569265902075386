import { describe, expect, it } from "vitest";
import { area, SKILLS, withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();
const LABELS = ["Sim DPS", "Sim DPS error", "Sim DPS P5", "Sim DPS P95", "Sim note"];

describe("a run under office.js", () => {
  it("shows the destination, writes beside the selected rows, updates the same columns and undoes each run", async () => {
    const { pane, book, select, values, column, call } = await open({ selected: "B2" });
    await pane.shows('Row 2 of "Skills"');
    await eventually(() => pane.readings()).toEqual([
      "Attack C atk 100",
      "Multiplier D mult 100%",
      "Crit chance F crit_rate 0%",
      "Cooldown E cooldown 1 s",
    ]);

    select("B3", "D5:E5");
    await pane.shows("Rows 3, 5.");
    await pane.shows('Results go to G1:K5 on "Skills".');
    await pane.run();
    expect(await values("G1:L1")).toEqual([[...LABELS, null]]);
    const first = await column("G2:G5");
    expect(first).toEqual([null, 150, null, await call("SIMDPS", 100, 1, 1, 0.4)].flat(2));
    expect(book.sheet("Skills").cell(2, 6).numberFormat).toBe("#,##0.00");

    await pane.set({ Defence: "1000" });
    await pane.shows('Results update G1:K5 on "Skills".');
    await pane.run();
    expect(await values("G1:L1")).toEqual([[...LABELS, null]]);
    expect(await column("G3")).toEqual([75]);

    await pane.undo();
    expect(await column("G2:G5")).toEqual(first);
    await pane.undo();
    expect(book.sheet("Skills").usedArea()).toEqual(area("A1:F5"));
    expect(await values("A1:F5")).toEqual(SKILLS);
    await eventually(() => pane.button("Undo").count()).toBe(0);
  });

  it("keeps Run alive while it reads the table that a run has widened", async () => {
    const { pane, book } = await open({ selected: "B3" });
    const seen = await pane.button("Run").evaluateHandle((button) => {
      const seen = { wentDead: false };
      const hasWritten = () => /Wrote /.test(document.body.textContent);
      const look = () => (seen.wentDead ||= hasWritten() && button.ariaDisabled === "true");
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
      return seen;
    });
    await pane.run();
    await book.write("Skills", [{ area: area("C3"), entries: [[200]] }]);
    await pane.shows("Written results are stale in 1 of 1 rows.");
    await pane.shows('Results update G1:K3 on "Skills".');
    expect(await seen.jsonValue()).toEqual({ wentDead: false });
  });

  it("writes the chosen stats to a new sheet, and leads back from it", async () => {
    const { pane, book, values } = await open({ selected: "2:3" });
    await pane.set({ HP: "300" });
    await pane.unfold("What to write, and where");
    for (const name of ["DPS error", "DPS P5", "DPS P95"]) {
      await pane.root.getByRole("checkbox", { name, exact: true }).uncheck();
    }
    await pane.set({ "More percentiles": "dps_p99 p200" });
    await pane.shows('"p200" is not a stat.');
    await pane.list("Destination").selectOption("On a new sheet");
    await pane.shows('Results go to a new sheet, "Sim Skills".');
    await pane.run();
    await pane.run();

    expect(await book.sheetNames()).toEqual(["Skills", "Sim Skills"]);
    expect(await values("A1:G3", "Sim Skills")).toEqual([
      ["Row", "ID", "Name", "Sim DPS", "Sim TTK", "Sim DPS P99", "Sim note"],
      [2, 1, "Slash", 100, 2, 100, null],
      [3, 2, "Smash", 150, 0, 150, null],
    ]);
    expect(book.sheet("Skills").usedArea()).toEqual(area("A1:F5"));

    await pane.button("Show").click();
    await pane.shows('This sheet holds the results of "Skills".');
    await pane.button("Go to that sheet").click();
    await pane.shows("Header in row 1.");
  });

  it("runs the good rows, and notes a bad one with a link to it", async () => {
    const cells = [...SKILLS.slice(0, 2), [], [2, "Smash", "lots", 3, 2, 0], ["_3", "Off", 1, 1, 1, 0], SKILLS[3]];
    const { pane, book, column } = await open({ cells });
    await pane.shows("Rows that start with # or _ are skipped: 1.");
    await pane.run();
    expect(await column("G2:G6")).toEqual([100, null, null, null, 40]);
    expect(await column("K2:K6")).toEqual([
      null,
      null,
      expect.stringMatching(/C4.*"lots".*Enter a number/),
      null,
      null,
    ]);

    await pane.button(/^Row 4: /).click();
    await pane.shows('Row 4 of "Skills"');
    expect((await book.selection()).areas).toEqual([area("A4:F4")]);
  });

  it("skips hidden rows, and says so", async () => {
    const { pane, column } = await open({ prepare: (book) => book.sheet("Skills").hiddenRows.add(2) });
    await pane.shows("Hidden or filtered rows are skipped: 1.");
    await pane.run();
    expect(await column("G2:G4")).toEqual([100, null, 40]);
  });

  it("shows progress and the time left, and writes nothing once cancelled", async () => {
    const { pane, book, column } = await open();
    await pane.set({ Runs: "10000000" });
    await pane.run(/Simulating · \d+% · \d+ (s|min) left/);
    await pane.button("Cancel").click();
    await pane.shows("Cancelled. Nothing was written.");
    expect(book.sheet("Skills").usedArea()).toEqual(area("A1:F5"));

    await pane.set({ Runs: "100" });
    await pane.run();
    expect(await column("G2")).toEqual([100]);
  });

  it("scrolls from its results back to the top for another table", async () => {
    const { pane, select } = await open({ cells: [...SKILLS, [], ["name", "Percent", "CD"], ["Bolt", 120, 1]] });
    await pane.run();
    const topOf = (text) => eventually(async () => (await pane.root.getByText(text).boundingBox())?.y);
    await topOf("4 rows of").toBeLessThan(0);
    select("A8");
    await topOf('Row 8 of "Skills"').toBeGreaterThan(0);
  });

  it("offers an example on an empty sheet, which runs as it is", async () => {
    const { pane, book, column } = await open({ cells: [] });
    await pane.button("Insert an example").click();
    await pane.shows('12 rows of "Skills (2)"');
    await pane.run();
    expect((await column("J2", "Skills (2)"))[0]).toBeCloseTo(1045, -1);
    await pane.undo();
    await pane.undo();
    expect(await book.sheetNames()).toEqual(["Skills"]);
  });
});

describe("the charts", () => {
  it("hide a series whose name is clicked in the legend, and show it again", async () => {
    const { pane } = await open();
    await pane.tab("Damage");
    const lines = pane.root.getByRole("img", { name: /^Damage reduction/ }).locator('path[stroke-dasharray][d*="L"]');
    await eventually(() => lines.count()).toBe(2);
    await pane.button("Subtraction").first().click();
    await eventually(() => lines.count()).toBe(1);
    await pane.button("Subtraction").first().press("Enter");
    await eventually(() => lines.count()).toBe(2);
  });

  const name = '<img src=x onerror="throw 1">{b}';
  const cells = [
    ["name", "atk", "interval", "crit_rate"],
    ...Array.from({ length: 19 }, (_, index) => [`Skill ${index}`, 100 + index, 1, 0.2]),
    [name, 900, 1, 0.2],
  ];

  it("rank the rows, mark an outlier, keep a name as text and show the histogram of the row picked", async () => {
    const { pane, page } = await open({ cells });
    await pane.set({ Runs: "200", HP: "5000" });
    await pane.run();
    const ranking = pane.root.getByRole("img", { name: /^Rows ranked by/ });
    await eventually(() => ranking.getAttribute("aria-label")).toMatch(
      /DPS\. <img.*: [\d.,]+ ± [\d.]+ \(high outlier\); Skill 18:/,
    );
    await pane.shows("High outliers: 1.");

    await ranking.getByText("Skill 18").waitFor();
    await ranking.hover({ position: { x: 120, y: 9 } });
    await ranking.locator("div").getByText(`${name}: `).waitFor();
    expect(await page.locator("#pane img").count()).toBe(0);

    await ranking.getByText("Skill 16").click();
    await pane.root.getByRole("img", { name: /^Histogram of DPS for Skill 16, .* Mean .* median / }).waitFor();
    await pane.list("Histogram of").press("ArrowDown");
    await pane.root.getByRole("img", { name: /^Histogram of DPS for Skill 15,/ }).waitFor();
    await pane.button("Next").click();
    await pane.shows("Ranks 16–20 of 20.");

    await pane.list("Rank by").selectOption("Time to kill (s)");
    await pane.button("First").click();
    await eventually(() => ranking.getAttribute("aria-label")).toMatch(/Time to kill \(s\)\. <img.*\(low outlier\)/);
  });
});
