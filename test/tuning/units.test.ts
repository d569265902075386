import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FileWorkbook } from "../../src/files/file-workbook";
import { readBook } from "../../src/files/read";
import { sweepCurves } from "../../src/runtime/tuning/curves";
import { applyProposals, propose } from "../../src/runtime/tuning/proposals";
import { readScale } from "../../src/runtime/tuning/scale";
import { evaluate } from "../support/evaluate";
import { samplesIn } from "../support/samples";
import { bookOf, running, skillsIn, unitIn } from "./tunables";

const FORM = { field: "mult", stat: "dps", goalColumn: "", goal: "", step: "", low: "", high: "" };
const range = (field, from = "", to = "", points = "3") => ({ field, from, to, points });

/** One skill of 1,000 attack, whose column `X` gives a field. */
function skillWith(target, how, cell, { type = "", format = "", header = "X", settings = {} } = {}) {
  const types = type ? [["string", "int", type]] : [];
  const workbook = bookOf({ Skills: [["id", "atk", header], ...types, ["slash", 1000, cell]] });
  const row = 1 + types.length;
  if (format) workbook.sheet("Skills").store(row, 2, { value: cell, numberFormat: format });
  const choice = how.includes(header) ? { formula: how } : { column: header, unit: how };
  const given = { mapping: { [target]: choice }, settings: Object.entries({ interval: "0.001", ...settings }) };
  if (target !== "cooldown") given.settings.push(["cooldown", "1"]);
  const tunable = () => skillsIn(workbook, given);
  return {
    workbook,
    tunable,
    cell: () => workbook.sheet("Skills").cell(row, 2).value,
    solve: async (form) => propose(workbook, await tunable(), { ...FORM, field: target, ...form }, running),
    sweep: async (...ranges) => sweepCurves(workbook, await tunable(), "dps", ranges, running),
  };
}

const MULTIPLIERS = [
  // How it is read, its cell, its format, then what it shows for 100%, and what is written for 345%.
  ["percent", 120, "", 100, 345],
  ["per_mille", 1200, "", 1000, 3450],
  ["per_myriad", 12_000, "", 10_000, 34_500],
  ["X/100", 120, "", 100, 345],
  ["plain", 1.2, "", 1, 3.45],
  ["plain", 1.2, "0%", 100, 3.45],
  ["plain", "120%", "", 100, "345%"],
  ["percent", "120%", "", 100, "345%"],
  ["plain", "1200‰", "", 1000, "3450‰"],
] as const;

describe.each(MULTIPLIERS)("a multiplier read as %s from %j %s", (how, cell, format, whole, written) => {
  const shown = (share) => +(share * whole).toFixed(6);

  test("has its step and its limits in the column's unit", async () => {
    const skill = skillWith("mult", how, cell, { format });
    const beyond = await skill.solve({ goal: "57200", high: String(shown(6)) });
    expect(beyond.rows[0]).toMatchObject({
      old: shown(1.2),
      note: { code: "goalOutOfReach", params: { achieved: 6000 } },
    });
    expect(beyond.rows[0].proposed).toBeUndefined();
    for (const step of [String(shown(0.05)), "5%"]) {
      expect((await skill.solve({ goal: "3440", step })).rows[0].proposed).toBe(shown(3.45));
    }
    await applyProposals(skill.workbook, await skill.solve({ goal: "3440", step: "5%", low: "100%" }));
    expect(skill.cell()).toBe(written);
  });

  test("is swept and weighed in it", async () => {
    const skill = skillWith("mult", how, cell, { format });
    const { first, lines } = await skill.sweep(range("mult", String(shown(1)), String(shown(3))));
    expect(first.values).toEqual([1, 2, 3].map(shown));
    expect(lines[0].figures.map(({ value }) => Math.round(value))).toEqual([1000, 2000, 3000]);
    const both = await skill.sweep(range("atk", "100", "300"), range("mult"));
    expect(both.second.values).toEqual([0.6, 1.2, 1.8].map(shown));
    expect(both.lines.map(({ figures }) => Math.round(figures[0].value))).toEqual([60, 120, 180]);
    expect(first.scale.changeOf(first.scale.amountIn(String(shown(0.05))))).toBe(0.05);
  });
});

test.each([
  ["ms", 1000, { step: "50", high: "3000" }, 2000],
  ["ms", 1000, { step: "0.05s", high: "3s" }, 2000],
  ["plain", "1000ms", { step: "50", high: "3000" }, 2000],
  ["frames_30", 30, { step: "1", low: "45" }, 60],
  ["per_minute", 60, { step: "1", low: "20", high: "40" }, 30],
  ["per_minute", 60, { step: "1", high: "3s" }, 30],
  ["ms", 1000, { high: "1500" }, undefined],
  ["per_minute", 60, { low: "40" }, undefined],
  ["per_minute", 60, { high: "1.5s" }, undefined],
])("a time read as %s from %j follows %j", async (how, cell, form, proposed) => {
  const { rows } = await skillWith("cooldown", how, cell).solve({ goal: "500", ...form });
  expect(rows[0].proposed).toBe(proposed);
});

test.each([
  ["int", "", 344],
  ["long", "2.5", 345],
  ["int?", "0.1", 344],
  ["整数", "0.7%", 344],
  ["float", "", 344.4],
])("a column of the type %s, with a step of %j, gets %d", async (type, step, proposed) => {
  const { rows } = await skillWith("mult", "percent", 120, { type }).solve({ goal: "3444", step });
  expect(rows[0].proposed).toBe(proposed);
});

test("a sweep of an int column keeps to whole numbers", async () => {
  const { first } = await skillWith("mult", "percent", 120, { type: "int" }).sweep(range("mult", "100", "110", "4"));
  expect(first.values).toEqual([100, 103, 107, 110]);
});

test("a column that is added to a field is offered, and solved in its own unit", async () => {
  const skill = skillWith("add.dmg_bonus", "percent", 10, {
    type: "int",
    header: "Extra",
    settings: { dmg_bonus: "20%" },
  });
  expect((await skill.tunable()).knobs().map(({ name }) => name)).toContain("Extra");
  for (const step of ["5", "5%"]) {
    const { rows } = await skill.solve({ field: "Extra", goal: "1540", step, high: "50%" });
    expect(rows[0]).toMatchObject({ old: 10, proposed: 35, achieved: { value: expect.closeTo(1550) } });
  }
});

test("in a column of which only some cells are formatted as percentages, each is written in its own way", async () => {
  const workbook = bookOf({
    Skills: [["id", "atk", "Percent", "cooldown"], ...["a", "b", "c"].map((id) => [id, 1000, 120, 1])],
  });
  workbook.sheet("Skills").store(3, 2, { value: 1.2, numberFormat: "0%" });
  const tunable = await skillsIn(workbook, { mapping: { mult: { column: "Percent", unit: "percent" } } });
  await applyProposals(workbook, await propose(workbook, tunable, { ...FORM, goal: "3440", step: "5" }, running));
  expect([1, 2, 3].map((row) => workbook.sheet("Skills").cell(row, 2).value)).toEqual([345, 345, 3.45]);
});

test("a Percent column that was formatted as percentages after its unit was chosen is not scaled twice", async () => {
  const skill = skillWith("mult", "percent", 1.2, { header: "Percent", format: "0%" });
  await applyProposals(skill.workbook, await skill.solve({ goal: "3440", step: "5" }));
  expect(skill.cell()).toBe(3.45);
});

test("a step too coarse does not switch the skill off", async () => {
  expect((await skillWith("mult", "plain", 1.2).solve({ goal: "2000", step: "5" })).rows[0].proposed).toBe(5);
});

test.each([
  [1000, "45", "", 12_000, 44, 12_000.1, 48],
  [1000, "45", "100", 12_000, 44, 12_100, 48],
  [99_000, "45", "100", 12_000, 44, 12_100, 48],
  [1000, "47", "100", 12_100, 48, 12_000, 44],
])("from %d HP, a kill in %s s at a step of %j takes the nearer side of the jump", async (hp, goal, step, ...sides) => {
  const workbook = bookOf({
    Skills: [
      ["id", "atk", "cooldown", "hp"],
      ["slash", 1000, 4, hp],
    ],
  });
  const form = { ...FORM, field: "hp", stat: "ttk", goal, step };
  const [{ proposed, achieved, other, note }] = (await propose(workbook, await skillsIn(workbook), form, running)).rows;
  expect([proposed, achieved.value, other.shown, other.achieved.value]).toEqual(sides);
  expect(note).toMatchObject({ code: "goalBetween", params: { achieved: sides[3] } });
});

test("a missing attack is named, but only where it is the cause", async () => {
  const workbook = bookOf({
    Skills: [
      ["id", "flat", "mult", "cooldown"],
      ["slash", 50, 1.2, 1],
    ],
  });
  const tunable = await skillsIn(workbook);
  const noteOn = async (field) =>
    (await propose(workbook, tunable, { ...FORM, field, goal: "900" }, running)).rows[0].note.code;
  expect([await noteOn("mult"), await noteOn("pen")]).toEqual(["attackMissing", "goalOutOfReach"]);
  expect((await sweepCurves(workbook, tunable, "dps", [range("mult")], running)).lines[0].note.code).toBe(
    "attackMissing",
  );
});

describe("in a fight", () => {
  const sheets = (atk) => ({
    Units: [
      ["id", "hp", "atk", "skills"],
      ["knight", 1e6, atk, "chop"],
      ["orc", 1e6, 100, "chop"],
    ],
    Moves: [
      ["id", "技能倍率(万分比)"],
      ["string", "int"],
      ["chop", 12_000],
    ],
  });
  const form = { ...FORM, field: "chop.mult", goal: "344.444" };

  test("a skill's column has its unit too", async () => {
    const workbook = bookOf(sheets(100));
    const knight = await unitIn(workbook, "knight", [["runs", "2"]]);
    const solved = async (more) => (await propose(workbook, knight, { ...form, ...more }, running)).rows[0].proposed;
    expect([await solved({}), await solved({ step: "500" }), await solved({ high: "30000" })]).toEqual([
      34_444,
      34_500,
      undefined,
    ]);
    const { lines } = await sweepCurves(workbook, knight, "dps", [range("chop.mult", "10000", "30000")], running);
    expect(lines[0].figures.map(({ value }) => Math.round(value))).toEqual([100, 200, 300]);
    expect((await readScale(workbook, knight, knight.knob("haste"), [])).column).toBeUndefined();
  });

  test("a missing attack is named", async () => {
    const workbook = bookOf(sheets(null));
    const knight = await unitIn(workbook, "knight", [["runs", "2"]]);
    expect((await propose(workbook, knight, form, running)).rows[0].note.code).toBe("attackMissing");
  });
});

describe("in a cell", () => {
  const table = (types = "") => `{"id","atk","Percent","CD";${types}"slash",1000,120,1}`;
  const solved = async (name, more = "", types = "") =>
    (await evaluate(`=SIM.SOLVE(${table(types)},"${name}","dps",3444,"map.mult","Percent/100"${more})`))[1][1];
  const INT = '"string","int","int","int";';

  test("a header asks for the column's unit, and a field's name for the field's", async () => {
    expect(await solved("Percent", ',"high",600')).toBe(344.4);
    expect(await solved("Percent", ',"high","600%","round_to",5')).toBe(345);
    expect(await solved("Percent", ',"high",300')).toMatchObject({ error: "#N/A" });
    expect(await solved("mult", ',"high",6')).toBeCloseTo(3.444, 9);
    expect(await solved("mult", ',"round_to",0.05')).toBe(3.45);
    const swept = await evaluate(`=SIM.SWEEP(${table()},"Percent",{100,"200%"},"map.mult","Percent/100")`);
    expect(swept).toEqual([
      ["id", 100, 200],
      ["slash", 1000, 2000],
    ]);
  });

  test("a header that states its unit is read in it", async () => {
    const skills = '{"id","atk","冷却时间(毫秒)";"slash",1000,1000}';
    expect((await evaluate(`=SIM.SOLVE(${skills},"冷却时间(毫秒)","dps",500,"high",3000,"round_to",50)`))[1][1]).toBe(
      2000,
    );
  });

  test("an int column gets a value that it can hold", async () => {
    expect([await solved("Percent", "", INT), await solved("mult", "", INT)]).toEqual([344, 3.44]);
  });

  const sides = async (cells, aim) =>
    (
      await evaluate(
        `=SIM.SOLVE({"id","atk","cooldown","hp","hits";"a",${cells}},${aim},"columns","value,achieved,other,other_achieved")`,
      )
    )[1];

  test.each([
    ["1000,4,1000,1", '"hp","ttk",45', [12_000, 44, 12_000.1, 48]],
    ["1000,4,99000,1", '"hp","ttk",45', [12_000, 44, 12_000.1, 48]],
    ["1000,4,1000,1", '"hp","ttk",45,"round_to",1', [12_000, 44, 12_001, 48]],
    ["100,4,1000,1", '"atk","ttk",15', [249.999, 16, 250, 12]],
    ["1000,1,1000,1", '"hits","dps",2100', [2, 2000, 3, 3000]],
  ])("a jump gives its nearer side, and the other on request: %s %s", async (cells, aim, expected) => {
    expect(await sides(cells, aim)).toEqual(expected);
  });

  test("a goal midway gets the side past the jump", async () => {
    expect(await sides("1000,4,1000,1", '"hp","ttk",46')).toEqual([12_000.1, 48, 12_000, 44]);
  });
});

const STUDIO = samplesIn("tables")["legend2_SkillConfig.xlsx"];

test.skipIf(!STUDIO)("a studio's Percent column gets whole numbers within its limit", async () => {
  const workbook = new FileWorkbook(readBook(readFileSync(STUDIO), STUDIO));
  const [sheet] = await workbook.sheetNames();
  const mapping = {
    mult: { column: "Percent", unit: "percent" },
    crit_mult: null,
    pen_pct: { formula: "IgnoreDef/100" },
  };
  const rowsWith = async (settings) => {
    const tunable = await skillsIn(
      workbook,
      { mapping, settings: [["interval", "1"], ["runs", "20"], ...settings] },
      { sheet },
    );
    return (await propose(workbook, tunable, { ...FORM, goal: "2003", high: "600" }, running)).rows;
  };
  const rows = await rowsWith([["atk", "1000"]]);
  const proposed = rows.flatMap((row) => row.proposed ?? []);
  expect(proposed.length).toBeGreaterThan(20);
  expect(proposed.filter((value) => !Number.isInteger(value) || value > 600)).toEqual([]);
  expect(rows.map(({ note }) => note?.code)).toContain("goalOutOfReach");
  expect(new Set((await rowsWith([])).map(({ note }) => note?.code))).toEqual(new Set(["attackMissing"]));
});
