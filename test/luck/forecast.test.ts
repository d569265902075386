import { expect, test } from "vitest";
import { Chain } from "../../src/families/luck/engine/chain";
import { Effort } from "../../src/families/luck/engine/limits";
import { exactRate } from "../../src/families/luck/engine/rates";
import { modelOf } from "./helpers";

const [DONE, ATTACKS] = [1000, 4000];

function forecastOverCost(luck: string): number {
  const chain = new Chain(modelOf(0.2, { luck, pity: "none" }));
  while (chain.attacks < DONE) chain.attack();
  const forecast = chain.forecast(ATTACKS);
  let cost = 0;
  for (; chain.attacks < ATTACKS; cost += chain.cost) chain.attack();
  return forecast / cost;
}

test.each([
  "dynamic",
  "bag",
  "IF(MOD(attacks,1100)>1050,p*(attacks+1)-crits,p)",
  "p+(p*attacks-crits)/1000",
  "IF(ABS(p*attacks-crits)>110,p*attacks-crits,p)",
  "IF(attacks<1100,p,p*(attacks+1)-crits)",
  "IF(MOD(crits,2)=0,1,p)",
  "p+0*SQRT(300-ABS(crits-p*attacks))",
  "IF(crits<400,p,0)",
])("the forecast of the work for %s is not above what it takes", (luck) => {
  expect(forecastOverCost(luck)).toBeLessThanOrEqual(1);
});

test.each(["p+0*crits", "2*p-crits/(attacks+1)"])("the forecast for %s is within a quarter", (luck) => {
  const share = forecastOverCost(luck);
  expect([share > 0.75, share <= 1]).toEqual([true, true]);
});

test("a fight whose band grows past the limit is refused within its first attacks", () => {
  let reached = 0;
  expect(() => {
    for (reached of exactRate(modelOf(0.2, { luck: "p+0*crits", pity: "none" }), 100_000));
  }).toThrow("steps");
  expect(reached).toBeLessThanOrEqual(0.02);
});

test("work that looked short enough at first is finished, so that no refusal comes late", () => {
  const effort = new Effort("tooManyLuckSteps");
  expect(() => effort.expect(1.1e9)).toThrow("steps");
  effort.spend(1e8);
  expect(() => effort.expect(1.1e9)).not.toThrow();
  expect(() => effort.expect(1e10)).toThrow("steps");
});
