// The steps of an instant. The loops that run for every event count by index, which is measurably faster.
import { INTERVAL } from "../../../../core/fields/combat";
import { SPEED } from "../fields";
import { badInput } from "../problems";
import { ON } from "../rules/choices";
import { statIndex } from "../rules/stats";
import { beginCast, choose, queueCast } from "./casting";
import { stretched } from "./clock";
import { answer, queueStatus } from "./effects";
import { IMPACT, type Impact, type TriggerEvent } from "./events";
import type { Fighter, Side } from "./fighter";
import { landDamage, landHeal, landModifier, landResource, landShield, resize, reviewWatched } from "./landing";
import type { FightState } from "./state";
import { endStatus, expire, landDispel, landStatus, plan, queueTicks } from "./statuses";

function land(state: FightState, impact: Impact): void {
  switch (impact.kind) {
    case IMPACT.damage:
      return landDamage(state, impact);
    case IMPACT.status:
      return landStatus(state, impact);
    case IMPACT.heal:
      return landHeal(state, impact);
    case IMPACT.modify:
      return landModifier(state, impact);
    case IMPACT.shield:
      return landShield(state, impact);
    case IMPACT.dispel:
      return landDispel(state, impact);
    case IMPACT.drain:
    case IMPACT.gain:
      return landResource(state, impact);
    default:
      return impact.kind satisfies never;
  }
}

/** A proc that repeats nine times in ten passes this once in 1e45 tries. */
const LONGEST_CHAIN = 1000;
/** A chain that branches is stopped by its size, long before its length. */
const LINKS_OF_ANY_SIZE = 4;
const LARGEST_LATE_LINK = 20_000;

function endlessChain({ impacts }: FightState): Error {
  const effects = impacts.items.slice(0, impacts.count).flatMap(({ effect }) => effect ?? []);
  const feeding = effects.filter(({ isHit, kind }) =>
    kind === "damage" ? isHit : kind === "status" || kind === "custom",
  );
  const rows = new Set((feeding.length > 0 ? feeding : effects).map(({ row }) => row));
  return badInput("endlessChain", { effects: [...rows].slice(0, 3).map(({ place }) => place) });
}

/** Lands all that is queued, then all that this sets off, and so on until nothing is left. */
export function settle(state: FightState): void {
  const { impacts, events } = state;
  for (let link = 0; ; link++) {
    const { count } = impacts;
    if (count > 0 && (link > LONGEST_CHAIN || (link > LINKS_OF_ANY_SIZE && count > LARGEST_LATE_LINK))) {
      throw endlessChain(state);
    }
    impacts.order();
    for (let index = 0; index < count; index++) land(state, impacts.items[index] as Impact);
    impacts.count = 0;
    state.steps += count;
    if (state.hasFallen || state.hasRisen) state.reviewStanding();
    if (events.count === 0 && state.watched.length > 0) reviewWatched(state);
    if (state.hasResized) resize(state);
    if (state.hasRisen) state.reviewStanding();
    if (events.count === 0) return;
    for (let index = 0; index < events.count; index++) answer(state, events.items[index] as TriggerEvent);
    events.count = 0;
  }
}

export function runStatuses(state: FightState): void {
  const { fighters, clock } = state;
  const { statuses } = state.agenda;
  let isAnyEnding = false;
  for (let index = 0; index < fighters.length; index++) {
    if ((statuses[index] as number) > clock.due) continue;
    queueTicks(state, fighters[index] as Fighter);
    isAnyEnding ||= (statuses[index] as number) <= clock.due;
  }
  settle(state);
  if (!isAnyEnding) return;
  for (let index = 0; index < fighters.length; index++) {
    if ((statuses[index] as number) <= clock.due) expire(state, fighters[index] as Fighter);
  }
  settle(state);
}

export function landCasts(state: FightState): void {
  const { fighters, clock } = state;
  const { landings } = state.agenda;
  for (let index = 0; index < fighters.length; index++) {
    if ((landings[index] as number) <= clock.due) queueCast(state, fighters[index] as Fighter);
  }
  settle(state);
}

/** Everyone chooses before anyone pays. What lands at once may be what a waiting unit needs, so it looks again. */
export function decide(state: FightState): void {
  const { fighters, clock, agenda } = state;
  const { decisions, landings, waiting, choosers } = agenda;
  do {
    let count = 0;
    let isAnyInstant = false;
    agenda.isAnyWaiting = false;
    for (let index = 0; index < fighters.length; index++) {
      if ((decisions[index] as number) > clock.due && waiting[index] === 0) continue;
      if (choose(state, fighters[index] as Fighter)) choosers[count++] = index;
      else agenda.isAnyWaiting ||= waiting[index] === 1;
    }
    if (count === 0) return;
    for (let place = 0; place < count; place++) {
      const index = choosers[place] as number;
      beginCast(state, fighters[index] as Fighter);
      isAnyInstant ||= (landings[index] as number) <= clock.due;
    }
    if (state.events.count > 0 || (!isAnyInstant && state.watched.length > 0)) settle(state);
    for (let place = 0; isAnyInstant && place < count; place++) {
      const index = choosers[place] as number;
      if ((landings[index] as number) <= clock.due) queueCast(state, fighters[index] as Fighter);
    }
    if (isAnyInstant) settle(state);
  } while (agenda.isAnyWaiting);
}

/** The dead still have their statuses while their deaths set off effects. */
export function bury(state: FightState): void {
  const dying = state.fighters.filter((fighter) => fighter.isAlive && fighter.hp <= 0);
  state.hasDying = false;
  if (dying.length === 0) return;
  for (const fighter of dying) {
    const { killer, killedWith, killingBlow } = fighter;
    fighter.isAlive = false;
    state.listener.died?.(fighter);
    state.events.raise(ON.death, fighter, killer, undefined, killingBlow);
    if (killer) state.events.raise(ON.kill, killer, fighter, killedWith, killingBlow);
  }
  state.teamsLeft = 0;
  for (const side of state.sides) {
    side.members = side.allies;
    if (side.members.length > 0) state.teamsLeft++;
  }
  settle(state);
  for (const fighter of dying) {
    for (let active; (active = fighter.statuses.at(-1));) endStatus(state, active, undefined);
    fighter.casting = undefined;
    state.agenda.clear(fighter.index);
  }
  settle(state);
  if (state.hasWaves) for (const side of state.sides) if (side.members.length === 0) sendNextWave(state, side);
}

export function startPassives(state: FightState, fighter: Fighter): void {
  state.context.forCaster((state.context.target = fighter));
  for (const passive of fighter.kit.passives) queueStatus(state, passive, undefined, 1);
}

function sendNextWave(state: FightState, side: Side): void {
  const { clock, agenda } = state;
  const waiting = side.roster.filter(({ isInReserve }) => isInReserve);
  if (waiting.length === 0) return;
  side.wave = Math.min(...waiting.map(({ unit }) => unit.row.wave));
  side.members = waiting.filter(({ isInReserve }) => !isInReserve);
  for (const fighter of side.members) {
    fighter.isAlive = state.hasRisen = true;
    fighter.freeAt = clock.after(fighter.profile.stat(statIndex(INTERVAL)));
    if (fighter.skills.length > 0 && !clock.countsTurns) agenda.decisions[fighter.index] = fighter.freeAt;
    state.listener.entered?.(fighter);
  }
  state.teamsLeft++;
  state.reviewStanding();
  for (const fighter of side.members) startPassives(state, fighter);
  settle(state);
}

const SPEED_STAT = statIndex(SPEED);

/**
 * Moves the end of a stun or a silence to the right side of its holder's moment, so that n turns cost n actions even
 * if the two speeds are equal, or have changed places since.
 */
function alignControls(state: FightState, holder: Fighter, moment: number): void {
  const { now } = state.clock;
  const justAfter = moment + 0.5 / (state.fighters.length + 1);
  for (const active of holder.statuses) {
    const { status, expiry, tickAt } = active;
    if (!status.control || expiry <= now || expiry >= now + 1) continue;
    if (active.cameAfterAction) active.expiry = Math.max(expiry, justAfter);
    else if (tickAt > stretched(expiry)) active.expiry = Math.min(expiry, moment);
  }
  plan(state, holder);
}

/**
 * Gives each free unit its moment in the turn that starts now. Equal speeds share one. The dead keep their places, so
 * that a status lasts from its caster's moment in one turn to the same moment in another.
 */
export function orderTurn(state: FightState): void {
  const { fighters, clock } = state;
  const { decisions, landings } = state.agenda;
  state.steps += (fighters.length * fighters.length) >> 4;
  for (const fighter of fighters) {
    decisions[fighter.index] = Infinity;
    if (!fighter.isAlive || fighter.skills.length === 0 || fighter.freeAt > clock.due) continue;
    const speed = fighter.profile.stat(SPEED_STAT);
    let faster = 0;
    for (const other of fighters) if (other.profile.stat(SPEED_STAT) > speed) faster++;
    // A cast that takes turns lands before its caster acts again, even if the order has changed.
    const moment = clock.now + (faster + 1) / (fighters.length + 1);
    decisions[fighter.index] = fighter.casting ? Math.max(moment, landings[fighter.index] ?? 0) : moment;
    if (fighter.stuns + fighter.silences > 0) alignControls(state, fighter, moment);
  }
}
