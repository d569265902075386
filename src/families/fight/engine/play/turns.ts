import { SPEED } from "../fields";
import { statIndex } from "../rules/stats";
import { stretched } from "./clock";
import type { Fighter } from "./fighter";
import type { Stage } from "./stage";
import { plan } from "./statuses";

const SPEED_STAT = statIndex(SPEED);

function speedOf({ profile }: Fighter): number {
  return profile.values[SPEED_STAT] ?? 0;
}

/**
 * Moves the end of a stun or a silence to the right side of its holder's moment, so that n turns cost n actions even
 * if the two speeds are equal, or have changed places since.
 */
function alignControls(stage: Stage, holder: Fighter, moment: number): void {
  const { now } = stage.clock;
  const justAfter = moment + 0.5 / (stage.fighters.length + 1);
  for (const held of holder.held) {
    const { status, expiry, tickAt } = held;
    if (!status.control || expiry <= now || expiry >= now + 1) continue;
    if (held.cameAfterAction) held.expiry = Math.max(expiry, justAfter);
    else if (tickAt > stretched(expiry)) held.expiry = Math.min(expiry, moment);
  }
  plan(stage, holder);
}

/**
 * Gives each free unit its moment in the turn that starts now. Equal speeds share one. The dead keep their places, so
 * that a status lasts from its caster's moment in one turn to the same moment in another.
 */
export function orderTurn(stage: Stage): void {
  const { fighters, clock } = stage;
  const { decisions, landings } = stage.agenda;
  stage.steps += (fighters.length * fighters.length) >> 4;
  for (const fighter of fighters) {
    decisions[fighter.index] = Infinity;
    if (!fighter.isAlive || fighter.moves.length === 0 || fighter.freeAt > clock.due) continue;
    const speed = speedOf(fighter);
    let faster = 0;
    for (const other of fighters) if (speedOf(other) > speed) faster++;
    // A cast that takes turns lands before its caster acts again, even if the order has changed.
    const moment = clock.now + (faster + 1) / (fighters.length + 1);
    decisions[fighter.index] = fighter.casting ? Math.max(moment, landings[fighter.index] ?? 0) : moment;
    if (fighter.stuns + fighter.silences > 0) alignControls(stage, fighter, moment);
  }
}
