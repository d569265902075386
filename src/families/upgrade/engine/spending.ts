// All the figures of one measure: tries, breaks or a cost.
import { chainOf, END, enoughFor, waitOf, type Moves } from "../../../core/stats/chain";
import { curveTo, type Curve } from "../../../core/stats/curve";
import { atLeast } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { TRIES, withoutSkipped, type Climb } from "./climb";
import { momentsOf } from "./moments";
import { spreadOf, type Bounded, type Spread } from "./spread";

export interface Asked {
  readonly measure: string;
  /** Each above 0, and no more than `MOST_PERCENT`. */
  readonly percents: readonly number[];
  readonly budget?: number;
}

export interface Spending {
  readonly measure: string;
  readonly mean: number;
  readonly sd: number;
  /** In the order asked. */
  readonly percentiles: readonly Bounded[];
  /** The chance of arriving within the budget. */
  readonly within?: Bounded;
  /** As far as the largest percentile. */
  readonly curve: Curve;
}

export const MOST_PERCENT = 99.99;
/** A percentile whose bound is a larger share of it is worked out again, on a grid that ends nearer to it. */
const LOOSEST = 0.01;
const MOST_CLOSE_UPS = 8;
/** Deviations above the mean, which nearly always hold the 99th percentile. */
const USUAL_REACH = 5;

/** A state is a rung's position, and above that the failures in a row there. */
function movesOf({ rungs }: Climb): Moves {
  const { length } = rungs;
  const arrival = (position: number): number => (position < length ? position : END);
  return (state, move) => {
    const [position, failures] = [state % length, Math.floor(state / length)];
    const { tries = [], fallsTo = 0, breaksTo = 0 } = rungs[position] ?? {};
    const each = tries[failures];
    if (!each) return;
    move(arrival(position + 1), each.success);
    move(arrival(position + 2), each.great);
    move(fallsTo, each.fall);
    move(breaksTo, each.break);
    move(failures + 1 < tries.length ? state + length : state, each.stay);
  };
}

/** Exact at any length. `undefined` for the rare ladder that is too long to follow and never settles. */
function* spreadOfTries(climb: Climb, { percents, budget }: Asked): Work<Spread | undefined> {
  const chain = yield* chainOf(climb.start, movesOf(climb));
  const unfollowed = budget === undefined ? 1 - Math.max(...percents) / 100 : undefined;
  const wait = chain && (yield* waitOf(chain, unfollowed));
  return (
    wait && {
      reach: Infinity,
      chanceWithin: (tries) => ({ value: wait.chanceBy(tries), error: 0 }),
      enoughFor: (share) => ({ value: enoughFor(wait, share), error: 0 }),
    }
  );
}

function certainSpread(spent: number): Spread {
  return {
    reach: Infinity,
    chanceWithin: (budget) => ({ value: Number(atLeast(budget, spent)), error: 0 }),
    enoughFor: () => ({ value: spent, error: 0 }),
  };
}

function* spreadReaching(climb: Climb, measure: string, share: number, first: number): Work<Spread> {
  for (let reach = first; ; reach *= 2) {
    const spread = yield* spreadOf(climb, measure, reach);
    if (spread.enoughFor(share).value <= reach || reach === Infinity) return spread;
  }
}

function* percentileIn(spread: Spread, climb: Climb, measure: string, share: number): Work<Bounded> {
  let found = spread.enoughFor(share);
  for (let closeUps = 0; found.error > LOOSEST * found.value && closeUps < MOST_CLOSE_UPS; closeUps++) {
    const closer = (yield* spreadOf(climb, measure, 1.1 * (found.value + found.error))).enoughFor(share);
    if (closer.value === Infinity || closer.error > 0.9 * found.error) break;
    found = closer;
  }
  return found;
}

export function* spendingOf(whole: Climb, asked: Asked): Work<Spending> {
  const [climb, { measure, percents, budget }] = [withoutSkipped(whole), asked];
  const { mean, sd } = momentsOf(climb, measure);
  if (percents.length === 0 && budget === undefined) return { measure, mean, sd, percentiles: [], curve: [] };
  const shares = percents.map((percent) => percent / 100);
  const exact = sd === 0 ? certainSpread(mean) : measure === TRIES ? yield* spreadOfTries(climb, asked) : undefined;
  const spread = exact ?? (yield* spreadReaching(climb, measure, Math.max(0.5, ...shares), mean + USUAL_REACH * sd));
  const percentiles: Bounded[] = [];
  for (const share of shares) percentiles.push(yield* percentileIn(spread, climb, measure, share));
  const ofBudget = budget === undefined || budget <= spread.reach ? spread : yield* spreadOf(climb, measure, budget);
  const end = Math.max(0, ...percentiles.map(({ value }) => value));
  const chanceBy = (spent: number): number => spread.chanceWithin(Math.min(spent, spread.reach)).value;
  return {
    ...{ measure, mean, sd, percentiles },
    within: budget === undefined ? undefined : ofBudget.chanceWithin(budget),
    curve: curveTo(end, chanceBy, end > 0 && end < 1 ? 0 : 1),
  };
}
