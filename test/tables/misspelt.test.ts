import { describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { REGISTRY } from "../../src/families/catalog";
import { openQuestions, resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { checkTables } from "../../src/runtime/check/check";
import { tablesOfWorkbook } from "../../src/runtime/check/tables";
import { questionsOf } from "../../src/runtime/family/bind-tables";
import { cellAddress } from "../../src/tables/address";
import { findTable } from "../../src/tables/table";
import { exampleBook } from "../manual/readers-files";
import { bound, familyNamed, read } from "../support/family";

/** From rows such as "id atk / a 100". */
function gridOf(text, sheet = "S") {
  const cellOf = (each) => (each === "-" ? null : Number.isNaN(Number(each)) ? each : Number(each));
  return { sheet, top: 0, left: 0, cells: text.split(" / ").map((row) => row.split(" ").map(cellOf)) };
}

const worded = (warnings) => warnings.map((warning) => word(warning, "en"));
const meantIn = (warnings) => worded(warnings).flatMap((text) => /it may mean (\w+)/.exec(text)?.[1] ?? []);
const ofSkills = (text, stored = {}, linked = undefined) =>
  openQuestions(resolveBatch(findTable(gridOf(text), COMBAT), { ...UNEDITED, ...stored }, linked)).map(
    ({ reason }) => reason,
  );
const askedIn = (id, grids) => meantIn(questionsOf(familyNamed(id), bound(id, grids)));

describe("a skill table", () => {
  test("names the header's cell and the field", () => {
    expect(worded(ofSkills("id atk cooldwon / a 100 2"))).toEqual([
      "Column cooldwon (C1) is not read, but it may mean cooldown.",
    ]);
  });

  test.each([
    ["Cooldwn(ms)", "cooldown"],
    ["crit_ratte", "crit_rate"],
    ["mlut", "mult"],
    ["Defanse", "def"],
    ["爆击率", "crit_rate"],
    ["暴击概率", "crit_rate"],
    ["爆击几率", "crit_rate"],
    ["格挡几率", "block"],
    ["冷却时问", "cooldown"],
  ])("takes %s for a slip for %s", (header, field) => {
    expect(meantIn(ofSkills(`id atk ${header} / a 100 2`))).toEqual([field]);
  });

  test.each("cost dex role flag party sound lock MaxMP cooldown2 hot_interval 连击率 连击伤害 #cooldwon".split(" "))(
    "takes %s for a column of the designer's own",
    (header) => expect(ofSkills(`id atk ${header} / a 100 2`)).toEqual([]),
  );

  test.each([
    ["the field has a column", "id atk cd cooldwon / a 100 1 2", {}],
    ["the column is empty", "id atk cooldwon / a 100 -", {}],
    ["a cell's formula uses it", "id atk cooldwon / a 100*cooldwon 2", {}],
    ["a setting uses it", "id atk cooldwon / a 100 2", { settings: [["cast", "cooldwon/2"]] }],
    ["it is mapped", "id atk cooldwon / a 100 2", { mapping: { cast: { column: "cooldwon", unit: "plain" } } }],
    ["the field is mapped to nothing", "id atk cooldwon / a 100 2", { mapping: { cooldown: null } }],
  ])("says nothing if %s", (_, text, stored) => expect(ofSkills(text, stored)).toEqual([]));

  test("speaks for a linked table too, of the fields that its side takes", () => {
    const target = { sheet: "Foes", pick: "all", mapping: {}, headers: [] };
    const foes = new Map([["Foes", gridOf("id hp Defanse cooldwon / imp 100 5 1", "Foes")]]);
    expect(worded(ofSkills("id atk cd / a 100 2", { target }, foes))).toEqual([
      expect.stringMatching(/^Column Defanse \(C1\)/),
    ]);
  });
});

const FIGHT = {
  units: gridOf("id hp atk skills pasives / a 500 90 hit - / b 500 90 hit burn", "Units"),
  skills: gridOf("id mult cooldwon effects / hit 1 3 burn", "Skills"),
  effects: gridOf("id kind status chnace / burn status fire 0.5", "Effects"),
  statuses: gridOf("id duraton tick / fire 4 1", "Statuses"),
};
const POOL = gridOf("id wieght tags / bow 5 x / oil 1 y / net 1 y", "Pool");
const STORY = gridOf("node goto efects ending / a b x+=1 - / b - - end", "Story");

test("each of a fight's tables is asked about", () => {
  expect(askedIn("fight", FIGHT)).toEqual(["passives", "cooldown", "chance", "duration"]);
});

test.each([
  ["PassiveSkills", "MaxTargets", "Trigger", "Turns", "passives targets on duration"],
  ["攻速加成", "怒气消耗", "内置CD", "作用间隔时间", "haste cost icd tick"],
  ["Initiative", "TargetType", "ProcRate", "MaxLayer", "speed target chance stacks"],
  ["被动技能", "释放条件", "触发条件", "控制类型", "passives when on control"],
])("a studio's own words are asked about: %s, %s, %s, %s", (ofUnits, ofSkills, ofEffects, ofStatuses, fields) => {
  const grids = {
    units: gridOf(`id hp atk skills ${ofUnits} / a 500 90 hit 1 / b 500 90 hit 1`, "Units"),
    skills: gridOf(`id mult ${ofSkills} / hit 1 2`, "Skills"),
    effects: gridOf(`id kind amount ${ofEffects} / burn damage 5 0.5`, "Effects"),
    statuses: gridOf(`id effects ${ofStatuses} / fire burn 3`, "Statuses"),
  };
  expect(askedIn("fight", grids)).toEqual(fields.split(" "));
});

test("a unit's own stat is no slip if another table uses it", () => {
  const units = gridOf("id hp atk skills positon / a 500 90 hit 1 / b 500 90 hit 2");
  const meantWith = (mult) => askedIn("fight", { units, skills: gridOf(`id mult / hit ${mult}`) });
  expect([meantWith("1"), meantWith("target.positon")]).toEqual([["position"], []]);
});

test("a skill's name that looks like a call does not pass for the use of a unit's column", () => {
  const units = gridOf("id hp atk skills spd / a 500 90 hit 1 / b 500 90 hit 2");
  const meantWith = (text) => askedIn("fight", { units, skills: gridOf(`id mult label / hit 1 ${text}`) });
  expect([meantWith("Heal(SPD)"), meantWith("max(spd,1)")]).toEqual([["speed"], []]);
});

test("a draft's pool and a story are asked about", () => {
  expect(askedIn("draft", { pool: POOL })).toEqual(["weight"]);
  expect(askedIn("draft", { pool: gridOf("id 随机权重 互斥组 / bow 5 x / oil 1 y") })).toEqual(["weight", "conflicts"]);
  expect(askedIn("story", { story: STORY })).toEqual(["effects"]);
});

test("a check tells what kind each table is, and warns at the header", async () => {
  const unrelated = gridOf("id atk mult Effect Weights / a 100 1 fx 3", "Moves");
  const tables = tablesOfWorkbook(REGISTRY, [...Object.values(FIGHT), POOL, STORY, unrelated], []);
  const findings = await checkTables(
    tables,
    tables.map(({ table }) => table),
  );
  const slips = findings.filter(({ kind }) => kind === "misspelt_header");
  expect(slips.map(({ sheet, row, column, severity }) => `${sheet}!${cellAddress(row, column)} ${severity}`)).toEqual(
    ["Units!E1", "Skills!C1", "Effects!D1", "Statuses!B1", "Pool!B1", "Story!C1"].map((cell) => `${cell} warning`),
  );
});

test("a fight warns that a position of 0 is not the front", () => {
  const warningsFor = (front) => {
    const units = gridOf(`id team position hp / tank A ${front} 900 / mage A 2 200 / orc B - 1000`);
    return worded(read("fight", { units, skills: gridOf("id mult / s 1") }).doubts);
  };
  expect(warningsFor(0)).toEqual([expect.stringMatching(/"tank", C2.*from 1/)]);
  expect([warningsFor(1), warningsFor("-")]).toEqual([[], []]);
});

test.each(["en", "zh"])("a check finds nothing in the example tables, in %s", async (language) => {
  const grids = Object.entries(exampleBook(language)).map(([sheet, cells]) => ({ sheet, cells, top: 0, left: 0 }));
  const tables = tablesOfWorkbook(REGISTRY, grids, []);
  const findings = await checkTables(
    tables,
    tables.map(({ table }) => table),
  );
  expect(worded(findings.map(({ message }) => message))).toEqual([]);
});
