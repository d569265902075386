// Tables that formulas look into, from each host.
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { readLinked } from "../../src/families/skill/batch/locate";
import { outputOf } from "../../src/families/skill/batch/output";
import { runAndWrite } from "../../src/families/skill/batch/rerun";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { FileWorkbook } from "../../src/files/file-workbook";
import { newWorkbookFile, savedBytes } from "../../src/files/save";
import { changeStored, keeping } from "../../src/runtime/batches/store";
import { sheetsOfJob } from "../../src/runtime/family/job";
import { compareWithBaseline, keepBaseline } from "../../src/runtime/tuning/baseline";
import { findTable } from "../../src/tables/table";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { scratchCommand } from "../cli/command";
import { check, family, run } from "../cli/in-process";
import { evaluate, recordsOf } from "../support/evaluate";
import { familyNamed, jobOver, putOnSheet, rerunBatches } from "../support/family";
import { bookOf, gridsOf, running, skillsIn, unitIn } from "../tuning/tunables";

const spell = (cell) => (typeof cell === "number" ? cell : `"${(cell ?? "").replaceAll('"', '""')}"`);
const spelt = (arg) => (Array.isArray(arg) ? `{${arg.map((row) => row.map(spell).join()).join(";")}}` : spell(arg));
const call = (name, ...args) => evaluate(`=${name}(${args.map(spelt).join()})`);
const column = async (header, spill) => recordsOf(await spill).map((row) => row[header]);

const CURVE = [
  ["level", "atk"],
  [1, 10],
  [2, 20],
  [3, 40],
];
const WITH_CURVE = ["table.Curve", CURVE];
const ATK = 'TABLE("Curve",level,"atk")';
const SKILLS = [
  ["id", "level", "cooldown"],
  ["a", 1, 1],
  ["b", 3, 1],
];
const UNITS = [
  ["id", "hp", "level", "skills"],
  ["knight", 100, 3, "chop"],
  ["orc", 100, 1, "chop"],
];
const MOVES = [
  ["id", "mult", "flat"],
  ["chop", 0, ATK],
];

describe("in a cell", () => {
  test("a damage rule looks into a table, at each element", async () => {
    expect(await call("DMG", 100, [[1, 3]], "formula", 'raw-TABLE("Curve",def,"atk")', ...WITH_CURVE)).toEqual([
      [90, 60],
    ]);
  });

  test("a missing key names its cell and the table, in either language", async () => {
    const cells = [...SKILLS, ["c", 7, 1]];
    const formula = `=SIM.TABLE(A1:C4,"map.atk",${spell(ATK)},"table.Curve",${spelt(CURVE)},"columns","dps")`;
    const [inEnglish, inChinese] = await Promise.all(
      ["en", "zh"].map((language) => evaluate(formula, { cells, language })),
    );
    expect(JSON.stringify(inEnglish)).toMatch(/table \\"Curve\\" has no row whose level is 7 \(from level \(B4\)\)/);
    expect(JSON.stringify(inChinese)).toMatch(/Curve.*7.*B4/);
  });

  test("a missing table or column suggests the nearest", async () => {
    const said = async (formula, ...more) => (await call("DMG", 1, 0, "map.atk", formula, ...more)).message;
    expect(await said('TABLE("Curv",1,"atk")', ...WITH_CURVE)).toContain('Did you mean "Curve"');
    expect(await said('TABLE("Curve",1,"atck")', ...WITH_CURVE)).toContain('Did you mean "atk"');
    expect(await said('TABLE("Curve",1,"atk")')).toContain('"table.Curve"');
  });

  test("names of the designer's own stay theirs", async () => {
    const own = ["table", 1, "list", 2, "power", 4, "log", 8, "int", 16, "table.x", [[32, 64]]];
    expect(await call("DMG", 1, 0, "map.atk", "table+list+power+log+int+table.x", ...own)).toEqual([[63, 95]]);
  });

  test("a cell that is split, joined or used as a key is not worked out first", async () => {
    const rows = [
      ["id", "stage", "drop", "pair", "tag", "suffix"],
      ["a", "1-1", "10001*110", "120,200", "id&stage", ""],
    ];
    const stages = [
      "table.Stages",
      [
        ["id", "atk"],
        [0, 5],
        ["1-1", 7],
      ],
    ];
    const gives = async (formula) =>
      (await column("dps", call("SIM.TABLE", rows, "cooldown", 1, "map.flat", formula, ...stages)))[0];
    const formulas = [
      'TABLE("Stages",stage&suffix,"atk")',
      'SPLIT(drop,"*",2)',
      'SPLIT(pair,",",2)',
      'SWITCH(stage,"1-1",3,4)',
      'IF(tag="id&stage",1,2)',
      "drop",
    ];
    expect(await Promise.all(formulas.map(gives))).toEqual([7, 110, 200, 3, 1, 1100110]);
  });

  test("only a mapping may join two numbers into a third", async () => {
    expect(await call("DMG", 1, 0, "map.atk", "1&2")).toBe(12);
    expect((await call("DMG", "100&200", 0)).error).toBe("#VALUE!");
  });

  test("a roll that serves as a key and as a number is rolled once", async () => {
    expect(await call("DMG", 1, 0, "map.atk", 'TABLE("Curve",die,"atk")*die', "die", "d3", ...WITH_CURVE)).toBeCloseTo(
      170 / 3,
    );
  });

  test("a fight looks up as its stats change, and splits a unit's cell", async () => {
    const units = [
      ["id", "hp", "level", "skills", "passives", "gear"],
      ["a", 0, 1, "chop", "grow", "7*2"],
      ["b", 0, 1, "", "", ""],
    ];
    const moves = [
      ["id", "mult", "flat"],
      ["chop", 1, 'SPLIT(gear,"*",2)'],
    ];
    const effects = [
      ["id", "kind", "stat", "amount"],
      ["grow", "modify", "level", 2],
    ];
    const fight = call("FIGHT", units, moves, effects, "table.Curve", CURVE, "map.atk", ATK, "fight_length", 10);
    expect((await column("damage", fight))[0]).toBe(420);
    expect(await column("damage", call("FIGHT", UNITS, MOVES, ...WITH_CURVE, "fight_length", 2))).toEqual([80, 20]);
  });

  test("a draft's boost follows the pick", async () => {
    const pool = [
      ["id", "weight", "boost"],
      ["a", 1, 'TABLE("Curve",pick,"atk")/10'],
      ["b", 1, ""],
    ];
    const odds = (pick) => column("offered", call("DRAFT.ODDS", pool, ...WITH_CURVE, "offer", 1, "pick", pick));
    expect([(await odds(1))[0], (await odds(3))[0]]).toEqual([0.5, 0.8]);
  });

  test("a story's conditions and effects follow its variables", async () => {
    const story = [
      ["node", "goto", "when", "effects", "ending"],
      ["start", "gate", "", 'rank=3; gold+=TABLE("Curve",rank,"atk")', ""],
      ["gate", "rich", 'gold>TABLE("Curve",rank-1,"atk")', "", ""],
      ["gate", "poor", "gold<=20", "", ""],
      ["rich", "", "", "", "rich"],
      ["poor", "", "", "", "poor"],
    ];
    const [, ...rows] = await call("STORY.ENDINGS", story, ...WITH_CURVE);
    expect(rows.map((row) => row.slice(0, 2))).toEqual([
      ["rich", 5000],
      ["poor", 0],
    ]);
  });
});

describe("in a workbook", () => {
  const game = () => bookOf({ Skills: SKILLS, Units: UNITS, Moves: MOVES, Curve: CURVE, Notes: [["atk"], [1]] });
  const rerun = async (workbook) => (await rerunBatches(workbook)).map((report) => report.rerun ?? report.status);
  const MAPPED = { mapping: { atk: { formula: ATK } } };
  const job = jobOver("fight", { units: "Units", skills: "Moves" });

  test("only the sheets that a formula names are read", async () => {
    const { grids } = await sheetsOfJob(familyNamed("fight"), game(), job);
    expect(grids.map(({ sheet }) => sheet)).toEqual(["Units", "Moves", "Curve"]);
  });

  test("a change in a table that is looked into makes a batch stale, and one elsewhere does not", async () => {
    const workbook = game();
    const [stored, table] = [
      { ...UNEDITED, ...MAPPED, name: "Rows" },
      findTable(gridsOf({ Skills: SKILLS })[0], COMBAT),
    ];
    const resolved = resolveBatch(table, stored, await readLinked(workbook, table, [stored]));
    await changeStored(
      workbook,
      keeping((await runAndWrite(workbook, resolved, outputOf(resolved, table.rows, "en"), running)).saved),
    );
    await putOnSheet(workbook, "fight", "Duel", job);
    workbook.sheet("Notes").enter(1, 0, 2);
    const fresh = await rerun(workbook);
    workbook.sheet("Curve").enter(3, 1, 50);
    expect([fresh, await rerun(workbook)]).toEqual([
      [0, 0],
      [1, 2],
    ]);
  });

  test("a setting gives part of a sheet a name, or says that it is not there", async () => {
    const workbook = bookOf({ Skills: SKILLS, Data: [["level", "atk"], [1, 5], [], ...CURVE] });
    const figures = async (place) => {
      const { subjects } = (await skillsIn(workbook, { ...MAPPED, settings: [["table.Curve", place]] })).study("dps");
      return Promise.all(subjects.map(async (each) => (await each.measure([], running)).value));
    };
    expect(await figures("data!A4:B7")).toEqual([10, 40]);
    const table = findTable(gridsOf({ Skills: SKILLS })[0], COMBAT);
    expect(
      resolveBatch(table, { ...UNEDITED, ...MAPPED, settings: [["table.Curve", "Gone"]] }).failure.phrase.code,
    ).toBe("noSuchSheet");
  });

  test("a baseline keeps the tables as they were", async () => {
    const workbook = game();
    const tunables = async () => [
      await skillsIn(workbook, MAPPED),
      await unitIn(workbook, "knight", [["fight_length", "2"]]),
    ];
    for (const tunable of await tunables()) await keepBaseline(workbook, tunable, new Date());
    workbook.sheet("Curve").enter(3, 1, 45);
    const [skills, fight] = await tunables();
    const changes = async (tunable, stat) =>
      (await compareWithBaseline(workbook, tunable, stat, running)).rows.map(({ change }) => change);
    expect([await changes(skills, "dps"), await changes(fight, "dps")]).toEqual([
      [0, 5],
      [5, 0],
    ]);
  });
});

describe("on the command line", () => {
  const { path } = scratchCommand();
  const csv = (name, cells) => {
    writeFileSync(path(name), cells.map((row) => row.map(spell).join()).join("\n"));
    return path(name);
  };
  async function xlsx(name, sheet, cells) {
    const file = newWorkbookFile(name);
    const workbook = new FileWorkbook(file.book);
    await insertSheet(workbook, { name: sheet, cells }, { activate: false });
    writeFileSync(path(name), savedBytes(file, workbook, name));
    return path(name);
  }
  const map = [`atk=${ATK}`];

  test("each further file is a table under its name", async () => {
    for (const curve of [csv("Curve.csv", CURVE), await xlsx("Curve.xlsx", "Data", CURVE)]) {
      const { json } = await run([csv("Skills.csv", SKILLS), curve], { map });
      expect(json.map(({ dps }) => dps)).toEqual([10, 40]);
      const files = [csv("Units.csv", UNITS), csv("Moves.csv", MOVES), curve];
      const fight = await family("fight", files, { set: ["fight_length=2"] });
      expect(fight.json.map(({ damage }) => damage)).toEqual([80, 20]);
    }
  });

  test("check reports a key that a row lacks", async () => {
    const { json } = await check([
      csv("Bad.csv", [
        ["id", "level", "atk"],
        ["a", 1, ATK],
        ["b", 7, ATK],
      ]),
      csv("Curve.csv", CURVE),
    ]);
    expect(json).toEqual([
      expect.objectContaining({ sheet: "Bad", cell: "C3", message: expect.stringContaining('"Curve"') }),
    ]);
  });

  test("no further file is overwritten, and no batch is saved that needs one", async () => {
    const files = [await xlsx("Game.xlsx", "Skills", SKILLS), csv("Curve.csv", CURVE)];
    await expect(run(files, { map, out: files[1] })).rejects.toMatchObject({ phrase: { code: "outputIsInput" } });
    await expect(run(files, { map, out: files[0], batch: "B" })).rejects.toMatchObject({
      phrase: { code: "batchLinksToFile" },
    });
  });
});
