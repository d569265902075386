// Everything here works out what will happen, from the context, and queues it. Nothing here changes a fighter's HP,
// stats or statuses, so the order in which units are visited cannot matter.
import { SHORTEST_TIME } from "../../../../core/fields/field";
import { DRAW_RANGE } from "../../../../core/random/streams";
import { badInput } from "../problems";
import { HOLDS, isAHit, KINDS, ON, ON_ALLY, ON_ENEMY } from "../rules/choices";
import { OUTCOME, type HitRule, type KnownHit } from "../rules/hit-rule";
import type { CustomBehaviour, Effect, Status } from "../rules/records";
import type { EffectContext } from "./context";
import { IMPACT, NO_ROLL, type Happening, type Impact, type TriggerEvent } from "./events";
import type { ActiveStatus, Fighter } from "./fighter";
import type { FightState } from "./state";
import { allTargets, firstTarget } from "./targets";

export function hasLanded({ outcome }: Impact): boolean {
  return outcome === NO_ROLL || outcome > OUTCOME.parry;
}

export function isInvulnerable({ controls }: Fighter): boolean {
  return (controls & HOLDS.invulnerable) !== 0;
}

/** The invulnerable are still hit, but for nothing. */
export function dealtBy({ target, amount }: Impact): number {
  return isInvulnerable(target) ? 0 : amount;
}

/** Rolls a hit's outcome and its spread, and works out its damage. */
export function rollDamage(known: KnownHit, impact: Impact, stacks: number, share: number): void {
  const { luck } = impact.caster;
  const odds = known.odds ?? known.readOdds();
  const outcome = (impact.outcome = luck.rollHit(odds));
  const draw = odds.spread > 0 ? luck.spreads.even() : 0;
  impact.factor = share * (1 + odds.spread * ((draw + 0.5) * (2 / DRAW_RANGE) - 1));
  if (outcome > OUTCOME.parry) known.deal(impact, outcome, stacks, share);
}

/** One hit on the context's target. Without a roll it always lands, and has no spread. */
export function queueDamage(state: FightState, rule: HitRule, effect: Effect | undefined, stacks: number): Impact {
  const { context } = state;
  const known = rule.prepare(context);
  const impact = state.impacts.add(IMPACT.damage, effect, 0);
  if (effect === undefined || effect.isHit) {
    impact.stopsCasts = context.stopsCasts;
    rollDamage(known, impact, stacks, context.share);
  } else {
    impact.factor = context.share;
    known.deal(impact, OUTCOME.hit, stacks, context.share);
  }
  if (state.listener.readsSteps && hasLanded(impact)) {
    impact.factor *= stacks;
    impact.steps = known.stepsOf(impact.outcome === NO_ROLL ? OUTCOME.hit : impact.outcome);
  }
  return impact;
}

export function queueStatus(state: FightState, status: Status, effect: Effect | undefined, stacks: number): void {
  const { context } = state;
  const { target } = context;
  const duration = status.duration ? status.duration.at(context) : Infinity;
  if (duration <= 0) return;
  const impact = state.impacts.add(status.control === "immune" ? IMPACT.ward : IMPACT.status, effect, stacks);
  impact.status = status;
  impact.stats = context.stats;
  impact.damage = effect?.isDirect && target.lastHitBy === context.cast ? target.lastHitFor : context.damage;
  impact.duration = duration;
  impact.interval = status.tick ? Math.max(status.tick.at(context), SHORTEST_TIME) : Infinity;
  impact.mostStacks = (status.mostStacks && Math.max(0, Math.round(status.mostStacks.at(context)))) || Infinity;
}

function queueCustom(state: FightState, effect: Effect, custom: CustomBehaviour, amount: number): void {
  const { context, impacts } = state;
  const { target, caster } = context;
  for (const action of custom.act({ amount, value: (formula) => custom.formula(formula).at(context) })) {
    context.target = action.to === "caster" ? caster : target;
    if (action.kind === "status") queueStatus(state, custom.status(action.status), effect, 1);
    else if (["damage", "heal", "shield"].includes(action.kind) && action.amount >= 0 && action.amount < Infinity) {
      impacts.add(IMPACT[action.kind], effect, action.amount).steps = undefined;
    } else {
      throw badInput("badAction", { subject: effect.row.subject(KINDS), kind: action.kind, amount: action.amount });
    }
  }
}

function queueSummon({ context, impacts }: FightState, effect: Effect, count: number): void {
  const duration = effect.duration ? effect.duration.at(context) : Infinity;
  if (duration > 0) impacts.add(IMPACT.summon, effect, count).duration = duration;
}

function queueEffect(state: FightState, effect: Effect): void {
  const { context, impacts } = state;
  const { kind } = effect;
  const stacks = effect.growsWithStacks ? context.stacks : 1;
  if (kind === "damage") {
    const impact = queueDamage(state, effect.hit as HitRule, effect, stacks);
    if (effect.isDirect && !context.skill?.hit) context.noteHit(dealtBy(impact));
    return;
  }
  const amount = effect.amount.at(context);
  switch (kind) {
    case "heal":
      return void impacts.add(IMPACT.heal, effect, Math.max(0, amount) * stacks * context.share);
    case "resource":
      return void impacts.add(amount < 0 ? IMPACT.drain : IMPACT.gain, effect, amount * stacks);
    case "modify":
      return void impacts.add(IMPACT.modify, effect, amount);
    case "shield":
      return void impacts.add(IMPACT.shield, effect, Math.max(0, amount) * stacks * context.share);
    case "dispel":
      return void impacts.add(IMPACT.dispel, effect, Math.max(0, amount));
    case "status":
      if (amount > 0) queueStatus(state, effect.status as Status, effect, Math.max(1, Math.round(amount)));
      if (amount < 0) impacts.add(IMPACT.spend, effect, Math.max(1, Math.round(-amount)));
      return;
    case "cooldown":
      return void impacts.add(amount > 0 ? IMPACT.lengthen : IMPACT.shorten, effect, amount * stacks);
    case "advance":
      return void impacts.add(amount < 0 ? IMPACT.delay : IMPACT.advance, effect, amount * stacks);
    case "revive":
      if (amount > 0) impacts.add(IMPACT.revive, effect, amount * stacks);
      return;
    case "summon":
      return queueSummon(state, effect, Math.round(amount));
    case "cast":
      impacts.add(IMPACT.cast, effect, 1).holder = context.holder;
      return;
    case "custom":
      return queueCustom(state, effect, effect.custom as CustomBehaviour, amount * stacks * context.share);
    default:
      return kind satisfies never;
  }
}

/** Of a target that is not above 0 HP. */
function reachesFallen({ context, mayRevive }: FightState, effect: Effect, target: Fighter): boolean {
  const { kind } = effect;
  if (kind === "revive") return target.isDead;
  if (kind === "summon" || kind === "cast") return true;
  const isEnemy = target.side !== context.caster.side;
  if (!target.isAlive) return mayRevive && !isEnemy && kind !== "damage" && kind !== "custom";
  // The enemy concerned may have just fallen, and no internal cooldown or use is spent on it.
  return !isEnemy || !effect.isLimited;
}

/** Queues an effect for one target, and says whether that passed its condition and its chance. */
export function fireAt(state: FightState, effect: Effect, target: Fighter): boolean {
  const { context } = state;
  const { when, chance } = effect;
  if (target.isStanding ? effect.kind === "revive" : !reachesFallen(state, effect, target)) return false;
  context.target = target;
  const holds = when === undefined || when.at(context) !== 0;
  if (!holds && !effect.isWatched) return false;
  if (chance && !context.holder.luck.passes(chance.at(context), effect.index, effect.row)) return false;
  if (holds) queueEffect(state, effect);
  else state.impacts.add(IMPACT.modify, effect, 0);
  return true;
}

/** Whether its internal cooldown has ended, and it has a use left. */
function isAvailable({ index, uses }: Effect, context: EffectContext): boolean {
  const { holder } = context;
  while (holder.procsAt.length <= index) holder.procsAt.push(0);
  while (holder.uses.length <= index) holder.uses.push(0);
  if ((holder.procsAt[index] as number) > holder.clock.due) return false;
  return uses === undefined || (holder.uses[index] as number) < Math.round(uses.at(context));
}

function useUp({ index, icd }: Effect, context: EffectContext): void {
  const { holder } = context;
  (holder.uses[index] as number)++;
  if (icd) holder.procsAt[index] = holder.clock.after(icd.at(context));
}

function fireAtSeveral(state: FightState, effect: Effect, first: Fighter, splits: boolean): boolean {
  const { context } = state;
  const targets = allTargets(effect.aim, context, first);
  let hasFired = false;
  if (splits) context.share = 1 / targets.length;
  for (const target of targets) hasFired = fireAt(state, effect, target) || hasFired;
  if (splits) context.share = 1;
  return hasFired;
}

/** Finds an effect's targets, and queues it for those that pass its condition and its chance. */
function fire(state: FightState, effect: Effect, splits: boolean): void {
  const { context } = state;
  const { aim, isLimited } = effect;
  if (isLimited && !isAvailable(effect, context)) return;
  if (context.stopsCasts && effect.kind === "cast" && !effect.isDirect) return;
  const first = firstTarget(aim, context);
  if (first === undefined) return;
  if (!(aim.takesSeveral ? fireAtSeveral(state, effect, first, splits) : fireAt(state, effect, first))) return;
  if (context.active) state.listener.fired?.(context.active);
  if (isLimited) useUp(effect, context);
}

export function fireEach(state: FightState, effects: readonly Effect[], splits = false): void {
  for (let index = 0; index < effects.length; index++) fire(state, effects[index] as Effect, splits);
}

/** In a status, `damage` stays that of the hit that applied it, unless the event is another hit. */
function fireOn(state: FightState, effects: readonly Effect[], { trigger, damage, stopsCasts }: Happening): void {
  const { context } = state;
  context.stopsCasts = stopsCasts;
  if (context.source.kind !== "status" || isAHit(trigger)) context.damage = damage;
  fireEach(state, effects);
  context.stopsCasts = false;
}

/** Fires what the other fighters' statuses wait for in an ally or an enemy. Their other party is an enemy, if either is. */
export function overhear(state: FightState, event: Happening): void {
  const { context, fighters } = state;
  const { holder: party, other } = event;
  if (((state.overheard >> event.trigger) & 1) === 0) return;
  state.steps += fighters.length >> 2;
  for (const fighter of fighters) {
    const isAlly = fighter.side === party.side;
    const trigger = (isAlly ? ON_ALLY : ON_ENEMY)[event.trigger] as number;
    if (((fighter.triggerMask >> trigger) & 1) === 0 || fighter === party || !fighter.isAlive) continue;
    for (const active of fighter.statuses) {
      if (((active.triggerMask >> trigger) & 1) === 0) continue;
      context.forStatus(active, false);
      [context.other, context.third] = isAlly ? [other ?? party, party] : [party, other];
      fireOn(state, active.status.triggers.byTrigger[trigger] as Effect[], event);
      context.third = undefined;
    }
  }
}

/** Fires what waits for an event. */
export function answer(state: FightState, event: TriggerEvent): void {
  const { context } = state;
  const { trigger, holder, active, skill, other } = event;
  if (active !== undefined) {
    if (active.hasEnded && trigger === ON.start) return;
    context.forStatus(active, !active.status.isLive);
    return fireEach(state, active.status.triggers.byTrigger[trigger] as Effect[]);
  }
  if (skill && (skill.triggerMask >> trigger) & 1) {
    context.forSkill(holder, skill);
    context.other = other;
    fireOn(state, skill.triggers.byTrigger[trigger] as Effect[], event);
  }
  for (let index = 0; index < holder.statuses.length; index++) {
    const each = holder.statuses[index] as ActiveStatus;
    if (((each.triggerMask >> trigger) & 1) === 0) continue;
    context.forStatus(each, false);
    context.other = other;
    fireOn(state, each.status.triggers.byTrigger[trigger] as Effect[], event);
  }
  if (state.overheard !== 0) overhear(state, event);
}
