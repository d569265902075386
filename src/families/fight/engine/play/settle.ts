import { landCast, queuePendingCasts } from "./casting";
import { ARRIVAL, IMPACT, type Impact, type TriggerEvent } from "./events";
import { landDamage, landHeal, landModifier, landResource, landShield, restate, reviewWatched } from "./landing";
import { arrive, landRevival, landSummon } from "./lives";
import { LINKS_OF_ANY_SIZE } from "./loops";
import type { FightState } from "./state";
import { landDispel, landSpending, landStatus } from "./statuses";
import { landAdvance, landCooldown } from "./tempo";
import { answer } from "./triggers";

function land(state: FightState, impact: Impact): void {
  const { kind } = impact;
  if (kind === IMPACT.damage) return landDamage(state, impact);
  if (kind === IMPACT.revive) return landRevival(state, impact);
  if (kind === IMPACT.summon) return landSummon(state, impact);
  if (kind === IMPACT.cast) return landCast(state, impact);
  // Help for the dead is queued in case that they are revived first.
  if (!impact.target.isAlive) return;
  switch (kind) {
    case IMPACT.status:
    case IMPACT.ward:
      return landStatus(state, impact);
    case IMPACT.heal:
      return landHeal(state, impact);
    case IMPACT.modify:
      return landModifier(state, impact);
    case IMPACT.drain:
    case IMPACT.gain:
      return landResource(state, impact);
    case IMPACT.shield:
      return landShield(state, impact);
    case IMPACT.dispel:
      return landDispel(state, impact);
    case IMPACT.spend:
      return landSpending(state, impact);
    case IMPACT.lengthen:
    case IMPACT.shorten:
      return landCooldown(state, impact);
    case IMPACT.delay:
    case IMPACT.advance:
      return landAdvance(state, impact);
    default:
      return kind satisfies never;
  }
}

function answerAll(state: FightState): void {
  const { events } = state;
  for (let index = 0; index < events.count; index++) {
    const event = events.items[index] as TriggerEvent;
    if (event.trigger === ARRIVAL) arrive(state, event.holder);
    else answer(state, event);
  }
  events.count = 0;
}

/** Kind by kind, and within a kind in the order in which they came. */
function landAll(state: FightState): void {
  const { impacts } = state;
  const { items, count } = impacts;
  if (count > 1 && state.lineup.isFreeForAll) impacts.sortBySeat();
  for (let { kinds } = impacts; kinds !== 0; kinds &= kinds - 1) {
    const kind = 31 - Math.clz32(kinds & -kinds);
    for (let index = 0; index < count; index++) {
      const impact = items[index] as Impact;
      if (impact.kind === kind) land(state, impact);
    }
  }
  impacts.clear();
  state.steps += count;
}

/** Lands all that is queued, then all that this sets off, and so on until nothing is left. */
export function settle(state: FightState): void {
  const { impacts, events } = state;
  for (let link = 0; ; link++) {
    if (link > LINKS_OF_ANY_SIZE) state.loops.noteLink(link, impacts);
    if (impacts.count > 0) landAll(state);
    if (events.count === 0 && state.watched.length > 0) reviewWatched(state);
    if (state.restated.count > 0) restate(state);
    if (events.count > 0) answerAll(state);
    else if (state.pendingCasts.length === 0) return;
    else {
      queuePendingCasts(state);
      link = -1;
    }
  }
}
