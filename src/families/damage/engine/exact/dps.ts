import { noAnswer } from "../problems";
import { meanOfHit, totalChance } from "../attack";
import { lands } from "../rolls";
import { meanOf } from "../../../../core/formula/dice";
import { Chain } from "../../../luck/engine/chain";
import { keepsRate } from "../../../luck/engine/rates";
import { landingChance, type Dot, type Skill } from "../../../skill/engine/model";
import { castsWithin, landingTime, usualFightLength } from "../../../skill/engine/timing";
import { TOLERANCE } from "../../../../core/tolerance";
import { Budget, COSTLY_STEP } from "./budget";
import { chanceOf, expectation, lastOf, repeated, successesOf } from "./counts";
import { independentEpisode, sharedEpisode, type Episode } from "./dot-episodes";

/** What a step of a method's chain costs in the budget's. */
const COST_OF_A_LUCK_STEP = 2;

/** The share of the fight's crit rolls that succeed. Misses and dice make the number of rolls itself uncertain. */
function critShare({ attack, hits, luck }: Skill, casts: number, budget: Budget): number {
  if (!luck || keepsRate(luck)) return attack.critChance;
  if (luck.method === "step") throw noAnswer("noExactForLuck", { luck: luck.method, simulator: budget.simulator });
  const perCast = successesOf(hits, attack.beforeCrit.length > 0 ? totalChance(attack.afterCrit) : 1, budget);
  const meanRolls = casts * expectation(perCast, (count) => count);
  budget.expect(COSTLY_STEP * meanRolls);
  const rolls = repeated(perCast, casts, budget);
  const chain = new Chain(luck);
  let crits = 0;
  while (chain.attacks < lastOf(rolls)) {
    chain.attack();
    budget.spend(COSTLY_STEP + COST_OF_A_LUCK_STEP * chain.cost);
    budget.expect(COST_OF_A_LUCK_STEP * chain.cost * (lastOf(rolls) - chain.attacks));
    crits += chanceOf(rolls, chain.attacks) * chain.crits;
  }
  return meanRolls > 0 ? crits / meanRolls : 0;
}

/**
 * The mean ticks of a fight. An episode depends only on the round of the magazine that starts it, so each is worked
 * out once, and weighted by the chance that it starts at each cast.
 */
function meanTicks({ attack, hits, luck, timing }: Skill, dot: Dot, length: number, budget: Budget): number {
  if (luck && attack.afterCrit.some(({ outcome }) => !lands(outcome))) throw noAnswer("noExactForLuckyDot");
  const applied = successesOf(hits, Math.min(1, dot.chance * landingChance(attack)), budget);
  const applies = expectation(applied, Math.sign);
  if (applies === 0) return 0;
  const casts = castsWithin(timing, length);
  budget.spend(COSTLY_STEP * casts);
  const isIndependent = dot.reapply === "independent";
  const episodes: Episode[] = [];
  const episodeFrom = (first: number): Episode => {
    const schedule = {
      casts: casts - first,
      timeOf: (cast: number) => landingTime(timing, first + cast) - landingTime(timing, first),
      period: timing.period,
      tail: Math.max(0, length - landingTime(timing, casts - 1)),
      slack: length * TOLERANCE,
    };
    return (isIndependent ? independentEpisode : sharedEpisode)(dot, applied, schedule, budget);
  };

  const lapsed = new Float64Array(casts);
  let total = 0;
  for (let cast = 0, isClear = 1; cast < casts; cast++) {
    const starts = isIndependent ? 1 : isClear * applies;
    if (starts > 0) {
      const { ticks, lapses } = (episodes[cast % timing.magazine] ??= episodeFrom(cast));
      total += starts * (ticks[Math.min(casts - 1 - cast, ticks.length - 1)] ?? 0);
      const reach = Math.min(lapses.length, casts - cast);
      budget.spend(reach);
      for (let later = 0; later < reach; later++) {
        lapsed[cast + later] = (lapsed[cast + later] ?? 0) + starts * (lapses[later] ?? 0);
      }
    }
    isClear = isClear * chanceOf(applied, 0) + (lapsed[cast] ?? 0);
  }
  return total;
}

/** The mean of what the simulator samples. Throws if there is no exact answer. */
export function exactDps(skill: Skill, fightLength: number | undefined): number {
  const { attack, hits, timing, dot } = skill;
  const length = fightLength ?? usualFightLength(timing);
  const casts = castsWithin(timing, length);
  if (casts === 0) return 0;
  const budget = new Budget("SIMDPS");
  const direct = meanOfHit(attack, critShare(skill, casts, budget)) * meanOf(hits) * (casts / length);
  return dot ? direct + (dot.damage * meanTicks(skill, dot, length, budget)) / length : direct;
}
