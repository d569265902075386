import fc from "fast-check";
import { expect, test } from "vitest";
import { DOT_REAPPLY } from "../../src/core/fields/combat";
import { exactDps } from "../../src/families/damage/engine/exact/dps";
import { readSkill } from "../../src/families/skill/engine/model";
import { landingTime } from "../../src/families/skill/engine/timing";
import { dps, valuesOf } from "./helpers";
import { CRITS, DOTS, LUCK, merge, RULES, TIMINGS } from "./rules";
import { twinDps } from "./twins";

/** The fight ends on the last cast, or a little after it. */
function expectTwinAgrees(settings, casts: number, tail: number) {
  const skill = readSkill(valuesOf(settings));
  const length = landingTime(skill.timing, casts - 1) + tail;
  expect(exactDps(skill, length) / twinDps(skill, length)).toBeCloseTo(1, 11);
}

const TAILS = fc.constantFrom(0, 0.1, 0.3);
const CASTS_BY_HITS = fc.constantFrom([1, 9], [2, 4], ["1d3-1", 3]);

test.each(DOT_REAPPLY.choices)("a DoT in the mode %s equals the sum over every fight", (dot_reapply) => {
  fc.assert(
    fc.property(merge(TIMINGS, DOTS), CASTS_BY_HITS, TAILS, (settings, [hits, casts], tail) => {
      expectTwinAgrees({ ...settings, atk: 100, hits, dot_reapply }, Number(casts), tail);
    }),
    { numRuns: 150 },
  );
});

test("misses thin out a DoT's applications", () => {
  fc.assert(
    fc.property(merge(RULES, TIMINGS, DOTS), TAILS, (settings, tail) => {
      expectTwinAgrees({ ...settings, hit_rate: 0.7 }, 6, tail);
    }),
    { numRuns: 40 },
  );
});

test("every method of luck equals the sum over every fight, with misses and a random number of hits", () => {
  const casts = fc.constantFrom([1, 7], ["1d2", 3]);
  fc.assert(
    fc.property(merge(RULES, CRITS, LUCK, TIMINGS), casts, (settings, [hits, count]) => {
      expectTwinAgrees({ ...settings, hits, pity: settings.luck === "even" ? "none" : 3 }, Number(count), 0.1);
    }),
    { numRuns: 60 },
  );
});

test("a fight in which no cast lands deals nothing", async () => {
  expect(await dps({ atk: 100, interval: 1, cast: 5, fight_length: 2 })).toBe(0);
});

test("a fight of any length is exact when its hits are independent", async () => {
  expect(await dps({ atk: 100, interval: 0.001, crit_rate: 0.5, crit_mult: 2, fight_length: 1e9 })).toBeCloseTo(
    150_000,
    5,
  );
});

test("a DoT that is extended past the end of a long fight ticks from its first application on", async () => {
  const dot = { dot_mult: 1, dot_duration: 100, dot_chance: 0.5, dot_reapply: "extend" };
  // The first application comes after one failure on average, and the ticks fall at whole seconds after it.
  const ticks = 100_000 - 1;
  const direct = await dps({ atk: 100, interval: 1, fight_length: 100_000 });
  expect((await dps({ atk: 100, interval: 1, ...dot, fight_length: 100_000 })) - direct).toBeCloseTo(ticks / 1000, 6);
});

test.each([
  [{ luck: "step" }, "luck is step"],
  [{ luck: "prd", order: "crit,miss", hit_rate: 0.9, dot_mult: 1, dot_duration: 3 }, "luck decides"],
  [{ dot_mult: 1, dot_duration: 3, fight_length: 1e9 }, "too long"],
  [{ luck: "dynamic", fight_length: 1e9 }, "too long"],
])("%o has no exact answer, and names SIMDPS", async (settings, reason) => {
  const { error, message } = await dps({ atk: 100, interval: 1, crit_rate: 0.2, ...settings });
  expect([error, message]).toEqual(["#N/A", expect.stringMatching(new RegExp(`${reason}.*SIMDPS`))]);
});
