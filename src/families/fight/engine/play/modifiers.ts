import { clamp } from "../../../../core/tolerance";
import { READS } from "../rules/names";
import { HP_STAT } from "../rules/stats";
import type { Modifier } from "./fighter";
import { creditOf } from "./health";
import type { Impact } from "./queues";
import { remove, type Stage } from "./stage";

function movesMostHp({ on, stat }: Modifier): boolean {
  return stat === HP_STAT || on.unit.hpFollows;
}

function noteChange(stage: Stage, modifier: Modifier): void {
  modifier.on.statsChanged();
  if (movesMostHp(modifier)) stage.hasResized = true;
}

/**
 * A fall in the most HP leaves the unit what still fits. If each rise then brought its HP anew, a modifier that follows
 * the fight would heal every time that it switched on. So a rise first makes room for what the falls left behind.
 */
function switchMostHp(modifier: Modifier, amount: number, stacks: number): void {
  const { on } = modifier;
  const before = on.statedMaxHp;
  [modifier.amount, modifier.stacks] = [amount, stacks];
  on.statsChanged();
  const after = on.statedMaxHp;
  if (after < before) modifier.hpLeftBehind += before - clamp(on.hp, after, before);
  else {
    const empty = Math.min(after - before, modifier.hpLeftBehind);
    modifier.hpLeftBehind -= empty;
    on.emptyRise += empty;
  }
}

function setLasting(modifier: Modifier, amount: number, stacks: number): void {
  const { effect, on } = modifier;
  if (movesMostHp(modifier) && effect?.isWatched && on.unit.isMortal) return switchMostHp(modifier, amount, stacks);
  modifier.amount = amount;
  modifier.stacks = stacks;
}

function insert(modifiers: Modifier[], modifier: Modifier, index: number): void {
  let place = modifiers.push(modifier) - 1;
  for (; place > 0 && (modifiers[place - 1]?.effect?.index ?? -1) > index; place--) {
    modifiers[place] = modifiers[place - 1] as Modifier;
  }
  modifiers[place] = modifier;
}

/** A status's modifier is renewed when the status is. Any other adds to what that effect has done so far. */
export function landModifier(stage: Stage, impact: Impact): void {
  const { target: on, effect, amount } = impact;
  const held = effect?.lasts ? impact.held : undefined;
  if (!effect || held?.hasEnded) return;
  const { stat, mode } = effect;
  const stacks = effect.growsWithStacks ? (impact.held?.stacks ?? 1) : 1;
  let modifier: Modifier | undefined;
  for (const each of on.modifiers) if (each.effect === effect && each.held === held) modifier = each;
  if (!modifier) {
    modifier = { stat, mode, amount: 0, stacks: 1, effect, on, held, hpLeftBehind: 0 };
    insert(on.modifiers, modifier, effect.index);
    held?.modifiers.push(modifier);
    if (effect.isWatched) stage.watched.push(modifier);
    if (effect.isWatched && (effect.amount.reads | (effect.when?.reads ?? 0)) & READS.clock) stage.watchesClock = true;
  } else if (held && modifier.amount === amount && modifier.stacks === stacks) return;
  if (held) setLasting(modifier, amount, stacks);
  else if (mode === "more") modifier.amount = (1 + modifier.amount) * Math.max(0, 1 + amount) ** stacks - 1;
  else modifier.amount += amount * stacks;
  noteChange(stage, modifier);
  stage.log?.add("modify", on, { ...creditOf(impact), amount });
}

export function dropModifier(stage: Stage, modifier: Modifier): void {
  remove(modifier.on.modifiers, modifier);
  if (modifier.effect?.isWatched) remove(stage.watched, modifier);
  noteChange(stage, modifier);
}

/** Its caster's stats are those from when it was applied, so that a modifier cannot feed on itself. */
function amountNow({ scene }: Stage, { held, effect, on }: Modifier): number {
  if (!held || !effect) return 0;
  scene.forStatus(held, true);
  scene.target = on;
  return effect.when?.at(scene) === 0 ? 0 : effect.amount.at(scene);
}

/** Brings up to date the modifiers whose amount or condition follows the fight, all from the same state. */
export function reviewWatched(stage: Stage): void {
  let changes: [Modifier, number][] | undefined;
  for (let index = 0; index < stage.watched.length; index++) {
    const modifier = stage.watched[index] as Modifier;
    const amount = amountNow(stage, modifier);
    if (amount !== modifier.amount) (changes ??= []).push([modifier, amount]);
  }
  if (changes) changeWatched(stage, changes);
}

function changeWatched(stage: Stage, changes: readonly (readonly [Modifier, number])[]): void {
  for (const [modifier, amount] of changes) {
    const { on, held, effect } = modifier;
    setLasting(modifier, amount, modifier.stacks);
    noteChange(stage, modifier);
    stage.log?.add("modify", on, { unit: held?.caster.name, source: held?.status.id, effect: effect?.row.id, amount });
  }
}
