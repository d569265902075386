import type { Fighter, Side } from "./fighter";

function positionOf({ unit }: Fighter): number {
  return unit.position;
}

/** `fighters` are in the order of their positions. Two teams have no choice of whom to face. */
export function needsSeating(fighters: readonly Fighter[], sides: readonly Side[]): boolean {
  const isTiedWithRival = (fighter: Fighter, index: number): boolean => {
    const next = fighters[index + 1];
    return next !== undefined && next.side !== fighter.side && positionOf(next) === positionOf(fighter);
  };
  return sides.length > 2 && fighters.some(isTiedWithRival);
}

/**
 * Seats the teams in a ring, by lot. Among enemies of one position, each team then meets the next in the ring first,
 * so that no team is ganged up on for its id. A team's lot is its first fighter's, and so owes nothing to row order.
 */
export function drawSeats(fighters: readonly Fighter[], sides: readonly Side[]): void {
  sides
    .map((side) => side.members[0] as Fighter)
    .map((leader) => ({ leader, lot: leader.luck.seats.next() }))
    .sort((a, b) => a.lot - b.lot || a.leader.index - b.leader.index)
    .forEach(({ leader }, seat) => (leader.side.seat = seat));
  // Sorted once from the first seat, the list needs only turning for each of the others.
  const fromFirstSeat = fighters.toSorted(asMetFrom(0, sides.length));
  for (const side of sides) {
    side.enemies = side.everyEnemy = fromFirstSeat
      .filter((fighter) => fighter.side !== side)
      .sort(asMetFrom(side.seat, sides.length));
  }
}

function asMetFrom(seat: number, seats: number): (a: Fighter, b: Fighter) => number {
  const distance = ({ side }: Fighter): number => (side.seat - seat + seats) % seats;
  return (a, b) => (positionOf(a) === positionOf(b) ? distance(a) - distance(b) : positionOf(a) - positionOf(b));
}
