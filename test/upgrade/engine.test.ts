import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { finish } from "../../src/core/work";
import { climbOf } from "../../src/families/upgrade/engine/climb";
import { momentsOf } from "../../src/families/upgrade/engine/moments";
import { plannedClimb } from "../../src/families/upgrade/engine/protection";
import { spendingOf } from "../../src/families/upgrade/engine/spending";
import { spreadOf } from "../../src/families/upgrade/engine/spread";
import { gridOfRows, read } from "../support/family";
import { expectLikePlayed, expectShare, picker } from "../support/players";

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

function randomRows(random, levels = 2 + Math.floor(4 * random())) {
  const among = picker(random);
  return Array.from({ length: levels }, (_, level) => ({
    level,
    success: among(0.3, 0.45, 0.6),
    great: among(0, 0, 0.15),
    break: among(0, 0, 0.1, 0.2),
    drop: among(0, 0, 1, 2),
    step: among(0, 0, 0.07, 0.3),
    pity: among(0, 0, 2, 4),
    cost: among(0, 10, 25, 70),
    "cost.gem": among(1, 3),
    break_cost: among(0, 200),
    break_to: Math.floor(random() * (level + 1)),
    protect: among(5, 30, 150),
  }));
}

function ladderOf(rows, settings = {}) {
  return read("upgrade", { table: gridOfRows(rows) }, settings).model.ladder;
}

/** One player, by the rules as the manual words them. */
function play(rows, from, protects, random) {
  const spent = { tries: 0, breaks: 0, cost: 0, "cost.gem": 0 };
  for (let [level, failures] = [from, 0]; level < rows.length;) {
    const row = rows[level];
    const isSure = failures + 1 === row.pity;
    const success = isSure ? 1 - row.great : Math.min(row.success + failures * row.step, 1 - row.great - row.break);
    const fallen = Math.max(0, level - row.drop);
    const isRisky = !isSure && (row.break > 0 || (fallen < level && success + row.great < 1 - 1e-9));
    const isProtected = isRisky && protects.includes(level);
    spent.tries++;
    spent.cost += row.cost + (isProtected ? row.protect : 0);
    spent["cost.gem"] += row["cost.gem"];
    const roll = random();
    if (roll < success + row.great) [level, failures] = [level + (roll < success ? 1 : 2), 0];
    else if (isProtected) failures++;
    else if (roll < success + row.great + row.break) {
      [level, failures] = [row.break_to, 0];
      spent.breaks++;
      spent.cost += row.break_cost;
    } else [level, failures] = [fallen, fallen === level ? failures + 1 : 0];
  }
  return spent;
}

const spending = (climb, measure, percents, budget?) => finish(spendingOf(climb, { measure, percents, budget }));

test.each(SEEDS)("a random ladder costs what simulated players spend, seed %i", (seed) => {
  const random = seedrandom(`ladder ${seed}`);
  const rows = randomRows(random);
  const [from, protects] = [seed % 2, rows.flatMap(({ level }) => (random() < 0.3 ? level : []))];
  const climb = plannedClimb(ladderOf(rows, { from, protect: protects.map((level) => `+${level}`).join() }));
  const players = Array.from({ length: 5000 }, () => play(rows, from, protects, random));
  for (const measure of Object.keys(players[0])) {
    const samples = players.map((spent) => spent[measure]);
    const { mean, sd, percentiles, within } = spending(climb, measure, [90], samples[0]);
    expectLikePlayed(samples, { mean, sd, p90: percentiles[0].value });
    expectShare(
      samples.map((sample) => sample <= samples[0]),
      within.value,
    );
  }
});

test.each(SEEDS)("no choice of protected tries is cheaper than the best plan, seed %i", (seed) => {
  const random = seedrandom(`plan ${seed}`);
  const ladder = ladderOf(
    randomRows(random, 3).map((row) => ({ ...row, pity: 3 })),
    { protect: "best" },
  );
  const costs = Array.from({ length: 64 }, (_, plan) => {
    const climb = climbOf(
      ladder,
      (position, failures) => failures < 2 && ((plan >> (2 * position + failures)) & 1) === 1,
    );
    return momentsOf(climb, "cost").mean;
  });
  expect(momentsOf(plannedClimb(ladder), "cost").mean).toBeCloseTo(Math.min(...costs), 8);
});

describe("percentiles", () => {
  const hard = (levels, success) =>
    Array.from({ length: levels }, (_, level) => ({ level, success, drop: 1, cost: 1 }));

  test("of tries, found by following players, are those that the transform gives", () => {
    const climb = plannedClimb(ladderOf(hard(12, 0.42)));
    const [tries, cost] = ["tries", "cost"].map((measure) => spending(climb, measure, [1, 50, 90, 99]).percentiles);
    expect(cost).toEqual(tries);
    expect(tries[2].value).toBeGreaterThan(1000);
  });

  test("of tries on a ladder with two bottlenecks, which never settles, are those of two waits in a row", () => {
    const [a, b] = [1e-5, 1.5e-5];
    const climb = plannedClimb(ladderOf([a, b].map((success, level) => ({ level, success }))));
    const left = (tries) => (b * (1 - a) ** tries - a * (1 - b) ** tries) / (b - a);
    const [{ value }] = spending(climb, "tries", [90]).percentiles;
    expect([left(value) <= 0.1, left(value - 1) <= 0.1]).toEqual([true, false]);
  });

  test("of a cost that is too finely divided lie within their bound, which is under 1%", () => {
    const climb = plannedClimb(ladderOf(hard(30, 0.4)));
    const [tries, cost] = ["tries", "cost"].map((measure) => spending(climb, measure, [1, 50, 90, 99], 2e6));
    expect(tries.mean).toBeGreaterThan(1e6);
    for (const [at, { value, error }] of cost.percentiles.entries()) {
      expect(tries.percentiles[at].error).toBe(0);
      expect(error).toBeGreaterThan(0);
      expect(Math.abs(value - tries.percentiles[at].value)).toBeLessThanOrEqual(error);
      expect(error).toBeLessThan(0.01 * value);
    }
    expect(Math.abs(cost.within.value - tries.within.value)).toBeLessThanOrEqual(cost.within.error);
  });

  test.each(SEEDS.slice(0, 8))("of a lumpy cost lie within their bound on a coarse grid, seed %i", (seed) => {
    const climb = plannedClimb(
      ladderOf(randomRows(seedrandom(`lumps ${seed}`)).map((row) => ({ ...row, cost: row.cost + 1 }))),
    );
    const [exact, coarse] = [20_000, 1e6].map((reach) => finish(spreadOf(climb, "cost", reach)));
    for (const share of [0.1, 0.5, 0.9]) {
      const [truth, { value, error }] = [exact.enoughFor(share), coarse.enoughFor(share)];
      expect([truth.error, error > 0]).toEqual([0, true]);
      expect(Math.abs(value - truth.value)).toBeLessThanOrEqual(error);
    }
  });

  test("keep their digits on a ladder of a trillion tries", () => {
    const climb = plannedClimb(ladderOf([{ level: 0, success: 1e-12, cost: Math.PI }]));
    const [tries, cost] = ["tries", "cost"].map((measure) => spending(climb, measure, [50]));
    expect(tries.mean / 1e12).toBeCloseTo(1, 9);
    expect(tries.percentiles[0].value / 1e12).toBeCloseTo(Math.LN2, 9);
    expect(cost.percentiles[0].value / 1e12).toBeCloseTo(Math.PI * Math.LN2, 4);
  });

  test("are 0 for a cost that most players never pay", () => {
    const rows = [0, 1].map((level) => ({ level, success: 0.9, break: 0.01, break_cost: level ? Math.PI : 1e6 }));
    expect(spending(plannedClimb(ladderOf(rows)), "cost", [50]).percentiles[0].value).toBe(0);
  });
});
