// What every family's command gets from the runtime.
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STATS } from "../../src/families/skill/engine/stats";
import { FileWorkbook } from "../../src/files/file-workbook";
import { newWorkbookFile, savedBytes } from "../../src/files/save";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { USUAL_STATS } from "../../src/tables/layout/own-labels";
import { cellsOf, ELEMENTS } from "../draft/helpers";
import { PIER } from "../story/helpers";
import { evaluate, recordsOf } from "../support/evaluate";
import { scratchCommand } from "./command";
import { bookAt, check, family, recalc, run } from "./in-process";

const { path } = scratchCommand();

const UNITS = [
  ["id", "hp", "Power", "skills"],
  ["knight", 500, 100, "slash"],
  ["<b>orc", 400, 90, "slash"],
];
const SKILLS = [
  ["id", "mult"],
  ["slash", 1],
];

function csv(name, cells) {
  writeFileSync(path(name), cells.map((row) => row.map((cell) => `"${cell ?? ""}"`).join()).join("\n"));
  return path(name);
}

async function book(name, sheets) {
  const file = newWorkbookFile(name);
  const workbook = new FileWorkbook(file.book);
  for (const [sheet, cells] of Object.entries(sheets)) await insertSheet(workbook, { name: sheet, cells });
  writeFileSync(path(name), savedBytes(file, workbook, name));
  return path(name);
}

const cellsOn = (file, name) => bookAt(file).sheets.find(({ sheet }) => sheet === name).cells;

const CASES = [
  ["fight", { Units: UNITS, Skills: SKILLS }, { map: ["atk=Power"] }, "Fight results", "win_rate"],
  ["draft", { Pool: cellsOf(ELEMENTS) }, { set: ["picks=3; offer=2"] }, "Pool results", "offer_rate"],
  ["story", { Plot: PIER }, { set: ["goal=love"] }, "Plot results", "coverage"],
];

describe.each(CASES)("critsheet %s", (id, sheets, options, resultSheet, column) => {
  const few = (...set) => ({ ...options, set: [...(options.set ?? []), "runs=200", ...set] });

  test("--out adds one sheet that records its seed and runs, and updates it in place", async () => {
    const file = await book(`${id}.xlsx`, sheets);
    const first = await family(id, [file], { ...few(), out: file });
    expect(first.status).toBe(0);
    expect(cellsOn(file, resultSheet).flat()).toEqual(
      expect.arrayContaining([column, first.json[0][column], "seed", "runs"]),
    );

    await family(id, [file], { ...few("seed=other"), out: file });
    expect(bookAt(file).sheets.map(({ sheet }) => sheet)).toEqual([...Object.keys(sheets), resultSheet]);
    expect(cellsOn(file, resultSheet).find((row) => row?.[0] === "seed")[1]).toBe("other");
    expect((await recalc(file)).json.batches).toMatchObject([{ status: "ok", rerun: 0 }]);
    expect((await check(file)).json.filter(({ sheet }) => sheet === resultSheet)).toEqual([]);
  });

  test("--report is one page that loads nothing, and columns picks what is printed", async () => {
    const [file, report] = [await book(`${id}.xlsx`, sheets), path(`${id}.html`)];
    const { json } = await family(id, [file], { ...few(`columns=${column}`), report });
    expect(Object.keys(json[0])).toEqual([column]);
    const page = readFileSync(report, "utf8");
    expect(page).toContain(column);
    expect(page).not.toMatch(/<script|<b>orc|\s(src|href)=/);
  });

  test("refuses a misspelt setting, and to put its results in the place of an input", async () => {
    const file = await book(`${id}.xlsx`, sheets);
    expect(await family(id, [file], few("sede=2"))).toMatchObject({
      status: 2,
      said: expect.stringContaining('"seed"'),
    });
    await expect(family(id, [file], { ...few(), report: file })).rejects.toThrow("is an input");
  });
});

test("a draft's command gives the digits of its function, and writes them as text", async () => {
  const [cells, out] = [cellsOf(ELEMENTS), path("items.csv")];
  const { json } = await family("draft", [csv("pool.csv", cells)], { set: ["picks=3; runs=300"], out });
  expect(json).toEqual(recordsOf(await evaluate('=DRAFT.SIM(A1:E5,"picks=3; runs=300")', { cells })));
  expect(readFileSync(out, "utf8")).toContain(`fire,${json[0].offer_rate}`);
});

test("a story stops at a precision, unless that is the name of one of its variables", async () => {
  const runsOf = async (cells) =>
    (await family("story", [csv("plot.csv", cells)], { set: ["strategy=random; precision=0.01"] })).json[0].runs;
  expect(await runsOf(PIER)).toBe(16_000);
  expect(await runsOf(PIER.map((row) => row.map((cell) => cell.replace("love", "precision"))))).toBe(5000);
});

test("a column in doubt stops a fight with exit code 2 and the option that settles it", async () => {
  const skills = csv("Skills.csv", [
    ["id", "Percent"],
    ["slash", 120],
  ]);
  const files = [csv("Units.csv", UNITS), skills];
  expect(await family("fight", files, { map: ["atk=Power"] })).toMatchObject({
    status: 2,
    said: expect.stringContaining("--map 'skills.mult=Percent/100'"),
  });
  const { json } = await family("fight", files, { map: ["atk=Power", "mult=Percent/100"] });
  expect(json[0].win_rate).toBe(1);
});

test("skill rows whose ids stand under a header for skills are not taken for units", async () => {
  const rows = [
    ["技能", "攻击力"],
    ["斩击", 100],
  ];
  await expect(family("fight", [await book("rows.xlsx", { One: rows, Two: rows })])).rejects.toMatchObject({
    phrase: { code: "tableNotFound" },
  });
});

test("check reads a story and a fight as their families do", async () => {
  const plot = PIER.map((row) => row.map((cell, column) => (column === 2 && cell === "home" ? "hoem" : cell)));
  const units = UNITS.with(1, ["knight", 500, 100, "slash,bash"]);
  const file = await book("faulty.xlsx", { Plot: plot, Units: units, Skills: SKILLS });
  const found = async (options) =>
    (await check(file, options)).json.map(({ sheet, cell, kind, severity }) => `${sheet}!${cell} ${kind} ${severity}`);
  expect(await found({})).toEqual(["Plot!C5 dangling_id warning", "Units!D2 dangling_id warning"]);
  expect(await found({ story: true })).toEqual(["Plot!C5 dangling_id error"]);
});

test("skill rows have a report too", async () => {
  const report = path("rows.html");
  await run(
    csv("rows.csv", [
      ["id", "atk", "interval"],
      ["<i>jab", 1200, 1],
    ]),
    { report },
  );
  expect(readFileSync(report, "utf8")).toMatch(/&lt;i&gt;jab.*1,200.*seed.*runs/s);
});

test("the labels that are known for the command's own are the usual stats", () => {
  expect(USUAL_STATS.flat()).toEqual(STATS.map(({ name }) => name));
});
