// How fighters come into a fight and go out of it: summons, waves, revival and leaving.
import { MOST_FIGHTERS } from "../fields";
import { ON } from "../rules/choices";
import type { Effect } from "../rules/records";
import type { Row } from "../rules/row";
import { stopCasting } from "./casting";
import { fireAt, fireEach, queueStatus } from "./effects";
import type { Impact } from "./events";
import type { Fighter, Side } from "./fighter";
import { dropShield } from "./landing";
import type { FightState } from "./state";
import { beginAgain, endStatus, plan } from "./statuses";
import { startWaiting } from "./tempo";
import { overhear } from "./triggers";

export function startPassives(state: FightState, fighter: Fighter): void {
  const { passives } = fighter.kit;
  if (passives.length === 0) return;
  const context = fighter.context.open(fighter.profile);
  for (const passive of passives) queueStatus(state, context, passive, undefined, 1);
}

function enter(state: FightState, fighter: Fighter): void {
  fighter.isAlive = 1;
  fighter.isOutside = false;
  state.lineup.join(fighter);
  startWaiting(state, fighter);
  state.events.raiseArrival(fighter);
}

/** A lasting modifier of all allies or all enemies also reaches one who comes later. */
function joinAuras(state: FightState, newcomer: Fighter): void {
  state.steps += state.fighters.length;
  for (const { statuses } of state.fighters) {
    for (const active of statuses) {
      for (const effect of active.status.lasting) {
        const isForIt = (effect.aim.side === "allies") === (active.caster.side === newcomer.side);
        if (!effect.isAura || !isForIt || active.modifiers.some(({ on }) => on === newcomer)) continue;
        fireAt(state, active.openWith(active.snapshot), effect, newcomer);
      }
    }
  }
}

/** Queues what follows from an entry or a revival. What a passive did once at the start is not done again. */
export function arrive(state: FightState, fighter: Fighter): void {
  if (fighter.isRising) {
    fighter.isRising = false;
    state.restated.add(fighter);
    for (const active of fighter.statuses.slice(0, fighter.kept.length)) {
      fireEach(state, active.openWith(active.snapshot), active.status.lasting);
    }
  } else {
    startPassives(state, fighter);
    overhear(state, { trigger: ON.start, holder: fighter, other: undefined, damage: 0, stopsCasts: 0 });
  }
  joinAuras(state, fighter);
}

export function landSummon(state: FightState, impact: Impact): void {
  const { fighters, barracks, loops } = state;
  const [{ caster }, effect] = [impact, impact.effect as Effect];
  const [row, hasPlace] = [effect.unit as Row, (fighter: Fighter): boolean => fighters[fighter.index] === fighter];
  for (let left = impact.amount; left > 0; left--) {
    loops.noteSummon(caster.unit.row, effect, row);
    const fighter = barracks.summon(row, caster.unit.team, (each) => hasPlace(each) && !each.isOutside);
    if (!hasPlace(fighter)) {
      if (fighters.length >= MOST_FIGHTERS) throw loops.tooManySummons(row, effect);
      fighter.index = fighters.push(fighter) - 1;
    }
    if (state.hasGauge) fighter.clock.moveTo(0);
    fighter.reset(state.overheard);
    fighter.leavesAt = fighter.clock.now + impact.duration;
    plan(state, fighter);
    enter(state, fighter);
    state.listener.entered?.(fighter, impact);
  }
}

/** Ends all that a fighter has and does. */
export function clearAway(state: FightState, fighter: Fighter): void {
  const { statuses, shields } = fighter;
  if (state.mayRevive) {
    fighter.kept = statuses.filter(({ caster, expiry }) => caster === fighter && expiry === Infinity);
  }
  while (statuses.length > 0) endStatus(state, statuses[statuses.length - 1] as (typeof statuses)[0], undefined);
  for (let shield; (shield = shields[0]);) dropShield(state, fighter, shield);
  stopCasting(fighter);
  state.agenda.clear(fighter);
  fighter.isCleared = true;
}

/** A summon leaves without dying, so it sets nothing off. */
export function dismiss(state: FightState, fighter: Fighter): void {
  fighter.isAlive = 0;
  fighter.isOutside = true;
  fighter.hp = 0;
  state.lineup.fall(fighter);
  state.lineup.leave(fighter);
  state.listener.left?.(fighter);
  clearAway(state, fighter);
}

/** It keeps its cooldowns and resources, and the permanent statuses that it gave itself. */
export function landRevival(state: FightState, impact: Impact): void {
  const { target, amount, effect } = impact;
  if (!target.isDead) return;
  state.loops.noteRepeat(effect?.row, target.unit.row);
  if (!target.isCleared) clearAway(state, target);
  target.isCleared = false;
  target.isRising = true;
  target.hp = Math.min(amount, target.maxHp);
  enter(state, target);
  state.listener.revived?.(impact, amount - target.hp);
  for (const active of target.kept) beginAgain(state, active);
  plan(state, target);
}

/** For a team that has no one left. Its summons that cannot die go with the rest. */
export function sendNextWave(state: FightState, side: Side): void {
  for (let summon; (summon = side.members[0]);) dismiss(state, summon);
  if (side.wave === side.lastWave) return;
  let wave = Infinity;
  for (const { isOutside, unit } of side.roster) if (isOutside && unit.row.wave < wave) wave = unit.row.wave;
  side.wave = wave;
  for (const fighter of side.roster) {
    if (fighter.unit.row.wave !== wave) continue;
    enter(state, fighter);
    state.listener.entered?.(fighter, undefined);
  }
}
