import { describe, expect, test } from "vitest";
import { DECLARATIONS, REGISTRY } from "../../src/families/catalog";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { formulaOf } from "../../src/pane/functions/example";
import { insertExample } from "../../src/pane/functions/insert-example";
import { parseArea } from "../../src/tables/address";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { evaluate } from "../support/evaluate";
import { declared, expectAnswer, exampleOf } from "./helpers";

const pool = new WorkerPool();
const area = (address) => parseArea(address)!;
const insert = (book, name, language = "en") =>
  insertExample({ workbook: book, pool, registry: REGISTRY }, exampleOf(declared(name), language));
const general = (value) => ({ value, numberFormat: "General" });

function bookAt(address) {
  const book = new MemoryWorkbook();
  book.setSelection({ sheet: "Sheet1", areas: [area(address)] });
  return book;
}

describe.each(["en", "zh"] as const)("in %s", (language) => {
  test.each(DECLARATIONS.map(({ name }) => name))("%s gives its answer as shown, and from its sheet", async (name) => {
    const example = exampleOf(declared(name), language);
    expectAnswer(await evaluate(formulaOf(example), { language }), example);

    const book = bookAt("A:A");
    const { sheet, cell } = await insert(book, name, language);
    const { formula } = book.sheet(sheet).cell(area(cell).top, area(cell).left);
    expect(formula).not.toContain("{");
    expectAnswer(await evaluate(formula, { language, cells: await book.readValues(sheet, area("A1:Z40")) }), example);
    expect(await book.selection()).toEqual({ sheet, areas: [area(cell)] });
  });
});

test("an example goes to an empty selected cell, and Undo puts back its format", async () => {
  const book = bookAt("C3");
  book.sheet("Sheet1").store(2, 2, { value: null, numberFormat: "@" });
  book.sheet("Sheet1").store(2, 3, general("beside"));
  const inserted = await insert(book, "EHP");
  expect(inserted).toMatchObject({ place: "selection", sheet: "Sheet1", cell: "C3" });
  expect(book.sheet("Sheet1").cell(2, 2)).toMatchObject({
    formula: declared("EHP").example.formula,
    numberFormat: "General",
  });
  await inserted.undo();
  expect(book.sheet("Sheet1").cell(2, 2)).toEqual({ value: null, numberFormat: "@" });
});

describe("DMG.DIST, which spills from C3 over three rows and a header", () => {
  test("fits between cells that it does not touch", async () => {
    const book = bookAt("C3");
    book.sheet("Sheet1").store(6, 2, general("below"));
    expect((await insert(book, "DMG.DIST")).place).toBe("selection");
  });

  test.each([
    ["a value in the cell", (sheet) => sheet.store(2, 2, general(0))],
    ["a value in the spill's last row", (sheet) => sheet.store(5, 3, general("mine"))],
    ["a formula that shows nothing", (sheet) => sheet.enter(4, 2, { formula: '=""' })],
    ["an empty element of another spill", (sheet) => sheet.store(4, 2, { ...general(null), spilled: true })],
    ["a merge", (sheet) => sheet.merges.push(area("B4:C4"))],
    ["a hidden row", (sheet) => sheet.hiddenRows.add(4)],
    ["a table just above", (sheet) => sheet.tables.push({ name: "T", area: area("A1:C2"), hasHeader: true })],
    ["protection", (sheet) => (sheet.protected = true)],
    ["the sheet's edge", (_, book) => book.setSelection({ sheet: "Sheet1", areas: [area("C1048575")] })],
  ])("goes to a new sheet because of %s", async (_, obstruct) => {
    const book = bookAt("C3");
    obstruct(book.sheet("Sheet1"), book);
    const before = await book.readCells("Sheet1", area("A1:J10"));
    const inserted = await insert(book, "DMG.DIST");
    expect(inserted).toMatchObject({ place: "noRoom", sheet: "DMG.DIST example" });
    expect(await book.readCells("Sheet1", area("A1:J10"))).toEqual(before);
    await inserted.undo();
    expect(await book.sheetNames()).toEqual(["Sheet1"]);
  });
});

test("a read-only workbook is refused", async () => {
  const book = bookAt("C3");
  book.lock = { readOnly: true, structureProtected: false };
  await expect(insert(book, "EHP")).rejects.toMatchObject({ phrase: { code: "workbookReadOnly" } });
});
