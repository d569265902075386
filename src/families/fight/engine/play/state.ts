import { MOST_FIGHTERS } from "../fields";
import type { Rulebook } from "../rules/rulebook";
import type { Terms } from "../terms";
import { Agenda, Group } from "./agenda";
import { Barracks } from "./barracks";
import { Clock } from "./clock";
import { EffectContext } from "./context";
import { Impacts, TriggerEvents, type FightListener } from "./events";
import type { Fighter, Modifier, SkillState } from "./fighter";
import { Lineup } from "./lineup";
import { LoopGuard } from "./loops";
import type { Chance } from "./luck";

/** The state of a fight that belongs to no one fighter. */
export class FightState {
  readonly clock: Clock;
  readonly hasGauge: boolean;
  readonly actsInOrder: boolean;
  readonly barracks: Barracks;
  /** Those of the tables in the order of their positions, and then the summons in the order in which they first came. */
  readonly fighters: Fighter[];
  readonly lineup: Lineup;
  readonly context: EffectContext;
  readonly agenda: Agenda;
  readonly impacts: Impacts;
  readonly events = new TriggerEvents();
  readonly loops: LoopGuard;
  listener: FightListener = {};
  /** The triggers that someone may wait for in an ally or an enemy, as bits. */
  readonly overheard: number;
  /** Whether anything waits for a hit. */
  readonly hearsHits: boolean;
  readonly mayRevive: boolean;
  /** The modifiers that follow the state of the fight, and whether time alone can change one of them. */
  watched: Modifier[] = [];
  watchesClock = false;
  /** Those whose HP has reached 0 in this instant, and those whose most HP or speed may just have changed. */
  readonly dying: Fighter[] = [];
  readonly restated = new Group();
  /** The casts that have a hit to land in this instant, once all else has settled. */
  pendingCasts: SkillState[] = [];
  /** Room for those whom a step of an instant concerns, and for the skills that they choose. */
  readonly due = new Group();
  readonly choices: SkillState[] = [];
  /** Impacts landed and fighters visited in this fight: a measure of work. */
  steps = 0;

  constructor(book: Rulebook, terms: Terms, chance: Chance) {
    const { kits, glossary } = book;
    this.clock = new Clock(terms.countsTurns);
    this.loops = new LoopGuard(this.clock);
    this.hasGauge = terms.clock === "gauge";
    this.actsInOrder = terms.actsInOrder;
    this.overheard = book.overheard;
    this.hearsHits = book.hearsHits;
    this.mayRevive = book.mayRevive;
    this.barracks = new Barracks(kits, glossary.resources, chance, this.hasGauge ? undefined : this.clock);
    this.fighters = [...this.barracks.fighters];
    this.lineup = new Lineup(this.barracks.sides, this.fighters);
    this.context = new EffectContext(this.clock, this.lineup, this.fighters);
    this.impacts = new Impacts(this.context, this.lineup.isFreeForAll);
    this.agenda = new Agenda(
      this.fighters,
      kits.some(({ unit }) => unit.isSummoned) ? MOST_FIGHTERS : this.fighters.length,
    );
  }

  /** Whether someone has fallen or left, so that the deaths of this instant are still to be dealt with. */
  get hasLosses(): boolean {
    return this.dying.length > 0 || this.lineup.beaten.length > 0;
  }

  /** A fight that was refused halfway may have left anything behind. */
  reset(): void {
    const { fighters, agenda, clock } = this;
    this.impacts.count = this.events.count = this.restated.count = this.steps = 0;
    this.context.reset();
    clock.now = clock.due = 0;
    this.watchesClock = false;
    if (this.watched.length > 0) this.watched = [];
    if (this.hasLosses || this.pendingCasts.length > 0)
      this.dying.length = this.lineup.beaten.length = this.pendingCasts.length = 0;
    this.loops.reset();
    while (fighters.length > this.barracks.fighters.length) agenda.clear(fighters.pop() as Fighter);
    this.lineup.reset();
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index] as Fighter;
      agenda.clear(fighter);
      fighter.clock.now = fighter.clock.due = 0;
      fighter.reset(this.overheard);
      if (fighter.isAlive && fighter.skills.length > 0) agenda.decisions.set(fighter, 0);
    }
  }
}
