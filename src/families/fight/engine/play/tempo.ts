// What moves the time at which a skill is ready or a unit acts.
import { INTERVAL } from "../../../../core/fields/combat";
import { SHORTEST_TIME } from "../../../../core/fields/field";
import { GAUGE_LENGTH, HASTE, SPEED } from "../fields";
import type { Effect } from "../rules/records";
import { statIndex } from "../rules/stats";
import type { Impact } from "./events";
import type { Fighter } from "./fighter";
import type { FightState } from "./state";

const [INTERVAL_STAT, HASTE_STAT, SPEED_STAT] = [statIndex(INTERVAL), statIndex(HASTE), statIndex(SPEED)];
/** A unit slowed to nothing keeps its place on the gauge, and waits longer than any fight lasts. */
const LEAST_SPEED = 1e-6;

function waitOnGauge({ profile }: Fighter): number {
  return Math.max(GAUGE_LENGTH / Math.max(profile.stat(SPEED_STAT), LEAST_SPEED), SHORTEST_TIME);
}

function intervalOf({ profile }: Fighter): number {
  return Math.max(profile.stat(INTERVAL_STAT) / (1 + profile.stat(HASTE_STAT)), SHORTEST_TIME);
}

/** Makes it wait as it does between two actions. */
export function startWaiting({ agenda, clock, hasGauge }: FightState, fighter: Fighter): void {
  fighter.wait = hasGauge ? waitOnGauge(fighter) : intervalOf(fighter);
  if (hasGauge) return agenda.actions.set(fighter, clock.now + fighter.wait);
  fighter.freeAt = clock.after(fighter.wait);
  if (fighter.skills.length > 0 && !clock.countsTurns) agenda.decisions.set(fighter, fighter.freeAt);
}

/** Under the gauge, a change of speed keeps the share of the wait that is left. */
export function followSpeed({ agenda: { actions }, clock: { now } }: FightState, fighter: Fighter): void {
  const wait = waitOnGauge(fighter);
  if (wait !== fighter.wait) actions.set(fighter, now + (Math.max(0, actions.of(fighter) - now) * wait) / fighter.wait);
  fighter.wait = wait;
}

/** A cast that is under way still takes its time. */
function advanceInSeconds({ agenda, clock }: FightState, fighter: Fighter, share: number): void {
  const { casting } = fighter;
  const landsAt = casting ? casting.startedAt + casting.price.cast + (casting.price.hits - 1) * casting.price.gap : 0;
  const moved = Math.max(fighter.freeAt, clock.now) - share * (fighter.wait || intervalOf(fighter));
  fighter.freeAt = Math.max(moved, clock.now, landsAt);
  agenda.setWaiting(fighter, 0);
  agenda.decisions.set(fighter, fighter.freeAt);
}

/** By whole turns. An action that is brought into the present turn comes at once. */
function advanceInTurns({ agenda, clock }: FightState, fighter: Fighter, share: number): void {
  const [turns, thisTurn] = [Math.round(Math.abs(share)) * Math.sign(share), clock.after(0)];
  if (turns === 0 || (turns > 0 && fighter.casting)) return;
  const isStillToAct = agenda.decisions.of(fighter) < Infinity || fighter.isWaiting;
  const actsIn = isStillToAct || clock.now === thisTurn ? thisTurn : thisTurn + 1;
  fighter.freeAt = Math.max(Math.max(fighter.freeAt, actsIn) - turns, thisTurn);
  agenda.setWaiting(fighter, 0);
  agenda.decisions.set(fighter, fighter.freeAt === thisTurn ? clock.now : Infinity);
}

export function landAdvance(state: FightState, impact: Impact): void {
  const { target, amount, effect, by } = impact;
  const { actions } = state.agenda;
  state.loops.noteRepeat(by.skill?.row, effect?.row);
  if (state.hasGauge) actions.set(target, Math.max(state.clock.now, actions.of(target) - amount * target.wait));
  else if (target.skills.length === 0) return;
  else if (state.clock.countsTurns) advanceInTurns(state, target, amount);
  else advanceInSeconds(state, target, amount);
  state.listener.advanced?.(impact);
}

/** What passes the end of one charge's wait goes to the next. With no skill named, it is all that have a cooldown. */
export function landCooldown({ agenda, listener }: FightState, impact: Impact): void {
  const { target, amount } = impact;
  const [{ skills }, { clock }] = [impact.effect as Effect, target];
  const [now, change] = [clock.after(0), clock.countsTurns ? Math.round(amount) : amount];
  for (const own of target.skills) {
    if (!(skills.length > 0 ? skills.includes(own.skill.row) : own.skill.hasCooldown)) continue;
    const left = Math.max(0, own.fullAt - now);
    const moved = Math.max(change, -left);
    if (moved === 0) continue;
    own.fullAt = now + left + moved;
    own.readyAt = own.fullAt - own.reserve;
    listener.cooldownChanged?.(impact, own, moved);
  }
  if (!clock.countsTurns && target.skills.length > 0 && target.freeAt <= clock.due && !target.casting) {
    agenda.setWaiting(target, 1);
  }
}
