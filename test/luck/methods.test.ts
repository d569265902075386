import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createDealer } from "../../src/families/luck/engine/dealer";
import { METHODS } from "../../src/families/luck/engine/model";
import { exactRate, longRunRate } from "../../src/families/luck/engine/rates";
import { readCritLuck } from "../../src/families/luck/engine/read";
import { sampleLuck } from "../../src/families/luck/engine/simulate";
import { finish } from "../../src/core/work";
import { modelOf, sum, summaryOf, valuesOf, type Settings } from "./helpers";
import { enumerateFights, FORMULAS, twinChance } from "./twins";

const meanRate = (model, attacks: number) => finish(exactRate(model, attacks));

const EXACT: Settings[] = [
  ...METHODS.filter((luck) => luck !== "step").map((luck) => ({ luck })),
  ...Object.keys(FORMULAS).map((luck) => ({ luck })),
  { luck: "dynamic", damping: 1 },
  { luck: "dynamic", warm: 30 },
  { luck: "bag", bag_size: 4 },
];
const STEPS: Settings[] = [{ luck: "step" }, { luck: "step", clamp_low: "none", clamp_high: "none" }];
const GRID: [p: number, guarantee: Settings][] = [
  [0.2, {}],
  [0.2, { pity: 6 }],
  [0.37, { pity: "none" }],
  [0.5, { pity: 5 }],
  [0.8, {}],
];

/** A 95% half-width is 1.96 standard errors, so this allows 4.9 of them. */
const HALF_WIDTHS = 2.5;

describe.each(EXACT)("%j", (settings) => {
  test.each(GRID)("the chain agrees with a walk of every fight: p %d %j", (p, guarantee) => {
    const model = modelOf(p, { ...settings, ...guarantee });
    const attacks = 8;
    const [summary, walked] = [summaryOf(model, attacks), enumerateFights(model, attacks)];
    expect(meanRate(model, attacks)).toBeCloseTo(walked.crits / attacks, 12);
    expect(summary.rate).toBeCloseTo(walked.crits / attacks, 12);
    expect(summary.first).toBeCloseTo(twinChance(model, []), 12);
    expect(summary.forcedShare).toBeCloseTo(walked.forced / walked.crits, 11);
    expect(summary.longestStreak).toBe(walked.longest);
    const shares = Array.from(walked.gaps, (weight = 0) => weight / walked.crits);
    if (!summary.gaps) return expect(shares.length).toBeGreaterThan(1000);
    shares.forEach((share, index) => expect(summary.gaps!.shares[index] ?? 0).toBeCloseTo(share, 11));
    const mean = sum(shares.map((share, index) => share * index));
    expect(summary.gaps.sd).toBeCloseTo(Math.sqrt(sum(shares.map((share, index) => share * (index - mean) ** 2))), 8);
  });

  test.each(GRID)("the chain agrees with its own simulation: p %d %j", (p, guarantee) => {
    const model = modelOf(p, { ...settings, ...guarantee });
    const [attacks, runs] = [61, 2000];
    const [exact, sampled] = [
      summaryOf(model, attacks),
      finish(sampleLuck(model, attacks, { runs, seed: "twin", precision: undefined })),
    ];
    // The second term covers an outcome too rare to have been sampled.
    expect(Math.abs(sampled.rate - exact.rate)).toBeLessThan(HALF_WIDTHS * sampled.rateError + 5 / (runs * attacks));
    expect(sampled.longestStreak).toBeLessThanOrEqual(exact.longestStreak);
  });
});

describe.each(STEPS)("%j", (settings) => {
  test.each(GRID)("its simulation agrees with a walk of every fight: p %d %j", (p, guarantee) => {
    const model = modelOf(p, { ...settings, ...guarantee });
    const [attacks, runs] = [8, 20_000];
    const [summary, walked] = [summaryOf(model, attacks, runs), enumerateFights(model, attacks)];
    expect(Math.abs(summary.rate - walked.crits / attacks)).toBeLessThanOrEqual(HALF_WIDTHS * summary.rateError);
    expect(summary.longestStreak).toBe(walked.longest);
    // A share has a standard error of at most 0.5 over the root of the independent fights.
    const allowed = 2 / Math.sqrt(runs);
    expect(Math.abs(summary.forcedShare - walked.forced / walked.crits)).toBeLessThan(allowed);
    expect(Math.abs(summary.gaps!.shares[0]! - walked.gaps[0]! / walked.crits)).toBeLessThan(allowed);
    expect(longRunRate(model)).toBeUndefined();
  });
});

const anyModel = fc
  .tuple(fc.constantFrom(...EXACT, ...STEPS), fc.integer({ min: 10, max: 95 }), fc.integer({ min: 10, max: 20 }))
  .map(([settings, percent, pity]) => modelOf(percent / 100, { ...settings, pity }));
const draws = fc.array(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }), { minLength: 40, maxLength: 60 });

describe("a roller", () => {
  test("gives each attack the chance that the method's description does", () => {
    fc.assert(
      fc.property(anyModel, draws, (model, uniforms) => {
        const [dealer, history] = [createDealer(model), [] as number[]];
        for (const uniform of uniforms) {
          const isCrit = dealer.next(uniform);
          expect(dealer.chance).toBeCloseTo(twinChance(model, history), 7);
          history.push(Number(isCrit));
        }
      }),
    );
  });

  test("rolls the same after a reset, and after its model has been through JSON", () => {
    fc.assert(
      fc.property(anyModel, draws, (model, uniforms) => {
        const [dealer, copy] = [createDealer(model), createDealer(JSON.parse(JSON.stringify(model)))];
        const first = uniforms.map((uniform) => dealer.next(uniform));
        dealer.reset();
        expect(uniforms.map((uniform) => dealer.next(uniform))).toEqual(first);
        expect(uniforms.map((uniform) => copy.next(uniform))).toEqual(first);
      }),
    );
  });

  test("keeps the guarantee under the worst draws", () => {
    fc.assert(
      fc.property(anyModel, (model) => {
        const dealer = createDealer(model);
        const rolls = Array.from({ length: 200 }, () => Number(dealer.next(1 - 2 ** -53)));
        expect(rolls.join("")).not.toContain("0".repeat(model.pity!));
      }),
    );
  });

  test("is needed only where rolls depend on each other", () => {
    expect(readCritLuck(valuesOf({}), 0.2)).toBeUndefined();
    expect(readCritLuck(valuesOf({ luck: "pity", pity: "none" }), 0.2)).toBeUndefined();
    expect(readCritLuck(valuesOf({ luck: "even", pity: 3 }), 0)).toBeUndefined();
    expect(readCritLuck(valuesOf({ pity: 10 }), 0.2)).toEqual({ method: "pity", p: 0.2, pity: 10 });
  });
});

describe("the long-run rate", () => {
  const steady = EXACT.filter(({ luck }) => !/attacks|crits/.test(String(luck)));
  const tooStrict = steady.filter(({ luck }) => luck !== "even").map((settings) => ({ ...settings, pity: 3 }));

  test.each([...steady.map((settings) => ({ ...settings, pity: 8 })), ...tooStrict])(
    "is what the late attacks of a long fight have: %j",
    (settings) => {
      const model = modelOf(0.2, settings);
      const late = 2 * meanRate(model, 12_000) - meanRate(model, 6000);
      // The deficit of dynamic grows as the root of the attacks at most, here by under 15 crits in 6,000.
      expect(Math.abs(late - longRunRate(model)!)).toBeLessThan(model.method === "dynamic" ? 15 / 6000 : 1e-8);
    },
  );

  test("is unknown for a formula that reads the totals", () => {
    expect(longRunRate(modelOf(0.2, { luck: "p*(attacks+1)-crits" }))).toBeUndefined();
  });
});
