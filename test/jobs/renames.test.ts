import { expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { readLinked } from "../../src/families/skill/batch/locate";
import { outputOf } from "../../src/families/skill/batch/output";
import { runAndWrite } from "../../src/families/skill/batch/rerun";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { renamedIds, withRenamedIds } from "../../src/pane/family/renamed-ids";
import { followRenames } from "../../src/pane/work/renames";
import { withRenamedSheets } from "../../src/runtime/batches/sheet-names";
import { changeStored, keeping, loadStored } from "../../src/runtime/batches/store";
import { compareWithBaseline, keepBaseline } from "../../src/runtime/tuning/baseline";
import { loadBaselines } from "../../src/runtime/tuning/baseline-store";
import { parseArea } from "../../src/tables/address";
import { findTable } from "../../src/tables/table";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { jobOver, putOnSheet, rerunBatches } from "../support/family";
import { bookOf, DUEL, running, skillsIn } from "../tuning/tunables";

const SHEETS = {
  Skills: [
    ["id", "atk", "cooldown"],
    ["slash", 100, 1],
    ["smash", 300, 2],
  ],
  Bosses: [
    ["id", "def"],
    ["imp", 1000],
  ],
  Curve: [
    ["level", "mult"],
    [1, 2],
  ],
  Block: [["mult", 'TABLE("Curve",1,"mult")']],
};
const target = { sheet: "Bosses", pick: { ids: ["imp"] }, mapping: {}, headers: [] };
const values = (book, sheet, address) => book.readValues(sheet, parseArea(address));
const fightOn = (book, options?) =>
  putOnSheet(book, "fight", "Duel", jobOver("fight", { units: "Units", skills: "Moves!A1:B2" }), options);

async function runSkills(book, given) {
  const stored = { ...UNEDITED, name: "Mine", stats: ["dps"], ...given };
  const table = findTable((await readUsedBlock(book, "Skills")).grid, COMBAT);
  const resolved = resolveBatch(table, stored, await readLinked(book, table, [stored]));
  const { saved } = await runAndWrite(book, resolved, outputOf(resolved, table.rows, "en"), running);
  await changeStored(book, keeping(saved));
  return saved;
}

async function rename(book, names) {
  await followRenames(book);
  for (const [old, name] of Object.entries(names)) book.renameSheet(old, name);
  await followRenames(book);
}

test("a batch of skill rows follows its table, link, block, look-up and sheet of results", async () => {
  const book = bookOf({ ...SHEETS, Block: [["hits", 2]] });
  await runSkills(book, {
    target,
    rules: ["Block"],
    settings: [["mult", 'TABLE("Curve",1,"mult")']],
    destination: "sheet",
  });
  expect(await values(book, "Sim Mine", "C2:C3")).toEqual([[200], [300]]);
  await rename(book, { Skills: "技能", Bosses: "Foes", Curve: 'The "curve"', Block: "B!", "Sim Mine": "Out" });
  expect(await rerunBatches(book)).toMatchObject([{ status: "done", rerun: 0 }]);

  book.sheet("B!").enter(0, 1, 4);
  expect(await rerunBatches(book)).toMatchObject([{ status: "done", rerun: 2, failed: 0 }]);
  expect(await values(book, "Out", "C2:C3")).toEqual([[400], [600]]);
  expect(await book.sheetNames()).toHaveLength(5);
});

test("a fight follows sheets that exchange their names, and keeps its range", async () => {
  const book = bookOf(DUEL);
  await fightOn(book);
  await followRenames(book);
  for (const [old, name] of [
    ["Units", "x"],
    ["Moves", "Units"],
    ["x", "Moves"],
  ])
    book.renameSheet(old, name);
  await followRenames(book);
  expect(await loadStored(book)).toMatchObject([
    { tables: { units: { place: "Moves" }, skills: { place: "Units!A1:B2" } } },
  ]);
  expect(await rerunBatches(book)).toMatchObject([{ status: "done", rerun: 0 }]);
});

test("a baseline follows its sheet and its link, and its terms are still the same", async () => {
  const book = bookOf(SHEETS);
  await keepBaseline(book, await skillsIn(book, { target, settings: SHEETS.Block }), new Date());
  await rename(book, { Skills: "New", Bosses: "Foes", Curve: "Levels" });
  expect(await loadBaselines(book)).toMatchObject([{ sheet: "New" }]);
  const given = { target: { ...target, sheet: "Foes" }, settings: [["mult", 'TABLE("Levels",1,"mult")']] };
  const { termsDiffer, rows } = await compareWithBaseline(
    book,
    await skillsIn(book, given, { sheet: "New" }),
    "dps",
    running,
  );
  expect([termsDiffer, rows.map(({ before, verdict }) => [before, verdict])]).toEqual([
    false,
    [
      [100, "same"],
      [150, "same"],
    ],
  ]);
});

test("where ids last, a sheet that was renamed while Critsheet was closed is followed", async () => {
  const book = Object.assign(bookOf(DUEL), { keepsSheetIds: true });
  await fightOn(book);
  book.renameSheet("Units", "Heroes");
  await followRenames(book);
  expect(await loadStored(book)).toMatchObject([{ tables: { units: { place: "Heroes" } } }]);
});

test.each(["Skills", "Bosses"])("a batch says that %s is deleted, and takes no look-alike for it", async (sheet) => {
  const book = bookOf({ ...SHEETS, Copy: SHEETS[sheet] });
  await runSkills(book, { target });
  await followRenames(book);
  await book.deleteSheet(sheet);
  await followRenames(book);
  const [{ failure }] = await rerunBatches(book);
  expect(word(failure.phrase, "en")).toContain(`Its sheet "${sheet}" has been deleted`);
});

test("only names of sheets are renamed", () => {
  const data = {
    name: "A",
    mapping: { atk: { column: "A", unit: "plain" } },
    settings: [
      ["table.c", "A!A1:B9"],
      ["party", "A"],
      ["k", 'TABLE("c",1,"A")+table("a",1,"A")'],
    ],
    more: "seed=2; table.d=A ; build=A",
  };
  expect(
    withRenamedSheets(
      data,
      new Map([
        ["A", "$&B"],
        ["c", "D"],
      ]),
    ),
  ).toEqual({
    ...data,
    settings: [
      ["table.c", "$&B!A1:B9"],
      ["party", "A"],
      ["k", 'TABLE("c",1,"A")+table("$&B",1,"A")'],
    ],
    more: "seed=2; table.d=$&B ; build=A",
  });
});

test("Undo takes a new batch away with its sheet, under whatever name that has", async () => {
  const book = bookOf(DUEL);
  const { undo } = await fightOn(book);
  await rename(book, { "Duel results": "Out", Units: "Heroes" });
  await undo();
  expect([await book.sheetNames(), await loadStored(book)]).toEqual([["Heroes", "Moves"], []]);
});

test("Undo of a rerun keeps what was changed in the batch since, and allows for cells that are back already", async () => {
  const book = bookOf(SHEETS);
  const { written } = await runSkills(book, {});
  book.sheet("Skills").enter(1, 1, 70);
  const [{ undo }] = await rerunBatches(book);
  await changeStored(book, ([batch]) => [{ ...batch, name: "Renamed" }]);
  book.sheet("Skills").enter(1, 3, 100);
  await undo();
  expect(await loadStored(book)).toMatchObject([{ name: "Renamed", written }]);
});

test("a batch that changes its destination is stale until it has moved, and leaves no figures behind", async () => {
  const book = bookOf(SHEETS);
  const moveTo = (destination) => changeStored(book, ([batch]) => [{ ...batch, destination }]);
  await runSkills(book, {});
  const beside = await values(book, "Skills", "D1:E3");
  await moveTo("sheet");
  const [{ undo, rerun }] = await rerunBatches(book);
  expect([rerun, await values(book, "Sim Mine", "C2:C3")]).toEqual([2, [[100], [150]]]);
  expect((await book.sheetState("Skills")).used.columns).toBe(3);
  expect(await rerunBatches(book)).toMatchObject([{ rerun: 0 }]);
  await undo();
  expect([await values(book, "Skills", "D1:E3"), await book.sheetNames()]).toEqual([beside, Object.keys(SHEETS)]);

  await rerunBatches(book);
  await moveTo("beside");
  await rerunBatches(book);
  expect([await values(book, "Skills", "D1:E3"), (await book.sheetState("Sim Mine")).used]).toEqual([
    beside,
    undefined,
  ]);
});

test("old results that a protected sheet keeps are named, until a rerun can clear them", async () => {
  const book = bookOf(SHEETS);
  await runSkills(book, {});
  book.sheet("Skills").protected = true;
  await changeStored(book, ([batch]) => [{ ...batch, destination: "sheet" }]);
  for (const expected of [2, 0]) {
    const [{ rerun, warning }] = await rerunBatches(book);
    expect([rerun, word(warning, "en")]).toEqual([expected, expect.stringContaining('"Skills" are no longer kept up')]);
  }
  expect(await values(book, "Sim Mine", "C2:C3")).toEqual([[100], [150]]);

  book.sheet("Skills").protected = false;
  expect(await rerunBatches(book)).toMatchObject([{ rerun: 2, warning: undefined }]);
  expect((await book.sheetState("Skills")).used.columns).toBe(3);
});

test.each([
  ["knight, orc vs Knight2", "Dark Knight, orc vs Knight2"],
  ["[knight] vs [a, knight]", "[Dark Knight] vs [a, knight]"],
  ["orc；KNIGHT:3", "orc；Dark Knight:3"],
])("a renamed unit is followed in %s", (list, followed) => {
  expect(withRenamedIds(list, renamedIds(["knight", "orc"], ["Dark Knight", "orc"]))).toBe(followed);
});

test("rows that are sorted, added or taken away are not renamed", () => {
  for (const now of [["b", "a"], ["c", "a", "b"], ["b"], ["b", "c"]]) expect(renamedIds(["a", "b"], now).size).toBe(0);
});
