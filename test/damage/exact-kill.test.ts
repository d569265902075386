import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget } from "../../src/families/damage/engine/exact/budget";
import { castsOfHits } from "../../src/families/damage/engine/exact/casts-to-kill";
import { successesOf } from "../../src/families/damage/engine/exact/counts";
import { survivalByHits } from "../../src/families/damage/engine/exact/hits-to-kill";
import { killBy } from "../../src/families/damage/engine/exact/kill";
import { readKill } from "../../src/families/damage/engine/exact/kill-figures";
import { pointAt } from "../../src/families/damage/engine/exact/pieces";
import { readCast } from "../../src/families/skill/engine/model";
import { sum, ttkDist, ttkHits, valuesOf } from "./helpers";
import { CRITS, DICE, LUCK, merge, OTHER_ROLLS, RULES } from "./rules";
import { everyPath, irwinHall, twinAlive } from "./twins";

const certain = (value: number) => [{ value, chance: 1 }];
const worstGap = (a: number[], b: number[]) => Math.max(...a.map((each, index) => Math.abs(each - b[index])));

function expectTwinAgrees(settings, hp: number, tolerance = 1e-11) {
  const cast = readCast(valuesOf(settings));
  const [kill, alive] = [killBy(cast, certain(hp)), twinAlive(cast, hp)];
  const dead = alive.map((chance) => 1 - chance);
  expect(worstGap(kill.cumulative(0, dead.length), dead)).toBeLessThan(tolerance);
  expect(Math.abs(kill.mean() / sum(alive) - 1)).toBeLessThan(tolerance);
  for (const share of [0.0513, 0.5013, 0.9513]) {
    expect(kill.quantile(share)).toBe(dead.findIndex((chance) => chance >= share));
  }
}

describe("equals following every total", () => {
  test("under random rules, rolls, dice and hits", () => {
    fc.assert(
      fc.property(merge(RULES, CRITS, OTHER_ROLLS, DICE), fc.integer({ min: 1, max: 150 }), (settings, hp) => {
        expectTwinAgrees(settings, hp);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [{ flat: "1d21+89", crit_rate: 0.2, crit_mult: 2 }, 2000],
    [{ flat: "2d6", def: 370, crit_rate: 0.3, hit_rate: 0.8, hits: 2 }, 60],
    [{ atk: 40, spread: 0.25, round: "round", crit_rate: 0.1 }, 900],
    [{ atk: 3, spread: 0.9, round: "floor", hits: "1d4" }, 300],
    [{ flat: "1d20", true_dmg: Math.PI, crit_rate: 0.05, crit_mult: 100 }, 400],
    [{ atk: 7, crit_rate: 0.25, crit_mult: Math.SQRT2 }, 3000],
  ])("on a lattice: %o against %d HP", (settings, hp) => expectTwinAgrees(settings, hp));

  test("where a total meets the HP exactly", () => {
    expectTwinAgrees({ flat: "1d10", mult: 1, atk: 0, dmg_bonus: 0.15 }, 1.15 * 300);
  });

  test("off any lattice", () => {
    expectTwinAgrees({ atk: 100, def: 37, crit_rate: 0.2, pierce: 0.1, true_dmg: Math.E, crit_mult: Math.PI }, 2500);
  });

  test("on a lattice too fine for the usual window, with too many totals to follow", () => {
    // The odd points never add up to a step of 30, so they change no kill.
    const kill = readKill(valuesOf({ flat: "30*1d100+1d2-1", hp: 6000 }));
    expect(kill.mean()).toBeCloseTo(sum(twinAlive(readCast(valuesOf({ flat: "1d100" })), 200)), 9);
  });

  test("under every method of luck", () => {
    fc.assert(
      fc.property(merge(RULES, CRITS, LUCK), fc.constantFrom(undefined, 0.2), (settings, glance) => {
        const values = valuesOf({
          ...settings,
          glance,
          glance_mult: 0.7,
          hp: 420,
          pity: settings.luck === "even" ? "none" : 3,
        });
        const dead = [1, 2, 3, 4, 5].map((casts) =>
          sum(everyPath(readCast(values), casts).map(({ damage, chance }) => (damage >= 420 - 1e-9 ? chance : 0))),
        );
        expect(worstGap(readKill(values).cumulative(1, 5), dead)).toBeLessThan(1e-12);
      }),
      { numRuns: 40 },
    );
  });

  test.each([{}, { spread: 0.1 }, { flat: "1d30" }])("when HP is rolled, with %o", async (more) => {
    const settings = { atk: 7, crit_rate: 0.3, hit_rate: 0.9, ...more };
    const each = await Promise.all([100, 200, 300, 400].map((hp) => ttkHits({ ...settings, hp })));
    expect(await ttkHits({ ...settings, hp: "100*1d4" })).toBeCloseTo(sum(each) / 4, 5);
  });
});

describe("a binned spread", () => {
  /** Spreads of 90 to 110, of which any number may crit for 300 more. */
  function deadBy(casts: number, hp: number, critRate: number): number {
    let [dead, ways] = [0, 1];
    for (let crits = 0; crits <= casts; ways = (ways * (casts - crits)) / ++crits) {
      const chance = ways * critRate ** crits * (1 - critRate) ** (casts - crits);
      dead += chance * (1 - irwinHall(casts, (hp - 90 * casts - 300 * crits) / 20));
    }
    return dead;
  }

  test.each([95, 110, 200, 219, 305, 505, 777, 1210])("is within 1e-6 of the closed form at %d HP", (hp) => {
    for (const chance of [0, 0.2]) {
      const true_dmg = `IF(1d5<=${5 * chance},300,0)`;
      const dead = readKill(valuesOf({ atk: 100, spread: 0.1, true_dmg, hp })).cumulative(1, 14);
      const closed = dead.map((_, index) => deadBy(index + 1, hp, chance));
      expect(worstGap(dead, closed)).toBeLessThan(1e-6);
    }
  });

  test("gives e hits to pass the top of a spread that starts at 0", async () => {
    expect(await ttkHits({ hp: 200, atk: 100, spread: 1 })).toBeCloseTo(Math.E, 5);
  });

  test("keeps the mean of a rounding too fine to list", async () => {
    const settings = { hp: 1e7 - 1, atk: 1e6, spread: 0.1 };
    const [floor, none, ceil] = await Promise.all(
      ["floor", "none", "ceil"].map((round) => ttkHits({ ...settings, round })),
    );
    expect(floor - none).toBeGreaterThan(0);
    expect((floor - none) / (none - ceil)).toBeCloseTo(1, 3);
  });
});

describe("a long kill", () => {
  test("agrees with the full distribution where the methods meet", () => {
    const [hp, budget] = [12_000_025, new Budget("SIMTTK")];
    const long = readKill(valuesOf({ hp, atk: 100, crit_rate: 0.2, hit_rate: 0.9, hits: 2 }));
    const alive = survivalByHits([pointAt(100, 0.8), pointAt(150, 0.2)], certain(hp), budget);
    const full = castsOfHits(alive, successesOf(certain(2), 0.9, budget), budget);
    expect(long.mean()).toBeCloseTo(full.mean(), 4);
    const from = full.quantile(0.001);
    expect(worstGap(long.cumulative(from, 400), full.cumulative(from, 400))).toBeLessThan(1e-3);
    for (const share of [0.01, 0.5, 0.95])
      expect(Math.abs(long.quantile(share) - full.quantile(share))).toBeLessThan(2);
  });

  test("has the mean of a negative binomial when only misses vary", async () => {
    expect(await ttkHits({ hp: 1e12 + 1, atk: 100, hit_rate: 0.8 })).toBeCloseTo((1e10 + 1) / 0.8, 3);
  });

  test("in a few large casts still counts whole casts", async () => {
    expect(await ttkHits({ hp: 1.111e7, atk: 100, hits: 10_000, crit_rate: 0.2 })).toBe(11);
    expect(await ttkHits({ hp: 1e7, atk: 100, hits: 10_000, spread: 0.1 })).toBeCloseTo(10.5, 9);
  });

  test("has percentiles at any HP", async () => {
    expect((await ttkHits({ hp: 1e300, atk: 100, crit_rate: 0.5, crit_mult: 3, stat: "p95" })) / 5e297).toBeCloseTo(
      1,
      12,
    );
  });

  test("by rare hits needs no more work than by common ones", async () => {
    const settings = { hp: 100, atk: 100, hit_rate: 1e-6 };
    expect(await ttkHits(settings)).toBeCloseTo(1e6, 3);
    expect(await ttkHits({ ...settings, stat: "p95" })).toBe(Math.ceil(Math.log(0.05) / Math.log1p(-1e-6)));
  });
});

describe("the time of the kill", () => {
  const gun = { hp: 300, atk: 100, crit_rate: 0.5, crit_mult: 3, interval: 1, cast: 0.25, magazine: 2, reload: 10 };

  test("counts the cast time and reloads", async () => {
    expect((await ttkDist(gun)).map(({ time }) => time)).toEqual([0.25, 1.25, 12.25]);
    expect(await ttkHits({ ...gun, stat: "ttk" })).toBeCloseTo(0.5 * 0.25 + 0.25 * 1.25 + 0.25 * 12.25, 12);
    expect(await ttkHits({ ...gun, stat: "ttk_p75" })).toBe(1.25);
  });

  test("spreads the reloads over a kill too wide to list", async () => {
    const settings = { ...gun, hp: 2e12 };
    const casts = await ttkHits(settings);
    expect(await ttkHits({ ...settings, stat: "ttk" })).toBeCloseTo((casts - 1.5) * 6 + 0.75, 3);
  });

  test("must fall within fight_length", async () => {
    const short = { ...gun, fight_length: 5 };
    expect(await ttkHits({ ...short, stat: "kill_rate" })).toBe(0.75);
    expect(await ttkHits({ ...short, stat: "ttk_p50" })).toBe(0.25);
    expect(await ttkHits({ ...short, stat: "ttk" })).toEqual({
      error: "#N/A",
      message: expect.stringContaining("75%"),
    });
    expect(await ttkHits(short)).toBe(1.75);
  });

  test("may be that of a tick", async () => {
    const burn = { hp: 350, atk: 100, interval: 10, dot_mult: 1, dot_duration: 5 };
    expect(await ttkDist(burn)).toEqual([{ casts: 1, time: 3, chance: 1, cumulative: 1 }]);
    expect(await ttkHits({ ...burn, fight_length: 2, stat: "kill_rate" })).toBe(0);
  });
});

test("the best and worst case are those of the weakest and strongest hits", async () => {
  const settings = { hp: 1000, atk: 100, spread: 0.1, crit_rate: 0.01, crit_mult: 2 };
  expect([await ttkHits({ ...settings, stat: "min" }), await ttkHits({ ...settings, stat: "max" })]).toEqual([5, 12]);
});

test.each([
  [{ hit_rate: "never" }, "never dies"],
  [{ atk: 0.4, round: "floor", spread: 0.5 }, "never dies"],
  [{ hits: "0*1d2" }, "never dies"],
  [{ atk: 10, def: 50, formula: "subtract", interval: 1, dot_mult: 1, dot_duration: 3, hp: 1e20 }, "never dies"],
  [{ hit_rate: 0.9, stat: "max" }, "no worst case"],
  [{ luck: "step" }, "SIMTTK"],
  [{ luck: "prd", spread: 0.1 }, "SIMTTK"],
  [{ luck: "prd", hp: 1e12 }, "SIMTTK"],
  [{ luck: "prd", stat: "min" }, "p99.9"],
  [{ interval: 1, dot_mult: 1, dot_duration: 3 }, "SIMTTK"],
  [{ hp: "1d20000", atk: 1, spread: 0.1 }, "SIMTTK"],
])("%o gives #N/A, saying %s", async (settings, words) => {
  expect(await ttkHits({ hp: 1000, atk: 100, crit_rate: 0.2, ...settings })).toEqual({
    error: "#N/A",
    message: expect.stringContaining(words),
  });
});
