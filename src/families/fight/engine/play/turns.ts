// The clock of turns, in which each unit acts at a moment that its speed decides.
import { SPEED } from "../fields";
import { HOLDS } from "../rules/choices";
import type { Kit } from "../rules/records";
import { statIndex } from "../rules/stats";
import { stretched } from "./clock";
import type { Fighter } from "./fighter";
import type { FightState } from "./state";
import { plan } from "./statuses";

const SPEED_STAT = statIndex(SPEED);

/**
 * The dead keep their places, and each unit that can be summoned has one from the start, so that a status lasts from
 * its caster's moment in one turn to the same moment in another.
 */
export class TurnOrder {
  /** By place: those of the fighters, and then those of the summons. */
  private readonly speeds: number[];
  private fastestFirst: readonly number[] = [];

  constructor(
    private readonly state: FightState,
    kits: readonly Kit[],
  ) {
    const ofSummons = kits.flatMap(({ unit }) => (unit.isSummoned ? unit.profile.stat(SPEED_STAT) : []));
    this.speeds = [...state.barracks.fighters.map(() => NaN), ...ofSummons];
  }

  /** Gives each free unit its moment in the turn that starts now. Equal speeds share one. */
  startTurn(): void {
    const { fighters, clock, agenda } = this.state;
    this.state.steps += fighters.length;
    this.reviewSpeeds();
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index] as Fighter;
      if (!fighter.isAlive || fighter.skills.length === 0 || fighter.freeAt > clock.due) {
        agenda.decisions.set(fighter, Infinity);
        continue;
      }
      const moment = clock.now + this.placeOf(fighter.profile.stat(SPEED_STAT)) / (this.speeds.length + 1);
      // A cast that takes turns lands before its caster acts again, even if the order has changed.
      agenda.decisions.set(fighter, fighter.casting ? Math.max(moment, agenda.landings.of(fighter)) : moment);
      if (fighter.controls & (HOLDS.stun | HOLDS.silence)) this.alignControls(fighter, moment);
    }
  }

  private reviewSpeeds(): void {
    const { fighters } = this.state.barracks;
    let hasChanged = false;
    for (let index = 0; index < fighters.length; index++) {
      const speed = (fighters[index] as Fighter).profile.stat(SPEED_STAT);
      hasChanged ||= speed !== this.speeds[index];
      this.speeds[index] = speed;
    }
    if (hasChanged) this.fastestFirst = this.speeds.toSorted((a, b) => b - a);
  }

  /** From 1. A summon whose speed has changed to one that no place has acts between two. */
  private placeOf(speed: number): number {
    const { fastestFirst } = this;
    let faster = 0;
    for (let high = fastestFirst.length; faster < high;) {
      const middle = (faster + high) >> 1;
      if ((fastestFirst[middle] as number) > speed) faster = middle + 1;
      else high = middle;
    }
    return fastestFirst[faster] === speed ? faster + 1 : faster + 0.5;
  }

  /**
   * Moves the end of a stun or a silence to the right side of its holder's moment, so that n turns cost n actions even
   * if the two speeds are equal, or have changed places since.
   */
  private alignControls(holder: Fighter, moment: number): void {
    const { now } = this.state.clock;
    const justAfter = moment + 0.25 / (this.speeds.length + 1);
    for (const active of holder.statuses) {
      const { status, expiry, tickAt } = active;
      if (!status.disables || expiry <= now || expiry >= now + 1) continue;
      if (active.cameAfterAction) active.expiry = Math.max(expiry, justAfter);
      else if (tickAt > stretched(expiry)) active.expiry = Math.min(expiry, moment);
    }
    plan(this.state, holder);
  }
}
