// Edits after which a figure of an earlier run could pass for current.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { locateRows } from "../../src/families/skill/batch/locate";
import { skillBatchesAmong } from "../../src/families/skill/batch/saved";
import { FileWorkbook } from "../../src/files/file-workbook";
import { openFile } from "../../src/files/read";
import { savedBytes } from "../../src/files/save";
import { changeStored, loadStored } from "../../src/runtime/batches/store";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { xlsxOf } from "../support/xlsx";
import { scratchCommand } from "./command";
import { bookAt, family, recalc, run } from "./in-process";

const { path, save } = scratchCommand();
const FILE = path("f.xlsx");
const S = "id,atk,cooldown/a,100,1/b,200,1";
const D = "group,entry,weight/boss,gold,1/boss,helm,1";
const DUEL = { Units: "id,hp,atk,skills/a,300,100,x/b,500,100,x", Skills: "id,mult/x,1" };

const cellOf = (text) => (text === "" ? null : text.startsWith("=") ? { formula: text } : isNaN(text) ? text : +text);
const rowsOf = (text) => text.split("/").map((line) => line.split(",").map(cellOf));
const start = (sheets) =>
  save("f.xlsx", xlsxOf(Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, rowsOf(text)]))));
const cells = (name = "S") => bookAt(FILE).sheets.find(({ sheet }) => sheet === name).cells;
const column = (label) => cells().map((line) => line[cells()[0].indexOf(label)] ?? null);
const stored = () => loadStored(new FileWorkbook(bookAt(FILE)));
const runOut = (options = {}) => run(FILE, { out: FILE, sheet: "S", set: ["columns=dps"], ...options });

async function edit(change) {
  const opened = openFile(readFileSync(FILE), FILE);
  const workbook = new FileWorkbook(opened.book);
  await change(workbook);
  save("f.xlsx", savedBytes(opened, workbook, FILE));
}

const put = (sheet, top, text, left = 0) =>
  edit(async (workbook) => {
    if (!(await workbook.sheetNames()).includes(sheet)) await workbook.addSheet(sheet);
    const patches = rowsOf(text).map((line, row) => ({
      area: { top: top + row, left, rows: 1, columns: line.length },
      entries: [line],
    }));
    await workbook.write(sheet, patches);
  });

/** As LibreOffice saves it. */
const keepOnlyCells = () =>
  save("f.xlsx", xlsxOf(Object.fromEntries(bookAt(FILE).sheets.map(({ sheet, cells }) => [sheet, cells]))));

describe("a batch stays with its table", () => {
  const SECOND = "id,atk,cooldown,mult/z,5,1,2";
  const withSecond = async () => {
    start({ S: "id,atk,cooldown/a,100,1" });
    await runOut({ batch: "B" });
    await put("S", 1, `a,999//${SECOND}`);
  };

  test.each([
    ["recalc", () => recalc(FILE)],
    ["run", () => runOut({ batch: "B" })],
  ])("in %s, once a table with more fields is added below", async (_, again) => {
    await withSecond();
    await again();
    expect([cells()[1][3], cells()[3].filter(Boolean)]).toEqual([999, rowsOf(SECOND)[0]]);
  });

  test("in the pane", async () => {
    await withSecond();
    const workbook = new MemoryWorkbook([{ sheet: "S", top: 0, left: 0, cells: cells() }]);
    expect((await locateRows(workbook, skillBatchesAmong(await stored()))).table.rows).toEqual([1]);
  });

  test("once one is added above", async () => {
    start({ S: "///id,atk,cooldown/a,100,1" });
    await runOut({ batch: "B" });
    await put("S", 0, `${SECOND}//id/a,999`);
    await recalc(FILE);
    expect(cells()[4][3]).toBe(999);
  });

  const GEMS = "group,entry,weight,min,max/boss,gem,1,5,9";
  test.each([
    ["below", D, `${D}//${GEMS}`],
    ["above", `///${D}`, `${GEMS}//${D}`],
    ["below, while its own gains columns", D, `${D.replace("weight", "weight,x,y,z")}//${GEMS}`],
  ])("of drops, once one is added %s", async (_, before, after) => {
    start({ D: before });
    await family("loot", [FILE], { out: FILE, set: ["group=boss"] });
    await put("D", 0, after.replace("helm", "ring"));
    await recalc(FILE);
    expect(cells("D results").flat()).toContain("ring");
    expect(cells("D results").flat()).not.toContain("gem");
  });
});

test("a formula never comes to read another target when the targets change", async () => {
  start({ S, Boss: "id,def/imp,0/ogre,1000" });
  await runOut({ batch: "B", target: "Boss=*" });
  await put("Boss", 1, "ogre,1000/dragon,9000");
  expect((await recalc(FILE)).status).toBe(0);
  expect([cells()[0][3], cells()[1][3], column("Sim DPS [dragon]")[1]]).toEqual(["Sim unused", null, 10]);
});

describe.each([
  ["run", "dps", {}, runOut],
  ["run --batch", "Sim DPS", { batch: "B" }, runOut],
  ["recalc", "Sim DPS", { batch: "B" }, () => recalc(FILE)],
])("%s", (_, label, batch, again) => {
  const options = { ...batch, set: ["columns=dps", "where=atk<500"] };

  test.each([
    ["no longer meets where", 2, "b,999", [100, null]],
    ["is switched off", 2, "#b,999", [100, null]],
    ["is emptied", 1, ",,", [null, 200]],
    ["is emptied, and was the last", 2, ",,", [100, null]],
  ])("clears a row that %s", async (_, row, text, figures) => {
    start({ S });
    await runOut(options);
    await put("S", row, text);
    expect((await again(options)).status).toBe(0);
    expect([1, 2].map((at) => column(label)[at] ?? null)).toEqual(figures);
  });

  test.each([
    ["a formula", "", "=100+200", 3],
    ["a total", "Total", "300", 3],
    ["a number below a gap", "", "300", 4],
  ])("leaves %s under the results", async (_, lead, entry, row) => {
    start({ S });
    await runOut(options);
    await put("S", row, lead);
    await put("S", row, entry, cells()[0].indexOf(label));
    await put("S", 1, "a,150");
    expect((await again(options)).status).toBe(0);
    expect([column(label)[1], column(label)[row]]).toEqual([150, 300]);
  });
});

test("a batch takes over the columns of a run without one", async () => {
  start({ S });
  await runOut({ set: [] });
  const place = cells()[0].indexOf("dps");
  await runOut({ batch: "B", set: [] });
  await put("S", 1, "a,999");
  expect((await recalc(FILE)).json.unkept).toEqual([]);
  expect([cells()[1][place], cells()[1].includes(100)]).toEqual([999, false]);
});

describe("results that no batch keeps", () => {
  const saveBoth = async () => {
    start({ S, ...DUEL });
    await runOut({ batch: "B" });
    await family("fight", [FILE], { out: FILE, set: ["runs=20"] });
  };
  const unkept = [
    { sheet: "S", columns: ["Sim DPS", "Sim note"] },
    { sheet: "Fight results", columns: [] },
  ];

  test("fail recalc if the batches were lost, and a batch takes its columns back", async () => {
    await saveBoth();
    expect(await recalc(FILE)).toMatchObject({ status: 0, json: { unkept: [] } });
    keepOnlyCells();
    expect(await recalc(FILE)).toMatchObject({ status: 1, json: { unkept } });
    await put("S", 1, "a,999");
    await runOut({ batch: "B" });
    expect([cells()[0].slice(3), cells()[1][3]]).toEqual([["Sim DPS", "Sim note"], 999]);
    expect((await recalc(FILE)).json).toMatchObject({ batches: [{ status: "ok" }], unkept: [unkept[1]] });
  });

  test("are only named if the batches were deleted, or there never was one", async () => {
    await saveBoth();
    await edit((workbook) => changeStored(workbook, () => []));
    expect(await recalc(FILE)).toMatchObject({ status: 0, json: { unkept } });
    start({ S });
    await runOut();
    expect(await recalc(FILE)).toMatchObject({
      status: 0,
      json: { unkept: [{ message: expect.stringContaining("sim_note, dps") }] },
    });
  });

  test("are not those of another batch", async () => {
    start({ S });
    await runOut({ batch: "B" });
    await runOut({ batch: "C" });
    expect(cells()[0].slice(3)).toEqual(["Sim DPS", "Sim note", "Sim DPS (2)", "Sim note (2)"]);
  });
});

test("a row that is added directly below a range is said to be unread", async () => {
  start({ L: "level,success,cost/0,0.5,100/1,0.5,100" });
  const upgrade = () => family("upgrade", [FILE], { out: FILE, sheet: "L!A1:C3" });
  expect((await upgrade()).said).not.toContain("below");
  await put("L", 3, "2,0.5,100");
  const said = "Row 4, directly below the range L!A1:C3, is filled but is not read.";
  expect((await recalc(FILE)).json.batches[0].message).toContain(said);
  expect((await upgrade()).said).toContain(said);
});

test("a sheet of rules that is added later is named, until the command replaces its batch", async () => {
  start(DUEL);
  const fight = (options = {}) => family("fight", [FILE], { out: FILE, set: ["runs=20"], ...options });
  await fight();
  await put("Rules", 0, "def,1000");
  expect((await recalc(FILE)).json.batches[0].message).toContain('"Rules" holds rules');
  expect((await fight({ batch: "Fight" })).said).toContain('"Rules" holds rules');
  await fight();
  expect(await stored()).toMatchObject([{ name: "Fight", rules: ["Rules"] }]);
  expect((await recalc(FILE)).json.batches[0].message).toBe("");
});
