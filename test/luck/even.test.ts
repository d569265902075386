import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Chain } from "../../src/families/luck/engine/chain";
import { prdConstant } from "../../src/families/luck/engine/rising";
import type { CountedModel } from "../../src/families/luck/engine/rules";
import { modelOf, summaryOf } from "./helpers";

const feasible = fc
  .tuple(fc.integer({ min: 5, max: 990 }), fc.option(fc.integer({ min: 0, max: 40 })))
  .map(([permille, slack]) => ({
    p: permille / 1000,
    pity: slack === null ? "none" : Math.ceil(1000 / permille) + slack,
  }));

describe("even", () => {
  test("gives every attack, the first included, a chance of exactly p", () => {
    fc.assert(
      fc.property(feasible, ({ p, pity }) => {
        const chain = new Chain(modelOf(p, { luck: "even", pity }) as CountedModel);
        let worst = 0;
        for (let before = 0; chain.attacks < 10 + 4 / p; before = chain.crits) {
          chain.attack();
          worst = Math.max(worst, Math.abs(chain.crits - before - p));
        }
        expect(worst).toBeLessThan(1e-13);
      }),
    );
  });

  test("has no gap past the guarantee, and gaps that vary less than random's", () => {
    fc.assert(
      fc.property(feasible, ({ p, pity }) => {
        const { gaps } = summaryOf(modelOf(p, { luck: "even", pity }), 5);
        expect(gaps!.shares.length).toBeLessThanOrEqual(pity === "none" ? Infinity : Number(pity));
        expect(gaps!.sd).toBeLessThan(Math.sqrt(1 - p) / p);
      }),
    );
  });

  test("is a metronome with a random phase when the guarantee alone gives p", () => {
    const summary = summaryOf(modelOf(0.2, { luck: "even", pity: 5 }), 30);
    expect(summary).toMatchObject({ first: 0.2, gaps: { shares: [0, 0, 0, 0, 1], sd: 0 } });
  });
});

test.each([1e-5, 0.001, 0.0079, 0.0081, 0.05, 0.3, 0.5, 0.66, 0.99])("the PRD constant gives a rate of %d", (p) => {
  const rise = prdConstant(p);
  let mean = 0;
  for (let k = 1, lasting = 1; lasting > 1e-30; k++) {
    const chance = Math.min(rise * k, 1);
    mean += k * lasting * chance;
    lasting *= 1 - chance;
  }
  expect(mean * p).toBeCloseTo(1, 11);
});

test("a bag deals every order of its crits equally often", () => {
  const summary = summaryOf(modelOf(0.2, { luck: "bag" }), 50);
  const betweenTwoShuffledFives = [1, 2, 3, 4, 5, 4, 3, 2, 1].map((ways) => expect.closeTo(ways / 25, 12));
  expect(summary.gaps!.shares).toEqual(betweenTwoShuffledFives);
});

test("the longest streak counts a run too unlikely for the chain to keep", () => {
  expect(summaryOf(modelOf(0.37, { luck: "bag" }), 300).longestStreak).toBe(2 * 63);
});
