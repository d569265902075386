import type { Clock } from "./clock";
import { EffectContext } from "./context";
import { Impacts, TriggerEvents, type FightListener } from "./events";
import type { Fighter, Modifier, Side } from "./fighter";

/** When each fighter next needs attention, by its index. Typed arrays, since every instant looks through them all. */
class Agenda {
  /** When one of its statuses next ticks or ends. */
  readonly statuses: Float64Array;
  readonly landings: Float64Array;
  readonly decisions: Float64Array;
  /** 1 if it is free but can cast nothing, so that any change may let it. */
  readonly waiting: Uint8Array;
  /** Room for the indexes of the fighters that choose a skill in one instant. */
  readonly choosers: Int32Array;
  /** The earliest of each, as of the last `review`. */
  nextStatus = Infinity;
  nextLanding = Infinity;
  nextDecision = Infinity;
  next = Infinity;
  isAnyWaiting = false;

  constructor(readonly size: number) {
    this.statuses = new Float64Array(size);
    this.landings = new Float64Array(size);
    this.decisions = new Float64Array(size);
    this.waiting = new Uint8Array(size);
    this.choosers = new Int32Array(size);
  }

  clear(index: number): void {
    this.statuses[index] = this.landings[index] = this.decisions[index] = Infinity;
    this.waiting[index] = 0;
  }

  review(): void {
    const { statuses, landings, decisions } = this;
    let status = Infinity;
    let landing = Infinity;
    let decision = Infinity;
    for (let index = 0; index < this.size; index++) {
      if ((statuses[index] as number) < status) status = statuses[index] as number;
      if ((landings[index] as number) < landing) landing = landings[index] as number;
      if ((decisions[index] as number) < decision) decision = decisions[index] as number;
    }
    this.nextStatus = status;
    this.nextLanding = landing;
    this.nextDecision = decision;
    const sooner = status < landing ? status : landing;
    this.next = sooner < decision ? sooner : decision;
  }
}

const isStanding = (fighter: Fighter): boolean => fighter.isStanding;

/** The state of a fight that belongs to no one fighter. */
export class FightState {
  readonly context: EffectContext;
  readonly agenda: Agenda;
  readonly impacts: Impacts;
  readonly events = new TriggerEvents();
  listener: FightListener = {};
  /** The modifiers that follow the state of the fight, and whether time alone can change one of them. */
  watched: Modifier[] = [];
  watchesClock = false;
  teamsLeft = 0;
  /** Whether someone's HP has reached 0 in this instant. */
  hasDying = false;
  /** Whether, in what has just landed, someone has fallen to 0 HP, risen from there, or had its most HP changed. */
  hasFallen = false;
  hasRisen = false;
  hasResized = false;
  /** Impacts landed and fighters visited in this fight: a measure of work. */
  steps = 0;
  readonly sides: readonly Side[];
  /** By side, as a fight starts. */
  private readonly lineUps: readonly Pick<Side, "members" | "enemies">[];
  /** Two teams have no choice of whom to face. More have one where units of different teams share a position. */
  private readonly isFreeForAll: boolean;
  readonly hasWaves: boolean;

  /** `fighters` are in the order of their positions. */
  constructor(
    readonly clock: Clock,
    readonly fighters: readonly Fighter[],
  ) {
    const isTiedWithRival = ({ side, unit }: Fighter, index: number): boolean =>
      fighters[index + 1]?.side !== side && fighters[index + 1]?.unit.position === unit.position;
    this.sides = [...new Set(fighters.map(({ side }) => side))];
    this.isFreeForAll = this.sides.length > 2 && fighters.some(isTiedWithRival);
    this.hasWaves = new Set(fighters.map(({ unit }) => unit.row.wave)).size > 1;
    this.context = new EffectContext(clock, fighters[0] as Fighter);
    this.impacts = new Impacts(this.context, this.isFreeForAll);
    this.agenda = new Agenda(fighters.length);
    this.lineUps = this.sides.map((side) => ({
      members: fighters.filter((fighter) => fighter.side === side),
      enemies: fighters.filter((fighter) => fighter.side !== side),
    }));
  }

  reset(): void {
    this.impacts.count = this.events.count = this.steps = this.clock.now = this.clock.due = 0;
    this.hasDying = this.hasFallen = this.hasRisen = this.hasResized = this.watchesClock = false;
    if (this.watched.length > 0) this.watched = [];
    this.teamsLeft = this.sides.length;
    this.lineUps.forEach(({ members, enemies }, index) => {
      const side = this.sides[index] as Side;
      side.members = side.allies = members;
      side.enemies = side.everyEnemy = enemies;
      side.roster = members;
      side.wave = this.hasWaves
        ? Math.min(...members.map(({ unit }) => unit.row.wave))
        : (members[0]?.unit.row.wave ?? 1);
    });
    if (this.isFreeForAll) this.drawSeats();
    for (const fighter of this.fighters) {
      fighter.reset();
      this.agenda.clear(fighter.index);
      if (fighter.isAlive && fighter.skills.length > 0) this.agenda.decisions[fighter.index] = 0;
    }
    if (this.hasWaves) this.reviewStanding();
    this.agenda.review();
  }

  /** Brings up to date who can be chosen as a target. */
  reviewStanding(): void {
    for (const side of this.sides) {
      side.allies = side.members.filter(isStanding);
      side.enemies = (this.hasRisen ? side.everyEnemy : side.enemies).filter(isStanding);
    }
    this.hasFallen = this.hasRisen = false;
  }

  /**
   * Seats the teams in a ring, by lot. Among enemies of one position, each team then meets the next in the ring first,
   * so that no team is ganged up on for its id. A team's lot is its first fighter's, and so owes nothing to row order.
   */
  private drawSeats(): void {
    const { fighters, sides } = this;
    const asMetFrom = (seat: number) => (a: Fighter, b: Fighter) => {
      const distance = ({ side }: Fighter): number => (side.seat - seat + sides.length) % sides.length;
      return a.unit.position === b.unit.position ? distance(a) - distance(b) : a.unit.position - b.unit.position;
    };
    sides
      .map((side) => ({ side, lot: side.members[0]?.luck.seats.next() ?? 0 }))
      .sort((a, b) => a.lot - b.lot)
      .forEach(({ side }, seat) => (side.seat = seat));
    // Sorted once from the first seat, the list needs only turning for each of the others.
    const fromFirstSeat = fighters.toSorted(asMetFrom(0));
    for (const side of sides) {
      side.enemies = side.everyEnemy = fromFirstSeat.filter((each) => each.side !== side).sort(asMetFrom(side.seat));
    }
    this.steps += (fighters.length * sides.length) >> 2;
  }
}
