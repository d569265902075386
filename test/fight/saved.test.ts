import { expect, test } from "vitest";
import { readerOf, readJob, runJob } from "../../src/families/fight/jobs/job";
import { writeFight } from "../../src/families/fight/jobs/saved";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { rerunAll } from "../../src/runtime/batches/rerun-all";
import { changeStored, keeping } from "../../src/runtime/batches/store";
import { formOf, jobOf } from "../../src/families/fight/panel/form";
import { parseArea } from "../../src/tables/address";
import { MemoryWorkbook } from "../../src/workbook/memory";

const pool = new WorkerPool();
const job = {
  tables: { units: "Data!A1:D3", skills: "Data!A5:B7", effects: "", statuses: "" },
  rules: [],
  settings: [
    ["runs", "20"],
    ["formula", "subtract"],
  ],
  matrix: false,
  sides: [["a"], ["b"]],
};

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
  const { model } = await readJob(await readerOf(book), job);
  const { saved } = await writeFight(book, "Duel", { job, model, outcome: await runJob(model, job, { pool }) }, "en");
  await changeStored(book, keeping(saved));
  return {
    book,
    set: (sheet, address, entry) => book.write(sheet, [{ area: parseArea(address), entries: [[entry]] }]),
    column: async (sheet, address) => (await book.readValues(sheet, parseArea(address))).flat(),
  };
}

test("a saved fight is rerun in place, only when its tables change, and that can be undone", async () => {
  const { book, set, column } = await savedDuel();
  expect(await rerunAll(book, { pool })).toMatchObject([{ name: "Duel", rerun: 0 }]);
  await set("Data", "B2", 900);
  await set("Data", "D2", "x");
  const [report] = await rerunAll(book, { pool });
  expect([await column("Duel", "C2:C3"), await column("Duel", "A6:A8")]).toEqual([
    [1, 0],
    ["x", "x", null],
  ]);
  expect(await rerunAll(book, { pool })).toMatchObject([{ rerun: 0 }]);
  await report.undo();
  expect([await column("Duel", "C2:C3"), await column("Duel", "A6:A8")]).toEqual([
    [0, 1],
    ["x", "y", "x"],
  ]);
});

test("results that the designer has written among are left alone", async () => {
  const { book, set, column } = await savedDuel();
  await set("Duel", "B4", "my note");
  await set("Data", "B2", 900);
  await rerunAll(book, { pool });
  expect([await column("Duel", "B4"), await column("Duel", "C2"), await column("Duel (2)", "C2")]).toEqual([
    ["my note"],
    [0],
    [1],
  ]);
});

test("a fault in the tables stops the batch, and names the cell", async () => {
  const { book, set } = await savedDuel();
  await set("Data", "D3", "z");
  expect(await rerunAll(book, { pool })).toMatchObject([
    { status: "refused", failure: { phrase: { code: "danglingId" } } },
  ]);
});

test("a saved fight fills the form that gives it again", () => {
  for (const each of [job, { ...job, matrix: true }, { ...job, sides: [] }]) expect(jobOf(formOf(each))).toEqual(each);
});
