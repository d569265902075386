import type { Distribution } from "../../../../core/formula/dice";
import { ceilForgiving, TOLERANCE } from "../../../../core/tolerance";
import { KillFights } from "../../../skill/engine/kill-fights";
import { isCertain, landingChance, type Cast, type Skill } from "../../../skill/engine/model";
import { killPlayer } from "../../../skill/engine/players";
import { costOfCast } from "../../../skill/engine/simulate-ttk";
import { allBlows } from "../attack";
import { noAnswer } from "../problems";
import { Budget } from "./budget";
import { castsOfHits, exactly, type CastsToKill } from "./casts-to-kill";
import { lastOf, successesOf } from "./counts";
import { enumerateKill, underLuck } from "./enumerate-kill";
import { MANY_STEPS, survivalByHits } from "./hits-to-kill";
import { isLongKill, longKill } from "./long-kill";
import { chanceOfAll, harmful, momentsOf, normalised, piecesOf } from "./pieces";

export interface Kill extends CastsToKill {
  /** The fewest and the most casts that can ever kill. The most is `Infinity` if a cast can deal nothing. */
  extremes(): readonly [fewest: number, most: number];
  /** The time of the killing blow, where that is certain but need not be a cast. */
  readonly time?: number;
}

const SIMULATOR = "SIMTTK";

function luckyKill({ attack, hits, luck }: Cast, lethal: Distribution, budget: Budget): Kill {
  if (!luck || luck.method === "step") throw noAnswer("noExactForLuck", { luck: "step", simulator: SIMULATOR });
  const lucky = underLuck(attack, luck);
  if (!lucky) throw noAnswer("noExactForLuckAndSpread");
  const alive = enumerateKill(lucky.branching, lethal, MANY_STEPS);
  if (!alive) throw budget.refusal();
  return {
    ...castsOfHits(alive, successesOf(hits, lucky.chance, budget), budget),
    extremes() {
      throw noAnswer("noExtremesUnderLuck");
    },
  };
}

/** The casts that kill, by direct damage. Throws if there is no exact answer. */
export function killBy(cast: Cast, hp: Distribution): Kill {
  const { attack, hits, luck } = cast;
  const budget = new Budget(SIMULATOR);
  const all = piecesOf(allBlows(attack), attack);
  const [fewestHits, mostHits] = [hits[0]?.value ?? 0, hits.at(-1)?.value ?? 0];
  const { least, most } = momentsOf(all);
  if (most * mostHits === 0) throw noAnswer("neverDies");

  const [weakest, toughest] = [hp[0]?.value ?? 0, hp.at(-1)?.value ?? 0];
  const fewestCasts = Math.max(1, ceilForgiving(weakest / (most * mostHits)));
  const mostCasts = Math.max(1, ceilForgiving(toughest / (least * fewestHits)));
  const extremes = (): [number, number] => [fewestCasts, mostCasts];
  if (fewestCasts === mostCasts) return { ...exactly(fewestCasts), extremes };

  const lethal = hp.map(({ value, chance }) => ({ value: value * (1 - TOLERANCE), chance }));
  if (luck) return luckyKill(cast, lethal, budget);
  const damaging = harmful(all);
  const perCast = successesOf(hits, damaging.length === all.length ? 1 : chanceOfAll(damaging), budget);
  if (lastOf(perCast) === 0) throw budget.refusal();
  const pieces = normalised(damaging);
  if (isLongKill(pieces, hits, weakest)) return { ...longKill(pieces, perCast, hp, budget), extremes };
  return { ...castsOfHits(survivalByHits(pieces, lethal, budget), perCast, budget), extremes };
}

const MOST_HITS_PLAYED = 1_000_000;

/** With a damage over time, the kill is exact only if nothing is left to chance. It is then played once. */
export function killWithDot(skill: Skill, hp: Distribution): Kill {
  const { attack, hits, dot, timing } = skill;
  if (landingChance(attack) === 0) throw noAnswer("neverDies");
  if (!isCertain(skill) || hp.length > 1) throw noAnswer("noExactForDot");
  const applications = Math.max(1, hits[0]?.value ?? 0);
  const clocks = dot?.reapply === "independent" ? applications * Math.ceil(dot.duration / timing.period) : 0;
  const fights = new KillFights(skill, hp, "");
  fights.start(0);
  const time = fights.playUpTo(MOST_HITS_PLAYED / (applications + Math.min(clocks, dot?.mostStacks ?? 0) / 10));
  if (time < Infinity) return { ...exactly(fights.casts), extremes: () => [fights.casts, fights.casts], time };
  const isUnharmed = fights.dealtBy(Number.MAX_SAFE_INTEGER) === 0;
  throw isUnharmed ? noAnswer("neverDies") : new Budget(SIMULATOR).refusal();
}

/** The same holds where hits depend on `hp_left`. */
export function killByHpLeft(skill: Skill, hp: Distribution): Kill {
  if (!isCertain(skill)) throw noAnswer("hpLeftNotFollowed");
  const player = killPlayer({ skill, hp, seed: "", casts: MOST_HITS_PLAYED / costOfCast(skill), length: undefined }, 1);
  const [time, { casts }] = [player.timeOf(0), player];
  if (time === Infinity) throw new Budget(SIMULATOR).refusal();
  return { ...exactly(casts), extremes: () => [casts, casts], time };
}
