import { reapplied } from "../../../damage/engine/reapply";
import { ON } from "../rules/choices";
import { READS } from "../rules/names";
import type { Effect, Status } from "../rules/records";
import { interrupt } from "./casting";
import { fireEach } from "./effects";
import type { Impact } from "./events";
import { remove, type ActiveStatus, type Fighter } from "./fighter";
import { dropModifier, dropShields } from "./landing";
import type { FightState } from "./state";

// The life of a status: it lands, is renewed, ticks, and expires or is dispelled.

export function plan({ agenda }: FightState, holder: Fighter): void {
  let next = Infinity;
  for (let index = 0; index < holder.statuses.length; index++) {
    const { tickAt, expiry } = holder.statuses[index] as ActiveStatus;
    if (tickAt < next) next = tickAt;
    if (expiry < next) next = expiry;
  }
  agenda.statuses[holder.index] = next;
}

function hasActed({ agenda }: FightState, holder: Fighter): boolean {
  return agenda.decisions[holder.index] === Infinity;
}

function begin(state: FightState, status: Status, impact: Impact, stacks: number): ActiveStatus {
  const { target: holder, caster, interval } = impact;
  const { now } = state.clock;
  const active: ActiveStatus = {
    status,
    holder,
    caster,
    triggerMask: status.triggers.mask,
    start: now,
    interval,
    modifiers: [],
    snapshot: impact.stats,
    damage: impact.damage,
    stacks,
    ticks: 0,
    tickAt: now + interval,
    expiry: now + impact.duration,
    hasEnded: false,
    repeatsFor: undefined,
    repeated: NaN,
    cameAfterAction: hasActed(state, holder),
  };
  holder.statuses.push(active);
  holder.triggerMask |= status.triggers.mask;
  if (status.control === "stun") holder.stuns++;
  if (status.control === "silence") holder.silences++;
  state.listener.statusBegan?.(active);
  if (status.control && (status.control === "stun" || holder.casting?.canBeSilenced)) interrupt(state, holder);
  state.events.raiseFor(ON.start, active);
  return active;
}

/** The tick clock runs on, as a skill row's does. */
function renew(state: FightState, active: ActiveStatus, impact: Impact): boolean {
  const { status, stacks, holder } = active;
  if (!reapplied(active, status.reapply, state.clock.now, impact, impact.amount)) return false;
  if (active.stacks !== stacks || active.snapshot !== impact.stats) active.repeatsFor = undefined;
  if (status.reapply !== "extend") active.cameAfterAction = hasActed(state, holder);
  active.snapshot = impact.stats;
  active.damage = impact.damage;
  state.events.raiseFor(ON.start, active);
  return true;
}

/** More at once could only be a slip, and would take for ever. */
const MOST_AT_ONCE = 1000;

/** Each caster's status is its own. With `independent`, at the limit, a new one replaces the oldest. */
export function landStatus(state: FightState, impact: Impact): void {
  const { status, target: holder, caster, mostStacks } = impact;
  if (!status) return;
  const stacks = Math.min(impact.amount, mostStacks);
  let active: ActiveStatus | undefined;
  if (status.reapply === "independent") {
    for (let left = Math.min(stacks, MOST_AT_ONCE); left > 0; left--) {
      const own =
        mostStacks < Infinity ? holder.statuses.filter((each) => each.status === status && each.caster === caster) : [];
      if (own[0] && own.length >= mostStacks) endStatus(state, own[0], undefined);
      active = begin(state, status, impact, 1);
    }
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
function isRepeatable({ status }: ActiveStatus, effects: readonly Effect[]): boolean {
  const effect = effects[0];
  if (!effect || effects.length > 1 || status.isLive) return false;
  if (effect.aim.side !== "holder" || effect.when || effect.chance || effect.icd || effect.isHit) return false;
  return effect.hit ? effect.hit.isSteady : effect.kind === "heal" && (effect.amount.reads & ~READS.targetStats) === 0;
}

function queueTick(state: FightState, active: ActiveStatus): void {
  const { impacts } = state;
  const { status, holder } = active;
  const effects = status.triggers.byTrigger[ON.tick] as Effect[];
  if (active.repeatsFor === holder.profile) return impacts.repeat(active, effects[0] as Effect);
  state.context.forStatus(active, !status.isLive);
  fireEach(state, effects);
  if (state.listener.readsSteps || !impacts.latest || !isRepeatable(active, effects)) return;
  active.repeatsFor = holder.profile;
  active.repeated = impacts.latest.amount;
}

export function queueTicks(state: FightState, holder: Fighter): void {
  let next = Infinity;
  state.steps += holder.statuses.length;
  for (let index = 0; index < holder.statuses.length; index++) {
    const active = holder.statuses[index] as ActiveStatus;
    if (active.tickAt <= state.clock.due) {
      active.tickAt = active.start + (++active.ticks + 1) * active.interval;
      state.listener.ticked?.(active);
      queueTick(state, active);
    }
    if (active.tickAt < next) next = active.tickAt;
    if (active.expiry < next) next = active.expiry;
  }
  state.agenda.statuses[holder.index] = next;
}

export function endStatus(state: FightState, active: ActiveStatus, how: "expire" | "dispel" | undefined): void {
  const { holder, status } = active;
  active.hasEnded = true;
  remove(holder.statuses, active);
  if (status.control === "stun") holder.stuns--;
  if (status.control === "silence") holder.silences--;
  for (const modifier of active.modifiers) dropModifier(state, modifier);
  if ((active.triggerMask >> ON.start) & 1) {
    for (const fighter of state.fighters) if (fighter.shields.length > 0) dropShields(state, fighter, active);
  }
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

export function expire(state: FightState, holder: Fighter): void {
  for (let index = 0; index < holder.statuses.length; index++) {
    const active = holder.statuses[index];
    if (!active || active.expiry > state.clock.due) continue;
    endStatus(state, active, "expire");
    state.events.raiseFor(ON.expiry, active);
    index--;
  }
  plan(state, holder);
}
