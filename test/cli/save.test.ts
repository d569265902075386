import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { findTable } from "../../src/tables/table";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { changedParts, edited, partsOf } from "../files/saving";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { NO_SAMPLES, samplesIn } from "../support/samples";
import { buildXlsx, rowsXml, xlsxOf, xlsxParts, zipParts } from "../support/xlsx";
import { COMMAND, scratchCommand } from "./command";
import { bookAt, run } from "./in-process";

const { critsheet, save, path } = scratchCommand();
const SKILLS = [
  ["id", "atk", "cd"],
  ["slash", 100, 2],
  ["stab", 90, 1],
];
const DPS = { set: ["columns=dps"] };
const _ = null;

describe("result columns are notes to the exporter", () => {
  test.each([
    [
      "ET",
      [
        [],
        [],
        [_, _, "编号", "攻击力", "冷却"],
        [_, _, "Id", "Attack", "CD"],
        [_, _, "int", "int", "int"],
        [_, _, 1, 100, 2],
      ],
      [[], ["#", "#", "#"], ["#sim_note", "#dps", "#sim_columns [dps]"], [], [], [_, 50]],
    ],
    [
      "Luban",
      [
        ["##var", "id", "atk", "cd", "x"],
        ["##type", "int", "int", "int", "int"],
        ["##", "编号", "攻击力", "冷却", "其他"],
        [_, 1, 100, 2, 0],
      ],
      [["#", "#", "#"], [], ["sim_note", "dps", "sim_columns [dps]"], [_, 50]],
    ],
    [
      "Luban with no labels",
      [
        ["##var", "id", "atk", "cd", "x"],
        ["##type", "int", "int", "int", "int"],
        [_, 1, 100, 2, 0],
      ],
      [["#sim_note", "#dps", "#sim_columns [dps]"], [], [_, 50]],
    ],
    [
      "GameFramework",
      [
        ["#", "武器表"],
        ["#", "Id", _, "Attack", "AttackInterval"],
        ["#", "int", _, "int", "float"],
        ["#", "编号", "备注", "攻击力", "攻击间隔"],
        [_, 1, "剑", 100, 2],
      ],
      [[], [], [], ["sim_note", "dps", "sim_columns [dps]"], [_, 50]],
    ],
    [
      "a table that marks its own notes",
      [
        [_, _, _, _, "#"],
        ["id", "atk", "cd", "x", "memo"],
        [1, 100, 2, 0, "a"],
      ],
      [
        ["#", "#", "#"],
        ["sim_note", "dps", "sim_columns [dps]"],
        [_, 50],
      ],
    ],
    [
      "a plain table",
      [
        ["id", "atk", "cd", "x", "y"],
        [1, 100, 2, 0, 0],
      ],
      [
        ["sim_note", "dps", "sim_columns [dps]"],
        [_, 50],
      ],
    ],
  ])("of %s, and the table then reads as before", async (_name, cells, added) => {
    save("layout.xlsx", xlsxOf({ S: cells }));
    const [file, out] = [path("layout.xlsx"), path("layout-out.xlsx")];
    await run(file, { ...DPS, out });
    expect(bookAt(out).sheets[0].cells.map((line) => line.slice(5))).toEqual(added);

    const { json: first } = await run(file, { out });
    const once = readFileSync(out);
    expect((await run(out, { out })).json).toEqual(first);
    expect(changedParts(once, readFileSync(out))).toEqual([]);
  });

  test("of a transposed table, in new rows", async () => {
    save(
      "turned.xlsx",
      xlsxOf({
        S: [
          ["##column#var", "##type", "##"],
          ["id", "int", "编号", 1, 2],
          ["atk", "int", "攻击力", 100, "x"],
          ["cd", "int", "冷却", 2, 1],
        ],
      }),
    );
    const { json, said } = await run(path("turned.xlsx"), { ...DPS, out: path("turned.xlsx") });
    expect([json[0].dps, json[1].message, said]).toEqual([
      50,
      expect.stringContaining("(E3)"),
      expect.stringContaining("each column is a record"),
    ]);
    expect(bookAt(path("turned.xlsx")).sheets[0].cells.slice(4)).toEqual([
      ["#", _, "sim_note", _, json[1].message],
      ["#", _, "dps", 50],
      ["#", _, "sim_columns [dps]"],
    ]);
  });
});

test("results pass by what stands beside the table, and reach hidden rows", async () => {
  const rows = rowsXml([SKILLS[0], SKILLS[1], [...SKILLS[2], _, "mine"]]).replace('r="2"', 'r="2" hidden="1"');
  save("beside.xlsx", buildXlsx({ sheets: [{ name: "S", rows }] }));
  await run(path("beside.xlsx"), { ...DPS, out: path("beside.xlsx") });
  expect(bookAt(path("beside.xlsx")).sheets[0].cells.map((line) => line.slice(4))).toEqual([
    [_, "sim_note", "dps", "sim_columns [dps]"],
    [_, _, 50],
    ["mine", _, 90],
  ]);
});

test("only the sheet changes, unless a formula reads the results", async () => {
  const withTotal = (formula) =>
    buildXlsx({
      sheets: [
        { name: "S", rows: rowsXml(SKILLS) },
        { name: "Sum", rows: `<row><c><f>${formula}</f><v>0</v></c></row>` },
      ],
    });
  const changes = async (book) => {
    save("sum.xlsx", book);
    await run(path("sum.xlsx"), { ...DPS, sheet: "S", out: path("sum.xlsx") });
    return changedParts(book, readFileSync(path("sum.xlsx")));
  };
  expect(await changes(withTotal("SUM(S!B:B)"))).toEqual(["xl/worksheets/sheet1.xml"]);
  expect(await changes(withTotal("SUM(S!E:E)"))).toEqual(["xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml"]);
  const [skills, total] = bookAt(path("sum.xlsx")).sheets;
  const results = skills.cells.map((row) => row[4]).filter((cell) => typeof cell === "number");
  expect([results.length > 0, total.cells[0][0]]).toEqual([true, results.reduce((a, b) => a + b)]);
});

test("macros stay, under a name that can hold them", async () => {
  const types =
    '<Types><Override PartName="/xl/workbook.xml" ContentType="application/vnd.ms-excel.sheet.macroEnabled.main+xml"/></Types>';
  const book = zipParts({
    ...xlsxParts({ sheets: [{ name: "S", rows: rowsXml(SKILLS) }] }),
    "[Content_Types].xml": types,
    "xl/vbaProject.bin": "\0\u00ff",
  });
  save("macros.xlsm", book);
  await expect(run(path("macros.xlsm"), { out: path("macros.xlsx") })).rejects.toThrow(/\.xlsm/);
  await run(path("macros.xlsm"), { out: path("out.xlsm") });
  expect(changedParts(book, readFileSync(path("out.xlsm")))).toEqual(["xl/worksheets/sheet1.xml"]);
  expect([existsSync(path("macros.xlsx")), readFileSync(path("macros.xlsm")).equals(book)]).toEqual([false, true]);
});

test.each([
  [
    "a protected sheet",
    buildXlsx({ sheets: [{ name: "S", rows: rowsXml(SKILLS), after: '<sheetProtection sheet="1"/>' }] }),
    /protected/,
  ],
  ["a file cut short", xlsxOf({ S: SKILLS }).slice(0, 400), /cut short/],
  ["an old .xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0), /old \.xls/],
])("%s is refused, with no output", async (_name, bytes, words) => {
  save("bad.xlsx", bytes);
  await expect(run(path("bad.xlsx"), { out: path("none.xlsx") })).rejects.toThrow(words);
  expect(existsSync(path("none.xlsx"))).toBe(false);
});

test("text becomes a workbook, and a sheet becomes text", async () => {
  save("a.csv", "id,atk,cd\nslash,100,2\n");
  await run(path("a.csv"), { ...DPS, out: path("a.xlsx") });
  await run(path("a.xlsx"), { ...DPS, out: path("a.tsv") });
  expect(readFileSync(path("a.tsv"), "utf8")).toBe(
    "\ufeffid\tatk\tcd\tsim_note\tdps\tsim_columns [dps]\r\nslash\t100\t2\t\t50\t\r\n",
  );
});

test("several stats can be picked", async () => {
  save("picked.csv", "id,atk,cd\nslash,100,2\n");
  const [{ dps, dmg_max, dps_err }] = (await run(path("picked.csv"), { set: ["columns=dps,dmg_max"] })).json;
  expect([dps, dmg_max, dps_err]).toEqual([50, 100, undefined]);
});

test("--header-row names a header that would be missed", () => {
  save("odd.csv", "id,atk,cd\nk,a,b\n1,100,2\n");
  const { stdout } = critsheet(
    "run",
    "odd.csv",
    "--header-row",
    "2",
    "--map",
    "atk=a*3",
    "--map",
    "interval=b",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject([{ row: 3, dps: 150 }]);
});

describe.skipIf(process.platform === "win32")("a file that is replaced", () => {
  test("keeps its permissions, and a link to it stays a link", async () => {
    save("real.xlsx", xlsxOf({ S: SKILLS }));
    chmodSync(path("real.xlsx"), 0o640);
    symlinkSync("real.xlsx", path("link.xlsx"));
    await run(path("link.xlsx"), { ...DPS, out: path("link.xlsx") });
    expect([lstatSync(path("link.xlsx")).isSymbolicLink(), statSync(path("real.xlsx")).mode & 0o777]).toEqual([
      true,
      0o640,
    ]);
    expect(bookAt(path("real.xlsx")).sheets[0].cells[0]).toContain("dps");
  });

  test("is whole when the command is killed half way through writing", async () => {
    const book = xlsxOf({ S: SKILLS });
    save("killed.xlsx", book);
    // Has every write stop at half its bytes, and say so.
    save(
      "stall.cjs",
      `require("node:fs/promises").open(__filename).then((handle) => {
        const { write } = handle;
        Object.getPrototypeOf(handle).writeFile = async function (bytes) {
          await write.call(this, bytes.subarray(0, bytes.length / 2));
          process.send("stalled");
          await new Promise(() => setInterval(() => {}, 1000));
        };
        return handle.close();
      });`,
    );
    const args = ["--require", path("stall.cjs"), COMMAND, "run", path("killed.xlsx"), "--out", path("killed.xlsx")];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "ignore", "ipc"] });
    await once(child, "message");
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(statSync(path(`.killed.xlsx.${child.pid}.0.tmp`)).size).toBeGreaterThan(0);
    expect(readFileSync(path("killed.xlsx")).equals(book)).toBe(true);
  });
});

describe("samples", () => {
  const [tables, workbooks] = [samplesIn("tables"), samplesIn("workbooks")];

  test.for([
    ["et_URoleConfig.xlsx", "Id", "HP", 6, 2],
    ["etmmo_BuffConfig.xlsx", "Id", "Element", 6, 164],
    ["legend2_BossConfig.xlsx", "Id", "ModelType", 6, 80],
    ["legend2_SkillConfig.xlsx", "Id", "UpItemId", 6, 59],
    ["luban_LevelAttrs.xlsx", "level", "unlock_fight_skill_ids", 3, 100],
    ["luban_demo_item.xlsx", "id", "count", 5, 2],
    ["luban_gb2312.csv", "id", "name", 3, 3],
    ["rimworld_weapons_zh.csv", "defName", "marketValue", 2, 38],
    ["starforce_Weapon.txt", "Id", "BulletSoundId", 5, 1],
  ])("%s has its header and rows", ([name, ...expected], { skip }) => {
    skip(!tables[name], NO_SAMPLES);
    const { columns, rows } = findTable(bookAt(tables[name]).sheets[0], COMBAT);
    const headers = columns.filter(({ isNote }) => !isNote).map(({ header }) => header);
    expect([headers[0], headers.at(-1), rows[0] + 1, rows.length]).toEqual(expected);
  });

  test("workbooks saved by Excel keep every other part, and open in LibreOffice", async ({ skip }) => {
    skip(Object.keys(workbooks).length === 0, NO_SAMPLES);
    const saved = {};
    for (const [name, file] of Object.entries(workbooks)) {
      const original = readFileSync(file);
      const { sheet } = bookAt(file).sheets[0];
      const onFirstSheet = (book) =>
        SKILLS.forEach((line, row) => line.forEach((cell, column) => book.sheet(sheet).enter(70 + row, column, cell)));
      save(name, await edited(original, onFirstSheet));
      await run(path(name), { ...DPS, sheet, headerRow: 71, out: path(name) });
      saved[name] = readFileSync(path(name));
      expect(changedParts(original, saved[name]), name).toEqual(["xl/worksheets/sheet1.xml"]);
      const outsideRows = (bytes) =>
        partsOf(bytes)["xl/worksheets/sheet1.xml"].replace(
          /<dimension.*?>|<sheetData.*(?:<\/sheetData>|(?<=<sheetData)\/>)/gs,
          "",
        );
      expect(outsideRows(saved[name]), name).toBe(outsideRows(original));

      save(`b${name}`, await edited(original, (book) => insertSheet(book, { name: "Skills", cells: SKILLS })));
      await run(path(`b${name}`), { ...DPS, sheet: "Skills", batch: "B", out: path(`b${name}`) });
      saved[`b${name}`] = readFileSync(path(`b${name}`));
      const [first] = bookAt(file).sheets;
      // Results that the file marks as out of date are calculated, and saved.
      const calculated = first.resultsOutdated && first.formulas.length > 0 ? "|sheet1\\.xml" : "";
      const lists = new RegExp(`Content_Types|\\.rels$|workbook\\.xml|styles\\.xml${calculated}`);
      expect(
        changedParts(original, saved[`b${name}`]).filter((part) => part in partsOf(original) && !lists.test(part)),
        name,
      ).toEqual([]);
    }
    skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
    const withResults = Object.values(sheetsInLibreOffice(saved)).filter((rows) =>
      rows.some((line) => line[0] === "slash" && line.includes("50")),
    );
    expect(withResults).toHaveLength(Object.keys(saved).length);
  });
});

test("a text file whose cells hold formulas gives the same results once it has been saved", async () => {
  save("formulas.csv", "id,atk,mult,cooldown\n-a,100,=1+1,1\n");
  const file = path("formulas.csv");
  const first = await run(file, { out: file });
  const saved = readFileSync(file, "utf8");
  expect([first.json, saved]).toMatchObject([[{ id: "-a", dps: 200 }], expect.stringContaining("\n-a,100,=1+1,1")]);
  expect((await run(file, { out: file })).json).toEqual(first.json);
  expect(readFileSync(file, "utf8")).toBe(saved);
});

test.each([
  ["tabs.tsv", "id,atk,cd,sim_note,dps"],
  ["tabs.csv", "id\tatk\tcd\tsim_note\tdps"],
])("%s saved as .csv keeps its tabs only if it was a .csv that had them", async (name, header) => {
  save(name, "id\tatk\tcd\nslash\t100\t2\n");
  await run(path(name), { ...DPS, out: path("copy.csv") });
  expect(readFileSync(path("copy.csv"), "utf8")).toContain(header);
});
