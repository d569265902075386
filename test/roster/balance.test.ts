import { describe, expect, test } from "vitest";
import { ask, call, CYCLE, messageOf, reversed, rowsOf } from "./helpers";
import { AUTO, generatedRoster, withChanges } from "./rosters";

const QUICK = { spread: 0.3, runs: 800 };
const TRIO = {
  units: [
    ["id", "hp", "atk", "wanted", "skills"],
    ["knight", 1000, 150, 0.6, "auto"],
    ["orc", 600, 100, 0.4, "auto"],
    ["mage", 500, 280, "", "auto"],
  ],
  skills: AUTO,
};

/** The search, the check and any other run each have an error. */
const expectAt = (goal: number, score: number, error: number) =>
  expect(Math.abs(score - goal)).toBeLessThan(2.5 * error);
const product = (rows) => rows.reduce((all, { factor }) => all * factor, 1);

test("the new values, typed into the table, are even on another seed, by factors whose product is 1", async () => {
  const tables = generatedRoster(5);
  const balanced = await ask("balance", tables, { ...QUICK, fields: "atk, hp" });
  expect(Math.max(...balanced.adjustments.map(({ before }) => Math.abs(before.score - 0.5)))).toBeGreaterThan(0.3);
  expect(product(balanced.adjustments)).toBeCloseTo(1, 4);
  const typed = { ...tables, units: withChanges(tables.units, balanced) };
  for (const { score, error } of (await ask("rank", typed, { ...QUICK, seed: 7 })).standings)
    expectAt(0.5, score, error);
  const again = await ask("rank", typed, QUICK);
  expect(again.standings.map(({ score }) => score)).toEqual(balanced.adjustments.map(({ after }) => after.score));
});

test("two units agree with a search through every factor", async () => {
  const duel = { ...TRIO, units: TRIO.units.slice(0, 3) };
  const [knight, orc] = await rowsOf("FIGHT.BALANCE", duel, { ...QUICK, lock: "knight", step: 5, runs: 3000 });
  expect(knight).toMatchObject({ factor: 1, atk: 150 });
  const tried = [];
  for (let atk = 200; atk <= 300; atk += 5) {
    const units = duel.units.with(2, duel.units[2].with(2, atk));
    tried.push({
      atk,
      miss: Math.abs((await rowsOf("FIGHT.RANK", { ...duel, units }, { ...QUICK, runs: 3000 }))[1].score - 0.5),
    });
  }
  expect(orc.atk).toBe(tried.sort((a, b) => a.miss - b.miss)[0].atk);
});

test("goals come from a column by its name or its range, and the order of the rows changes no digit", async () => {
  const rows = await rowsOf("FIGHT.BALANCE", TRIO, { ...QUICK, goal: "wanted" });
  expect(Object.keys(rows[0])).toEqual(["id", "before", "after", "err", "factor", "atk"]);
  rows.forEach(({ after, err }, row) => expectAt([0.6, 0.4, 0.5][row], after, err));
  expect(await rowsOf("FIGHT.BALANCE", TRIO, { ...QUICK, goal: [[0.6], [0.4], [""]] })).toEqual(rows);
  expect((await rowsOf("FIGHT.BALANCE", reversed(TRIO), { ...QUICK, goal: "wanted" })).reverse()).toEqual(rows);
});

test("against versus, each reaches the goal and the opponent stays", async () => {
  const rows = await rowsOf("FIGHT.BALANCE", TRIO, { ...QUICK, versus: "knight", goal: "80%", runs: 2000 });
  expect(rows.map(({ id }) => id)).toEqual(["orc", "mage"]);
  for (const { after, err } of rows) expectAt(0.8, after, err);
});

test("a field of which less is stronger, a formula and a mapped column are all scaled", async () => {
  const units = [
    ["id", "hp", "str", "interval", "skills"],
    ["a", "500*2", 15, 1, "auto"],
    ["b", 700, 12, 1.1, "auto"],
  ];
  for (const fields of ["interval", "hp", "str", "atk"]) {
    const [a] = await rowsOf(
      "FIGHT.BALANCE",
      { units, skills: AUTO },
      { ...QUICK, runs: 2000, fields, "map.atk": "str*2", crit_rate: 0.3 },
    );
    expectAt(0.5, a.after, a.err);
    expect(a.factor > 1).toBe(fields === "interval");
  }
});

test("a unit's own skills are scaled, and a shared one is not", async () => {
  const tables = generatedRoster(3, 7);
  const balanced = await ask("balance", tables, { ...QUICK, fields: "skills.mult" });
  expect(balanced.adjustments.flatMap(({ changes }) => changes.map(({ row }) => row.id))).toEqual([
    "u1_strike",
    "u2_strike",
    "u3_strike",
  ]);
  const { standings } = await ask(
    "rank",
    { ...tables, skills: withChanges(tables.skills, balanced) },
    { ...QUICK, seed: 7 },
  );
  for (const { score, error } of standings) expectAt(0.5, score, error);
  expect(await messageOf("FIGHT.BALANCE", TRIO, { fields: "skills.mult" })).toMatch(/No unit has a skill of its own/);
});

test("values are in their column's unit, and whole in a column of whole numbers", async () => {
  const units = [
    ["id", "hp", "atk", "暴击率(万分比)", "skills"],
    ["string", "int", "int", "int", "string"],
    ["a", 1000, 100, 2000, "auto"],
    ["b", 1000, 112, 3000, "auto"],
  ];
  const rows = await rowsOf("FIGHT.BALANCE", { units, skills: AUTO }, { ...QUICK, fields: "atk, crit_rate" });
  for (const { atk, crit_rate } of rows) expect([atk % 1, crit_rate % 1, crit_rate > 1000]).toEqual([0, 0, true]);
});

test("bounds hold, on the factor or on a value, and whoever they stop is named", async () => {
  const { adjustments, warnings } = await ask("balance", TRIO, { ...QUICK, low: "90%", high: 1.1, step: 8 });
  for (const { factor } of adjustments) expect(Math.abs(factor - 1)).toBeLessThan(0.1 + 1e-9);
  expect(warnings).toContainEqual(expect.stringMatching(/^orc ends at .* It is at its bound/));
  for (const high of ["atk:160", 160]) {
    const rows = await rowsOf("FIGHT.BALANCE", TRIO, { ...QUICK, runs: 100, high });
    expect(Math.max(...rows.map(({ atk }) => atk))).toBe(160);
  }
});

test("one that no factor helps is left as it was, and does not drag the others", async () => {
  const balanced = await ask("balance", CYCLE, { formula: "subtract" });
  expect(balanced.adjustments.map(({ factor }) => factor)).toEqual([1, 1, 1, 1]);
  expect(balanced.warnings.at(-1)).toMatch(/^peasant ends at 0%, not 50%. Even a 100-fold change of atk/);
  expect(balanced.lopsided).toHaveLength(6);
  expect((await call("FIGHT.BALANCE", CYCLE, { formula: "subtract" }))[0].at(-1)).toBe("note");
});

test.each([
  [{ goal: "60%" }, /goals average 60%/],
  [{ goal: "90%, 55%, 5%, 50%" }, /4 goals, but there are 3/],
  [{ goal: 50 }, /A goal is a share/],
  [{ goal: "0%" }, /A goal is a share/],
  [{ lock: "wanted" }, /is "0.\d", in the column of locks/],
  [{ lock: "knigth" }, /knigth.*knight/],
  [{ lock: "knight, orc, mage" }, /nothing can be changed/],
  [{ fields: "atc" }, /atc.*atk/],
  [{ fields: "def" }, /has any def to scale/],
  [{ low: 1.2 }, /bound the factor/],
  [{ step: "hp:5" }, /not among the fields/],
  [{ step: 500 }, /larger than any atk/],
  [{ teams: "knight, orc vs orc, mage" }, /"orc" is in two teams/],
  [{ teams: "orc vs orc" }, /listed twice/],
])("%j is refused", async (settings, message) => {
  expect(await messageOf("FIGHT.BALANCE", TRIO, settings)).toMatch(message);
});

test("goals that no results can give are refused", async () => {
  expect(await messageOf("FIGHT.BALANCE", CYCLE, { goal: "95%, 95%, 5%, 5%" })).toMatch(
    /2 highest goals average 95%.*83.3% at most/,
  );
});

test.each(["lock", "Locked", "isLocked"])("a column of locks under %s may say Y and N", async (header) => {
  const units = TRIO.units.map((row, at) => row.with(3, [header, "Y", "N", ""][at]));
  const rows = await rowsOf("FIGHT.BALANCE", { ...TRIO, units }, { ...QUICK, runs: 100 });
  expect(rows.map(({ factor }) => factor === 1)).toEqual([true, false, false]);
});

test("without a spread a goal may lie between two steps of the score: it ends on the nearer, and says so", async () => {
  const luck = { crit_rate: 0.2, crit_mult: 2, runs: 2000 };
  const duel = (atk) => ({
    units: [
      ["id", "hp", "atk", "skills"],
      ["knight", 1000, 200, "auto"],
      ["orc", 600, atk, "auto"],
    ],
    skills: AUTO,
  });
  const [, orc] = await rowsOf("FIGHT.BALANCE", duel(100), { ...luck, lock: "knight", goal: "50%, 40%" });
  const misses = [];
  for (const hits of [1, 2, 3, 4, 5, 6]) {
    misses.push(Math.abs((await rowsOf("FIGHT.RANK", duel(1000 / hits + 1), luck))[1].score - 0.4));
  }
  expect(Math.abs(orc.after - 0.4)).toBeCloseTo(Math.min(...misses), 9);
  expect(orc.note).toMatch(/jumps past the goal/);
});

test("a column of locks that is ignored locks no one", async () => {
  const units = TRIO.units.map((row, at) => row.with(3, ["locked", "Y", "Y", ""][at]));
  const rows = await rowsOf("FIGHT.BALANCE", { ...TRIO, units }, { ...QUICK, runs: 100, "ignore.units": "locked" });
  expect(product(rows)).toBeCloseTo(1, 4);
});

test("what a mapping of several columns must come to is not headed as the cell's value", async () => {
  const [header] = await call("FIGHT.BALANCE", TRIO, { ...QUICK, runs: 100, "map.units.atk": "atk+hp/100" });
  expect(header).toContain("map.atk");
  expect(header).not.toContain("atk");
});

test("a column of Skills that a mapping reads is scaled, in its own unit", async () => {
  const tables = {
    units: [
      ["id", "hp", "atk", "skills"],
      ["a", 1000, 60, "x"],
      ["b", 600, 80, "y"],
    ],
    skills: [
      ["id", "Percent"],
      ["x", 100],
      ["y", 100],
    ],
  };
  const settings = { ...QUICK, "map.skills.mult": "Percent/100", fields: "skills.Percent" };
  const [a] = await rowsOf("FIGHT.BALANCE", tables, settings);
  expectAt(0.5, a.after, a.err);
  expect(Number(a["skills.mult"].replace("x: ", ""))).toBeCloseTo(100 * a.factor, 1);
});

describe("a column behind a mapping of several", () => {
  const units = [
    ["id", "hp", "atk", "skills"],
    ["a", 1000, 60, "x"],
    ["b", 600, 80, "y"],
  ];

  test.each([
    ["Growth", "Base+Growth*Rank"],
    ["Growth(%)", "Base+[Growth(%)]*Rank"],
    ["flat", "Base+flat*Rank"],
  ])("in Skills is scaled, and gives the score once it is typed in: %s", async (header, mapping) => {
    const skills = [
      ["id", "Base", header, "Rank"],
      ["x", 0.2, 40, 0.02],
      ["y", 0.5, 10, 0.05],
    ];
    const settings = { ...QUICK, "map.skills.mult": mapping };
    const balanced = await ask("balance", { units, skills }, { ...settings, fields: `skills.${header}` });
    const [{ before, after }] = balanced.adjustments;
    expect([before.score > 0.9, balanced.warnings.filter((each) => /goal/.test(each))]).toEqual([true, []]);
    expectAt(0.5, after.score, after.error);
    const [typed] = await rowsOf("FIGHT.RANK", { units, skills: withChanges(skills, balanced) }, settings);
    expectAt(0.5, typed.score, typed.err);
  });
});
