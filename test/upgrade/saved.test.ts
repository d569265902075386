import { expect, test } from "vitest";
import { holdsResults } from "../../src/runtime/family/places";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { parseArea } from "../../src/tables/address";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { familyNamed, jobOver, putOnSheet, rerunBatches } from "../support/family";

const pool = new WorkerPool();

async function savedLadder(canChart: boolean) {
  const cells = [
    ["level", "success", "cost"],
    [0, 0.5, 100],
    [1, 0.25, 200],
  ];
  const book = Object.assign(new MemoryWorkbook([{ sheet: "Ladder", top: 0, left: 0, cells }]), { canChart });
  await putOnSheet(book, "upgrade", "Ladder", jobOver("upgrade", { table: "Ladder" }, {}));
  const read = (address) => book.readValues("Ladder results", parseArea(address));
  return {
    book,
    read,
    set: (address, ...entries) => book.write("Ladder", [{ area: parseArea(address), entries: [entries] }]),
    meanCost: async () => (await read("A1:B9")).find(([what]) => what === "cost")[1],
  };
}

test.each([true, false])(
  "a new price updates the same sheet, though its curve is longer (charts: %s)",
  async (charts) => {
    const { book, set, meanCost } = await savedLadder(charts);
    await set("C3", 270);
    await rerunBatches(book, pool);
    expect([await book.sheetNames(), await meanCost()]).toEqual([["Ladder", "Ladder results"], 1280]);
  },
);

test("a new level updates the same sheet where that has no charts", async () => {
  const { book, set, meanCost } = await savedLadder(false);
  await set("A4:C4", 2, 0.5, 50);
  await rerunBatches(book, pool);
  expect([await book.sheetNames(), await meanCost()]).toEqual([["Ladder", "Ladder results"], 1100]);
});

test("results that no longer fit their charts say where the new ones are, until that is undone", async () => {
  const { book, set, read } = await savedLadder(true);
  const [[header]] = await read("A1");
  await set("A4:C4", 2, 0.5, 50);
  const [report] = await rerunBatches(book, pool);
  expect(await read("A1")).toEqual([["Out of date. See the sheet Ladder results (2)"]]);
  const old = { sheet: "Ladder results", top: 0, left: 0, cells: await read("A1:H200") };
  expect(holdsResults(familyNamed("upgrade"), old)).toBe(true);
  await report.undo();
  expect([await book.sheetNames(), await read("A1")]).toEqual([["Ladder", "Ladder results"], [[header]]]);
});
