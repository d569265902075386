import { SHORTEST_TIME } from "../../../../core/fields/field";
import { atLeast } from "../../../../core/tolerance";
import { HASTE } from "../fields";
import { ON } from "../rules/choices";
import { READS } from "../rules/names";
import type { Skill } from "../rules/records";
import { statIndex } from "../rules/stats";
import { allTargets, firstTarget, takesSeveral, type EffectContext } from "./context";
import { fireEach, hasLanded, queueDamage, queueStatus } from "./effects";
import type { Obstacle } from "./events";
import type { Fighter, Price, SkillState } from "./fighter";
import type { FightState } from "./state";

const HASTE_STAT = statIndex(HASTE);
/** A waiting unit looks this often a second at a condition that time alone can change. */
const LOOKS_A_SECOND = 10;

function priceOf({ price }: Skill, context: EffectContext): Price {
  const pace = 1 + context.stats.stat(HASTE_STAT);
  const cast = price.cast.at(context) / pace;
  return {
    cost: price.cost.at(context),
    cast: context.clock.countsTurns ? Math.ceil(cast) : cast,
    interval: Math.max(price.interval.at(context) / pace, SHORTEST_TIME),
    cooldown: price.cooldown.at(context),
    hits: Math.round(price.hits.at(context)),
    magazine: Math.round(price.magazine.at(context)),
    reload: price.reload.at(context),
  };
}

function reprice(own: SkillState, context: EffectContext): void {
  const known = own.prices.get(context.stats);
  own.price = known ?? priceOf(own.skill, context);
  if (own.skill.priceVaries) return;
  own.pricedFor = context.stats;
  if (!known) own.prices.set(context.stats, own.price);
}

function obstacleTo(own: SkillState, fighter: Fighter, context: EffectContext): Obstacle | undefined {
  const { skill, price } = own;
  if (fighter.silences > 0 && own.canBeSilenced) return "silenced";
  if (price.cost > 0 && !atLeast(fighter.resources[skill.resource] as number, price.cost)) return "lackedCost";
  return skill.when !== undefined && skill.when.at(context) === 0 ? "failedWhen" : undefined;
}

function isCastable({ context, listener }: FightState, fighter: Fighter, own: SkillState): boolean {
  context.source = own.skill;
  context.other = undefined;
  const target = firstTarget(own.skill.aim, context);
  if (!target) return false;
  own.target = context.target = context.other = target;
  if (own.pricedFor !== context.stats) reprice(own, context);
  const obstacle = obstacleTo(own, fighter, context);
  if (obstacle !== undefined) listener.passedOver?.(fighter, own.skill, obstacle);
  return obstacle === undefined;
}

/** The next time at which a skill that cannot be cast now might be, if nothing else happens. */
function nextLook({ clock, watchesClock }: FightState, { skills, stuns }: Fighter): number {
  if (stuns > 0 || clock.countsTurns) return Infinity;
  let next = Infinity;
  for (const { readyAt, skill } of skills) {
    if (readyAt > clock.due) next = Math.min(next, readyAt);
    else if (watchesClock || (skill.price.cost.reads | (skill.when?.reads ?? 0)) & READS.clock) {
      next = Math.min(next, Math.floor(clock.due * LOOKS_A_SECOND + 1) / LOOKS_A_SECOND);
    }
  }
  return next;
}

/** Picks the first skill that is ready, affordable and whose condition holds. If there is none, the unit waits. */
export function choose(state: FightState, fighter: Fighter): boolean {
  const { clock, agenda } = state;
  const { skills } = fighter;
  state.context.forCaster(fighter);
  for (let index = fighter.stuns > 0 ? skills.length : 0; index < skills.length; index++) {
    const own = skills[index] as SkillState;
    if (own.readyAt > clock.due || !isCastable(state, fighter, own)) continue;
    fighter.casting = own;
    return true;
  }
  // Even in turns it looks again if it has no one to aim at, since the fallen may yet be healed in this instant.
  agenda.waiting[fighter.index] = Number(!clock.countsTurns || fighter.side.enemies.length === 0);
  agenda.decisions[fighter.index] = nextLook(state, fighter);
  return false;
}

export function beginCast(state: FightState, fighter: Fighter): void {
  const { clock, agenda } = state;
  const { index, resources, casting } = fighter;
  if (!casting) return;
  const { skill, target } = casting;
  const { cost, cast, interval, cooldown, magazine, reload } = casting.price;
  const busy = cast > interval ? cast : interval;
  if (cost > 0) resources[skill.resource] = Math.max(0, (resources[skill.resource] as number) - cost);
  const reloads = magazine > 0 && ++casting.fired % magazine === 0;
  casting.readyAt = clock.after(reloads ? Math.max(busy, cooldown) + reload : cooldown);
  casting.startedAt = clock.now;
  fighter.freeAt = clock.after(busy);
  agenda.waiting[index] = 0;
  agenda.decisions[index] = clock.countsTurns ? Infinity : fighter.freeAt;
  agenda.landings[index] = clock.now + cast;
  state.listener.cast?.(fighter, casting);
  state.events.raise(ON.cast, fighter, target, skill, 0);
}

/** The cost and the cooldown are spent. The unit is free once its interval has passed. */
export function interrupt({ clock, agenda, listener }: FightState, fighter: Fighter): void {
  if (!fighter.casting) return;
  const { skill, startedAt, price } = fighter.casting;
  fighter.casting = undefined;
  fighter.freeAt = Math.min(fighter.freeAt, clock.after(Math.max(0, startedAt + price.interval - clock.now)));
  agenda.landings[fighter.index] = Infinity;
  if (!clock.countsTurns) agenda.decisions[fighter.index] = fighter.freeAt;
  agenda.nextDecision = Math.min(agenda.nextDecision, fighter.freeAt);
  listener.interrupted?.(fighter, skill);
}

/** Leaves the damage of the skill's own hits in the context. Its effects follow unless all of those fail to land. */
function strike(state: FightState, { skill, price }: SkillState, target: Fighter): void {
  const { context } = state;
  const { hit, dot } = skill;
  let damage = 0;
  let landed = hit === undefined;
  context.target = context.other = target;
  context.damage = 0;
  for (let left = price.hits; hit && left > 0; left--) {
    const impact = queueDamage(state, hit, undefined, 1);
    if (!hasLanded(impact)) continue;
    landed = true;
    damage += impact.amount;
    if (!dot || !context.caster.luck.passes(dot.chance.at(context), skill.index, skill.row)) continue;
    context.damage = impact.amount;
    queueStatus(state, dot.status, undefined, 1);
    context.damage = 0;
  }
  if (skill.onEachTarget.length + skill.onceACast.length === 0) return;
  if (hit) context.noteHit(damage);
  if (landed && skill.onEachTarget.length > 0) fireEach(state, skill.onEachTarget);
}

/** A cast whose enemy has fallen meanwhile finds another, if one stands. An ally may yet be saved by it. */
export function queueCast(state: FightState, fighter: Fighter): void {
  const { context } = state;
  const { casting } = fighter;
  fighter.casting = undefined;
  state.agenda.landings[fighter.index] = Infinity;
  if (!casting) return;
  const { skill } = casting;
  context.forSkill(fighter, skill);
  context.cast++;
  const aimedAt = casting.target.isAlive ? casting.target : undefined;
  const keepsIt = aimedAt?.isStanding || aimedAt?.side === fighter.side;
  const first = keepsIt ? aimedAt : (firstTarget(skill.aim, context) ?? aimedAt);
  if (!first) return;
  if (takesSeveral(skill.aim)) {
    context.target = first;
    const targets = allTargets(skill.aim, context, first);
    let damage = 0;
    context.share = skill.splits ? 1 / targets.length : 1;
    for (const target of targets) {
      strike(state, casting, target);
      damage += context.damage;
    }
    context.share = 1;
    context.other = first;
    context.damage = damage;
  } else strike(state, casting, first);
  if (skill.onceACast.length > 0) fireEach(state, skill.onceACast, skill.splits);
}
