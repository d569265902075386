import { rerunBatches } from "../support/family";
import { beforeEach, expect, test, vi } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { BATCHES_KEY } from "../../src/runtime/batches/store";
import { MemoryWorkbook } from "../../src/workbook/memory";
// A workbook as release 0.1.0 left it: the file must never be edited.
import WRITTEN from "./written-by-0.1.0.json";

const release = vi.hoisted(() => ({ version: "" }));
vi.mock("../../package.json", () => ({ default: release }));

const pool = new WorkerPool();
const SHEETS = Object.keys(WRITTEN.sheets);
let book;

const rerun = async () => (await rerunBatches(book, pool)).map((report) => report.rerun ?? report.failure);

beforeEach(async () => {
  release.version = "0.2.0";
  book = new MemoryWorkbook(
    Object.entries(WRITTEN.sheets).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells })),
  );
  await book.setSetting(BATCHES_KEY, WRITTEN.batches);
});

test("each new release makes every batch stale once, and updates its sheet in place", async () => {
  for (const version of ["0.2.0", "1.0.0"]) {
    release.version = version;
    expect(await rerun()).toEqual([2, 4, 2, 2]);
    expect(await rerun()).toEqual([0, 0, 0, 0]);
    expect(await book.sheetNames()).toEqual(SHEETS);
  }
});

test("a changed input reaches the cells that an earlier release wrote", async () => {
  book.sheet("Data").enter(1, 1, 9000);
  book.sheet("Skills").enter(1, 1, 500);
  await rerun();
  const at = (sheet, row, column) => book.sheet(sheet).cell(row, column).value;
  expect([at("Duel", 1, 2), at("Sim Listed", 1, 2), at("Skills", 1, 3)]).toEqual([1, 250, 250]);
});

test.each(["Duel", "Oil results"])("an edit to %s is still noticed after an upgrade, and kept", async (sheet) => {
  book.sheet(sheet).enter(1, 1, "mine");
  await rerun();
  expect([book.sheet(sheet).cell(1, 1).value, await book.sheetNames()]).toEqual(["mine", [...SHEETS, `${sheet} (2)`]]);
});
