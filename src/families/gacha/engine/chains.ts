import { chainOf, END, waitOf, type Chain, type Wait } from "../../../core/stats/chain";
import type { Work } from "../../../core/work";
import { badInput } from "./problems";
import { Pulls, type PrizePool } from "./pulls";

/** With `ends`, it does so once all that is wanted is held. `undefined` if it is too large. */
function* chainOfPulls(pulls: Pulls, ends: boolean): Work<Chain | undefined> {
  if (!pulls.canBeCoded) return undefined;
  return yield* chainOf(pulls.codeOf(pulls.start()), (code, move) => {
    const state = pulls.stateOf(code);
    const next = state.slice();
    const moveBy = (pulled: number, isFeatured: boolean, chance: number): void => {
      if (chance === 0) return;
      next.set(state);
      move(pulls.pull(next, pulled, isFeatured) && ends ? END : pulls.codeOf(next), chance);
    };
    pulls.findChances(state).forEach((chance, pulled) => {
      const toss = pulls.chanceOfToss(state, pulled);
      moveBy(pulled, true, chance * toss);
      moveBy(pulled, false, chance * (1 - toss));
    });
  });
}

export function* exactTries(pool: PrizePool): Work<Wait | undefined> {
  const chain = yield* chainOfPulls(new Pulls(pool), true);
  return chain && (yield* waitOf(chain));
}

const SETTLED = 1e-13;
const MOST_STEPS = 5e8;
/** Of each sweep's start, the share that is kept, so that a chain which goes round in circles settles too. */
const KEPT = 0.25;

/** Sends the players once through the states in `order`. Gives those who have gone back, and counts all in `visits`. */
function sweep(
  { firsts, targets, chances, states }: Chain,
  order: readonly number[],
  visits: Float64Array,
): Float64Array {
  const back = new Float64Array(visits.length);
  for (const state of order) {
    const [share = 0, code = 0] = [visits[state], states[state]];
    for (let move = firsts[state] ?? 0; move < (firsts[state + 1] ?? 0); move++) {
      const target = targets[move] ?? 0;
      const into = (states[target] ?? 0) > code ? visits : back;
      into[target] = (into[target] ?? 0) + share * (chances[move] ?? 0);
    }
  }
  return back;
}

/** In proportion to the long run's time in each state. One sweep follows a whole count of the best rarity, so few are needed. */
function* visitsOf(chain: Chain): Work<Float64Array | undefined> {
  const { states, targets } = chain;
  const order = [...states.keys()].sort((a, b) => (states[a] ?? 0) - (states[b] ?? 0));
  let starts = Float64Array.from(states, (_, state) => Number(state === 0));
  for (let steps = 0; steps < MOST_STEPS; steps += targets.length + 1000) {
    const visits = starts.slice();
    const back = sweep(chain, order, visits);
    if (starts.reduce((gap, share, state) => gap + Math.abs(share - (back[state] ?? 0)), 0) < SETTLED) return visits;
    starts = starts.map((share, state) => KEPT * share + (1 - KEPT) * (back[state] ?? 0));
    yield steps / MOST_STEPS;
  }
  return undefined;
}

/** By rarity, its prizes a try in the long run. */
export function* ratesOf(pool: PrizePool): Work<number[]> {
  const pulls = new Pulls({ ...pool, rarities: pool.rarities.map((rarity) => ({ ...rarity, copies: 0, start: 0 })) });
  const chain = yield* chainOfPulls(pulls, false);
  const visits = chain && (yield* visitsOf(chain));
  if (!visits) throw badInput("gachaTooManyCounts");
  const [sums, total] = [pool.rarities.map(() => 0), visits.reduce((a, b) => a + b)];
  for (const [state, code] of chain.states.entries()) {
    const chances = pulls.findChances(pulls.stateOf(code));
    for (const index of sums.keys()) sums[index] = (sums[index] ?? 0) + (visits[state] ?? 0) * (chances[index] ?? 0);
  }
  return sums.map((sum) => sum / total);
}
