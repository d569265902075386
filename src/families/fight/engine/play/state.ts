import { MOST_FIGHTERS } from "../fields";
import { flag, type Flag } from "../rules/flag";
import type { Status } from "../rules/records";
import type { Rulebook } from "../rules/rulebook";
import type { Terms } from "../terms";
import { Agenda, Group } from "./agenda";
import { Barracks } from "./barracks";
import { Clock } from "./clock";
import { Impacts, TriggerEvents, type FightListener } from "./events";
import {
  ActiveStatus,
  type EffectContext,
  type Fighter,
  type FightScene,
  type Modifier,
  type SkillState,
} from "./fighter";
import { Lineup } from "./lineup";
import { empty, listOf } from "./lists";
import { LoopGuard } from "./loops";
import type { Chance } from "./luck";

/** The records of so many statuses are used in turn, so that a long fight takes no more memory than a short one. */
const MOST_STATUSES_KEPT = 2048;

/** The state of a fight that belongs to no one fighter. */
export class FightState implements FightScene {
  readonly clock: Clock;
  readonly hasGauge: Flag;
  readonly actsInOrder: Flag;
  readonly barracks: Barracks;
  /** Those of the tables in the order of their positions, and then the summons in the order in which they first came. */
  readonly fighters: Fighter[];
  readonly lineup: Lineup;
  atWork: EffectContext | undefined = undefined;
  readonly agenda: Agenda;
  readonly impacts: Impacts;
  readonly events = new TriggerEvents();
  readonly loops: LoopGuard;
  listener: FightListener = {};
  /** The triggers that someone may wait for in an ally or an enemy, as bits. */
  readonly overheard: number;
  /** Whether anything waits for a hit. */
  readonly hearsHits: Flag;
  readonly mayRevive: boolean;
  /** The modifiers that follow the state of the fight, and whether time alone can change one of them. */
  readonly watched = listOf<Modifier>();
  watchesClock: Flag = 0;
  /** Those whose HP has reached 0 in this instant, and those whose most HP or speed may just have changed. */
  readonly dying = listOf<Fighter>();
  readonly restated = new Group();
  /** The casts that have a hit to land in this instant, once all else has settled. */
  readonly pendingCasts = listOf<SkillState>();
  /** Room for those whom a step of an instant concerns, and for the skills that they choose. */
  readonly due = new Group();
  readonly choices = listOf<SkillState>();
  /** Impacts landed and fighters visited in this fight: a measure of work. */
  steps = 0;
  /** Numbers the casts that land. */
  cast = 0;
  /** How many taunts are held in the whole fight. */
  taunts = 0;
  private readonly statusRecords = listOf<ActiveStatus>();
  private statusesBegun = 0;

  constructor(book: Rulebook, terms: Terms, chance: Chance) {
    const { kits, glossary } = book;
    this.clock = new Clock(flag(terms.countsTurns));
    this.loops = new LoopGuard(this.clock);
    this.hasGauge = flag(terms.clock === "gauge");
    this.actsInOrder = flag(terms.actsInOrder);
    this.overheard = book.overheard;
    this.hearsHits = flag(book.hearsHits);
    this.mayRevive = book.mayRevive;
    this.barracks = new Barracks(kits, glossary.resources, chance, this, this.hasGauge ? undefined : this.clock);
    this.fighters = listOf(this.barracks.fighters);
    this.lineup = new Lineup(this.barracks.sides, this.fighters);
    this.impacts = new Impacts();
    this.agenda = new Agenda(
      this.fighters,
      kits.some(({ unit }) => unit.isSummoned) ? MOST_FIGHTERS : this.fighters.length,
    );
  }

  /** Whether someone has fallen or left, so that the deaths of this instant are still to be dealt with. */
  get hasLosses(): boolean {
    return this.dying.length > 0 || this.lineup.beaten.length > 0;
  }

  enemyIn(context: EffectContext): Fighter {
    const { caster, target } = context;
    return this.lineup.enemyConcerned(context) ?? this.fighters.find(({ side }) => side !== caster.side) ?? target;
  }

  /** The last to fall count until they are dead, so that a formula which divides by them does not fail on a kill. */
  enemyCount({ side }: Fighter): number {
    return this.lineup.enemyCount(side) || this.fighters.filter((each) => each.isAlive && each.side !== side).length;
  }

  allyCount({ side, isAlive, isStanding }: Fighter): number {
    return side.allies.length + Number(isAlive && !isStanding);
  }

  /** A record that nothing points to any longer, and that is yet to begin. */
  newStatus(status: Status, caster: Fighter): ActiveStatus {
    const { statusRecords } = this;
    const begun = this.statusesBegun++;
    const place = begun % MOST_STATUSES_KEPT;
    const kept = place < statusRecords.length ? statusRecords[place] : undefined;
    if (kept !== undefined && (begun === place || kept.isSpentBy(this.clock))) return kept;
    return (statusRecords[place] = new ActiveStatus(status, caster));
  }

  /** A fight that was refused halfway may have left anything behind. */
  reset(): void {
    const { fighters, agenda, clock } = this;
    this.impacts.clear();
    this.events.count = this.restated.count = this.steps = this.taunts = this.statusesBegun = this.watchesClock = 0;
    this.atWork &&= fighters[0]?.context;
    clock.now = clock.due = 0;
    empty(this.watched);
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
