import { ON } from "../rules/choices";
import { beginCast, choose, queueCast } from "./casting";
import type { Fighter } from "./fighter";
import type { Stage } from "./stage";
import { endStatus, expire } from "./statuses";
import { queueTicks } from "./ticks";
import { settle } from "./waves";

// The steps of an instant. The loops that run for every event count by index, which is measurably faster.

export function runStatuses(stage: Stage): void {
  const { fighters, clock } = stage;
  const { statuses } = stage.agenda;
  let isAnyEnding = false;
  for (let index = 0; index < fighters.length; index++) {
    if ((statuses[index] as number) > clock.due) continue;
    queueTicks(stage, fighters[index] as Fighter);
    isAnyEnding ||= (statuses[index] as number) <= clock.due;
  }
  settle(stage);
  if (!isAnyEnding) return;
  for (let index = 0; index < fighters.length; index++) {
    if ((statuses[index] as number) <= clock.due) expire(stage, fighters[index] as Fighter);
  }
  settle(stage);
}

export function landCasts(stage: Stage): void {
  const { fighters, clock } = stage;
  const { landings } = stage.agenda;
  for (let index = 0; index < fighters.length; index++) {
    if ((landings[index] as number) <= clock.due) queueCast(stage, fighters[index] as Fighter);
  }
  settle(stage);
}

/** Everyone chooses before anyone pays. What lands at once may be the cue that a waiting unit needs, so it looks again. */
export function decide(stage: Stage): void {
  const { fighters, clock, choosers } = stage;
  const { decisions, landings, waiting } = stage.agenda;
  for (let isAnyWaiting = true; isAnyWaiting;) {
    let count = 0;
    let isAnyInstant = false;
    isAnyWaiting = false;
    for (let index = 0; index < fighters.length; index++) {
      if ((decisions[index] as number) > clock.due && waiting[index] === 0) continue;
      if (choose(stage, fighters[index] as Fighter)) choosers[count++] = index;
      else isAnyWaiting ||= waiting[index] === 1;
    }
    if (count === 0) return;
    for (let place = 0; place < count; place++) {
      const index = choosers[place] as number;
      beginCast(stage, fighters[index] as Fighter);
      isAnyInstant ||= (landings[index] as number) <= clock.due;
    }
    if (stage.cues.count > 0 || (!isAnyInstant && stage.watched.length > 0)) settle(stage);
    if (isAnyInstant) landCasts(stage);
  }
}

function isAlive(fighter: Fighter): boolean {
  return fighter.isAlive;
}

/** The dead still hold their statuses while their deaths set off effects. */
export function bury(stage: Stage): void {
  const dying = stage.fighters.filter((fighter) => fighter.isAlive && fighter.hp <= 0);
  stage.hasDying = false;
  if (dying.length === 0) return;
  for (const fighter of dying) {
    const { killer, killedWith, killingBlow } = fighter;
    fighter.isAlive = false;
    stage.log?.add("death", fighter, { unit: killer?.name });
    stage.cues.raise(ON.death, fighter, killer, undefined, killingBlow);
    if (killer) stage.cues.raise(ON.kill, killer, fighter, killedWith, killingBlow);
  }
  stage.teamsLeft = 0;
  for (const side of stage.sides) {
    side.members = side.members.filter(isAlive);
    if (side.members.length > 0) stage.teamsLeft++;
  }
  settle(stage);
  for (const fighter of dying) {
    for (let held; (held = fighter.held.at(-1));) endStatus(stage, held, undefined);
    fighter.casting = undefined;
    stage.agenda.clear(fighter.index);
  }
  settle(stage);
}
