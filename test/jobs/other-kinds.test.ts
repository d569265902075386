import { jobOver, putOnSheet, rerunBatches } from "../support/family";
import { describe, expect, test } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { turnedMatrix } from "../../src/tables/cells";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { evaluate } from "../support/evaluate";

const pool = new WorkerPool();

describe("a transposed pool", () => {
  const ITEMS = [
    ["id", "weight", "tags", "max"],
    ["torch", 3, "fire", 2],
    ["oil", 2, "fire", 1],
    ["bow", 4, "arrow", 3],
    ["net", 1, "trap", null],
  ];
  const WORDS_ONLY = ITEMS.map(([id, , tags]) => [id, tags, tags === "tags" ? "kind" : "tool"]);
  const over = (cells, call) => evaluate(call.replace("POOL", "A1:F9"), { cells });

  test.each([
    ["with numbers", ITEMS],
    ["with one row of numbers", ITEMS.map((item) => item.slice(0, 3))],
    ["with only ids and weights", ITEMS.map((item) => item.slice(0, 2))],
    ["of words alone", WORDS_ONLY],
  ])("%s gives what the upright one does", async (_, items) => {
    for (const call of ['=DRAFT.ODDS(POOL,"oil")', '=DRAFT.SIM(POOL,"picks=3; offer=2; runs=50")']) {
      const upright = await over(items, call);
      expect(upright.map(([id]) => id)).toEqual(items.map(([id]) => id));
      expect(await over(turnedMatrix(items), call)).toEqual(upright);
    }
  });

  test("is not seen in an upright one whose item is named like a column", async () => {
    const cells = [
      ["id", "price", "tier"],
      ["max", 5, 1],
      ["oil", 2, 1],
      ["bow", 4, 2],
      ["axe", 4, 2],
      ["net", 1, 3],
    ];
    expect((await over(cells, "=DRAFT.ODDS(POOL)")).map(([id]) => id)).toEqual(cells.map(([id]) => id));
  });

  test("names a bad cell as the sheet does", async () => {
    const cells = turnedMatrix(ITEMS);
    cells[1][3] = -4;
    expect((await over(cells, "=DRAFT.ODDS(POOL)")).message).toContain("D2");
  });

  test("is found again by its batch", async () => {
    const grid = { sheet: "Pool", top: 2, left: 1, cells: turnedMatrix(ITEMS) };
    const book = new MemoryWorkbook([grid]);
    await putOnSheet(book, "draft", "Items", jobOver("draft", { pool: "Pool" }, { picks: 3, offer: 2, runs: 50 }));
    expect(await rerunBatches(book, pool)).toMatchObject([{ rows: 4, rerun: 0 }]);
    book.sheet("Pool").enter(2, 6, "gold");
    expect(await rerunBatches(book, pool)).toMatchObject([{ rows: 5, rerun: 5 }]);
  });
});

test("a saved fight leaves its results alone on a protected sheet", async () => {
  const cells = [
    ["id", "hp", "atk", "skills"],
    ["a", 300, 100, "x"],
    ["b", 500, 100, "x"],
    [],
    ["id", "mult"],
    ["x", 1],
  ];
  const book = new MemoryWorkbook([{ sheet: "Data", top: 0, left: 0, cells }]);
  await putOnSheet(book, "fight", "Duel", jobOver("fight", { units: "Data!A1:D3", skills: "Data!A5:B6" }));
  book.sheet("Data").enter(1, 1, 900);
  book.sheet("Duel results").protected = true;
  expect(await rerunBatches(book, pool)).toMatchObject([{ failure: { phrase: { code: "sheetProtected" } } }]);
  expect(book.sheet("Duel results").cell(1, 2).value).toBe(0);
});
