import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DOT_REAPPLY } from "../../src/core/fields/combat";
import { taskNamed } from "../../src/families/catalog";
import { PRESETS } from "../../src/families/damage/engine/presets";
import { counterCycles } from "../../src/families/fight/engine/matrix";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { skillResults, unitResults } from "../../src/families/fight/engine/report";
import { PVP_RULES } from "../../src/families/fight/example/tables";
import { lineUpOf } from "../../src/families/fight/line-up";
import { runMatrix, runMatch } from "../../src/families/fight/simulate";
import { METHODS } from "../../src/families/luck/engine/model";
import { createDotClock } from "../../src/families/skill/engine/dot-clock";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { TaskRunner } from "../../src/runtime/workers/runner";
import { evaluate, recordsOf } from "../support/evaluate";
import { exampleMatch, exampleModel } from "./example";
import { applying, DUMMY, fight, fourErrors } from "./helpers";

const CLASSES = ["knight", "rogue", "mage", "ranger", "priest"];
const clocks = fc.constantFrom("seconds", "turns");
const party = fc.subarray(CLASSES, { minLength: 1, maxLength: 3 });
const pool = new WorkerPool();

describe("a mirror match is even", () => {
  test("to the last point of HP, when nothing is left to chance", () => {
    const certain = { chance: 1, crit_rate: 1, dodge: 0 };
    const withoutLuck = (row) => ({
      ...row,
      fields: row.fields.map((cell) => ({
        ...cell,
        value: certain[cell.name] ?? (cell.value === "random_enemy" ? "lowest_enemy" : cell.value),
      })),
    });
    fc.assert(
      fc.property(fc.subarray([...CLASSES, "dragon"], { minLength: 1 }), clocks, (ids, clock) => {
        const { model, teams } = exampleMatch({ teams: `${ids} vs ${ids}`, clock, spread: 0 });
        const [units, skills, effects] = [model.units, model.skills, model.effects].map((rows) =>
          rows.map(withoutLuck),
        );
        const arena = new Arena({ model: { ...model, units, skills, effects }, teams });
        arena.play(0);
        const [one, other] = [0, 1].map((team) =>
          arena.state.fighters.filter(({ unit }) => unit.team === team).map(({ hp }) => hp),
        );
        expect([arena.chance.hasDrawn, arena.winner]).toEqual([false, -1]);
        expect(one).toEqual(other);
      }),
      { numRuns: 40 },
    );
  });

  test("within the error, when much is", () =>
    fc.assert(
      fc.asyncProperty(party, clocks, async (ids, clock) => {
        const { winners } = await runMatch(exampleMatch({ teams: `${ids} vs ${ids}`, clock, runs: 1000 }), { pool });
        const [one, other] = [0, 1].map((team) => winners.filter((winner) => winner === team).length);
        expect(Math.abs(one - other)).toBeLessThanOrEqual(4 * Math.sqrt(one + other));
      }),
      { numRuns: 5 },
    ));
});

async function resultsOf(match, on = pool) {
  const tally = await runMatch(match, { pool: on });
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  return [...sorted(unitResults(match, tally)), ...sorted(skillResults(match, tally))];
}

test("the order of the rows changes no digit", async () => {
  const expected = await resultsOf(exampleMatch({ runs: 50 }));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), async (keys) => {
      const shuffle = (rows) => rows.toSorted((a, b) => keys[rows.indexOf(a)] - keys[rows.indexOf(b)]);
      expect(await resultsOf(exampleMatch({ runs: 50 }, shuffle))).toEqual(expected);
    }),
    { numRuns: 8 },
  );
});

test("the number of workers changes no digit", async () => {
  const start = (events) => {
    const runner = new TaskRunner(taskNamed, (report) => events.report(structuredClone(report)));
    return { send: (order) => runner.receive(structuredClone(order)), terminate: () => runner.stop() };
  };
  const match = exampleMatch({ runs: 1000, luck: "prd" });
  const [one, three] = await Promise.all([1, 3].map((size) => resultsOf(match, new WorkerPool({ size, start }))));
  expect(three).toEqual(one);
});

test.each([
  { luck: "dynamic" },
  { crit_flat: "2d6", true_dmg: "1d4", formula: "IF(target.hp_pct<50%,raw+1d8,raw*k/(k+def))", k: "100*1d4" },
])("a run does not depend on the runs played before it, with %j", (settings) => {
  const match = exampleMatch(settings);
  const used = new Arena(match);
  for (let run = 0; run < 30; run++) used.play(run);
  expect(used.replay(7)).toEqual(new Arena(match).replay(7));
});

test("repeating a tick gives what working it out again does, as a log does", () => {
  const arena = new Arena(exampleMatch());
  const standing = () => [
    ...arena.state.fighters.map(({ hp }) => hp),
    ...arena.ledgers.all.map(({ damage }) => damage),
  ];
  const readingSteps = Object.create(arena.ledgers, { readsSteps: { value: true } });
  for (let run = 0; run < 20; run++) {
    arena.play(run);
    const quick = standing();
    arena.play(run, readingSteps);
    expect(standing()).toEqual(quick);
  }
});

test("another unit in the fight leaves a unit's luck as it was", async () => {
  const a = { crit_rate: 0.3, spread: 0.2 };
  const crowded = await fight({
    a,
    others: [{ id: "0", team: 1, atk: 5, crit_rate: 0.5, skills: "hit" }, DUMMY],
    runs: 20,
  });
  expect(crowded.a.damage).toBe((await fight({ a, runs: 20 })).a.damage);
});

test("the log accounts for every point of HP", () => {
  const arenas = ["seconds", "turns"].map((clock) => new Arena(exampleMatch({ clock, round: "floor" })));
  fc.assert(
    fc.property(fc.constantFrom(...arenas), fc.nat(), (arena, run) => {
      const hp = new Map();
      for (const { event, target, amount, absorbed, waste, change, hp: after } of arena.replay(run)) {
        if (target === undefined) continue;
        const stated = { start: after, damage: absorbed + waste - amount, heal: amount - waste }[event] ?? 0;
        hp.set(target, (hp.get(target) ?? 0) + stated);
        if (Math.abs(change - stated) > 1e-9 || Math.abs(hp.get(target) - after) > 1e-9)
          throw new Error(`${event} on ${target}`);
      }
      for (const { name, hpShown, isAlive } of arena.state.fighters) {
        expect(hp.get(name)).toBeCloseTo(hpShown, 9);
        expect(isAlive === 1).toBe(hpShown > 0);
      }
    }),
    { numRuns: 40 },
  );
});

test("a status ticks as a skill row's damage over time does, however it is reapplied", () => {
  const seconds = fc.integer({ min: 1, max: 60 }).map((tenths) => tenths / 10);
  const dots = fc.record({
    duration: seconds,
    interval: seconds,
    reapply: fc.constantFrom(...DOT_REAPPLY.choices),
    mostStacks: fc.integer({ min: 1, max: 4 }),
  });
  return fc.assert(
    fc.asyncProperty(dots, seconds, async (dot, period) => {
      const clock = createDotClock({ ...dot, damage: 1, chance: 1 });
      for (let cast = 0; cast * period < 30 - 1e-9; cast++) clock.apply(cast * period);
      const status = { duration: dot.duration, tick: dot.interval, reapply: dot.reapply, stacks: dot.mostStacks };
      const tables = applying(status, {}, [{ id: "bite", kind: "damage", amount: 1 }]);
      const { a } = await fight({ ...tables, a: { skills: "apply", interval: period }, fight_length: 30 });
      expect(a.damage).toBe(clock.ticksBy(30));
    }),
    { numRuns: 150 },
  );
});

describe("a fight with one skill agrees with the exact functions", () => {
  const share = (most) => fc.integer({ min: 0, max: most }).map((percent) => percent / 100);
  const rows = fc.record({
    formula: fc.constantFrom(...PRESETS.map(({ name }) => name)),
    interval: fc.constantFrom(0.7, 1, 2.5),
    cast: fc.constantFrom(0, 0.5),
    hits: fc.integer({ min: 1, max: 2 }),
    crit_rate: share(60),
    hit_rate: share(30).map((miss) => 1 - miss),
    dodge: share(20),
    block: share(20),
    block_mult: share(100),
    pen_pct: share(50),
    def: fc.integer({ min: 0, max: 60 }),
    roll: fc.constantFrom("waterfall", "table"),
    round: fc.constantFrom("none", "floor"),
  });
  const spelt = (settings) =>
    Object.entries(settings)
      .flat()
      .map((each) => JSON.stringify(each))
      .join();
  const LEVELS = '"level",30,"target.level",30';

  test("DPS", () => {
    const more = fc.record({
      luck: fc.constantFrom(...METHODS.filter((method) => method !== "step")),
      spread: share(30),
      magazine: fc.constantFrom(0, 3),
      reload: fc.constant(1.5),
      dot_mult: fc.constantFrom(0, 0.8),
      dot_chance: share(100),
      dot_duration: fc.constant(3),
    });
    return fc.assert(
      fc.asyncProperty(rows, more, async (row, rest) => {
        const settings = { ...row, ...rest, fight_length: 20 };
        const { a } = await fight({ ...settings, level: 30 });
        const exact = await evaluate(`=DPS(100,1,${row.interval},${spelt(settings)},${LEVELS})`);
        expect(Math.abs(a.dps - exact)).toBeLessThanOrEqual(fourErrors(a.dps_err));
      }),
      { numRuns: 40 },
    );
  });

  test("TTK.DIST", () =>
    fc.assert(
      fc.asyncProperty(rows, async (row) => {
        const exact = recordsOf(await evaluate(`=TTK.DIST(500,100,${row.def},${spelt(row)},${LEVELS})`));
        const { time: length, cumulative } = exact.find((each) => each.cumulative > 0.4);
        const others = [{ ...DUMMY, hp: 500 }];
        const { a: unhurried } = await fight({ ...row, others, level: 30, fight_length: 1000 });
        const { a: hurried } = await fight({ ...row, others, level: 30, fight_length: length + 0.01 });
        const mean = exact.reduce((sum, { time, chance }) => sum + time * chance, 0);
        expect(Math.abs(unhurried.time - mean)).toBeLessThanOrEqual(fourErrors(unhurried.time_err) + 1e-3);
        expect(Math.abs(hurried.win_rate - cumulative)).toBeLessThanOrEqual(fourErrors(hurried.win_err));
      }),
      { numRuns: 20 },
    ));
});

test("a precision runs until every error is within it", async () => {
  const { a } = await fight({ a: { crit_rate: 0.5 }, others: [{ ...DUMMY, hp: 7500 }], precision: 0.01 });
  expect(a.win_err).toBeLessThanOrEqual(0.01);
  expect(a.win_err).toBeGreaterThan(0.006);
});

test("the example has a counter cycle under the subtraction rule", async () => {
  const model = exampleModel({ ...Object.fromEntries(PVP_RULES), runs: 200 });
  expect(counterCycles(await runMatrix(model, lineUpOf(model), { pool }))).toContainEqual(["knight", "rogue", "mage"]);
});
