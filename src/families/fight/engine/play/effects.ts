// Everything here works out what will happen, from the context, and queues it. Nothing here changes a fighter's HP,
// stats or statuses, so the order in which units are visited cannot matter.
import { SHORTEST_TIME } from "../../../../core/fields/field";
import { DRAW_RANGE } from "../../../../core/random/streams";
import { badInput } from "../problems";
import { HOLDS, KINDS } from "../rules/choices";
import { OUTCOME, type HitRule, type KnownHit } from "../rules/hit-rule";
import type { CustomBehaviour, Effect, Status } from "../rules/records";
import { IMPACT, NO_ROLL, type Impact } from "./events";
import type { EffectContext, Fighter } from "./fighter";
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

/** A hit of the cast that is landing, on the context's target. */
export function noteHit({ cast }: FightState, context: EffectContext, damage: number): void {
  const { target } = context;
  context.damage += damage;
  target.lastHitFor = target.lastHitBy === cast ? target.lastHitFor + damage : damage;
  target.lastHitBy = cast;
}

/** Rolls a hit's outcome and its spread, and works out its damage. */
export function rollDamage(known: KnownHit, impact: Impact, stacks: number): void {
  const { by } = impact;
  const { luck } = by.caster;
  const odds = known.odds !== undefined ? known.odds : known.readOdds(by);
  const outcome = (impact.outcome = luck.rollHit(odds));
  const draw = odds.spread > 0 ? luck.spreads.even() : 0;
  impact.factor = by.share * (1 + odds.spread * ((draw + 0.5) * (2 / DRAW_RANGE) - 1));
  if (outcome > OUTCOME.parry) known.deal(impact, outcome, stacks);
}

function noteSteps(known: KnownHit, impact: Impact, stacks: number): void {
  if (!hasLanded(impact)) return;
  impact.factor *= stacks;
  impact.steps = known.stepsOf(impact.by, impact.outcome === NO_ROLL ? OUTCOME.hit : impact.outcome);
}

/** One hit on the context's target. Without a roll it always lands, and has no spread. */
export function queueDamage(
  state: FightState,
  context: EffectContext,
  rule: HitRule,
  effect: Effect | undefined,
  stacks: number,
): Impact {
  const known = rule.prepare(context);
  const impact = state.impacts.add(IMPACT.damage, context, effect, 0);
  if (effect === undefined || effect.isHit) {
    impact.stopsCasts = context.stopsCasts;
    rollDamage(known, impact, stacks);
  } else {
    impact.factor = context.share;
    known.deal(impact, OUTCOME.hit, stacks);
  }
  if (state.listener.readsSteps) noteSteps(known, impact, stacks);
  return impact;
}

export function queueStatus(
  state: FightState,
  context: EffectContext,
  status: Status,
  effect: Effect | undefined,
  stacks: number,
): void {
  const { target } = context;
  const duration = status.duration !== undefined ? status.duration.at(context) : Infinity;
  if (duration <= 0) return;
  const impact = state.impacts.add(status.control === "immune" ? IMPACT.ward : IMPACT.status, context, effect, stacks);
  impact.status = status;
  impact.stats = context.stats;
  impact.damage = effect?.isDirect && target.lastHitBy === state.cast ? target.lastHitFor : context.damage;
  impact.duration = duration;
  impact.interval = status.tick !== undefined ? Math.max(status.tick.at(context), SHORTEST_TIME) : Infinity;
  impact.mostStacks = (status.mostStacks && Math.max(0, Math.round(status.mostStacks.at(context)))) || Infinity;
}

function queueCustom(state: FightState, context: EffectContext, effect: Effect, amount: number): void {
  const { impacts } = state;
  const { target, caster } = context;
  const custom = effect.custom as CustomBehaviour;
  for (const action of custom.act({ amount, value: (formula) => custom.formula(formula).at(context) })) {
    context.target = action.to === "caster" ? caster : target;
    if (action.kind === "status") queueStatus(state, context, custom.status(action.status), effect, 1);
    else if (["damage", "heal", "shield"].includes(action.kind) && action.amount >= 0 && action.amount < Infinity) {
      impacts.add(IMPACT[action.kind], context, effect, action.amount).steps = undefined;
    } else {
      throw badInput("badAction", { subject: effect.row.subject(KINDS), kind: action.kind, amount: action.amount });
    }
  }
}

function queueSummon({ impacts }: FightState, context: EffectContext, effect: Effect, count: number): void {
  const duration = effect.duration ? effect.duration.at(context) : Infinity;
  if (duration > 0) impacts.add(IMPACT.summon, context, effect, count).duration = duration;
}

function queueEffect(state: FightState, context: EffectContext, effect: Effect): void {
  const { impacts } = state;
  const { kind } = effect;
  const stacks = effect.growsWithStacks ? context.stacks : 1;
  if (kind === "damage") {
    const impact = queueDamage(state, context, effect.hit as HitRule, effect, stacks);
    if (effect.isDirect && context.skill?.hit === undefined) noteHit(state, context, dealtBy(impact));
    return;
  }
  const amount = effect.amount.at(context);
  switch (kind) {
    case "resource":
      return void impacts.add(amount < 0 ? IMPACT.drain : IMPACT.gain, context, effect, amount * stacks);
    case "status":
      if (amount > 0) queueStatus(state, context, effect.status as Status, effect, Math.max(1, Math.round(amount)));
      if (amount < 0) impacts.add(IMPACT.spend, context, effect, Math.max(1, Math.round(-amount)));
      return;
    case "heal":
      return void impacts.add(IMPACT.heal, context, effect, Math.max(0, amount) * stacks * context.share);
    case "shield":
      return void impacts.add(IMPACT.shield, context, effect, Math.max(0, amount) * stacks * context.share);
    case "modify":
      return void impacts.add(IMPACT.modify, context, effect, amount);
    case "dispel":
      return void impacts.add(IMPACT.dispel, context, effect, Math.max(0, amount));
    case "cooldown":
      return void impacts.add(amount > 0 ? IMPACT.lengthen : IMPACT.shorten, context, effect, amount * stacks);
    case "advance":
      return void impacts.add(amount < 0 ? IMPACT.delay : IMPACT.advance, context, effect, amount * stacks);
    case "revive":
      if (amount > 0) impacts.add(IMPACT.revive, context, effect, amount * stacks);
      return;
    case "summon":
      return queueSummon(state, context, effect, Math.round(amount));
    case "cast":
      return void impacts.add(IMPACT.cast, context, effect, 1);
    case "custom":
      return queueCustom(state, context, effect, amount * stacks * context.share);
    default:
      return kind satisfies never;
  }
}

/** Of a target that is not above 0 HP. */
function reachesFallen({ mayRevive }: FightState, context: EffectContext, effect: Effect, target: Fighter): boolean {
  const { kind } = effect;
  if (kind === "revive") return target.isDead;
  if (kind === "summon" || kind === "cast") return true;
  const isEnemy = target.side !== context.caster.side;
  if (!target.isAlive) return mayRevive && !isEnemy && kind !== "damage" && kind !== "custom";
  // The enemy concerned may have just fallen, and no internal cooldown or use is spent on it.
  return !isEnemy || !effect.isLimited;
}

/** Queues an effect for one target, and says whether that passed its condition and its chance. */
export function fireAt(state: FightState, context: EffectContext, effect: Effect, target: Fighter): boolean {
  const { when, chance } = effect;
  if (target.isStanding ? effect.kind === "revive" : !reachesFallen(state, context, effect, target)) return false;
  context.target = target;
  const holds = when === undefined || when.at(context) !== 0;
  if (!holds && !effect.isWatched) return false;
  if (chance !== undefined && !context.holder.luck.passes(chance.at(context), effect.index, effect.row)) return false;
  if (holds) queueEffect(state, context, effect);
  else state.impacts.add(IMPACT.modify, context, effect, 0);
  return true;
}

/** Whether its internal cooldown has ended, and it has a use left. */
function isAvailable(effect: Effect, context: EffectContext): boolean {
  const { readyAt, count } = context.holder.usageOf(effect);
  if (readyAt > context.holder.clock.due) return false;
  return effect.uses === undefined || count < Math.round(effect.uses.at(context));
}

function useUp(effect: Effect, context: EffectContext): void {
  const usage = context.holder.usageOf(effect);
  usage.count++;
  if (effect.icd !== undefined) usage.readyAt = context.holder.clock.after(effect.icd.at(context));
}

function fireAtSeveral(
  state: FightState,
  context: EffectContext,
  effect: Effect,
  first: Fighter,
  splits: boolean,
): boolean {
  const targets = allTargets(state, effect.aim, context, first);
  let hasFired = false;
  if (splits) context.share = 1 / targets.length;
  for (let index = 0; index < targets.length; index++) {
    if (fireAt(state, context, effect, targets[index] as Fighter)) hasFired = true;
  }
  if (splits) context.share = 1;
  return hasFired;
}

/** Finds an effect's targets, and queues it for those that pass its condition and its chance. */
function fire(state: FightState, context: EffectContext, effect: Effect, splits: boolean): void {
  const { aim, isLimited } = effect;
  if (isLimited && !isAvailable(effect, context)) return;
  if (context.stopsCasts && effect.kind === "cast" && !effect.isDirect) return;
  const first = firstTarget(state, aim, context);
  if (first === undefined) return;
  const hasFired = aim.takesSeveral
    ? fireAtSeveral(state, context, effect, first, splits)
    : fireAt(state, context, effect, first);
  if (!hasFired) return;
  if (context.active !== undefined) state.listener.fired?.(context.active);
  if (isLimited) useUp(effect, context);
}

export function fireEach(state: FightState, context: EffectContext, effects: readonly Effect[], splits = false): void {
  for (let index = 0; index < effects.length; index++) fire(state, context, effects[index] as Effect, splits);
}
