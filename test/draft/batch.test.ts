import { beforeEach, expect, test } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { jobOver, putOnSheet, rerunBatches } from "../support/family";
import { call, cellsOf, ELEMENTS } from "./helpers";

const pool = new WorkerPool();
const REPORT = "Oil results";
const COMPLETION = [4, 1];
const FIRST_ITEM = 31;
let book;

const put = (sheet, top, left, entries) =>
  book.write(sheet, [{ area: { top, left, rows: entries.length, columns: entries[0].length }, entries }]);
const cell = async (sheet, top, left) => (await book.readValues(sheet, { top, left, rows: 1, columns: 1 }))[0][0];
const rerun = async () => (await rerunBatches(book, pool))[0];
const completionOf = (items) => call("SIM", items, '"build=oil; picks=3; offer=1; runs=300; stat=completion"');

beforeEach(async () => {
  const grid = { sheet: "Pool", top: 0, left: 0, cells: cellsOf(ELEMENTS) };
  book = new MemoryWorkbook([grid]);
  await putOnSheet(
    book,
    "draft",
    "Oil",
    jobOver("draft", { pool: "Pool" }, { build: "oil", picks: 3, offer: 1, runs: 300 }),
  );
});

test("a report holds the functions' digits, and is left alone while nothing changes", async () => {
  expect(await cell(REPORT, ...COMPLETION)).toBe(await completionOf(ELEMENTS));
  expect(await cell(REPORT, FIRST_ITEM + 3, 0)).toBe("arrow");
  expect(await rerun()).toEqual({ name: "Oil", status: "done", rows: 4, rerun: 0, failed: 0 });
});

test("a changed pool is rerun in place, as it grows and shrinks, and that can be undone", async () => {
  const before = await cell(REPORT, ...COMPLETION);
  await put("Pool", 5, 0, [["net", 50]]);
  const { undo, rerun: rows } = await rerun();
  expect([rows, await book.sheetNames()]).toEqual([5, ["Pool", REPORT]]);
  expect(await cell(REPORT, ...COMPLETION)).toBe(await completionOf([...ELEMENTS, { id: "net", weight: 50 }]));
  await undo();
  expect([await cell(REPORT, ...COMPLETION), await cell(REPORT, FIRST_ITEM + 4, 0)]).toEqual([before, null]);

  await rerun();
  expect(await cell(REPORT, FIRST_ITEM + 4, 0)).toBe("net");
  await put("Pool", 5, 0, [[null, null]]);
  await rerun();
  expect([await cell(REPORT, ...COMPLETION), await cell(REPORT, FIRST_ITEM + 4, 0)]).toEqual([before, null]);
});

test.each([
  ["in the report", 4],
  ["where a new row would go", FIRST_ITEM + 4],
])("a designer's note %s is kept, and the results go to a new sheet", async (_, row) => {
  await put(REPORT, row, 0, [["mine"]]);
  await put("Pool", 5, 0, [["net", 50]]);
  await rerun();
  expect(await cell(REPORT, row, 0)).toBe("mine");
  expect(await cell(`${REPORT} (2)`, FIRST_ITEM + 4, 0)).toBe("net");
});

test("a bad row or a missing sheet stops the batch with the reason", async () => {
  await put("Pool", 2, 1, [[-1]]);
  expect(await rerun()).toMatchObject({ status: "refused", failure: { phrase: { code: "draftItemFault" } } });
  await book.deleteSheet("Pool");
  expect(await rerun()).toMatchObject({ status: "refused", failure: { phrase: { code: "batchSheetGone" } } });
});
