import { Agenda } from "./agenda";
import type { Clock } from "./clock";
import type { Fighter, Modifier, Side } from "./fighter";
import type { FightLog } from "./log";
import { Cues, Impacts } from "./queues";
import type { Scene } from "./scene";
import { drawSeats, needsSeating } from "./seating";

function isStanding(fighter: Fighter): boolean {
  return fighter.isStanding;
}

/** The state of a fight that belongs to no one fighter. */
export class Stage {
  readonly agenda: Agenda;
  /** Room for the indexes of the fighters that choose a skill in one instant. */
  readonly choosers: Int32Array;
  readonly impacts: Impacts;
  readonly cues = new Cues();
  /** The modifiers that follow the state of the fight. */
  watched: Modifier[] = [];
  /** Whether time alone can change one of them. */
  watchesClock = false;
  teamsLeft = 0;
  /** Whether someone's HP has reached 0 in this instant, and whether someone's most HP may have changed. */
  hasDying = false;
  hasResized = false;
  /** Whether, in this wave, someone has fallen to 0 HP, or been healed back from there. */
  hasFallen = false;
  hasRisen = false;
  /** Impacts landed and fighters visited in this fight: a measure of work. */
  steps = 0;
  log: FightLog | undefined = undefined;
  private readonly fullSides: readonly Omit<Side, "seat">[];
  private readonly isFreeForAll: boolean;

  constructor(
    readonly clock: Clock,
    readonly scene: Scene,
    readonly fighters: readonly Fighter[],
    /** By team. */
    readonly sides: readonly Side[],
  ) {
    this.isFreeForAll = needsSeating(fighters, sides);
    this.impacts = new Impacts(this.isFreeForAll);
    this.agenda = new Agenda(fighters.length);
    this.choosers = new Int32Array(fighters.length);
    this.fullSides = sides.map((side) => {
      const members = fighters.filter((fighter) => fighter.side === side);
      const enemies = fighters.filter((fighter) => fighter.side !== side);
      return { members, allies: members, enemies, everyEnemy: enemies };
    });
  }

  /** Brings up to date who can be chosen as a target. */
  reviewStanding(): void {
    for (const side of this.sides) {
      side.allies = side.members.filter(isStanding);
      side.enemies = (this.hasRisen ? side.everyEnemy : side.enemies).filter(isStanding);
    }
    this.hasFallen = this.hasRisen = false;
  }

  reset(): void {
    this.impacts.count = this.cues.count = this.steps = 0;
    this.hasDying = this.hasResized = this.watchesClock = false;
    if (this.watched.length > 0) this.watched = [];
    this.teamsLeft = this.sides.length;
    this.sides.forEach((side, team) => Object.assign(side, this.fullSides[team]));
    if (this.isFreeForAll) {
      drawSeats(this.fighters, this.sides);
      this.steps += (this.fighters.length * this.sides.length) >> 2;
    }
    for (const fighter of this.fighters) {
      fighter.reset();
      this.agenda.clear(fighter.index);
      if (fighter.moves.length > 0) this.agenda.decisions[fighter.index] = 0;
    }
    this.agenda.review();
  }
}

/** Keeps the order, and unlike `splice` allocates nothing. */
export function remove<Item>(items: Item[], item: Item): void {
  let index = items.indexOf(item);
  if (index < 0) return;
  for (; index < items.length - 1; index++) items[index] = items[index + 1] as Item;
  items.pop();
}
