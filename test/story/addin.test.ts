import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { areaAddress, parseArea } from "../../src/tables/address";
import { openAddin } from "../excel/open-addin";
import { eventually, PaneDriver, showTab } from "../pane/driver";
import { withBlanks } from "../support/blanks";
import { launchBrowser } from "../support/browser";
import { PIER, storyOf, table } from "./helpers";

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function withStory(rows, use) {
  const cells = withBlanks(rows, null).map((row) => row.map((cell) => (cell === "" ? null : cell)));
  const addin = await openAddin(browser, { sheets: [{ sheet: "Plot", top: 0, left: 0, cells }] });
  const { page, book, errors } = addin;
  try {
    page.setDefaultTimeout(60_000);
    await showTab(page, "Story");
    await use({
      ...addin,
      pane: new PaneDriver(page.getByRole("tabpanel").first()),
      selected: () => eventually(async () => areaAddress((await book.selection()).areas[0])),
      read: async (address) => (await book.readValues("Plot", parseArea(address))).flat(),
      type: (address, entry) => book.write("Plot", [{ area: parseArea(address), entries: [[entry]] }]),
    });
    expect(errors).toEqual([]);
  } finally {
    await addin.close();
  }
}

describe("under office.js", () => {
  test("a function gives the same digits, though blanks arrive as 0", () =>
    withStory(PIER, async ({ call }) => {
      const [, ...rows] = await call("STORY.ENDINGS", { ref: "Plot!A1:F11" });
      expect(rows).toEqual((await table("ENDINGS", PIER)).map(Object.values));
    }));

  test("the graph marks what is shut off, and leads to the cells", () =>
    withStory(PIER, async ({ pane, selected }) => {
      await pane.unfold("Settings");
      await pane.set({ "Greedy goal": "love" });
      await pane.list("Strategy").selectOption("greedy");
      await pane.button("crown: unreachable").click();
      await selected().toBe("A11");
      await pane.button("truth: closed").press("Enter");
      await selected().toBe("A10");
      await pane.root.locator('g:has(> title:text-is("pier → inn: 5,000 visits")) path').last().click({ force: true });
      await selected().toBe("C2");
      await pane.root.getByRole("table", { name: "Choices never taken" }).getByText("pry").click();
      await selected().toBe("B3");
      const fit = pane.root.getByRole("checkbox", { name: "Fit to the pane" });
      await fit.uncheck();
      await fit.check();
      await eventually(() => pane.clipped()).toEqual([]);
    }));

  test("an ending that no play can reach is called so once, across the strategies", () =>
    withStory(PIER, async ({ pane }) => {
      const row = pane.root.getByRole("table", { name: "Endings" }).getByRole("row").last();
      await eventually(() => row.getByRole("cell").allInnerTexts()).toEqual(["crown", "unreachable"]);
    }));

  test("where every path is alike, the charts end at 100%", () =>
    withStory(storyOf("start|go|end", "end|||||End"), async ({ pane }) => {
      const labels = pane.root.locator("svg text");
      await eventually(() => labels.getByText("100%", { exact: true }).count()).toBe(2);
      expect(await labels.allTextContents()).not.toContain("120%");
    }));

  test("visits go beside the choices, over nothing unasked, and are updated in place", () =>
    withStory([PIER[0], [...PIER[1], "", "mine"], ...PIER.slice(2)], async ({ pane, read }) => {
      const [write, before] = [pane.button("Write visits beside the choices"), await read("G1:H11")];
      await write.click();
      await pane.shows("Your own cells are in the way: G2.");
      expect(await read("G1:H11")).toEqual(before);
      await pane.button("Overwrite them (1)").click();
      await pane.shows("Wrote the visits to G1:G11.");
      const [label, chat, pry] = await read("G1:G3");
      expect([label, chat + pry]).toEqual(["sim visits (random)", 5000]);
      await pane.list("Strategy").selectOption("greedy");
      await write.click();
      await eventually(() => read("G1:H3")).toEqual(["sim visits (greedy)", null, 5000, null, 0, null]);
      await pane.button("Undo").click();
      await eventually(() => read("G2")).toEqual([chat]);
      await pane.button("Undo").click();
      await eventually(() => read("G1:H11")).toEqual(before);
    }));

  test.each(["goal", "贪心目标"])("the form starts with the %s that stands beside the table", (name) =>
    withStory([PIER[0], PIER[1], [...PIER[2], "", "", "", name, "love"], ...PIER.slice(3)], ({ pane }) =>
      pane.shows("Greedy goal love"),
    ),
  );

  test("an exporter is told to pass over the visits", () =>
    withStory([PIER[0], Array(6).fill("string"), ...PIER.slice(1)], async ({ pane, read }) => {
      await pane.button("Write visits beside the choices").click();
      await pane.shows("Wrote the visits");
      expect(await read("G1:G2")).toEqual(["#sim visits (random)", null]);
    }));

  test("a bad cell is shown, and mending it brings the figures", () =>
    withStory(storyOf("start|go|edn", "end|||||End"), async ({ pane, book, selected, type }) => {
      await pane.shows('goto (C2) is "edn"');
      await pane.button("Show").click();
      await selected().toBe("C2");
      await type("C2", "end");
      await book.select("Plot", parseArea("C3"));
      await pane.shows("Nodes: 2. Edges: 1. Endings: 1.");
    }));

  test("columns under other headers can be chosen, and a large story is not drawn", () => {
    const scenes = Array.from({ length: 250 }, (_, n) => [`scene${n}`, n < 249 ? `scene${n + 1}` : ""]);
    return withStory([["Scene", "Target"], ...scenes], async ({ pane }) => {
      await pane.list("Story").selectOption("Plot");
      await pane.readField("node", "A · Scene");
      await pane.readField("goto", "B · Target");
      await pane.shows("5000 path(s) hit the limit of 200 steps.");
      await pane.shows("drawn up to 200 nodes");
    });
  });
});
