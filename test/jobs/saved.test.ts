import { expect, test } from "vitest";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { readLinked } from "../../src/families/skill/batch/locate";
import { outputOf } from "../../src/families/skill/batch/output";
import { runAndWrite } from "../../src/families/skill/batch/rerun";
import { skillBatchesAmong } from "../../src/families/skill/batch/saved";
import { BatchStore } from "../../src/families/skill/batch/store";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { BATCHES_KEY, changeStored, keeping, loadStored } from "../../src/runtime/batches/store";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { findTable } from "../../src/tables/table";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { rerunBatches } from "../support/family";
import VERSION_1 from "./saved-version-1.json";

const pool = new WorkerPool();
const bookOf = (sheets) =>
  new MemoryWorkbook(Object.entries(sheets).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells })));
const game = () =>
  bookOf({
    Skills: [
      ["id", "atk", "cd", "memo"],
      ["a", 100, 1],
      ["b", 200, 1],
      ["c", 300, 1],
    ],
    Bosses: [
      ["id", "def"],
      ["imp", 0],
      ["ogre", 1000],
    ],
  });
const cellsOf = async (workbook, sheet) => (await readUsedBlock(workbook, sheet)).grid.cells;
const rerun = async (workbook) =>
  (await rerunBatches(workbook, pool)).map((report) => report.rerun ?? report.failure?.phrase.code ?? report.status);
const against = (...ids) => ({ target: { sheet: "Bosses", pick: { ids }, mapping: {}, headers: [] } });

async function runFirst(workbook, given = {}, rows?) {
  const stored = { ...UNEDITED, name: "Base", stats: ["dps"], ...given };
  const table = findTable((await readUsedBlock(workbook, "Skills")).grid, COMBAT);
  const resolved = resolveBatch(table, stored, await readLinked(workbook, table, [stored]));
  const { saved } = await runAndWrite(workbook, resolved, outputOf(resolved, rows ?? table.rows, "en"), { pool });
  await changeStored(workbook, keeping(saved));
}

// Workbooks hold this for ever: the file must never be edited.
test("version 1 is read whole, and runs as it did", async () => {
  const workbook = bookOf({
    技能: [["title"], ["Id", "Percent", "CD", "Hero", "Sim DPS [imp / level=1]"], [1, 200, 500, "ann", 1]],
    Heroes: [
      ["id", "atk", "CritRate"],
      ["ann", 100, 100],
    ],
    Bosses: [
      ["id", "Def"],
      ["imp", 0],
      ["ogre", 100],
    ],
  });
  await workbook.setSetting(BATCHES_KEY, VERSION_1);
  expect(skillBatchesAmong(await loadStored(workbook))).toEqual(VERSION_1.batches.slice(0, 2));
  expect(await rerun(workbook)).toEqual([1, 1, "batchKindUnknown"]);
  expect((await cellsOf(workbook, "技能"))[2].slice(4)).toEqual([600, 1200, 300, 600, null]);
  expect((await cellsOf(workbook, "模拟 全部"))[1]).toEqual([3, 1, 5, null]);
  expect((await loadStored(workbook))[2]).toEqual(VERSION_1.batches[2]);
});

test("only rows whose inputs or results have changed are run again", async () => {
  const workbook = game();
  const skills = workbook.sheet("Skills");
  await runFirst(workbook, against("ogre"));
  skills.enter(1, 3, "a note is no input");
  workbook.sheet("Bosses").enter(1, 1, 77);
  expect(await rerun(workbook)).toEqual([0]);

  skills.enter(1, 1, 10);
  skills.enter(2, 4, 12345);
  skills.hiddenRows.add(1);
  ["d", 400, 1].forEach((cell, column) => skills.enter(4, column, cell));
  expect([await rerun(workbook), await rerun(workbook)]).toEqual([[3], [0]]);
  expect((await cellsOf(workbook, "Skills")).map((line) => line[4])).toEqual(["Sim DPS", 5, 100, 150, 200]);

  workbook.sheet("Bosses").enter(2, 1, 0);
  expect(await rerun(workbook)).toEqual([4]);
});

test("sorting rows with their results leaves them fresh, and without them does not", async () => {
  const workbook = game();
  await runFirst(workbook);
  const [header, ...rows] = await cellsOf(workbook, "Skills");
  const write = (entries) =>
    workbook.write("Skills", [{ area: { top: 0, left: 0, rows: 4, columns: entries[0].length }, entries }]);
  await write([header, ...rows.toReversed()]);
  expect(await rerun(workbook)).toEqual([0]);
  await write([header, ...rows].map((line) => line.slice(0, 4)));
  expect(await rerun(workbook)).toEqual([2]);
});

test("a batch of some rows stays with those rows", async () => {
  const workbook = game();
  await runFirst(workbook, {}, [2]);
  for (const row of [1, 2]) workbook.sheet("Skills").enter(row, 1, 7);
  expect(await rerun(workbook)).toEqual([1]);
  expect((await cellsOf(workbook, "Skills")).map((line) => line[4])).toEqual(["Sim DPS", null, 7, null]);
});

test("a sheet of results follows changed and deleted rows", async () => {
  const workbook = game();
  await runFirst(workbook, { ...against("imp", "ogre"), destination: "sheet" });
  workbook.sheet("Skills").enter(1, 1, 10);
  workbook.sheet("Skills").clear({ top: 3, left: 0, rows: 1, columns: 3 });
  expect([await rerun(workbook), await rerun(workbook)]).toEqual([[2], [0]]);
  expect(await cellsOf(workbook, "Sim Base")).toEqual([
    ["Row", "ID", "Sim DPS [imp]", "Sim DPS [ogre]", "Sim note"],
    [2, "a", 10, 5, null],
    [3, "b", 200, 100, null],
  ]);
});

test("batches of one table keep their own columns; one that cannot run stops no other; and a rerun can be undone", async () => {
  const workbook = game();
  await runFirst(workbook, { name: "Ogre", ...against("ogre") });
  await runFirst(workbook, { name: "Imp", ...against("imp") });
  await changeStored(workbook, keeping({ ...UNEDITED, sheet: "Skills", name: "Idea" }));
  workbook.sheet("Bosses").enter(2, 0, "troll");
  workbook.sheet("Skills").enter(1, 1, 10);
  const reports = await rerunBatches(workbook, pool);
  expect(reports.map(({ status }) => status)).toEqual(["refused", "done", "neverRun"]);
  expect((await cellsOf(workbook, "Skills"))[1].slice(4, 7)).toEqual([50, null, 10]);
  await reports[1].undo();
  expect((await cellsOf(workbook, "Skills"))[1][6]).toBe(100);
  expect((await rerun(workbook))[1]).toBe(1);
});

test("a bad row still counts when it is skipped, and a formula among the results is never overwritten", async () => {
  const workbook = game();
  workbook.sheet("Skills").enter(3, 1, "lots");
  await runFirst(workbook);
  expect(await rerunBatches(workbook, pool)).toMatchObject([{ rerun: 0, failed: 1 }]);
  workbook.sheet("Skills").enter(1, 4, { formula: "=1" });
  expect(await rerun(workbook)).toEqual(["destinationOccupied"]);
});

test.each([[{ version: 2, batches: "new" }], [{ version: 1, batches: [{ kind: "skills", name: "x" }] }], ["{"]])(
  "%j is not overwritten",
  async (stored) => {
    const workbook = game();
    await workbook.setSetting(BATCHES_KEY, stored);
    const store = new BatchStore(workbook);
    await store.keep({ ...UNEDITED, sheet: "Skills", name: "New" });
    expect([store.failure?.phrase.code, await workbook.getSetting(BATCHES_KEY)]).toEqual([
      expect.stringMatching(/^saved/),
      stored,
    ]);
  },
);

test("a row that where comes to leave out is stale, and a rerun clears its figure", async () => {
  const workbook = game();
  await runFirst(workbook);
  const [batch] = skillBatchesAmong(await loadStored(workbook));
  await changeStored(workbook, keeping({ ...batch, settings: [["where", "atk<>200"]] }));
  await rerun(workbook);
  expect((await cellsOf(workbook, "Skills")).slice(1).map((row) => row[4])).toEqual([100, null, 300]);
  expect(await rerun(workbook)).toEqual([0]);
});
