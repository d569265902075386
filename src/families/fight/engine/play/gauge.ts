// The gauge clock. A unit's casts, cooldowns and statuses go by a clock of its own, which moves on at each of its actions.
import { Group } from "./agenda";
import type { Fighter } from "./fighter";
import { buryAll, decideTogether, endInstant, inOrder, landCasts, runExpiries, runTicks } from "./instant";
import type { FightState } from "./state";
import { startWaiting } from "./tempo";

export class Gauge {
  private readonly actors = new Group();

  constructor(private readonly state: FightState) {}

  playInstant(mayCast: boolean): void {
    const { state, actors } = this;
    const { actions } = state.agenda;
    actions.collect(state.clock, actors);
    if (!state.actsInOrder) return this.act(mayCast);
    for (const fighter of inOrder(actors)) {
      if (!buryAll(state)) return;
      actors.only(fighter);
      if (actions.of(fighter) <= state.clock.due) this.act(mayCast);
    }
    buryAll(state);
  }

  /** Ticks come before an action and expiries after it, so a status of n covers n actions. */
  private act(mayCast: boolean): void {
    const { state, actors } = this;
    for (let index = 0; index < actors.count; index++) {
      const fighter = actors.items[index] as Fighter;
      fighter.clock.moveTo(fighter.clock.now + 1);
      startWaiting(state, fighter);
    }
    runTicks(state, actors);
    if (state.actsInOrder && !buryAll(state)) return;
    landCasts(state, actors);
    if (state.actsInOrder && !buryAll(state)) return;
    if (mayCast) decideTogether(state, this.freeActors());
    runExpiries(state, actors);
    endInstant(state, mayCast);
  }

  private freeActors(): Group {
    const { due } = this.state;
    due.count = 0;
    for (let index = 0; index < this.actors.count; index++) {
      const fighter = this.actors.items[index] as Fighter;
      if (fighter.isAlive && !fighter.casting && fighter.freeAt <= fighter.clock.due) due.add(fighter);
    }
    return due;
  }
}
