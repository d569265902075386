// The steps of an instant. The loops that run for every event count by index, which is measurably faster.
import { ON } from "../rules/choices";
import { NONE_DUE, type Group } from "./agenda";
import { beginCast, queueCast } from "./casting";
import { choose } from "./choosing";
import type { Fighter, SkillState } from "./fighter";
import { compareEquals } from "./lineup";
import { clearAway, dismiss, sendNextWave } from "./lives";
import type { Pool } from "./pools";
import { settle } from "./settle";
import type { FightState } from "./state";
import { expire, queueTicks } from "./statuses";

/** Says whether one of their statuses is also due to end. */
export function runTicks(state: FightState, { items, count }: Group): boolean {
  let isAnyEnding = false;
  for (let index = 0; index < count; index++) isAnyEnding = queueTicks(state, items[index] as Fighter) || isAnyEnding;
  if (state.impacts.count > 0 || state.hasGauge) settle(state);
  return isAnyEnding;
}

export function runExpiries(state: FightState, { items, count }: Group): void {
  for (let index = 0; index < count; index++) {
    const fighter = items[index] as Fighter;
    if (fighter.leavesAt <= fighter.clock.due && fighter.isStanding) dismiss(state, fighter);
    else expire(state, fighter);
  }
  settle(state);
}

export function landCasts(state: FightState, { items, count }: Group): void {
  const { landings } = state.agenda;
  for (let index = 0; index < count; index++) {
    const fighter = items[index] as Fighter;
    if (!fighter.casting || landings.of(fighter) > fighter.clock.due) continue;
    landings.set(fighter, Infinity);
    queueCast(state, fighter.casting);
  }
  settle(state);
}

/** Skills that take no turn go first. Everyone then chooses again, so that no one acts sooner for having none. */
function keepFreeChoices({ agenda, choices }: FightState, count: number): number {
  let kept = 0;
  for (const own of choices.slice(0, count)) {
    (own.caster.resources[own.skill.resource] as Pool).promised = 0;
    agenda.setWaiting(own.caster, 1);
    if (own.skill.isFree) choices[kept++] = own;
  }
  return kept;
}

/** Everyone chooses before anyone pays. Says whether anyone cast. */
function castOnce(state: FightState, { items, count }: Group): boolean {
  const { choices } = state;
  let chosen = 0;
  let isAnyFree = false;
  for (let index = 0; index < count; index++) {
    const choice = choose(state, items[index] as Fighter);
    if (choice === undefined) continue;
    choices[chosen++] = choice;
    if (choice.skill.isFree) isAnyFree = true;
  }
  if (chosen === 0) return false;
  if (isAnyFree) chosen = keepFreeChoices(state, chosen);
  let isAnyInstant = false;
  for (let index = 0; index < chosen; index++)
    isAnyInstant = beginCast(state, choices[index] as SkillState) || isAnyInstant;
  if (state.events.count > 0 || (!isAnyInstant && state.watched.length > 0)) settle(state);
  if (!isAnyInstant) return true;
  for (let index = 0; index < chosen; index++) {
    const own = choices[index] as SkillState;
    if (own.hitsLeft > 0 && own.price.cast === 0) queueCast(state, own);
  }
  settle(state);
  return true;
}

/** The dead still have their statuses while their deaths set off effects, one of which may revive them. */
function bury(state: FightState): void {
  const { lineup, events } = state;
  const { dying } = state;
  const dead: Fighter[] = [];
  if (dying.length > 1) dying.sort((a, b) => b.index - a.index);
  for (let fighter; (fighter = dying.pop());) {
    if (!fighter.isAlive || fighter.hp > 0) continue;
    const { killer, killedWith, killingBlow } = fighter;
    dead.push(fighter);
    fighter.isAlive = 0;
    lineup.leave(fighter);
    state.listener.died?.(fighter);
    events.raise(ON.death, fighter, killer, undefined, killingBlow, 0);
    if (killer) events.raise(ON.kill, killer, fighter, killedWith, killingBlow, 0);
  }
  settle(state);
  for (const fighter of dead) {
    if (fighter.isAlive) continue;
    clearAway(state, fighter);
    fighter.isOutside = fighter.isSummon;
  }
  for (let side; (side = lineup.beaten.shift());) if (side.upholders === 0) sendNextWave(state, side);
  settle(state);
}

/** Says whether the fight goes on. */
export function buryAll(state: FightState): boolean {
  while (state.hasLosses) bury(state);
  return state.lineup.teamsLeft > 1;
}

/** By position, and between teams by a lot that is drawn each time. */
export function inOrder(group: Group): Fighter[] {
  const fighters = group.toArray();
  if (fighters.length < 2) return fighters;
  const gap = (a: Fighter, b: Fighter): number =>
    a.unit.position === b.unit.position ? 0 : a.unit.position - b.unit.position;
  fighters.sort((a, b) => gap(a, b) || compareEquals(a, b));
  const isTiedWithRival = (fighter: Fighter, index: number): boolean => {
    const next = fighters[index + 1];
    return next !== undefined && next.side !== fighter.side && gap(fighter, next) === 0;
  };
  if (!fighters.some(isTiedWithRival)) return fighters;
  for (const side of new Set(fighters.map(({ side }) => side))) side.drawLot();
  return fighters.sort((a, b) => gap(a, b) || a.side.lot - b.side.lot);
}

/** What lands at once may be what a waiting unit needs, so it looks again. */
export function decideTogether(state: FightState, group: Group): void {
  const { agenda, due } = state;
  let choosers = group;
  while (castOnce(state, choosers) && agenda.waiting > 0) {
    state.steps += agenda.waiting >> 2;
    choosers = agenda.collectChoosers(NONE_DUE, due);
  }
}

function decideInOrder(state: FightState, group: Group): void {
  const { agenda, clock, due } = state;
  const isFree = (fighter: Fighter): boolean => fighter.isWaiting === 1 || agenda.decisions.of(fighter) <= clock.due;
  for (let choosers = group, hasCast = true; hasCast; choosers = agenda.collectChoosers(NONE_DUE, due)) {
    hasCast = false;
    for (const fighter of inOrder(choosers)) {
      for (
        let mayCast = isFree(fighter);
        mayCast && castOnce(state, due.only(fighter));
        mayCast = fighter.isWaiting === 1
      ) {
        hasCast = true;
        if (!buryAll(state)) return;
      }
    }
  }
}

/** The deaths of an instant. What they set off may let a waiting unit cast. */
export function endInstant(state: FightState, mayCast: boolean): void {
  const { agenda, clock, due } = state;
  while (state.hasLosses) {
    if (!buryAll(state) || !mayCast) return;
    decideTogether(state, agenda.collectChoosers(state.hasGauge ? NONE_DUE : clock, due));
  }
}

/** In seconds or turns. Each step is worked out for all units from the same state before any of it lands. */
export function playInstant(state: FightState, mayCast: boolean): void {
  const { agenda, clock, due } = state;
  if (agenda.statuses.earliest <= clock.due && runTicks(state, agenda.statuses.collect(clock, due))) {
    runExpiries(state, agenda.statuses.collect(clock, due));
  }
  if (state.actsInOrder) return playInOrder(state, mayCast);
  if (agenda.landings.earliest <= clock.due) landCasts(state, agenda.landings.collect(clock, due));
  if (mayCast && (agenda.decisions.earliest <= clock.due || agenda.waiting > 0)) {
    decideTogether(state, agenda.collectChoosers(clock, due));
  }
  if (state.hasLosses) endInstant(state, mayCast);
}

function playInOrder(state: FightState, mayCast: boolean): void {
  const { agenda, clock, due } = state;
  if (!buryAll(state)) return;
  for (const fighter of inOrder(agenda.landings.collect(clock, due))) {
    landCasts(state, due.only(fighter));
    if (!buryAll(state)) return;
  }
  if (mayCast) decideInOrder(state, agenda.collectChoosers(clock, due));
}
