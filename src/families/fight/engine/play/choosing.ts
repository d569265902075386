// Which skill a free unit casts.
import { SHORTEST_TIME } from "../../../../core/fields/field";
import { atLeast } from "../../../../core/tolerance";
import { HASTE } from "../fields";
import { HOLDS } from "../rules/choices";
import { flag } from "../rules/flag";
import type { Amount } from "../rules/formulas";
import { READS } from "../rules/names";
import type { Price, Skill } from "../rules/records";
import { NO_PROFILE, statIndex } from "../rules/stats";
import type { Obstacle } from "./events";
import type { EffectContext, Fighter, SkillState } from "./fighter";
import type { Pool } from "./pools";
import type { FightState } from "./state";
import { firstTarget } from "./targets";

const HASTE_STAT = statIndex(HASTE);
/** A waiting unit looks this often a second at a condition that time alone can change. */
const LOOKS_A_SECOND = 10;

/** In turns, hits that are less than a turn apart follow each other within one action. */
function priceOf({ price, isFree }: Skill, context: EffectContext): Price {
  const { countsTurns } = context.caster.clock;
  const pace = 1 + context.stats.stat(HASTE_STAT);
  const [stated, hits, apart] = [
    price.cast.at(context) / pace,
    Math.round(price.hits.at(context)),
    price.gap.at(context),
  ];
  const cast = isFree ? 0 : countsTurns ? Math.ceil(stated) : stated;
  const isChannel = flag(apart > 0 && hits > 1);
  const gap = isFree || !isChannel ? 0 : countsTurns ? Math.floor(apart) : apart / pace;
  const interval = Math.max(price.interval.at(context) / pace, SHORTEST_TIME);
  return {
    cost: price.cost.at(context),
    cast,
    interval,
    busy: isFree ? 0 : Math.max(cast + (hits - 1) * gap, interval),
    cooldown: price.cooldown.at(context),
    charges: Math.max(1, Math.round(price.charges.at(context))),
    hits,
    isChannel,
    gap,
    magazine: Math.round(price.magazine.at(context)),
    reload: price.reload.at(context),
  };
}

export function reprice(own: SkillState): void {
  const { skill, context } = own;
  const known = skill.prices.get(context.stats);
  own.price = known ?? priceOf(skill, context);
  if (skill.priceVaries) return;
  own.pricedFor = context.stats.id;
  own.sureFor = skill.isStraight && own.price.cost <= 0 && !skill.costsTeam ? own.pricedFor : NO_PROFILE;
  if (!known) skill.prices.set(context.stats, own.price);
}

/** A roll holds until the unit has acted or has idled for its interval, so that looking again gives no second try. */
function passesChance(own: SkillState, chance: number): boolean {
  const { caster, skill } = own;
  own.rolls ??= caster.luck.drawsFor("choice", skill.row);
  // What is certain is no roll, so a free skill may then be cast twice in one action.
  own.rolledFor = chance >= 1 ? -1 : caster.actions;
  own.rollsAgainAt = caster.clock.after(own.price.interval);
  return (own.isLucky = chance >= 1 || (chance > 0 && own.rolls.passes(chance)));
}

function isRollFresh({ caster, rolledFor, isLucky, rollsAgainAt }: SkillState): boolean {
  return rolledFor === caster.actions && (isLucky || rollsAgainAt > caster.clock.due);
}

function chanceObstacleTo(own: SkillState, chance: Amount): Obstacle | undefined {
  return isRollFresh(own) || passesChance(own, chance.at(own.context)) ? undefined : "failedChance";
}

function obstacleTo(own: SkillState): Obstacle | undefined {
  const { skill, price, caster } = own;
  if ((caster.controls & HOLDS.silence) !== 0 && own.canBeSilenced) return "silenced";
  if (price.cost > 0) {
    const pool = caster.resources[skill.resource] as Pool;
    if (!atLeast(pool.amount - pool.promised, price.cost)) return "lackedCost";
  }
  if (skill.when !== undefined && skill.when.at(own.context) === 0) return "failedWhen";
  return skill.chance === undefined ? undefined : chanceObstacleTo(own, skill.chance);
}

function isCastable(state: FightState, own: SkillState): boolean {
  const { skill } = own;
  const context = own.open();
  const target = firstTarget(state, skill.aim, context);
  if (target === undefined) {
    if (skill.aim.pick === "dead") state.listener.passedOver?.(own, "lackedTarget");
    return false;
  }
  own.target = context.target = context.other = target;
  if (own.pricedFor !== context.stats.id) reprice(own);
  const obstacle = obstacleTo(own);
  if (obstacle === undefined) return skill.chance === undefined || own.isLucky;
  state.listener.passedOver?.(own, obstacle);
  return false;
}

/** Draws one of the castable skills that have a weight. `first` is the first of them, and is castable. */
function drawByWeight(state: FightState, first: SkillState): SkillState | undefined {
  const { caster } = first;
  const weights = new Map<SkillState, number>();
  let total = 0;
  for (const own of caster.skills.slice(caster.skills.indexOf(first))) {
    const { weight } = own.skill;
    if (!weight || (own !== first && (own.readyAt > caster.clock.due || !isCastable(state, own)))) continue;
    own.context.target = own.context.other = own.target;
    weights.set(own, Math.max(0, weight.at(own.context)));
    total += weights.get(own) ?? 0;
  }
  for (const [own, weight] of weights) {
    own.open();
    own.rolls ??= caster.luck.drawsFor("choice", own.skill.row);
    if (weight > 0 && (atLeast(weight, total) || own.rolls.passes(weight / total))) return own;
    state.listener.passedOver?.(own, "failedChance");
    total -= weight;
  }
  return undefined;
}

/** When a skill might be castable, if nothing else happens. */
function nextLook({ clock, watchesClock }: FightState, own: SkillState): number {
  const { readyAt, skill } = own;
  if (readyAt > clock.due) return readyAt;
  if (skill.chance && isRollFresh(own) && !own.isLucky) return own.rollsAgainAt;
  const reads = skill.price.cost.reads | (skill.when?.reads ?? 0) | (skill.weight?.reads ?? 0);
  return watchesClock || reads & READS.clock ? Math.floor(clock.due * LOOKS_A_SECOND + 1) / LOOKS_A_SECOND : Infinity;
}

/** In turns it loses its action, unless it has no one to aim at: the fallen may yet be healed, or a wave enter. */
function wait(state: FightState, fighter: Fighter): void {
  const { agenda, lineup } = state;
  const { skills, clock } = fighter;
  let next = Infinity;
  let isAnyReady = (fighter.controls & HOLDS.stun) !== 0;
  for (let index = clock.countsTurns || isAnyReady ? skills.length : 0; index < skills.length; index++) {
    const own = skills[index] as SkillState;
    isAnyReady ||= own.readyAt <= clock.due;
    next = Math.min(next, nextLook(state, own));
  }
  agenda.setWaiting(fighter, flag(clock.countsTurns ? lineup.enemyCount(fighter.side) === 0 : isAnyReady));
  agenda.decisions.set(fighter, next);
}

function choiceFrom(state: FightState, own: SkillState): SkillState | undefined {
  if (!isCastable(state, own)) return undefined;
  const choice = own.skill.weight === undefined ? own : drawByWeight(state, own);
  if (choice !== undefined && choice.skill.costsTeam) {
    (choice.caster.resources[choice.skill.resource] as Pool).promised += choice.price.cost;
  }
  return choice;
}

/** The first skill that is ready and affordable, and passes its condition and its chance. If none is, the unit waits. */
export function choose(state: FightState, fighter: Fighter): SkillState | undefined {
  const { skills, controls } = fighter;
  const { due } = fighter.clock;
  for (let index = (controls & HOLDS.stun) !== 0 ? skills.length : 0; index < skills.length; index++) {
    const own = skills[index] as SkillState;
    if (own.readyAt > due) continue;
    // Most casts are of a skill that nothing can hinder but a control, and they skip the checks.
    if (own.sureFor === fighter.profileId && (controls | state.taunts) === 0) {
      const target = state.lineup.firstEnemy(fighter.side);
      if (target === undefined) continue;
      own.target = target;
      return own;
    }
    const choice = choiceFrom(state, own);
    if (choice !== undefined) return choice;
  }
  wait(state, fighter);
  return undefined;
}
