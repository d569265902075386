import fc from "fast-check";
import { expect, test } from "vitest";
import { exactDps } from "../../src/families/damage/engine/exact/dps";
import { killTime, readKill } from "../../src/families/damage/engine/exact/kill-figures";
import { readHp, readSkill } from "../../src/families/skill/engine/model";
import { simulateDps } from "../../src/families/skill/engine/simulate-dps";
import { simulateTtk } from "../../src/families/skill/engine/simulate-ttk";
import { finish } from "../../src/core/work";
import { valuesOf } from "./helpers";
import { CRITS, DICE, DOTS, LUCK, merge, OTHER_ROLLS, RULES, SPREADS, TIMINGS } from "./rules";

const trialOf = (values, seed: number, runs: number) => ({
  skill: readSkill(values),
  sampling: { seed: String(seed), runs, precision: undefined },
  percents: [],
  fightLength: undefined,
});

function dpsMiss(settings, seed: number, runs: number): number {
  const trial = { ...trialOf(valuesOf(settings), seed, runs), fightLength: 20 };
  const { mean, error } = finish(simulateDps(trial)).dps;
  return Math.abs(mean - exactDps(trial.skill, 20)) / (error + 1e-9);
}

function ttkMiss(settings, seed: number, runs: number): number {
  const values = valuesOf(settings);
  const { mean, error } = finish(simulateTtk({ ...trialOf(values, seed, runs), hp: readHp(values) })).ttk;
  // Runs that all agree may have missed an event as likely as 3 in their number, which moves the kill by a cast or so.
  return Math.abs(mean - killTime(readKill(values), values, undefined)) / (error || 10 / runs);
}

const HP = fc.record({ hp: fc.oneof(fc.integer({ min: 500, max: 3000 }), fc.constant("500+100*2d6")) });
const INDEPENDENT = merge(RULES, CRITS, OTHER_ROLLS, DICE, SPREADS, TIMINGS);
const LUCKY = merge(RULES, CRITS, LUCK, TIMINGS);

/** A miss is the distance from the exact answer, in 95% half-widths. */
const FAMILIES = [
  { name: "DPS", rules: INDEPENDENT, missOf: dpsMiss },
  { name: "DPS with a DoT", rules: merge(INDEPENDENT, DOTS), missOf: dpsMiss },
  { name: "DPS under luck", rules: merge(LUCKY, DICE, SPREADS, DOTS), missOf: dpsMiss },
  { name: "TTK", rules: merge(INDEPENDENT, HP), missOf: ttkMiss },
  { name: "TTK under luck", rules: merge(LUCKY, HP), missOf: ttkMiss },
];

/** Five standard errors: a right simulator passes them once in two million cases. */
const MOST_MISS = 5 / 1.96;

test.each(FAMILIES)("simulated $name is within its own error of the exact answer", ({ rules, missOf }) => {
  fc.assert(
    fc.property(rules, fc.nat(), (settings, seed) => {
      expect(missOf(settings, seed, 4000)).toBeLessThan(MOST_MISS);
    }),
    { numRuns: 25 },
  );
});

test.each([
  { name: "DPS", rules: merge(INDEPENDENT, DOTS), missOf: dpsMiss },
  { name: "TTK", rules: merge(RULES, CRITS, TIMINGS, HP), missOf: ttkMiss },
])("the 95% intervals of $name cover the exact answer about 95% of the time", ({ rules, missOf }) => {
  const cases = 1000;
  // Each case has a seed of its own, since rows with one seed meet the same luck.
  const covered = fc.sample(rules, cases).filter((settings, seed) => missOf(settings, seed, 300) <= 1).length;
  expect(Math.abs(covered / cases - 0.95)).toBeLessThan(3.5 * Math.sqrt((0.95 * 0.05) / cases));
});
