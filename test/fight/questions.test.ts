import { describe, expect, test } from "vitest";
import { constantSource } from "../../src/core/fields/source";
import { bindGrids } from "../../src/runtime/family/bind-tables";
import { readerOf } from "../../src/runtime/family/family";
import { readJob } from "../../src/runtime/family/job";
import { simulate, tableOf } from "../../src/runtime/family/results";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { answered } from "../../src/tables/binding/mapping";
import { evaluate, recordsOf } from "../support/evaluate";
import { familyNamed, gridOfRows } from "../support/family";
import { fight } from "./helpers";

const FIGHT = familyNamed("fight");
const UNITS = [
  { id: "a", team: 1, atk: 100, skills: "s", count: "" },
  { id: "dummy", team: 2, atk: 0, skills: "", count: "" },
];

/** The one question about a table, and a view's rows once its first button is pressed. */
function asked(name, tables, settings = {}, show = "units") {
  const named = Object.entries({ fight_length: 10, ...settings }).map(([name, value]) => ({
    name,
    source: constantSource(value),
  }));
  const bind = (mapping) => {
    const sources = Object.entries({ units: UNITS, ...tables }).map(([table, rows]) => [
      table,
      { grid: gridOfRows(rows), mapping: table === name ? mapping : {} },
    ]);
    return { ...bindGrids(readerOf(FIGHT, show), Object.fromEntries(sources), named), show, columns: [] };
  };
  const { questions } = bind({}).tables[name].binding;
  expect(questions).toHaveLength(1);
  const [question] = questions;
  const rows = async () => {
    const bound = bind(answered({}, question, question.answers[0]));
    return tableOf(await simulate(FIGHT, readJob(FIGHT, bound), bound, { pool: new WorkerPool() }), show).rows;
  };
  return { answers: question.answers, rows };
}

describe("an unread column of Skills", () => {
  const OTHER = { ...UNITS[0], skills: "s,t" };

  test.each([
    [{ uses: 1 }, {}, 100],
    [{ uses: 3 }, {}, 300],
    [{ 使用次数: 1, 冷却时间: 2 }, {}, 100],
    [{ init_cd: 4 }, {}, 600],
    [{ init_cd: 4 }, { clock: "turns" }, 600],
    [{ 冷却时间: 1, "初始冷却(毫秒)": 4000 }, {}, 600],
  ])("has an answer that reads it right: %j %j", async (cells, settings, damage) => {
    expect((await asked("skills", { skills: [{ id: "s", ...cells }] }, settings).rows())[0].damage).toBe(damage);
  });

  test("leaves the other rows their cooldowns, in the column's unit", async () => {
    const skills = [
      { id: "s", mult: 10, uses: 2, cooldown_ms: "" },
      { id: "t", mult: 1, uses: -1, cooldown_ms: 4000 },
    ];
    expect((await asked("skills", { units: [OTHER, UNITS[1]], skills }).rows())[0].damage).toBe(2200);
  });

  test.each([
    [{ uses: 3, cooldown: 2 }, {}],
    [{ uses: 1, cooldown: "2+time" }, {}],
    [{ uses: 1, cooldown: 2, charges: 2 }, {}],
    [{ uses: 1 }, { cooldown: 2 }],
    [{ init_cd: 4, when: "hp_pct<1" }, {}],
    [{ init_cd: 4 }, { clock: "gauge" }],
  ])("has no answer that would misread it: %j %j", (cells, settings) => {
    expect(asked("skills", { skills: [{ id: "s", ...cells }] }, settings).answers).toEqual([]);
  });

  test("is settled in a cell by the settings that the question quotes", async () => {
    const call = (more) =>
      evaluate(`=FIGHT({"id","atk","skills";"a",100,"s";"d",0,""},{"id","uses";"s",2},,,"fight_length",9${more})`);
    const quoted = (await call("")).message.match(/"map\.[^"]+"/g);
    expect(recordsOf(await call(`,${quoted}`))[0].damage).toBe(200);
  });
});

describe("an unread count of summons", () => {
  const tables = (...others) => ({
    units: [...UNITS, { id: "wolf", team: "", atk: 10, skills: "bite", count: "" }],
    skills: [
      { id: "s", mult: 0, cooldown: 99, effects: "call,zap" },
      { id: "bite", mult: 1, cooldown: 99, effects: "" },
    ],
    effects: [{ id: "call", kind: "summon", unit: "wolf", amount: "", count: 3 }, ...others],
  });
  const ZAP = { id: "zap", kind: "damage", unit: "", amount: 7, count: "" };

  test("becomes their amount, and the other effects keep theirs", async () => {
    expect((await asked("effects", tables(ZAP)).rows()).map(({ damage }) => damage)).toEqual([7, 0, 30]);
  });

  test.each([{ amount: "atk" }, { count: 2 }])("has no answer that would change another effect: %j", (cells) => {
    expect(asked("effects", tables({ ...ZAP, ...cells })).answers).toEqual([]);
  });
});

describe("an unread bonus of Items", () => {
  const ofAxe = (cells) =>
    asked("items", { skills: [{ id: "s" }], items: [{ id: "axe", slot: "hand", ...cells }] }, {}, "best");

  test.each([
    [{ 攻击加成: 20 }, 120],
    [{ atk: 5, atk_bonus: 20 }, 125],
  ])("is added: %j", async (cells, dps) => {
    expect((await ofAxe(cells).rows())[0].value).toBe(dps);
  });

  test.each([{ atk_pct: 20 }, { 攻击加成: "20%" }, { 攻击加成: 0.2 }])("is not offered as points: %j", (cells) => {
    expect(ofAxe(cells).answers).toEqual([]);
  });
});

describe("charges", () => {
  const hit = (cells) => ({ skills: [{ id: "hit", charges: 2, ...cells }] });

  test.each([{}, { cooldown: 0 }])("are refused with no cooldown: %j", async (cells) => {
    await expect(fight(hit(cells))).rejects.toThrow(/charges \(Skills "hit"\) limits nothing/);
  });

  test("are refused by their cell, and then give so many uses with the cooldown that is suggested", async () => {
    const call = (cooldown) =>
      evaluate(`=FIGHT({"id","atk","skills";"a",100,"s";"d",0,""},{"id","charges","cooldown";"s",2,${cooldown}})`);
    expect((await call('""')).message).toMatch(/row 2, column 2\) limits nothing.*9999/);
    expect(recordsOf(await call(9999))[0].damage).toBe(200);
  });

  test.each([
    [{ ...hit(), a: { cooldown: 99 } }, 200],
    [{ ...hit(), cooldown: 99 }, 200],
    [hit({ charges: 1 }), 6000],
    [{ skills: [{ id: "unused", charges: 2 }] }, 6000],
  ])("play where nothing is in doubt: %j", async (setup, damage) => {
    expect((await fight(setup)).a.damage).toBe(damage);
  });
});
