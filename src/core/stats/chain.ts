// How many tries a Markov chain takes to end, exactly.
import { leastWholeThat } from "../bisect";
import { atLeast } from "../tolerance";
import type { Work } from "../work";

/** The state in which the player has what they came for. Any other is a whole number from 0. */
export const END = -1;

/** Tells each state that one try can lead to, with its chance. */
export type Moves = (state: number, move: (to: number, chance: number) => void) => void;

/** States are numbered as they were met, from the start, and the end comes after the last. */
export interface Chain {
  readonly states: readonly number[];
  /** Where each state's moves begin, and then where the last one's end. */
  readonly firsts: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
}

/** The number of tries until something comes. */
export interface Wait {
  readonly mean: number;
  readonly sd: number;
  /** `Infinity` where there is no worst case. */
  readonly most: number;
  chanceBy(tries: number): number;
}

const MOST_MOVES = 2_000_000;
const STATES_BETWEEN_PAUSES = 5000;

/** `undefined` if it is too large. */
export function* chainOf(start: number, moves: Moves): Work<Chain | undefined> {
  const [states, indices] = [[start], new Map([[start, 0]])];
  const [firsts, targets, chances]: [number[], number[], number[]] = [[0], [], []];
  const move = (to: number, chance: number): void => {
    if (chance <= 0) return;
    if (to !== END && !indices.has(to)) indices.set(to, states.push(to) - 1);
    targets.push(indices.get(to) ?? END);
    chances.push(chance);
  };
  for (const state of states) {
    moves(state, move);
    if (targets.length > MOST_MOVES) return undefined;
    if (firsts.push(targets.length) % STATES_BETWEEN_PAUSES === 0) yield 0;
  }
  return {
    states,
    firsts: new Int32Array(firsts),
    targets: new Int32Array(targets).map((target) => (target === END ? states.length : target)),
    chances: new Float64Array(chances),
  };
}

/** The longest way to the end: `Infinity` if a way leads in a circle. */
function longestWay({ states, firsts, targets }: Chain): number {
  const [waysIn, lengths] = [new Int32Array(states.length + 1), new Int32Array(states.length + 1)];
  for (const target of targets) waysIn[target] = (waysIn[target] ?? 0) + 1;
  const ready = waysIn[0] === 0 ? [0] : [];
  for (const state of ready) {
    if (state === states.length) break;
    for (const target of targets.subarray(firsts[state], firsts[state + 1])) {
      lengths[target] = Math.max(lengths[target] ?? 0, (lengths[state] ?? 0) + 1);
      if ((waysIn[target] = (waysIn[target] ?? 0) - 1) === 0) ready.push(target);
    }
  }
  return ready.length > states.length ? (lengths[states.length] ?? 0) : Infinity;
}

/** Far below anything that shows in a figure, and far above the numbers on which arithmetic turns slow. */
const NO_SHARE = 1e-60;
/** A chain may repeat only every few tries, as one that always rises or falls does. This covers the short periods. */
const ROUND = 60;
const SETTLED = 1e-12;
const NOBODY_LEFT = 1e-14;
/** About half a second. */
const MOST_STEPS = 2e8;
const MOST_TRIES = 5_000_000;
const STEPS_BETWEEN_PAUSES = 1e6;

/** All the players at once, as the share of them in each state. */
class Crowd {
  shares: Float64Array;
  /** After each number of tries, the share who are not done. */
  readonly left = [1];
  steps = 0;
  private spare: Float64Array;

  constructor(private readonly chain: Chain) {
    this.shares = new Float64Array(chain.states.length + 1);
    this.spare = this.shares.slice();
    this.shares[0] = 1;
  }

  /** Gives the share who finish in it. */
  playRound(): number {
    let finished = 0;
    for (let tries = 0; tries < ROUND; tries++) finished += this.tryOnce();
    return finished;
  }

  private tryOnce(): number {
    const { shares, spare } = this;
    const { firsts, targets, chances } = this.chain;
    const end = shares.length - 1;
    let steps = end;
    for (let state = 0; state < end; state++) {
      const share = shares[state] ?? 0;
      shares[state] = 0;
      if (share < NO_SHARE) continue;
      const last = firsts[state + 1] ?? 0;
      for (let move = firsts[state] ?? 0; move < last; move++, steps++) {
        const target = targets[move] ?? 0;
        spare[target] = (spare[target] ?? 0) + share * (chances[move] ?? 0);
      }
    }
    let left = 0;
    for (let state = 0; state < end; state++) left += spare[state] ?? 0;
    const finished = spare[end] ?? 0;
    spare[end] = 0;
    this.left.push(left);
    this.steps += steps;
    this.shares = spare;
    this.spare = shares;
    return finished;
  }

  /** Whether every state's share has only shrunk by one factor, as it then will in each further round. */
  isLike(before: Float64Array, factor: number): boolean {
    return this.shares.every(
      (share, state) => Math.abs(share - factor * (before[state] ?? 0)) <= SETTLED * share + NO_SHARE,
    );
  }
}

/** After the tries of `left`, each round repeats the last, and `ending` of those who begin it finish. */
function waitWithTail(left: readonly number[], ending: number, most: number): Wait {
  const lastRound = left.length - 1 - ROUND;
  let [mean, squares] = [0, 0];
  for (let tries = 0; tries < lastRound + ROUND; tries++) {
    const [share, repeats] = [left[tries] ?? 0, tries < lastRound ? 1 : 1 / ending];
    if (share === 0) break;
    mean += share * repeats;
    squares += share * repeats * (2 * tries + 1 + 2 * ROUND * (repeats - 1));
  }
  const leftAfter = (tries: number): number => {
    const rounds = tries < left.length ? 0 : Math.floor((tries - lastRound) / ROUND);
    const inRound = rounds === 0 ? tries : lastRound + ((tries - lastRound) % ROUND);
    return (left[inRound] ?? 0) * (rounds === 0 ? 1 : Math.exp(rounds * Math.log1p(-ending)));
  };
  const sd = Math.sqrt(Math.max(0, squares - mean ** 2));
  return { mean, sd, most, chanceBy: (tries) => Math.max(0, 1 - leftAfter(Math.floor(tries))) };
}

/** Squaring a matrix of this many states takes a millisecond or two. */
const MOST_STATES_SQUARED = 100;
const STEPS_BEFORE_SQUARING = 1e6;
/** As many tries as a whole number can hold. */
const MOST_SQUARINGS = 53;

/** By row, what becomes of the players in one state. */
type Matrix = readonly Float64Array[];

function carried(shares: Float64Array, matrix: Matrix): Float64Array {
  const after = new Float64Array(shares.length);
  for (const [state, row] of matrix.entries()) {
    const share = shares[state] ?? 0;
    if (share >= NO_SHARE)
      for (let to = 0; to < row.length; to++) after[to] = (after[to] ?? 0) + share * (row[to] ?? 0);
  }
  return after;
}

const totalOf = (shares: Float64Array): number => shares.reduce((a, b) => a + b, 0);

/** From the matrices of 1, 2, 4… tries, for a small chain that takes long and does not settle. */
function waitBySquaring(chain: Chain): Wait {
  const { states, firsts, targets, chances } = chain;
  let power: Matrix = states.map((_, state) => {
    const row = new Float64Array(states.length + 1);
    for (let move = firsts[state] ?? 0; move < (firsts[state + 1] ?? 0); move++) {
      row[targets[move] ?? 0] = (row[targets[move] ?? 0] ?? 0) + (chances[move] ?? 0);
    }
    return row.subarray(0, states.length);
  });
  const start = Float64Array.from(states, (_, state) => Number(state === 0));
  // Over the tries so far: the time spent in each state, and the same weighed by the number of the try.
  let [visits, weighed]: [Float64Array, Float64Array] = [start, start.map(() => 0)];
  const powers: Matrix[] = [];
  while (totalOf(carried(start, power)) > NOBODY_LEFT && powers.length < MOST_SQUARINGS) {
    const [tries, half] = [2 ** powers.length, power];
    const [later, laterWeighed] = [carried(visits, half), carried(weighed, half)];
    weighed = weighed.map((sum, state) => sum + (laterWeighed[state] ?? 0) + tries * (later[state] ?? 0));
    visits = visits.map((sum, state) => sum + (later[state] ?? 0));
    powers.push(half);
    power = half.map((row) => carried(row, half));
  }
  const mean = powers.length < MOST_SQUARINGS ? totalOf(visits) : Infinity;
  const leftAfter = (tries: number): number =>
    totalOf(
      powers.reduce(
        (shares, each, bit) => (Math.floor(tries / 2 ** bit) % 2 ? carried(shares, each) : shares),
        start as Float64Array,
      ),
    );
  return {
    mean,
    sd: Math.sqrt(Math.max(0, 2 * totalOf(weighed) + mean - mean ** 2)),
    most: longestWay(chain),
    chanceBy: (tries) => (tries < 2 ** powers.length ? 1 - leftAfter(tries) : 1),
  };
}

/**
 * Follows the players try by try, until their spread over the states has settled, from where the rest is a geometric
 * series, or until only `unfollowed` of them are left. `undefined` if that is too much work.
 */
export function* waitOf(chain: Chain, unfollowed = NOBODY_LEFT): Work<Wait | undefined> {
  const crowd = new Crowd(chain);
  const before = crowd.shares.slice();
  for (let nextPause = STEPS_BETWEEN_PAUSES; crowd.steps < MOST_STEPS && crowd.left.length < MOST_TRIES;) {
    before.set(crowd.shares);
    const began = crowd.left.at(-1) ?? 0;
    const [finished, left = 0] = [crowd.playRound(), crowd.left.at(-1)];
    if (left <= unfollowed) return waitWithTail(crowd.left, 1, longestWay(chain));
    if (crowd.isLike(before, left / began)) return waitWithTail(crowd.left, finished / began, Infinity);
    if (crowd.steps > STEPS_BEFORE_SQUARING && chain.states.length <= MOST_STATES_SQUARED) return waitBySquaring(chain);
    if (crowd.steps < nextPause) continue;
    nextPause = crowd.steps + STEPS_BETWEEN_PAUSES;
    yield 1 - left;
  }
  return undefined;
}

/** The fewest tries that are enough for a share of the players, which must be above 0. */
export function enoughFor(wait: Wait, share: number): number {
  return share >= 1 ? wait.most : leastWholeThat((tries) => atLeast(wait.chanceBy(tries), share));
}
