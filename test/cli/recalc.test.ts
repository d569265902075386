import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { bookBytes, valuesIn } from "../calculation/books";
import { utf8 } from "../files/helpers";
import { changedParts, edited, partsOf } from "../files/saving";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { scratchCommand } from "./command";
import { bookAt, check, recalc, run } from "./in-process";

const { critsheet, save, path } = scratchCommand();
const FILE = path("book.xlsx");

const saveBook = (cells, options?) => save("book.xlsx", bookBytes(cells, options));
const valuesAt = (...addresses) => valuesIn(bookAt(FILE), addresses.join(" "));
const part = (name) => partsOf(readFileSync(FILE))[name];

test("our formulas and all that read them are calculated; Excel's other results stand, unless all are asked for", async () => {
  saveBook({
    A1: ["_xldudf_EHP(A2,0)+1", 0],
    A2: ["ROUND(_xldudf_EHP(B2,C2),0)", 0],
    B2: 1000,
    C2: ["500*2", 1000],
    A3: ["A4*2", 6],
    A4: ["SUM(A1:A2)", 3],
    A5: ["_xldudf_EHP(A3,0)", 0],
    A6: ["C2+1", 77],
  });
  const { json, status } = await recalc(FILE);
  expect(valuesAt("A1", "A2", "A3", "A4", "A5", "A6")).toEqual([2001, 2000, 8002, 4001, 8002, 77]);
  expect([status, json]).toEqual([
    0,
    {
      formulas: 5,
      errors: [],
      kept: [{ cell: "S!A6", message: expect.stringContaining("1001") }],
      stale: [],
      batches: [],
      outdated: [],
      unkept: [],
    },
  ]);
  expect(part("xl/workbook.xml")).not.toContain("fullCalcOnLoad");
  expect(part("xl/worksheets/sheet1.xml")).toContain(
    '<c r="A1" cm="1"><f t="array" ref="A1">_xldudf_EHP(A2,0)+1</f><v>2001</v></c>',
  );

  const once = readFileSync(FILE);
  await recalc(FILE);
  expect(changedParts(once, readFileSync(FILE))).toEqual([]);
  await recalc(FILE, FILE, { all: true });
  expect(valuesAt("A6")).toEqual([1001]);
});

test("a spill grows, shrinks, feeds other formulas, and overwrites nothing", async () => {
  saveBook({
    A1: 10,
    A2: 20,
    A3: 30,
    B1: ["_xldudf_EHP(A1:A3,0)", 1],
    C1: ["_xldudf_EHP(A1:A2,0)", 1, "C1:C4"],
    C2: 1,
    C3: 1,
    C4: 1,
    D1: ["_xldudf_EHP(A1:A3,0)", 1],
    D3: "mine",
    E1: ["_xldudf_EHP(B3,0)", 1],
    F1: ["SUM(_xldudf_EHP(_xlfn.ANCHORARRAY(B1),0))", 1],
  });
  const { json, status } = await recalc(FILE);
  expect(valuesAt("B3", "C2", "C3", "C4", "D1", "D3", "E1", "F1")).toEqual([
    30,
    20,
    null,
    null,
    "#VALUE!",
    "mine",
    30,
    60,
  ]);
  expect(
    bookAt(FILE)
      .sheets[0].formulas.slice(0, 2)
      .map(({ spill }) => spill.rows),
  ).toEqual([3, 2]);
  expect([status, json.errors]).toEqual([1, [{ cell: "S!D1", message: expect.stringContaining("D3") }]]);
});

test("names and tables are followed, and a call saved without its mark gets one", async () => {
  saveBook(
    {
      A1: "hp",
      B1: "def",
      A2: 100,
      B2: 1000,
      D2: ["EHP(T[[#This Row],[hp]],Armour)"],
      E2: ["_xldudf_EHP(T[hp],T[def])", 0],
    },
    { names: { Armour: "S!$B$2*3" }, table: { ref: "A1:B2", columns: ["hp", "def"] } },
  );
  await recalc(FILE);
  expect(valuesAt("D2", "E2")).toEqual([400, 200]);
  expect(part("xl/worksheets/sheet1.xml")).toContain(
    '<f t="array" ref="D2">_xldudf_EHP(T[[#This Row],[hp]],Armour)</f>',
  );
});

test("Excel's functions around ours give Excel's answers", async () => {
  saveBook({
    A1: "Sword",
    B1: 50,
    D1: ['_xldudf_DMG(100+SUMIF(A1:A2,"sword",B1:B2),0)', 150],
    D2: ['ROUNDUP(_xldudf_DMG(100,0,"mult=1.1"),0)', 110],
    D3: ['ROUNDDOWN(_xldudf_DMG(100,0,"mult=1.15"),0)', 115],
  });
  await recalc(FILE);
  expect(valuesAt("D1 D2 D3")).toEqual([150, 110, 115]);
});

test("an array formula of Excel's is saved with its new size", async () => {
  saveBook({ A1: ["_xldudf_EHP(1,0)", 2], B1: ["_xlfn.SEQUENCE(A1)", 1, "B1:B2"], B2: 2 });
  await recalc(FILE);
  expect([valuesAt("B1 B2"), bookAt(FILE).sheets[0].formulas[1].spill.rows]).toEqual([[1, null], 1]);
});

test("what cannot be calculated is saved as an error, and left for a spreadsheet", async () => {
  saveBook({ A1: ["_xldudf_EHP([1]Other!A1,0)", 5], B1: ["IFERROR(A1,0)", 5] });
  const { json, status } = await recalc(FILE);
  expect([status, json.stale, json.errors[0].message]).toEqual([
    1,
    ["S!A1", "S!B1"],
    expect.stringContaining("another workbook"),
  ]);
  expect([...valuesAt("A1 B1"), part("xl/workbook.xml")]).toEqual([
    "#VALUE!",
    "#VALUE!",
    expect.stringContaining("fullCalcOnLoad"),
  ]);
});

test("a what-if table does not keep its old figures, and stays a table", async () => {
  saveBook({ A1: ["_xldudf_EHP(1,0)", 2], C2: ["TABLE", 5, "{C2:C3}"], C3: 6 });
  await recalc(FILE);
  expect(valuesAt("C2 C3")).toEqual(["#VALUE!", "#VALUE!"]);
  expect(part("xl/worksheets/sheet1.xml")).toContain('<c r="C2" t="e"><f t="dataTable" ref="C2:C3" r1="A1"/>');
});

const SKILLS = { A1: "id", B1: "atk", C1: "cd", A2: "a", C2: 1 };
const DPS = { rows: "2:2", set: ["columns=dps"] };

test("run and check read no result that the file marks as out of date", async () => {
  const outdated = { names: { Scale: "K!$A$1" }, others: { K: { A1: 2 } }, calcPr: 'fullCalcOnLoad="1"' };
  saveBook({ ...SKILLS, B2: ["999*Scale", 200] }, outdated);
  expect((await run(FILE, DPS)).json[0].dps).toBe(1998);
  saveBook({ ...SKILLS, B2: ["MACRO()", 200] }, outdated);
  expect(await run(FILE, DPS)).toMatchObject({
    status: 1,
    json: [{ status: "error" }],
    said: expect.stringMatching(/S!B2.*MACRO/),
  });
  expect((await check(FILE)).json).toMatchObject([{ cell: "B2", severity: "error" }]);
});

test("run --out calculates the formulas that read its results", async () => {
  saveBook({ ...SKILLS, B2: 100 }, { others: { K: { A1: ["SUM(S!D2:F2)", 0], A2: ["S!B2", 77] } } });
  await run(FILE, { ...DPS, out: FILE });
  expect(bookAt(FILE).sheets[1].cells).toEqual([[100], [77]]);
});

test("one recalc follows formulas into a batch, out of it, and into a batch that was saved before it", async () => {
  const others = { First: { ...SKILLS, B2: ["K!A1*2", 20] }, K: { A1: 10 } };
  saveBook({ ...SKILLS, B2: ["First!D2+1", 1], J9: ["D2*2", 0] }, { others });
  await run(FILE, { ...DPS, sheet: "S", batch: "second", out: FILE });
  await run(FILE, { ...DPS, sheet: "First", batch: "first", out: FILE });
  const edit = (book) => book.sheet("K").enter(0, 0, { formula: "=50" });
  save("book.xlsx", await edited(readFileSync(FILE), edit));
  expect((await recalc(FILE)).status).toBe(0);
  expect(valuesAt("B2 D2 J9")).toEqual([101, 101, 202]);
});

test("a batch follows the block of settings that it was run with, under what was typed", async () => {
  const Rules = { A1: "def", B1: 1000, A2: "map.mult", B2: 3 };
  saveBook(SKILLS, { others: { Rules } });
  const plain = await run(FILE, { ...DPS, sheet: "S" });
  expect(plain.said).toContain('"Rules" is not read');
  const { said } = await run(FILE, { ...DPS, rules: ["rules"], map: ["mult=2"], batch: "B", out: FILE });
  expect([valuesAt("D2"), said.includes("is not read")]).toEqual([[plain.json[0].dps], false]);
  save("book.xlsx", await edited(readFileSync(FILE), (book) => book.sheet("Rules").enter(0, 1, 3000)));
  await recalc(FILE);
  expect(valuesAt("D2")).toEqual([plain.json[0].dps / 2]);

  save("Other.csv", "def,1000");
  const outside = run([FILE, path("Other.csv")], { ...DPS, rules: ["Other"], batch: "C", out: FILE });
  await expect(outside).rejects.toMatchObject({ phrase: { code: "batchLinksToFile" } });
});

test("a batch that feeds itself without settling is an error", async () => {
  saveBook({ ...SKILLS, B2: ["D2+1", 1] });
  await run(FILE, { ...DPS, batch: "loop", out: FILE });
  expect(await recalc(FILE)).toMatchObject({
    status: 1,
    json: { batches: [{ message: expect.stringContaining("own results") }] },
  });
});

test("a batch sees a formula's new result, and a formula the batch's", async () => {
  saveBook({
    A1: "id",
    B1: "atk",
    C1: "cd",
    A2: "a",
    B2: ["_xldudf_EHP(50,1000)", 1],
    C2: 1,
    A3: "b",
    B3: 10,
    C3: 1,
    J9: ["_xldudf_EHP(D2,0)", 0],
  });
  await run(FILE, { rows: "2:3", set: ["columns=dps"], batch: "基础", out: FILE }, "zh");
  expect((await recalc(FILE)).json.batches).toEqual([
    { name: "基础", status: "ok", message: "", rows: 2, rerun: 1, failed: 0 },
  ]);
  expect(valuesAt("D1", "D2", "D3", "J9")).toEqual(["模拟DPS", 100, 10, 100]);
});

test("the command reruns a batch after an edit, leaves its input alone, and LibreOffice reads the result", async ({
  skip,
}) => {
  const addBosses = (book) =>
    insertSheet(book, {
      name: "Bosses",
      cells: [
        ["id", "def"],
        [1, 0],
      ],
    });
  save("game.xlsx", await edited(utf8("id,atk,cd\na,100,1"), addBosses, { name: "Skills.csv", as: "game.xlsx" }));
  critsheet("run", "game.xlsx", "--target", "Bosses=1", "--set", "columns=dps", "--batch", "Imp", "--out", "game.xlsx");
  const harder = await edited(readFileSync(path("game.xlsx")), (book) => book.sheet("Bosses").enter(1, 1, 3000));
  save("game.xlsx", harder);
  expect(critsheet("recalc", "game.xlsx", "--out", "new.xlsx")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"Imp": reran 1 of 1'),
  });
  expect(readFileSync(path("game.xlsx")).equals(harder)).toBe(true);
  expect(critsheet("recalc", "game.xlsx").status).toBe(2);
  skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
  expect(sheetsInLibreOffice({ "new.xlsx": readFileSync(path("new.xlsx")) })["new-Skills"][1]).toEqual([
    "a",
    "100",
    "1",
    "25",
    "",
  ]);
});
