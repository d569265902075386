// The life of a status: it lands, is renewed, ticks, and expires or is dispelled.
import { reapplied } from "../../../damage/engine/reapply";
import { HOLDS, ON, type Control } from "../rules/choices";
import { READS } from "../rules/names";
import type { Effect, Status } from "../rules/records";
import { NO_PROFILE } from "../rules/stats";
import { interrupt } from "./casting";
import { fireEach } from "./effects";
import { IMPACT, type Impact } from "./events";
import type { ActiveStatus, Application, Fighter, Modifier } from "./fighter";
import { dropModifier, dropShield, followStacks } from "./landing";
import { empty, remove } from "./lists";
import type { FightState } from "./state";

export function plan({ agenda }: FightState, holder: Fighter): void {
  let next = holder.leavesAt;
  for (let index = holder.timeless; index < holder.statuses.length; index++) {
    const { tickAt, expiry } = holder.statuses[index] as ActiveStatus;
    if (tickAt < next) next = tickAt;
    if (expiry < next) next = expiry;
  }
  agenda.statuses.set(holder, next);
}

function hasActed({ agenda }: FightState, holder: Fighter): boolean {
  return agenda.decisions.of(holder) === Infinity;
}

function countControl(state: FightState, holder: Fighter, control: Control, change: number): void {
  const isHeld = change > 0 || holder.statuses.some(({ status }) => status.control === control);
  holder.controls = isHeld ? holder.controls | HOLDS[control] : holder.controls & ~HOLDS[control];
  if (control === "taunt") state.taunts += change;
}

function hold(state: FightState, status: Status, application: Application, stacks: number): ActiveStatus {
  const active = state.newStatus(status, application.caster);
  active.begin(status, application, stacks);
  const { holder } = active;
  const isTimeless = status.duration === undefined && status.tick === undefined;
  if (isTimeless && holder.timeless === holder.statuses.length) holder.timeless++;
  holder.statuses.push(active);
  holder.triggerMask |= active.triggerMask;
  if (status.control !== undefined) countControl(state, holder, status.control, 1);
  state.listener.statusBegan?.(active);
  return active;
}

function begin(state: FightState, status: Status, impact: Impact, stacks: number): ActiveStatus {
  const active = hold(state, status, impact, stacks);
  const { holder } = active;
  if (status.disables) {
    active.cameAfterAction = hasActed(state, holder);
    if (status.control === "stun" || holder.casting?.canBeSilenced) interrupt(state, holder);
  }
  state.events.raiseFor(ON.start, active);
  return active;
}

/** Gives a permanent status back to its holder, who has been revived. */
export function beginAgain(state: FightState, ended: ActiveStatus): void {
  const { status, holder: target, caster, snapshot: stats, damage, interval, stacks } = ended;
  const active = hold(state, status, { target, caster, stats, damage, interval, duration: Infinity }, stacks);
  state.listener.statusApplied?.(active);
}

/** The tick clock runs on, as a skill row's does. */
function renew(state: FightState, active: ActiveStatus, impact: Impact): boolean {
  const { status, stacks, holder } = active;
  if (!reapplied(active, status.reapply, holder.clock.now, impact, impact.amount)) return false;
  if (active.stacks !== stacks || active.snapshot !== impact.stats) active.repeatsFor = NO_PROFILE;
  if (status.disables && status.reapply !== "extend") active.cameAfterAction = hasActed(state, holder);
  if (!status.keepsSnapshot) {
    active.snapshot = impact.stats;
    active.damage = impact.damage;
  }
  for (let index = 0; index < active.modifiers.length; index++)
    (active.modifiers[index] as Modifier).context = undefined;
  state.events.raiseFor(ON.start, active);
  return true;
}

/** More at once could only be a slip, and would take for ever. */
const MOST_AT_ONCE = 1000;

/** At the limit, a new one replaces the oldest. */
function addIndependent(state: FightState, status: Status, impact: Impact): ActiveStatus {
  const { statuses } = impact.target;
  let oldest: ActiveStatus | undefined;
  let count = 0;
  for (let index = impact.mostStacks < Infinity ? statuses.length - 1 : -1; index >= 0; index--) {
    const each = statuses[index] as ActiveStatus;
    if (each.status !== status || each.caster !== impact.caster) continue;
    oldest = each;
    count++;
  }
  if (oldest && count >= impact.mostStacks) endStatus(state, oldest, undefined);
  return begin(state, status, impact, 1);
}

/** Each caster's status is its own. */
export function landStatus(state: FightState, impact: Impact): void {
  const { status, target: holder, caster } = impact;
  if (status === undefined) return;
  if (status.disables && (holder.controls & HOLDS.immune) !== 0) return state.listener.resisted?.(impact);
  if (state.hasGauge && (impact.duration < Infinity || impact.interval < Infinity)) holder.unit.requireSpeed();
  const stacks = Math.min(impact.amount, impact.mostStacks);
  let active: ActiveStatus | undefined;
  if (status.reapply === "independent") {
    for (let left = Math.min(stacks, MOST_AT_ONCE); left > 0; left--) active = addIndependent(state, status, impact);
  } else {
    for (let index = 0; index < holder.statuses.length; index++) {
      const each = holder.statuses[index] as ActiveStatus;
      if (each.status === status && each.caster === caster) active = each;
    }
    if (active && !renew(state, active, impact)) return;
    active ??= begin(state, status, impact, status.reapply === "stack" ? stacks : 1);
  }
  state.steps += holder.statuses.length;
  plan(state, holder);
  if (active) state.listener.statusApplied?.(active);
}

/** Most ticks are one plain amount of damage or healing, which depends on nothing but two profiles and the stacks. */
function isRepeatable({ status, context }: ActiveStatus, effects: readonly Effect[]): boolean {
  const effect = effects[0];
  if (effect === undefined || effects.length > 1 || status.isLive) return false;
  if (!effect.aim.isAtHolder || effect.when || effect.chance || effect.isLimited || effect.isHit) return false;
  return effect.hit
    ? effect.hit.prepare(context).isSteady
    : effect.kind === "heal" && (effect.amount.reads & ~READS.targetStats) === 0;
}

function queueTick(state: FightState, active: ActiveStatus): void {
  const { status, holder } = active;
  const effects = status.triggers.byTrigger[ON.tick] as Effect[];
  fireEach(state, active.open(), effects);
  if (state.listener.readsSteps || !isRepeatable(active, effects)) return;
  active.repeatsFor = holder.profile.id;
  active.repeatedEffect = effects[0];
  active.repeated = state.impacts.latest.amount;
}

function repeatTick({ impacts }: FightState, { context, holder, repeatedEffect, repeated }: ActiveStatus): void {
  const kind = (repeatedEffect as Effect).hit === undefined ? IMPACT.heal : IMPACT.damage;
  context.target = holder;
  impacts.add(kind, context, repeatedEffect, repeated);
}

/** Says whether one of its statuses is also due to end. */
export function queueTicks(state: FightState, holder: Fighter): boolean {
  const { due } = holder.clock;
  let next = holder.leavesAt;
  state.steps += holder.statuses.length;
  for (let index = holder.timeless; index < holder.statuses.length; index++) {
    const active = holder.statuses[index] as ActiveStatus;
    if (active.tickAt <= due) {
      active.tickAt = active.start + (++active.ticks + 1) * active.interval;
      state.listener.ticked?.(active);
      if (active.repeatsFor === holder.profileId) repeatTick(state, active);
      else queueTick(state, active);
    }
    if (active.tickAt < next) next = active.tickAt;
    if (active.expiry < next) next = active.expiry;
  }
  state.agenda.statuses.set(holder, next);
  return next <= due;
}

function dropLasting(state: FightState, active: ActiveStatus): void {
  for (const modifier of active.modifiers) dropModifier(state, modifier);
  empty(active.modifiers);
  for (const fighter of active.shielded) {
    for (const shield of [...fighter.shields]) if (shield.active === active) dropShield(state, fighter, shield);
  }
}

export function endStatus(state: FightState, active: ActiveStatus, how: "expire" | "dispel" | undefined): void {
  const { holder, status } = active;
  active.endedAt = state.clock.now;
  if (remove(holder.statuses, active) < holder.timeless) holder.timeless--;
  if (status.control !== undefined) countControl(state, holder, status.control, -1);
  if (active.modifiers.length + active.shielded.length > 0) dropLasting(state, active);
  state.listener.statusEnded?.(active, how);
}

/** Removes the status that it names, or else what the caster's enemies applied and is not permanent, oldest first. */
export function landDispel(state: FightState, { caster, target, effect, amount }: Impact): void {
  const named = effect?.status;
  const removable = target.statuses.filter((active) =>
    named ? active.status === named : active.caster.side !== caster.side && active.expiry < Infinity,
  );
  for (const active of removable.slice(0, Math.ceil(amount))) endStatus(state, active, "dispel");
  plan(state, target);
}

/** Takes the caster's own stacks first, and then the oldest. A status that loses its last ends without `expiry`. */
export function landSpending(state: FightState, impact: Impact): void {
  const { caster, target, effect, amount } = impact;
  const held = target.statuses.filter(({ status }) => status === effect?.status);
  let left = amount;
  for (const active of held.sort((a, b) => Number(b.caster === caster) - Number(a.caster === caster))) {
    const taken = Math.min(left, active.stacks);
    if (taken === 0) break;
    left -= taken;
    active.stacks -= taken;
    active.repeatsFor = NO_PROFILE;
    if (active.stacks > 0) followStacks(state, active);
    else endStatus(state, active, undefined);
  }
  if (left === amount) return;
  plan(state, target);
  state.listener.stacksSpent?.(impact, amount - left);
}

export function expire(state: FightState, holder: Fighter): void {
  for (let index = holder.timeless; index < holder.statuses.length; index++) {
    const active = holder.statuses[index] as ActiveStatus;
    if (active.expiry > holder.clock.due) continue;
    endStatus(state, active, "expire");
    state.events.raiseFor(ON.expiry, active);
    index--;
  }
  plan(state, holder);
}
