import { meanOf } from "../../../../core/formula/dice";
import { TOLERANCE } from "../../../../core/tolerance";
import { Chain } from "../../../luck/engine/chain";
import { keepsRate } from "../../../luck/engine/rates";
import { landingChance, type Dot, type Skill } from "../../../skill/engine/model";
import { castsWithin, landingTime, usualFightLength } from "../../../skill/engine/timing";
import { meanOfHit, totalChance } from "../attack";
import { noAnswer } from "../problems";
import { lands } from "../rolls";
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

/** Its `lapses` end with the last that can happen. */
interface TrimmedEpisode extends Episode {
  readonly firstLapse: number;
}

function trimmed({ ticks, lapses }: Episode): TrimmedEpisode {
  const firstLapse = Math.max(0, lapses.findIndex(Boolean));
  return { ticks, lapses: lapses.slice(0, lapses.findLastIndex(Boolean) + 1), firstLapse };
}

function lapsesWithin({ lapses, firstLapse }: TrimmedEpisode, casts: number): number {
  return Math.max(0, Math.min(lapses.length, casts) - firstLapse);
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
  const episodes: TrimmedEpisode[] = [];
  const episodeFrom = (first: number): TrimmedEpisode => {
    const schedule = {
      casts: casts - first,
      timeOf: (cast: number) => landingTime(timing, first + cast) - landingTime(timing, first),
      period: timing.period,
      tail: Math.max(0, length - landingTime(timing, casts - 1)),
      slack: length * TOLERANCE,
    };
    const episode = trimmed((isIndependent ? independentEpisode : sharedEpisode)(dot, applied, schedule, budget));
    // If a cast may fail to apply it, any later one may start an episode too, so the work is known before it is done.
    for (let cast = first, steps = 0; cast < casts && applies < 1; cast += timing.magazine) {
      budget.expect((steps += lapsesWithin(episode, casts - cast)));
    }
    return episode;
  };

  const lapsed = new Float64Array(casts);
  let total = 0;
  for (let cast = 0, isClear = 1; cast < casts; cast++) {
    const starts = isIndependent ? 1 : isClear * applies;
    if (starts > 0) {
      const episode = (episodes[cast % timing.magazine] ??= episodeFrom(cast));
      const { ticks, lapses, firstLapse } = episode;
      total += starts * (ticks[Math.min(casts - 1 - cast, ticks.length - 1)] ?? 0);
      const count = lapsesWithin(episode, casts - cast);
      budget.spend(count);
      for (let later = firstLapse; later < firstLapse + count; later++) {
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
