import { jobOver, putOnSheet, rerunBatches, familyNamed } from "../support/family";
import { expect, test } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { parseArea } from "../../src/tables/address";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { formOf, jobOf } from "../../src/pane/family/form";

const pool = new WorkerPool();
const job = jobOver(
  "fight",
  { units: "Data!A1:D3", skills: "Data!A5:B7" },
  { teams: "a vs b", runs: 20, formula: "subtract" },
);

async function savedDuel() {
  const cells = [
    ["id", "hp", "atk", "skills"],
    ["a", 300, 100, "x,y"],
    ["b", 500, 100, "x"],
    [],
    ["id", "mult"],
    ["x", 1],
    ["y", 1],
  ];
  const book = new MemoryWorkbook([{ sheet: "Data", top: 0, left: 0, cells }]);
  await putOnSheet(book, "fight", "Duel", job);
  return {
    book,
    set: (sheet, address, entry) => book.write(sheet, [{ area: parseArea(address), entries: [[entry]] }]),
    column: async (sheet, address) => (await book.readValues(sheet, parseArea(address))).flat(),
  };
}

test("a saved fight is rerun in place, only when its tables change, and that can be undone", async () => {
  const { book, set, column } = await savedDuel();
  expect(await rerunBatches(book, pool)).toMatchObject([{ name: "Duel", rerun: 0 }]);
  await set("Data", "B2", 900);
  await set("Data", "D2", "x");
  const [report] = await rerunBatches(book, pool);
  expect([await column("Duel results", "C2:C3"), await column("Duel results", "A6:A8")]).toEqual([
    [1, 0],
    ["x", "x", null],
  ]);
  expect(await rerunBatches(book, pool)).toMatchObject([{ rerun: 0 }]);
  await report.undo();
  expect([await column("Duel results", "C2:C3"), await column("Duel results", "A6:A8")]).toEqual([
    [0, 1],
    ["x", "y", "x"],
  ]);
});

test("results that the designer has written among are left alone", async () => {
  const { book, set, column } = await savedDuel();
  await set("Duel results", "B3", "my note");
  await set("Data", "B2", 900);
  await rerunBatches(book, pool);
  expect([
    await column("Duel results", "B3"),
    await column("Duel results", "C2"),
    await column("Duel results (2)", "C2"),
  ]).toEqual([["my note"], [0], [1]]);
});

test("a fault in the tables stops the batch, and names the cell", async () => {
  const { book, set } = await savedDuel();
  await set("Data", "D3", "z");
  expect(await rerunBatches(book, pool)).toMatchObject([
    { status: "refused", failure: { phrase: { code: "danglingId" } } },
  ]);
});

test("a saved fight fills the form that gives it again", () => {
  const fight = familyNamed("fight");
  for (const each of [job, { ...job, show: "matrix" }, { ...job, settings: [] }])
    expect(jobOf(fight, formOf(fight, each))).toEqual(each);
});
