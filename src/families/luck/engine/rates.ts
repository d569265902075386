import type { Work } from "../../../core/work";
import { Chain } from "./chain";
import { Effort } from "./limits";
import { forcingStreak, type LuckModel } from "./model";
import { meanGap, NEGLIGIBLE } from "./rising";
import { ruleOf, type CountedModel } from "./rules";

const LONGEST_GAP = 1_000_000;

/** A gap that may outlast this many attacks is taken to have no end. */
export function patienceFor(p: number): number {
  return Math.min(1000 + Math.ceil(200 / p), LONGEST_GAP);
}

/** Whether every attack, the first included, has chance p to someone who has not seen the others. */
export function keepsRate({ method }: LuckModel): boolean {
  return method === "random" || method === "even";
}

/** Whether a crit makes the method forget all that went before, so that every gap is alike. */
export function startsAfresh(model: CountedModel): boolean {
  const rule = ruleOf(model);
  return !rule.readsAttacks && rule.critsToldApart <= 1;
}

/** A forecast is made this far into a fight, from where the cost of an attack can grow by its root at most. */
const FORECAST_FROM = 1 / 50;

/** Takes the chain through the fight. Attacks get no cheaper as it goes on, so the last one's cost foretells the rest. */
export function* runChain(chain: Chain, attacks: number, effort: Effort): Work<void> {
  const forecastAt = Math.ceil(FORECAST_FROM * attacks);
  while (chain.attacks < attacks) {
    chain.attack();
    const leastLeft = chain.cost * (attacks - chain.attacks);
    if (chain.attacks === forecastAt && !effort.allows(leastLeft / Math.sqrt(FORECAST_FROM))) {
      effort.expect(chain.forecast(attacks));
    }
    if (!effort.spend(chain.cost)) continue;
    effort.expect(leastLeft);
    yield chain.attacks / attacks;
  }
}

/** The mean crit rate over the first attacks. */
export function* exactRate(model: CountedModel, attacks: number): Work<number> {
  if (keepsRate(model)) return model.p;
  const chain = new Chain(model);
  yield* runChain(chain, attacks, new Effort("tooManyLuckSteps"));
  return chain.crits / attacks;
}

/** The chance of each gap from 1 up, for a method that starts afresh, unless a gap may never end. */
export function renewalGaps(model: CountedModel): number[] | undefined {
  const rule = ruleOf(model);
  const gaps: number[] = [];
  for (let lasting = 1; lasting > NEGLIGIBLE;) {
    if (gaps.length >= LONGEST_GAP) return undefined;
    const chance = gaps.length >= forcingStreak(model) ? 1 : rule.chance(0, 1, gaps.length);
    gaps.push(lasting * chance);
    lasting *= 1 - chance;
  }
  return gaps;
}

/** The mean tries to a success at a steady chance, counting no more than `most`. */
export function meanTriesWithin(p: number, most: number): number {
  return p === 0 || most === 0 ? most : -Math.expm1(most * Math.log1p(-p)) / p;
}

/** The rate that an endless fight tends to, where it is known exactly. */
export function longRunRate(model: LuckModel): number | undefined {
  const { p, pity = Infinity } = model;
  switch (model.method) {
    case "random":
    case "even":
      return p;
    case "pity":
      return 1 / meanTriesWithin(p, pity);
    case "prd":
      return model.pity === undefined ? p : 1 / meanGap(model.rise, pity);
    case "dynamic":
    case "mirror":
    case "bag":
      // These repay any surplus, unless the guarantee alone gives more than p.
      return Math.max(p, 1 / pity);
    case "step":
      return undefined;
    case "formula": {
      const gaps = startsAfresh(model) ? renewalGaps(model) : undefined;
      const mean = gaps?.reduce((sum, chance, index) => sum + chance * (index + 1), 0);
      return mean && 1 / mean;
    }
  }
}
