// Which effects an event sets off.
import { isAHit, ON, ON_ALLY, ON_ENEMY } from "../rules/choices";
import type { Effect, Skill } from "../rules/records";
import { fireEach } from "./effects";
import type { Happening, TriggerEvent } from "./events";
import type { ActiveStatus, EffectContext } from "./fighter";
import type { FightState } from "./state";

/** In a status, `damage` stays that of the hit that applied it, unless the event is another hit. */
function fireOn(
  state: FightState,
  context: EffectContext,
  effects: readonly Effect[],
  { trigger, damage, stopsCasts }: Happening,
): void {
  context.stopsCasts = stopsCasts;
  if (isAHit(trigger) || context.source.kind !== "status") context.damage = damage;
  fireEach(state, context, effects);
  context.stopsCasts = 0;
}

/** Fires what the other fighters' statuses wait for in an ally or an enemy. Their other party is an enemy, if either is. */
export function overhear(state: FightState, event: Happening): void {
  const { fighters } = state;
  const { holder: party, other } = event;
  if (((state.overheard >> event.trigger) & 1) === 0) return;
  state.steps += fighters.length >> 2;
  for (const fighter of fighters) {
    const isAlly = fighter.side === party.side;
    const trigger = (isAlly ? ON_ALLY : ON_ENEMY)[event.trigger] as number;
    if (((fighter.triggerMask >> trigger) & 1) === 0 || fighter === party || !fighter.isAlive) continue;
    for (const active of fighter.statuses) {
      if (((active.triggerMask >> trigger) & 1) === 0) continue;
      const context = active.openWith(active.caster.profile);
      [context.other, context.third] = isAlly ? [other ?? party, party] : [party, other];
      fireOn(state, context, active.status.triggers.byTrigger[trigger] as Effect[], event);
      context.third = undefined;
    }
  }
}

function answerInSkill(state: FightState, context: EffectContext, event: TriggerEvent): void {
  const { trigger, holder, other } = event;
  context.open(holder.profile).other = other;
  context.target = other ?? holder;
  fireOn(state, context, (context.skill as Skill).triggers.byTrigger[trigger] as Effect[], event);
}

function answerInStatus(state: FightState, active: ActiveStatus, trigger: number): void {
  if (active.hasEnded && trigger === ON.start) return;
  fireEach(state, active.open(), active.status.triggers.byTrigger[trigger] as Effect[]);
}

/** Fires what waits for an event. */
export function answer(state: FightState, event: TriggerEvent): void {
  const { trigger, active, by } = event;
  if (active !== undefined) return answerInStatus(state, active, trigger);
  if (by !== undefined) answerInSkill(state, by, event);
  const { statuses } = event.holder;
  for (let index = 0; index < statuses.length; index++) {
    const each = statuses[index] as ActiveStatus;
    if (((each.triggerMask >> trigger) & 1) === 0) continue;
    const context = each.openWith(each.caster.profile);
    context.other = event.other;
    fireOn(state, context, each.status.triggers.byTrigger[trigger] as Effect[], event);
  }
  if (state.overheard !== 0) overhear(state, event);
}
