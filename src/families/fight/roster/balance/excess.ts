// How much too strong each contestant is, in log odds, given how its matches went.
import { clamp } from "../../../../core/tolerance";

export interface Bout {
  readonly opponent: number;
  readonly score: number;
}

/** Scores near 0 and 1 are pulled in, since a sweep tells the direction but not the distance. */
const PULL = 0.02;
const MOST_EXCESS = 8;
const MOST_SWEEPS = 100;
const SETTLED = 1e-6;

const pulled = (score: number): number => (score + PULL) / (1 + 2 * PULL);

/** By how much a mean score moves for one in log odds. Only close matches answer to a change. */
export function responseOf(bouts: readonly Bout[]): number {
  return bouts.reduce((sum, { score }) => sum + pulled(score) * (1 - pulled(score)), 0) / bouts.length;
}

/**
 * The strengths that would have to go, all at once, for each contestant with a goal to score just that. One that has none
 * stays. Each match keeps its own log odds, and so its counters, and moves by the difference of the two strengths, as in
 * Bradley and Terry's model. The equations are solved in turn by Newton's method.
 */
export function excessOf(bouts: readonly (readonly Bout[])[], goals: readonly (number | undefined)[]): number[] {
  const excess = goals.map(() => 0);
  const moving = goals.flatMap((goal, team) => (goal === undefined || !bouts[team]?.length ? [] : team));
  const isMoving = goals.map((_, team) => moving.includes(team));
  const oddsAgainst = bouts.map((own) => own.map(({ score }) => 1 / pulled(score) - 1));

  /** Moves some together. Their matches with each other then stay as they are. */
  const shift = (group: readonly number[], isWithin: (opponent: number) => boolean): number => {
    let [surplus, response] = [0, 0];
    for (const team of group) {
      (bouts[team] ?? []).forEach(({ opponent }, index) => {
        const score =
          1 / (1 + (oddsAgainst[team]?.[index] ?? 1) * Math.exp((excess[team] ?? 0) - (excess[opponent] ?? 0)));
        surplus += score - pulled(goals[team] ?? 0);
        if (!isWithin(opponent)) response += score * (1 - score);
      });
    }
    const move =
      response > 0 && Math.abs(surplus) > Number.EPSILON * goals.length ? clamp(surplus / response, -1, 1) : 0;
    for (const team of group) excess[team] = clamp((excess[team] ?? 0) + move, -MOST_EXCESS, MOST_EXCESS);
    return Math.abs(move);
  };

  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const alone = moving.map((team) => shift([team], () => false));
    // One that stays pulls on many only weakly, so one at a time they would creep towards it.
    const together = shift(moving, (opponent) => isMoving[opponent] ?? false);
    if (Math.max(together, ...alone) < SETTLED) break;
  }
  return excess;
}
