import type { EffectContext, Fighter, Side } from "./fighter";
import { firstOf, remove, listOf } from "./lists";

/** Of two in one position. A summon comes last, or the spelling of its id would decide a mirror match. */
export function compareEquals(a: Fighter, b: Fighter): number {
  return Number(a.isSummon) - Number(b.isSummon) || a.kit.index - b.kit.index || a.copy - b.copy;
}

/** By position. Between teams that share one, by their seats. */
function compare(a: Fighter, b: Fighter): number {
  if (a.unit.position !== b.unit.position) return a.unit.position - b.unit.position;
  return a.side.seat - b.side.seat || compareEquals(a, b);
}

/** The first place at which a test holds that also holds at all later ones. */
function firstPlace(fighters: readonly Fighter[], holds: (fighter: Fighter) => boolean): number {
  let low = 0;
  for (let high = fighters.length; low < high;) {
    const middle = (low + high) >> 1;
    if (holds(fighters[middle] as Fighter)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function insert(fighters: Fighter[], fighter: Fighter): void {
  const place = firstPlace(fighters, (other) => compare(other, fighter) > 0);
  fighters.splice(place, 0, fighter);
}

/**
 * Who is in the fight, and who can be aimed at. Of two teams, each one's enemies are the other's allies. More share one
 * list of all who stand, since a list for each would grow with the square of their number.
 */
export class Lineup {
  teamsLeft = 0;
  /** The teams that have lost their last unit since this was last emptied. */
  readonly beaten = listOf<Side>();
  /** Teams have a choice of whom to face where there are three or more, and units of two share a position. */
  readonly isFreeForAll: boolean;
  private readonly starters: readonly Fighter[];
  private standing: Fighter[] = [];
  /** Counts the changes of `standing`. */
  private changes = 0;

  /** `fighters` are in the order of their positions. */
  constructor(
    readonly sides: readonly Side[],
    fighters: readonly Fighter[],
  ) {
    const isTiedWithRival = ({ side, unit }: Fighter, index: number): boolean =>
      fighters[index + 1]?.side !== side && fighters[index + 1]?.unit.position === unit.position;
    this.isFreeForAll = sides.length > 2 && fighters.some(isTiedWithRival);
    this.starters = fighters.filter(({ side, unit }) => unit.row.wave === side.firstWave);
    if (sides.length === 2) sides.forEach((side, team) => (side.rival = sides[1 - team]));
  }

  reset(): void {
    const { sides, starters } = this;
    this.teamsLeft = sides.length;
    for (let index = 0; index < sides.length; index++) (sides[index] as Side).reset();
    if (sides.length === 2) return;
    if (this.isFreeForAll) this.drawSeats();
    this.standing = starters.toSorted(compare);
    this.changes++;
  }

  join(fighter: Fighter): void {
    const { side } = fighter;
    insert(side.members, fighter);
    if (fighter.upholdsTeam && side.upholders++ === 0) this.teamsLeft++;
    this.rise(fighter);
  }

  /** It has fallen already. */
  leave(fighter: Fighter): void {
    const { side } = fighter;
    remove(side.members, fighter);
    if (!fighter.upholdsTeam || --side.upholders > 0) return;
    this.teamsLeft--;
    this.beaten.push(side);
  }

  /** It is above 0 HP again. */
  rise(fighter: Fighter): void {
    insert(fighter.side.allies, fighter);
    if (fighter.side.rival) return;
    insert(this.standing, fighter);
    this.changes++;
  }

  fall(fighter: Fighter): void {
    remove(fighter.side.allies, fighter);
    if (fighter.side.rival) return;
    remove(this.standing, fighter);
    this.changes++;
  }

  enemyCount(side: Side): number {
    return side.rival ? side.rival.allies.length : this.standing.length - side.allies.length;
  }

  /** The other party, the third or the holder, if one is a living enemy of the caster; else the first enemy. */
  enemyConcerned({ caster: { side }, other, third, holder }: EffectContext): Fighter | undefined {
    if (other !== undefined && other.isAlive && other.side !== side) return other;
    if (third !== undefined && third.isAlive && third.side !== side) return third;
    return holder.side !== side && holder.isAlive ? holder : this.firstEnemy(side);
  }

  firstEnemy(side: Side): Fighter | undefined {
    return side.rival !== undefined ? firstOf(side.rival.allies) : this.nextInRing(side);
  }

  randomEnemy({ side, luck }: Fighter): Fighter | undefined {
    if (side.rival) return luck.oneOf(side.rival.allies);
    if (this.enemyCount(side) < 2) return this.nextInRing(side);
    for (;;) {
      const drawn = luck.oneOf(this.standing);
      if (drawn?.side !== side) return drawn;
    }
  }

  /** In the order in which the team meets them. */
  enemiesOf(side: Side): readonly Fighter[] {
    return side.rival ? side.rival.allies : this.ringFrom(side);
  }

  private nextInRing(side: Side): Fighter | undefined {
    const { standing } = this;
    const front = standing.find((each) => each.side !== side);
    const position = front?.unit.position ?? Infinity;
    const isBeyond = ({ unit, side: { seat } }: Fighter): boolean =>
      unit.position > position || (unit.position === position && seat > side.seat);
    const next = standing[firstPlace(standing, isBeyond)];
    return next?.unit.position === position ? next : front;
  }

  private ringFrom(side: Side): readonly Fighter[] {
    if (side.enemiesAsOf === this.changes) return side.enemies;
    const isPassed = (fighter: Fighter): number => Number(fighter.side.seat < side.seat);
    side.enemiesAsOf = this.changes;
    return (side.enemies = this.standing
      .filter((each) => each.side !== side)
      .sort((a, b) => (a.unit.position === b.unit.position ? isPassed(a) - isPassed(b) : compare(a, b))));
  }

  /**
   * Seats the teams in a ring, by lot. Among enemies of one position, each team then meets the next in the ring first,
   * so that no team is ganged up on for its id.
   */
  private drawSeats(): void {
    for (const side of this.sides) side.drawLot();
    this.sides.toSorted((a, b) => a.lot - b.lot).forEach((side, seat) => (side.seat = seat));
  }
}
