// What lands on a fighter's numbers: its HP, shields, resources and stats.
import { clamp, TOLERANCE } from "../../../../core/tolerance";
import { ON } from "../rules/choices";
import { OUTCOME } from "../rules/hit-rule";
import { READS } from "../rules/names";
import type { Effect } from "../rules/records";
import { HP_STAT } from "../rules/stats";
import { dealtBy, hasLanded, isInvulnerable } from "./effects";
import { NO_ROLL, type Impact, type TriggerEvent } from "./events";
import { Modifier, type ActiveStatus, type Fighter, type Shield } from "./fighter";
import { remove } from "./lists";
import type { FightState } from "./state";
import { followSpeed } from "./tempo";

/** The oldest shield goes first. */
function absorb({ listener }: FightState, impact: Impact): void {
  const { shields } = impact.target;
  let left = impact.dealt;
  for (let shield = shields[0]; shield && left > 0; shield = shields[0]) {
    const taken = Math.min(shield.left, left);
    shield.left -= taken;
    left -= taken;
    listener.absorbed?.(shield, taken);
    if (shield.left <= 0) remove(shields, shield);
  }
  impact.absorbed = impact.dealt - left;
}

/** Of a blow that leaves its target no HP. */
function fell(state: FightState, impact: Impact, before: number): void {
  const { by, target, dealt, absorbed } = impact;
  target.hp = Math.min(target.hp, 0);
  impact.overkill = Math.max(0, dealt - absorbed - Math.max(before, 0));
  // Taking the overkill from a huge hit would round away what it dealt.
  if (impact.overkill > 0) impact.dealt = absorbed + Math.max(before, 0);
  if (before <= 0) return;
  target.killer = by.caster;
  target.killedWith = by;
  target.killingBlow = dealt;
  state.lineup.fall(target);
  state.dying.push(target);
}

const [HIT_BIT, STRUCK_BIT, CRIT_BIT] = [1 << ON.hit, 1 << ON.struck, 1 << ON.crit];

function raiseHit({ events }: FightState, impact: Impact): void {
  const { by, target } = impact;
  const { caster, skill } = by;
  const ofCaster = skill === undefined ? caster.triggerMask : caster.triggerMask | skill.triggerMask;
  if (ofCaster & HIT_BIT) noteDamage(events.add(ON.hit, caster, target, by), impact);
  if (target.triggerMask & STRUCK_BIT) noteDamage(events.add(ON.struck, target, caster, undefined), impact);
  if (ofCaster & CRIT_BIT && impact.outcome === OUTCOME.crit)
    noteDamage(events.add(ON.crit, caster, target, by), impact);
}

function noteDamage(event: TriggerEvent, impact: Impact): void {
  event.damage = dealtBy(impact);
  event.stopsCasts = impact.stopsCasts;
}

function avoid({ listener, events }: FightState, impact: Impact): void {
  const { caster, target, outcome, stopsCasts } = impact;
  listener.avoided?.(impact);
  if (outcome !== OUTCOME.miss) events.raise(ON.dodge, target, caster, undefined, 0, stopsCasts);
}

export function landDamage(state: FightState, impact: Impact): void {
  if (!hasLanded(impact)) return avoid(state, impact);
  const { target } = impact;
  const before = target.hp;
  impact.dealt = isInvulnerable(target) ? 0 : impact.amount;
  impact.absorbed = impact.overkill = 0;
  if (target.shields.length > 0) absorb(state, impact);
  if (!target.isSpared) target.hp = before - (impact.dealt - impact.absorbed);
  if (target.hp <= target.maxHp * TOLERANCE && target.isMortal) fell(state, impact, before);
  state.listener.damaged?.(impact);
  if (state.hearsHits && impact.outcome !== NO_ROLL) raiseHit(state, impact);
}

/** What makes up for overkill in the same instant counts as wasted, like what passes the most HP. */
export function landHeal(state: FightState, impact: Impact): void {
  const { target, amount } = impact;
  const before = target.hpShown;
  target.hp = Math.min(target.hp + amount, target.maxHp);
  const healed = target.hpShown - before;
  if (before === 0 && healed > 0) state.lineup.rise(target);
  state.listener.healed?.(impact, target.hp < target.maxHp && before > 0 ? 0 : Math.max(0, amount - healed));
}

/** A status's shield is renewed when the status is. Any other adds to what is left. */
export function landShield({ listener }: FightState, impact: Impact): void {
  const { by, target, amount, effect } = impact;
  const { caster, source } = by;
  if (!effect) return;
  const active = effect.lasts ? by.active : undefined;
  const shield = target.shields.find(
    (each) => each.effect === effect && each.caster.unit === caster.unit && each.active === active,
  );
  if (shield && active) listener.shieldLost?.(shield);
  if (shield) shield.left = active ? amount : shield.left + amount;
  else target.shields.push({ effect, caster, source, active, left: amount });
  if (active && !active.shielded.includes(target)) active.shielded = [...active.shielded, target];
  listener.shielded?.(impact);
}

export function dropShield({ listener }: FightState, { shields }: Fighter, shield: Shield): void {
  listener.shieldLost?.(shield);
  remove(shields, shield);
}

export function landResource({ listener }: FightState, impact: Impact): void {
  const { target, amount } = impact;
  const pool = target.poolOf((impact.effect as Effect).stat);
  const wanted = pool.amount + amount;
  const after = Math.max(0, Math.min(wanted, pool.most));
  pool.amount = after;
  listener.resourceChanged?.(impact, Math.abs(wanted - after));
}

/** A rise in the most HP comes with that much HP. A fall takes only what no longer fits. */
function resize(state: FightState, fighter: Fighter): void {
  const { statedMaxHp: most, emptyRise, hp: before } = fighter;
  if (most === fighter.maxHp) return;
  fighter.hp = Math.min(before + Math.max(0, most - fighter.maxHp - emptyRise), most);
  fighter.maxHp = most;
  if (before <= 0 && fighter.hp > 0) state.lineup.rise(fighter);
  state.listener.maxHpChanged?.(fighter);
}

/** Lets the most HP and the gauge follow the stats that have changed. */
export function restate(state: FightState): void {
  const { restated } = state;
  for (let index = 0; index < restated.count; index++) {
    const fighter = restated.items[index] as Fighter;
    if (fighter.isAlive && !fighter.isRising) {
      resize(state, fighter);
      if (state.hasGauge) followSpeed(state, fighter);
    }
    fighter.emptyRise = 0;
  }
  restated.count = 0;
}

function movesMostHp({ on, stat }: Modifier): boolean {
  return on.isMortal === 1 && (stat === HP_STAT || on.unit.hpFollows);
}

function noteChange(state: FightState, modifier: Modifier): void {
  modifier.on.statsChanged();
  if (state.hasGauge || movesMostHp(modifier)) state.restated.add(modifier.on);
}

/**
 * A fall in the most HP leaves the unit what still fits. If each rise then brought its HP anew, a modifier that follows
 * the fight would heal every time that it switched on. So a rise first makes room for what the falls left behind.
 */
function setLasting(state: FightState, modifier: Modifier, amount: number, stacks: number): void {
  const { on, effect } = modifier;
  const before = effect?.isWatched && movesMostHp(modifier) ? on.statedMaxHp : undefined;
  modifier.amount = amount;
  modifier.stacks = stacks;
  noteChange(state, modifier);
  if (before === undefined) return;
  const after = on.statedMaxHp;
  if (after < before) modifier.hpLeftBehind += before - clamp(on.hp, after, before);
  else {
    const empty = Math.min(after - before, modifier.hpLeftBehind);
    modifier.hpLeftBehind -= empty;
    on.emptyRise += empty;
  }
}

/** A status's modifier is renewed when the status is. Any other adds to what that effect has done so far. */
export function landModifier(state: FightState, impact: Impact): void {
  const { target: on, effect, amount } = impact;
  const { modifiers } = on;
  const active = effect?.lasts ? impact.by.active : undefined;
  if (!effect || active?.hasEnded) return;
  const stacks = effect.growsWithStacks ? (impact.by.active?.stacks ?? 1) : 1;
  let modifier: Modifier | undefined;
  for (let index = 0; index < modifiers.length; index++) {
    const each = modifiers[index] as Modifier;
    if (each.effect === effect && each.active === active) modifier = each;
  }
  if (!modifier) {
    modifier = new Modifier(on, effect, active);
    let place = modifiers.push(modifier) - 1;
    for (; place > 0 && (modifiers[place - 1]?.effect?.index ?? -1) > effect.index; place--) {
      modifiers[place] = modifiers[place - 1] as Modifier;
    }
    modifiers[place] = modifier;
    if (active) active.modifiers.push(modifier);
    if (effect.isWatched) state.watched.push(modifier);
    if (effect.isWatched && (effect.amount.reads | (effect.when?.reads ?? 0)) & READS.clock) state.watchesClock = 1;
  } else if (active && modifier.amount === amount && modifier.stacks === stacks) return;
  if (active) setLasting(state, modifier, amount, stacks);
  else {
    if (effect.mode === "more") modifier.amount = (1 + modifier.amount) * Math.max(0, 1 + amount) ** stacks - 1;
    else modifier.amount += amount * stacks;
    noteChange(state, modifier);
  }
  state.listener.modified?.(modifier, impact);
}

export function dropModifier(state: FightState, modifier: Modifier): void {
  remove(modifier.on.modifiers, modifier);
  if (modifier.effect?.isWatched) remove(state.watched, modifier);
  noteChange(state, modifier);
}

/** Works out `nextAmount`. Its caster's stats are those from when it was applied, so that a modifier cannot feed on itself. */
function foresee(modifier: Modifier): void {
  const { when, amount } = modifier.effect as Effect;
  if (modifier.context === undefined) modifier.context = (modifier.active as ActiveStatus).copyContext(modifier.on);
  const { context } = modifier;
  modifier.nextAmount = when !== undefined && when.at(context) === 0 ? 0 : amount.at(context);
}

/** For a status that has lost some of its stacks. */
export function followStacks(state: FightState, active: ActiveStatus): void {
  for (const modifier of active.modifiers) {
    const { effect, amount } = modifier;
    modifier.context = undefined;
    if (effect?.growsWithStacks) setLasting(state, modifier, amount, active.stacks);
    else {
      foresee(modifier);
      setLasting(state, modifier, modifier.nextAmount, 1);
    }
    state.listener.modified?.(modifier, undefined);
  }
}

/** Brings up to date the modifiers whose amount or condition follows the fight, all from the same state. */
export function reviewWatched(state: FightState): void {
  const { watched } = state;
  let hasChanged = false;
  for (let index = 0; index < watched.length; index++) {
    const modifier = watched[index] as Modifier;
    foresee(modifier);
    if (modifier.nextAmount !== modifier.amount) hasChanged = true;
  }
  if (hasChanged) changeWatched(state);
}

function changeWatched(state: FightState): void {
  for (const modifier of state.watched) {
    if (modifier.nextAmount === modifier.amount) continue;
    setLasting(state, modifier, modifier.nextAmount, modifier.stacks);
    state.listener.modified?.(modifier, undefined);
  }
}
