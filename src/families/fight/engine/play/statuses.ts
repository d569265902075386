import { PANDEMIC_SHARE } from "../../../skill/engine/dot-clock";
import { ON } from "../rules/choices";
import type { Status } from "../rules/records";
import { interrupt } from "./casting";
import type { Fighter, Held } from "./fighter";
import { dropShields } from "./health";
import type { LogEvent } from "./log";
import { dropModifier } from "./modifiers";
import type { Impact } from "./queues";
import { remove, type Stage } from "./stage";

export function plan({ agenda }: Stage, holder: Fighter): void {
  let next = Infinity;
  for (let index = 0; index < holder.held.length; index++) {
    const { tickAt, expiry } = holder.held[index] as Held;
    if (tickAt < next) next = tickAt;
    if (expiry < next) next = expiry;
  }
  agenda.statuses[holder.index] = next;
}

function logStatus({ log }: Stage, event: LogEvent, { holder, caster, status }: Held): void {
  if (!log || status.kind === "passive") return;
  log.add(event, holder, { unit: caster.name, source: status.id, stacks: holder.stacksOf(status.row) });
}

function hasActed({ agenda }: Stage, holder: Fighter): boolean {
  return agenda.decisions[holder.index] === Infinity;
}

function begin(stage: Stage, status: Status, impact: Impact, stacks: number): Held {
  const { target: holder, caster, stats, interval, duration } = impact;
  const { now } = stage.clock;
  const account = caster.ledger.of(status);
  const held: Held = {
    status,
    holder,
    caster,
    account,
    triggerMask: status.triggers.mask,
    start: now,
    interval,
    modifiers: [],
    snapshot: stats,
    damage: impact.damage,
    stacks,
    ticks: 0,
    tickAt: now + interval,
    expiry: now + duration,
    hasEnded: false,
    repeatsFor: undefined,
    repeated: NaN,
    cameAfterAction: hasActed(stage, holder),
  };
  holder.held.push(held);
  holder.triggerMask |= status.triggers.mask;
  if (account.holders++ === 0) account.heldSince = now;
  if (status.control === "stun") holder.stuns++;
  if (status.control === "silence") holder.silences++;
  if (status.control && (status.control === "stun" || holder.casting?.canBeSilenced)) interrupt(stage, holder);
  stage.cues.raiseFor(ON.start, held);
  return held;
}

export function closeAccount({ clock }: Stage, { account }: Held): void {
  if (--account.holders === 0) account.uptime += clock.now - account.heldSince;
}

export function endStatus(stage: Stage, held: Held, event: LogEvent | undefined): void {
  const { holder, status } = held;
  held.hasEnded = true;
  remove(holder.held, held);
  closeAccount(stage, held);
  if (status.control === "stun") holder.stuns--;
  if (status.control === "silence") holder.silences--;
  for (const modifier of held.modifiers) dropModifier(stage, modifier);
  if ((status.triggers.mask >> ON.start) & 1) {
    for (const fighter of stage.fighters) if (fighter.shields.length > 0) dropShields(fighter, held);
  }
  if (event) logStatus(stage, event, held);
}

/** The tick clock runs on, as a skill row's does. */
function renew(stage: Stage, held: Held, impact: Impact): void {
  const { now } = stage.clock;
  const { duration } = impact;
  const { reapply } = held.status;
  if (reapply === "stack") held.stacks = Math.min(held.stacks + impact.amount, impact.mostStacks);
  if (reapply === "extend") held.expiry += duration;
  else if (reapply !== "pandemic") held.expiry = now + duration;
  else held.expiry = now + duration + Math.min(held.expiry - now, PANDEMIC_SHARE * duration);
  if (reapply === "stack" || held.snapshot !== impact.stats) held.repeatsFor = undefined;
  if (reapply !== "extend") held.cameAfterAction = hasActed(stage, held.holder);
  held.snapshot = impact.stats;
  held.damage = impact.damage;
  stage.cues.raiseFor(ON.start, held);
}

/** More at once could only be a slip, and would take for ever. */
const MOST_AT_ONCE = 1000;

/** Each caster's status is its own. With `independent`, at the limit, a new one replaces the oldest. */
export function landStatus(stage: Stage, impact: Impact): void {
  const { status, target: holder, caster, mostStacks } = impact;
  if (!status) return;
  const stacks = Math.min(impact.amount, mostStacks);
  let held: Held | undefined;
  if (status.reapply === "independent") {
    for (let left = Math.min(stacks, MOST_AT_ONCE); left > 0; left--) {
      const own =
        mostStacks < Infinity ? holder.held.filter((each) => each.status === status && each.caster === caster) : [];
      if (own[0] && own.length >= mostStacks) endStatus(stage, own[0], undefined);
      held = begin(stage, status, impact, 1);
    }
  } else {
    for (let index = 0; index < holder.held.length; index++) {
      const each = holder.held[index] as Held;
      if (each.status === status && each.caster === caster) held = each;
    }
    if (held && status.reapply === "ignore") return;
    if (held) renew(stage, held, impact);
    else held = begin(stage, status, impact, status.reapply === "stack" ? stacks : 1);
  }
  stage.steps += holder.held.length;
  plan(stage, holder);
  if (!held || status.kind === "passive") return;
  held.account.casts++;
  logStatus(stage, "apply", held);
}

/** Removes the status that it names, or else what the caster's enemies applied and is not permanent, oldest first. */
export function landDispel(stage: Stage, { caster, target, effect, amount }: Impact): void {
  const named = effect?.status;
  const removable = target.held.filter((held) =>
    named ? held.status === named : held.caster.side !== caster.side && held.expiry < Infinity,
  );
  for (const held of removable.slice(0, Math.ceil(amount))) endStatus(stage, held, "dispel");
  plan(stage, target);
}

export function expire(stage: Stage, holder: Fighter): void {
  for (let index = 0; index < holder.held.length; index++) {
    const held = holder.held[index];
    if (!held || held.expiry > stage.clock.due) continue;
    endStatus(stage, held, "expire");
    stage.cues.raiseFor(ON.expiry, held);
    index--;
  }
  plan(stage, holder);
}
