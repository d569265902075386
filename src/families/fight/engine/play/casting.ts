// A cast, from its start to its last hit.
import { HOLDS, ON } from "../rules/choices";
import { flag, type Flag } from "../rules/flag";
import type { Dot, Effect } from "../rules/records";
import { reprice } from "./choosing";
import { dealtBy, fireEach, hasLanded, noteHit, queueDamage, queueStatus } from "./effects";
import type { Impact } from "./events";
import { SkillState, type Fighter } from "./fighter";
import type { Pool } from "./pools";
import type { FightState } from "./state";
import { allTargets, firstTarget } from "./targets";

/** Charges return one at a time, so each use adds a cooldown to the time at which all are back. */
function startCooldown(own: SkillState): void {
  const { cooldown, charges, busy, magazine, reload } = own.price;
  const { clock } = own.caster;
  const length = clock.lengthOf(cooldown);
  const now = clock.after(0);
  own.reserve = (charges - 1) * length;
  own.fullAt = (own.fullAt > now ? own.fullAt : now) + length;
  own.readyAt = own.fullAt - own.reserve;
  if (magazine === 0 || ++own.fired % magazine > 0) return;
  own.readyAt = Math.max(own.readyAt, clock.after(Math.max(busy, cooldown) + reload));
  own.fullAt = Math.max(own.fullAt, own.readyAt);
}

const CAST_BIT = 1 << ON.cast;

function stopsCasts({ setOffBy }: SkillState): Flag {
  return flag(setOffBy !== undefined && !setOffBy.procs);
}

function announce(state: FightState, own: SkillState): void {
  const { caster, skill, price } = own;
  state.steps++;
  own.startedAt = caster.clock.now;
  own.hitsLeft = price.isChannel ? price.hits : 1;
  if (price.isChannel) own.dealt = 0;
  state.listener.cast?.(own);
  if ((caster.triggerMask | skill.triggerMask) & CAST_BIT)
    state.events.raise(ON.cast, caster, own.target, own.context, 0, stopsCasts(own));
}

/** Pays for a skill that has been chosen. Says whether it lands at once. */
export function beginCast(state: FightState, own: SkillState): boolean {
  const { agenda } = state;
  const { skill, caster, price } = own;
  const { clock } = caster;
  if (price.cost > 0) {
    const pool = caster.resources[skill.resource] as Pool;
    pool.amount = Math.max(0, pool.amount - price.cost);
    pool.promised = 0;
  }
  if (price.cooldown > 0 || price.magazine > 0) startCooldown(own);
  caster.casting = own;
  if (skill.isFree) {
    own.isLucky = false;
    state.loops.noteRepeat(skill.row, undefined);
  } else {
    caster.actions++;
    caster.freeAt = clock.after(price.busy);
    if (!clock.countsTurns) caster.wait = price.busy;
    agenda.setWaiting(caster, 0);
    agenda.decisions.set(caster, clock.countsTurns ? Infinity : caster.freeAt);
    if (price.cast > 0) agenda.landings.set(caster, clock.now + price.cast);
  }
  announce(state, own);
  return price.cast === 0;
}

/** A cast that an effect sets off costs nothing and takes no time, but a stun or a silence stops it. */
export function landCast(state: FightState, impact: Impact): void {
  const [caster, target, effect] = [impact.by.holder, impact.target, impact.effect as Effect];
  for (const row of effect.skills) {
    const own = new SkillState(caster.kit.skillOf(row), caster, effect);
    state.loops.noteRepeat(effect.row, row);
    const context = own.open();
    context.other = target.isStanding ? target : undefined;
    const first = firstTarget(state, own.skill.aim, context);
    if (!first) continue;
    own.target = context.target = context.other = first;
    reprice(own);
    if ((caster.controls & HOLDS.stun) !== 0 || ((caster.controls & HOLDS.silence) !== 0 && own.canBeSilenced)) {
      state.listener.passedOver?.(own, (caster.controls & HOLDS.stun) !== 0 ? "stunned" : "silenced");
      continue;
    }
    announce(state, own);
    state.pendingCasts.push(own);
  }
}

export function stopCasting(fighter: Fighter): void {
  if (fighter.casting) fighter.casting.hitsLeft = 0;
  fighter.casting = undefined;
}

/** The cost and the cooldown are spent. The unit is free once its interval has passed. */
export function interrupt({ agenda, listener }: FightState, fighter: Fighter): void {
  const { casting, clock } = fighter;
  if (!casting) return;
  stopCasting(fighter);
  fighter.freeAt = Math.min(
    fighter.freeAt,
    clock.after(Math.max(0, casting.startedAt + casting.price.interval - clock.now)),
  );
  agenda.landings.set(fighter, Infinity);
  if (!clock.countsTurns) agenda.decisions.set(fighter, Math.max(fighter.freeAt, clock.now));
  listener.interrupted?.(casting);
}

function queueDot(state: FightState, { context, skill }: SkillState, dot: Dot, impact: Impact): void {
  if (!context.caster.luck.passes(dot.chance.at(context), skill.index, skill.row)) return;
  context.damage = dealtBy(impact);
  queueStatus(state, context, dot.status, undefined, 1);
  context.damage = 0;
}

/** Leaves the damage of the skill's own hits in the context. Its effects follow unless all of those fail to land. */
function strike(state: FightState, own: SkillState, target: Fighter): void {
  const { skill, price, context } = own;
  const { hit, dot } = skill;
  let damage = 0;
  let landed = hit === undefined;
  context.target = target;
  context.other = target;
  context.damage = 0;
  for (let left = price.isChannel ? 1 : price.hits; hit !== undefined && left > 0; left--) {
    const impact = queueDamage(state, context, hit, undefined, 1);
    if (!hasLanded(impact)) continue;
    landed = true;
    damage += dealtBy(impact);
    if (dot !== undefined) queueDot(state, own, dot, impact);
  }
  if (!skill.hasEffects) return;
  if (hit !== undefined) noteHit(state, context, damage);
  if (landed && skill.onEachTarget.length > 0) fireEach(state, context, skill.onEachTarget);
}

function strikeSeveral(state: FightState, own: SkillState, first: Fighter): void {
  const { context, skill } = own;
  context.target = first;
  const targets = allTargets(state, skill.aim, context, first);
  let damage = 0;
  context.share = skill.splits ? 1 / targets.length : 1;
  for (let index = 0; index < targets.length; index++) {
    strike(state, own, targets[index] as Fighter);
    damage += context.damage;
  }
  context.share = 1;
  context.other = first;
  context.damage = damage;
}

/**
 * A cast whose enemy has fallen meanwhile finds another, if one stands. An ally may yet be saved by it. Each later hit of
 * a channel aims anew.
 */
function targetOf(state: FightState, own: SkillState): Fighter | undefined {
  const { target, price } = own;
  const mayKeep = target.isAlive === 1 && (!price.isChannel || own.hitsLeft === price.hits);
  if (mayKeep && (target.hp > 0 || target.side === own.caster.side)) return target;
  return aimAnew(state, own) ?? (mayKeep ? target : undefined);
}

function aimAnew(state: FightState, { target, skill: { aim }, context }: SkillState): Fighter | undefined {
  context.other = target.isStanding || aim.pick === "dead" ? target : undefined;
  return firstTarget(state, aim, context);
}

function planNextHit(state: FightState, own: SkillState): void {
  const { caster, price, hitsLeft, startedAt } = own;
  if (price.gap === 0 || own.setOffBy) state.pendingCasts.push(own);
  else state.agenda.landings.set(caster, startedAt + price.cast + (price.hits - hitsLeft) * price.gap);
}

/** Leaves the damage of all its hits so far in the context. */
function noteHitOfChannel(own: SkillState, target: Fighter): void {
  const { context } = own;
  own.target = target;
  if (own.skill.hit) context.damage = own.dealt = own.dealt + context.damage;
}

/** Queues a cast's hits, or the next hit of a channel. What a channel does once, it does with its last hit. */
export function queueCast(state: FightState, own: SkillState): void {
  const { skill, caster } = own;
  const context = own.open();
  state.cast++;
  const first = targetOf(state, own);
  const isLast = --own.hitsLeft === 0;
  if (!isLast) planNextHit(state, own);
  else if (caster.casting === own) caster.casting = undefined;
  if (first === undefined) return;
  if (skill.aim.takesSeveral) strikeSeveral(state, own, first);
  else strike(state, own, first);
  if (own.price.isChannel) noteHitOfChannel(own, first);
  if (skill.hasEffects && skill.onceACast.length > 0 && (isLast || skill.hit === undefined))
    fireEach(state, context, skill.onceACast, skill.splits);
}

export function queuePendingCasts(state: FightState): void {
  for (const own of state.pendingCasts.splice(0)) {
    own.context.stopsCasts = stopsCasts(own);
    if (own.hitsLeft > 0) queueCast(state, own);
    own.context.stopsCasts = 0;
  }
}
