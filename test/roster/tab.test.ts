import { expect, test } from "vitest";
import { eventually, PaneDriver } from "../pane/driver";
import { openPlayground } from "../playground/open";
import { xlsxOf } from "../support/xlsx";
import { generatedRoster } from "./rosters";

async function openFightTab(sheets) {
  const playground = await openPlayground();
  await playground.openFile("game.xlsx", xlsxOf(sheets));
  await new PaneDriver(playground.pane).tab("Fight");
  const pane = new PaneDriver(playground.pane.getByRole("tabpanel", { name: "Fight", exact: true }));
  const cells = (sheet, top, left, rows, columns) =>
    playground.page.evaluate(([name, area]) => window.critsheet!.workbook.readValues(name, area), [
      sheet,
      { top, left, rows, columns },
    ] as const);
  return { ...playground, pane, cells };
}

test("a balance is applied to two sheets in their columns' units, never over a formula, and undone", async () => {
  const { pane, cells, faults, close } = await openFightTab({
    Units: [
      ["id", "hp", "atk", "spread", "skills"],
      ["string", "int", "int", "float", "string"],
      ["knight", 2000, 150, 0.3, "slash"],
      ["orc", 2000, 100, 0.3, "smash"],
      ["mage", 2000, "60*3", 0.3, "bolt"],
    ],
    Skills: [
      ["id", "倍率(万分比)"],
      ["string", "int"],
      ["slash", 10_000],
      ["smash", 10_000],
      ["bolt", 10_000],
    ],
  });
  try {
    await pane.list("What to play").selectOption("balance");
    await pane.root.getByRole("checkbox", { name: "Own skills: Multiplier" }).check();
    await pane.unfold("Settings");
    await pane.set({ Runs: "300" });
    await pane.run("Values that cannot be written: 1.");
    expect(await pane.rows("Before")).toEqual([
      expect.stringMatching(/^knight 100% \d%$/),
      "orc 0% 0%",
      expect.stringMatching(/^mage/),
    ]);
    expect(await pane.rows("After")).toHaveLength(3);
    const proposed = (await pane.rows("New values")).map((row) => Number(row.split(" ").at(-1).replace(",", "")));
    expect(proposed.every(Number.isInteger)).toBe(true);
    await pane.button("Apply (5)").click();
    await pane.shows('Cells changed in "Units, Skills": 5.');
    const written = async () => [...(await cells("Units", 2, 2, 3, 1)), ...(await cells("Skills", 2, 1, 3, 1))].flat();
    expect(await written()).toEqual(proposed.with(2, "60*3" as never));
    await pane.button("Undo Apply").click();
    await eventually(written).toEqual([150, 100, "60*3", 10_000, 10_000, 10_000]);
    expect(faults()).toEqual([]);
  } finally {
    await close();
  }
});

test("a bonus of Items is settled by a button, and each set of gear shows its cost", async () => {
  const { pane, faults, close } = await openFightTab({
    Units: [
      ["id", "hp", "atk", "skills"],
      ["knight", 1000, 100, "slash"],
      ["dummy", "", 0, ""],
    ],
    Skills: [
      ["id", "mult"],
      ["slash", 1],
    ],
    Gear: [
      ["id", "slot", "cost", "攻击加成"],
      ["axe", "hand", 60, 80],
    ],
  });
  try {
    await pane.list("What to play").selectOption("findBest");
    await pane.list("Find the best").selectOption("gear");
    await pane.list("Items").first().selectOption("Gear");
    await pane.button("Attack: as written").click();
    await pane.run("The best choices");
    expect((await pane.rows("The best choices"))[0]).toBe("1 axe 180 60");
    expect(faults()).toEqual([]);
  } finally {
    await close();
  }
});

test("a matrix of 40 breaks no name, and has a larger view", async () => {
  const { units } = generatedRoster(40);
  const named = units.map(([id, hp, atk], row) =>
    row ? [`Berserker_${id}`, hp, atk, "auto"] : ["id", "hp", "atk", "skills"],
  );
  const { page, pane, close } = await openFightTab({
    Units: named,
    Skills: [
      ["id", "mult"],
      ["auto", 1],
    ],
  });
  try {
    await pane.list("What to play").selectOption("rank");
    await pane.run("Larger view");
    const linesOfNames = await pane.root.locator("table[aria-label=Scores] th").evaluateAll((headers) =>
      headers.map((header) => {
        const range = document.createRange();
        range.selectNodeContents(header.querySelector("span") ?? header);
        return range.getClientRects().length;
      }),
    );
    expect(linesOfNames).toEqual(new Array(80).fill(1));
    await pane.button("Larger view").click();
    const dialog = page.getByRole("dialog", { name: "Scores" });
    expect((await dialog.boundingBox()).width).toBe(page.viewportSize().width);
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  } finally {
    await close();
  }
});
