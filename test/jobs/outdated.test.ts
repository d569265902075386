import { beforeEach, expect, test } from "vitest";
import { withRenamedSheets } from "../../src/runtime/batches/sheet-names";
import { changeStored, loadStored } from "../../src/runtime/batches/store";
import { parseArea } from "../../src/tables/address";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { readersOf } from "../../src/workbook/readers";
import { rerunBatches } from "../support/family";
import { DUEL_GRIDS, enter, keepDuel, NEW, OLD, outdatedIn, valuesIn } from "../support/outdated";

const MARK = `Out of date. See the sheet ${NEW}`;
const WHOLE = parseArea("A1:Z40");
let book;

beforeEach(async () => {
  book = new MemoryWorkbook(DUEL_GRIDS);
  await keepDuel(book);
  await enter(book, "Data", "B2", 900);
});

async function leaveBehind() {
  await enter(book, OLD, "C3", "mine");
  return (await rerunBatches(book))[0];
}

test.each(["B4", "Y2", "A39"])(
  "a note in %s, which is in no result's way, lets them be updated in place",
  async (at) => {
    await enter(book, OLD, at, "note");
    await rerunBatches(book);
    expect([await valuesIn(book, OLD, at), await valuesIn(book, OLD, "C2:C3")]).toEqual([["note"], [1, 0]]);
    expect([await book.sheetNames(), await outdatedIn(book)]).toEqual([["Data", "Summary", OLD], []]);
    expect(await rerunBatches(book)).toMatchObject([{ rerun: 0 }]);
  },
);

test("an edited sheet is marked and otherwise left as it is, until that is undone", async () => {
  await enter(book, OLD, "C3", "mine");
  const [before, stored] = [await book.readCells(OLD, WHOLE), await loadStored(book)];
  const [{ undo }] = await rerunBatches(book);
  const [mark, ...others] = (await book.readCells(OLD, WHOLE)).flat();
  expect([mark.value, others, await valuesIn(book, NEW, "C2")]).toEqual([MARK, before.flat().slice(1), [1]]);
  expect(await outdatedIn(book)).toMatchObject([{ batch: "Duel", sheet: OLD, current: NEW, misleads: false }]);
  await undo();
  expect([await book.readCells(OLD, WHOLE), await loadStored(book), await outdatedIn(book)]).toEqual([
    before,
    stored,
    [],
  ]);
});

test("the mark passes over what the designer has put in row 1, merged cells included", async () => {
  await book.write(OLD, [{ area: parseArea("A1:E1"), entries: [["My title", null, { formula: '=""' }, null, null]] }]);
  book.sheet(OLD).merges.push(parseArea("A1:B1"));
  await rerunBatches(book);
  expect(await valuesIn(book, OLD, "A1:E1")).toEqual(["My title", null, null, MARK, null]);
});

test("Undo leaves what was typed over the mark, and still takes the batch back", async () => {
  const { undo } = await leaveBehind();
  await enter(book, OLD, "A1", "unit");
  await undo();
  expect([await valuesIn(book, OLD, "A1"), await loadStored(book)]).toMatchObject([
    ["unit"],
    [{ written: { sheet: OLD } }],
  ]);
});

test("a sheet that cannot be marked is told of", async () => {
  await enter(book, OLD, "C3", "mine");
  book.sheet(OLD).protected = true;
  await rerunBatches(book);
  expect(await outdatedIn(book)).toMatchObject([{ misleads: true, remark: expect.stringContaining("not be marked") }]);
});

test("what reads the old sheet is named through later reruns and a new name, until it is mended", async () => {
  await enter(book, "Summary", "A2", `='${OLD}'!C2`);
  await leaveBehind();
  expect(await outdatedIn(book, "zh")).toMatchObject([{ remark: expect.stringContaining("旧数字：Summary!A2") }]);
  await enter(book, "Data", "B2", 950);
  await rerunBatches(book);
  book.renameSheet(OLD, "Before");
  await changeStored(book, (batches) => withRenamedSheets(batches, new Map([[OLD, "Before"]])));
  await enter(book, "Summary", "A2", "=Before!C2");
  expect(await outdatedIn(book)).toMatchObject([
    { sheet: "Before", current: NEW, cells: ["Summary!A2"], misleads: true },
  ]);
  await enter(book, "Summary", "A2", `='${NEW}'!C2`);
  expect(await outdatedIn(book)).toMatchObject([{ cells: [], misleads: false }]);
  await book.deleteSheet("Before");
  expect(await outdatedIn(book)).toEqual([]);
});

test("a batch that reads the old sheet is named", async () => {
  await leaveBehind();
  await changeStored(book, (batches) => [...batches, { kind: "other", name: "Next", sheet: OLD }]);
  expect(await outdatedIn(book)).toMatchObject([{ misleads: true, remark: expect.stringContaining('batch "Next"') }]);
});

test.each([
  ["Old", "=old!A1", true],
  ["Old", "=1+ Old!A:A", true],
  ["Old", "=SUM(Data:Old!A1)", true],
  ["Old", '=INDIRECT("Old!A"&1)', true],
  ["Old", '=INDIRECT(ADDRESS(1,1,1,TRUE,"Old"))', true],
  ["Old", "=Twice+1", true],
  ["Old", "=SUM(Wins[rate])", true],
  ["it's (1)", "='it''s (1)'!A1", true],
  ["战斗 结果", "='战斗 结果'!C2", true],
  ["Old", "=Bold!A1+'Very Old'!A1+'Old (2)'!A1+[1]Old!A1", false],
  ["Old", '=Winsome+Other&"Twice"', false],
])("whether %s is read by %s: %s", async (sheet, formula, isRead) => {
  await book.addSheet(sheet);
  book.sheet(sheet).tables.push({ name: "Wins", area: parseArea("A1:B3"), hasHeader: true });
  book.names = [
    { name: "Twice", formula: "=2*Rate" },
    { name: "Rate", formula: "=Old!$C$2" },
    { name: "Other", formula: "=Data!$C$2" },
  ];
  await enter(book, "Summary", "B3", formula);
  expect((await readersOf(book, [sheet])).get(sheet)).toEqual(isRead ? ["Summary!B3"] : []);
});
