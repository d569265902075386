import fc from "fast-check";
import { expect, test } from "vitest";
import { castDamage, meanCastDamage } from "../../src/families/damage/engine/exact/cast-damage";
import { meanOf } from "../../src/core/formula/dice";
import { readCast } from "../../src/families/skill/engine/model";
import { call, dmgDist, sum, valuesOf } from "./helpers";
import { CRITS, DICE, merge, OTHER_ROLLS, RULES, SPREADS } from "./rules";
import { irwinHall, twinCast } from "./twins";

test("a cast's damages and their mean equal those of adding every hit", () => {
  fc.assert(
    fc.property(merge(RULES, CRITS, OTHER_ROLLS, DICE, SPREADS), (settings) => {
      const cast = readCast(valuesOf({ ...settings, spread: settings.round === "none" ? 0 : settings.spread }));
      const twin = [...twinCast(cast)].map(([value, chance]) => ({ value, chance }));
      const ours = castDamage(cast);
      const upTo = (rows, limit: number) => sum(rows.map(({ value, chance }) => (value <= limit + 1e-7 ? chance : 0)));
      for (const { value } of twin.filter((_, index) => index % 20 === 0)) {
        expect(upTo(ours, value)).toBeCloseTo(upTo(twin, value), 11);
      }
      expect(meanOf(ours)).toBeCloseTo(meanOf(twin), 8);
      expect(meanCastDamage(cast)).toBeCloseTo(meanOf(twin), 8);
    }),
    { numRuns: 40 },
  );
});

test("3d6 is three throws of a six-sided die", async () => {
  const rows = await dmgDist({ atk: 100, mult: "3d6" });
  expect(rows.map(({ damage, chance }) => [damage / 100, Math.round(chance * 216)])).toEqual(
    [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((ways, index) => [index + 3, ways]),
  );
});

test.each([1, 2, 5])(
  "a spread over %d hits comes in round bins, each with the chance of the closed form",
  async (hits) => {
    const rows = await dmgDist({ atk: 100, spread: 0.1, hits });
    const step = rows[1].damage - rows[0].damage;
    expect(rows.length).toBeLessThanOrEqual(202);
    expect(rows.map(({ damage }) => damage)).toContain(100 * hits);
    for (const { damage, chance } of rows) {
      const [from, to] = [-0.5, 0.5].map((side) => irwinHall(hits, (damage + side * step - 90 * hits) / 20));
      expect(Math.abs(chance - (to - from))).toBeLessThan(1e-6);
    }
  },
);

test("misses keep a row of their own beside a spread", async () => {
  const rows = await dmgDist({ atk: 100, spread: 0.1, hit_rate: 0.75 });
  expect([rows[0], rows[1].damage]).toEqual([{ damage: 0, chance: 0.25 }, 90]);
  expect(sum(rows.map(({ chance }) => chance))).toBeCloseTo(1, 12);
});

test("too many different totals are binned, and keep their mean to within half a bin", async () => {
  const rows = await dmgDist({ flat: "1d2000", hits: 50 });
  const mean = sum(rows.map(({ damage, chance }) => damage * chance));
  expect(rows.length).toBeLessThanOrEqual(202);
  expect(Math.abs(mean - 50 * 1000.5)).toBeLessThan((rows[1].damage - rows[0].damage) / 2);
});

test("under luck a hit crits at the long-run rate, and several hits have no exact distribution", async () => {
  const settings = { atk: 100, crit_rate: 0.2, crit_mult: 2, pity: 10 };
  const rate = 0.2 / (1 - 0.8 ** 10);
  expect(await call("DMG.AVG", ["atk", "def"], settings)).toBeCloseTo(100 + 100 * rate, 10);
  expect((await dmgDist(settings))[1].chance).toBeCloseTo(rate, 12);
  expect((await call("DMG.DIST", ["atk", "def"], { ...settings, hits: 2 })).message).toContain("SIMDPS");
});
