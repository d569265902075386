import fc from "fast-check";
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { finish } from "../../src/core/work";
import { meanTries, trueRate, worstCase, type Banner } from "../../src/families/luck/engine/banner";
import { baseChanceFor } from "../../src/families/luck/engine/banner-base";
import { triesDeviation, triesDistribution } from "../../src/families/luck/engine/banner-tries";
import { sum } from "./helpers";
import { twinTries, twinTryChance } from "./twins";

const anyBanner = fc
  .record({
    p: fc.constantFrom(0.05, 0.125, 0.3, 0.9, 1),
    pity: fc.constantFrom(4, 7, 12, Infinity),
    soft: fc.constantFrom(1, 3, 4, Infinity),
    step: fc.constantFrom(0.03125, 0.25),
    featured: fc.constantFrom(1, 0.75, 0.3),
    guarantee: fc.constantFrom(1, 2, 3, Infinity),
    lost: fc.integer({ min: 0, max: 2 }),
    spark: fc.constant(Infinity),
    copies: fc.integer({ min: 1, max: 3 }),
    start: fc.integer({ min: 0, max: 3 }),
  })
  .map((banner): Banner => ({ ...banner, step: banner.soft === Infinity ? 0 : banner.step }));

const sparkedBanner = fc
  .tuple(anyBanner, fc.constantFrom(3, 10, Infinity))
  .map(([banner, spark]) => ({ ...banner, spark }));

describe("a banner's distribution", () => {
  test("is that of the full Markov chain", () => {
    fc.assert(
      fc.property(sparkedBanner, (banner) => {
        const chances = finish(triesDistribution(banner));
        const errors = twinTries(banner, 40).map((chance, tries) => Math.abs(chance - (chances[tries] ?? 0)));
        expect(Math.max(...errors)).toBeLessThan(1e-12);
      }),
    );
  });

  test("adds up to 1, has the closed-form mean, and ends at the worst case", () => {
    fc.assert(
      fc.property(anyBanner, (banner) => {
        const chances = finish(triesDistribution(banner));
        expect(sum(chances)).toBeCloseTo(1, 11);
        expect(sum(chances.map((chance, tries) => chance * tries))).toBeCloseTo(meanTries(banner), 7);
        if (worstCase(banner) < Infinity) expect(chances.findLastIndex((chance) => chance > 0)).toBe(worstCase(banner));
      }),
      { numRuns: 300 },
    );
  });

  test("ends at the worst case with a spark, even where nothing can be pulled", () => {
    fc.assert(
      fc.property(sparkedBanner, (banner) => {
        const [worst, twin] = [worstCase(banner), twinTries(banner, 31)];
        if (worst <= 30) expect(twin.findLastIndex((chance) => chance > 0)).toBe(worst);
      }),
    );
    const shop = { p: 0, pity: Infinity, soft: Infinity, step: 0, featured: 0.5, guarantee: 1, lost: 0, start: 0 };
    expect([...finish(triesDistribution({ ...shop, spark: 2, copies: 2 }))]).toEqual([0, 0, 0, 0, 1]);
  });

  test.each([true, false])("agrees with simulated players, guarantee %s", (guarantee) => {
    const rules = { p: 0.006, pity: 90, soft: 74, step: 0.06, featured: 0.5, spark: Infinity };
    const banner = { ...rules, guarantee: guarantee ? 1 : Infinity, lost: 0, copies: 2, start: 30 };
    const [random, players] = [seedrandom("players"), 4000];
    let tries = 0;
    for (let player = 0; player < players; player++) {
      for (let failed = banner.start, won = 0, owed = false; won < banner.copies; tries++) {
        if (random() >= twinTryChance(banner, ++failed)) continue;
        const wins: boolean = owed || random() < banner.featured;
        [failed, won, owed] = [0, won + Number(wins), guarantee && !wins];
      }
    }
    const standardError = triesDeviation(banner, finish(triesDistribution(banner))) / Math.sqrt(players);
    expect(Math.abs(tries / players - meanTries(banner))).toBeLessThan(4 * standardError);
  });
});

test("the true rate is one over the tries that a further copy takes", () => {
  fc.assert(
    fc.property(anyBanner, (banner) => {
      const further = meanTries({ ...banner, copies: banner.copies + 1 }) - meanTries(banner);
      expect(trueRate(banner) * further).toBeCloseTo(1, 10);
    }),
  );
});

test("the base chance undoes the true rate", () => {
  fc.assert(
    fc.property(sparkedBanner, (banner) => {
      const rate = trueRate(banner);
      expect(trueRate({ ...banner, p: baseChanceFor(banner, rate, "pity") })).toBeCloseTo(rate, 12);
    }),
  );
});
