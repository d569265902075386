import { SHORTEST_TIME } from "../../../../core/fields/field";
import { badInput } from "../problems";
import { KINDS, ON } from "../rules/choices";
import { OUTCOME, type HitRule } from "../rules/hit-rule";
import type { CustomBehaviour, Effect, Status, Triggers } from "../rules/records";
import { allTargets, firstTarget, takesSeveral } from "./context";
import { IMPACT, NO_ROLL, type Impact, type TriggerEvent } from "./events";
import type { ActiveStatus, Fighter } from "./fighter";
import type { FightState } from "./state";

// Everything here works out what will happen, from the context, and queues it. Nothing here changes a fighter's HP,
// stats or statuses, so the order in which units are visited cannot matter.

export function hasLanded({ outcome }: Impact): boolean {
  return outcome === NO_ROLL || outcome > OUTCOME.parry;
}

/** One hit on the context's target. Without a roll it always lands, and has no spread. */
export function queueDamage(state: FightState, rule: HitRule, effect: Effect | undefined, stacks: number): Impact {
  const { context } = state;
  const known = rule.prepare(context);
  const impact = state.impacts.add(IMPACT.damage, effect, 0);
  let outcome = OUTCOME.hit;
  let factor = context.share;
  if (effect === undefined || effect.isHit) {
    const { luck } = context.caster;
    const odds = known.odds ?? known.readOdds();
    outcome = impact.outcome = luck.rollHit(odds);
    if (odds.spread > 0) factor *= 1 + odds.spread * (2 * luck.spreads.uniform() - 1);
    if (!hasLanded(impact)) return impact;
  }
  impact.amount = stacks * known.damage(outcome, factor, context.share);
  if (state.listener.readsSteps) impact.steps = known.stepsOf(outcome);
  impact.factor = factor * stacks;
  return impact;
}

export function queueStatus(state: FightState, status: Status, effect: Effect | undefined, stacks: number): void {
  const { context } = state;
  const { target } = context;
  const duration = status.duration ? status.duration.at(context) : Infinity;
  if (duration <= 0) return;
  const impact = state.impacts.add(IMPACT.status, effect, stacks);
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

function queueEffect(state: FightState, effect: Effect): void {
  const { context, impacts } = state;
  const { kind } = effect;
  const stacks = effect.growsWithStacks ? context.stacks : 1;
  if (kind === "damage") {
    const { amount } = queueDamage(state, effect.hit as HitRule, effect, stacks);
    if (effect.isDirect && !context.skill?.hit) context.noteHit(amount);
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
      return;
    case "custom":
      return queueCustom(state, effect, effect.custom as CustomBehaviour, amount * stacks * context.share);
    default:
      return kind satisfies never;
  }
}

function fireAt(state: FightState, effect: Effect, target: Fighter): boolean {
  const { context } = state;
  const { when, chance } = effect;
  // The enemy concerned may have just fallen, and an internal cooldown is not spent on it.
  if (!target.isAlive || (effect.icd && target.hp <= 0 && target.side !== context.caster.side)) return false;
  context.target = target;
  const holds = when === undefined || when.at(context) !== 0;
  if (!holds && !effect.isWatched) return false;
  if (chance && !context.holder.luck.passes(chance.at(context), effect.index, effect.row)) return false;
  if (holds) queueEffect(state, effect);
  else state.impacts.add(IMPACT.modify, effect, 0);
  return true;
}

/** Finds an effect's targets, and queues it for those that pass its condition and its chance. */
function fire(state: FightState, effect: Effect, splits: boolean): void {
  const { context, clock } = state;
  const { aim, icd, index } = effect;
  const { procsAt } = context.holder;
  if (icd && (procsAt[index] ?? 0) > clock.due) return;
  const first = firstTarget(aim, context);
  if (!first) return;
  let hasFired = false;
  if (!takesSeveral(aim)) hasFired = fireAt(state, effect, first);
  else {
    const targets = allTargets(aim, context, first);
    if (splits) context.share = 1 / targets.length;
    for (const target of targets) hasFired = fireAt(state, effect, target) || hasFired;
    if (splits) context.share = 1;
  }
  if (!hasFired) return;
  if (context.active) state.listener.fired?.(context.active);
  if (!icd) return;
  while (procsAt.length <= index) procsAt.push(0);
  procsAt[index] = clock.after(icd.at(context));
}

export function fireEach(state: FightState, effects: readonly Effect[], splits = false): void {
  for (let index = 0; index < effects.length; index++) fire(state, effects[index] as Effect, splits);
}

/** In a status, `damage` stays that of the hit that applied it, unless the event is another hit. */
function fireOn(state: FightState, triggers: Triggers, { trigger, other, damage }: TriggerEvent): void {
  const { context } = state;
  const isAHit = trigger === ON.hit || trigger === ON.crit || trigger === ON.struck;
  context.other = other;
  if (isAHit || context.source.kind !== "status") context.damage = damage;
  fireEach(state, triggers.byTrigger[trigger] as Effect[]);
}

/** Fires what waits for an event. */
export function answer(state: FightState, event: TriggerEvent): void {
  const { context } = state;
  const { trigger, holder, active, skill } = event;
  if (active) {
    if (active.hasEnded && trigger === ON.start) return;
    context.forStatus(active, !active.status.isLive);
    return fireEach(state, active.status.triggers.byTrigger[trigger] as Effect[]);
  }
  if (skill && (skill.triggers.mask >> trigger) & 1) {
    context.forSkill(holder, skill);
    fireOn(state, skill.triggers, event);
  }
  for (let index = 0; index < holder.statuses.length; index++) {
    const each = holder.statuses[index] as ActiveStatus;
    if (((each.triggerMask >> trigger) & 1) === 0) continue;
    context.forStatus(each, false);
    fireOn(state, each.status.triggers, event);
  }
}
