import { describe, expect, it } from "vitest";
import { BATCHES_KEY, FORMAT_VERSION } from "../../src/runtime/batches/store";
import type { MemoryWorkbook } from "../../src/workbook/memory";
import { withAddin } from "./addin";
import { eventually } from "./driver";

const open = withAddin();
const CELLS = [
  ["id", "Percent", "interval"],
  [1, 120, 1],
];

async function stored(book: MemoryWorkbook): Promise<string> {
  return (await book.getSetting(BATCHES_KEY)) as string;
}

describe("the saved batch", () => {
  it("reopens with its answers, settings and result columns, in another language and on a renamed sheet", async () => {
    const first = await open({ cells: CELLS });
    await first.pane.button(/^Multiplier: percent/).click();
    await first.pane.set({ Attack: "500" });
    await first.pane.run();
    const saved = await stored(first.book);
    expect(JSON.parse(saved).version).toBe(FORMAT_VERSION);

    const cells = await first.values("A1:H2");
    const { pane, values } = await open({
      locale: "zh-CN",
      sheets: [{ sheet: "Skills", top: 0, left: 0, cells }],
      prepare: (book) => book.setSetting(BATCHES_KEY, saved.replace('"Skills"', '"Old name"')),
    });
    await eventually(() => pane.box("攻击力").inputValue()).toBe("500");
    await pane.set({ 攻击力: "1000" });
    await pane.button("开始模拟").click();
    await pane.shows("已写入“Skills”的 D1:H2。");
    expect(await values("D1:D2")).toEqual([["模拟DPS"], [1200]]);
  });

  it("is not made by merely looking", async () => {
    const { pane, book } = await open();
    await pane.shows("Results go to");
    expect(await stored(book)).toBeUndefined();
  });

  it.each([
    ["of a later format", JSON.stringify({ version: FORMAT_VERSION + 1, tables: {} }), /Update Critsheet/],
    ["that is damaged", '{"version":1,"batches":[{"she', /damaged/],
  ])("%s is kept until the designer replaces it", async (_, foreign, reason) => {
    const { pane, book, column } = await open({ prepare: (book) => book.setSetting(BATCHES_KEY, foreign) });
    await pane.shows(reason);
    await pane.set({ Defence: "1000" });
    await pane.run();
    expect(await column("G2")).toEqual([50]);
    expect(await stored(book)).toBe(foreign);

    await pane.button("Replace the workbook's settings").click();
    await pane.root.getByText(reason).waitFor({ state: "detached" });
    expect(JSON.parse(await stored(book)).batches[0].settings).toEqual([["def", "1000"]]);
  });

  it("does not overwrite a later format that a co-author saved while the pane was open", async () => {
    const { pane, book } = await open();
    await pane.shows("Results go to");
    const foreign = JSON.stringify({ version: FORMAT_VERSION + 1 });
    await book.setSetting(BATCHES_KEY, foreign);
    await pane.set({ Defence: "5" });
    await pane.shows(/Update Critsheet/);
    expect(await stored(book)).toBe(foreign);
  });
});
