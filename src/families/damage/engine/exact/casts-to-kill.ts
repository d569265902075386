import { atLeast } from "../../../../core/tolerance";
import type { Budget } from "./budget";
import { expectation, lastOf, NONE, repeated, sumOf, type Counts } from "./counts";

/** The distribution of the number of casts that kill. */
export interface CastsToKill {
  mean(): number;
  /** The fewest casts that kill with at least this chance, which lies between 0 and 1. */
  quantile(share: number): number;
  /** The chance of a kill within `from` casts, within one more, and so on: `count` chances in all. */
  cumulative(from: number, count: number): number[];
}

export function exactly(casts: number): CastsToKill {
  return {
    mean: () => casts,
    quantile: () => casts,
    cumulative: (from, count) => Array.from({ length: count }, (_, index) => Number(from + index >= casts)),
  };
}

/** Each count of hits so far adds the mean number of casts that start from it, if the target is still alive. */
function meanCasts(alive: readonly number[], perCast: Counts, budget: Budget): number {
  const { first, chances } = perCast;
  budget.spend(alive.length * chances.length);
  const advances = expectation(perCast, Math.sign);
  const starts = new Float64Array(alive.length);
  let mean = 0;
  for (let hits = 0; hits < alive.length; hits++) {
    let arrivals = hits === 0 ? 1 : 0;
    for (let step = Math.max(1, first), last = Math.min(hits, lastOf(perCast)); step <= last; step++) {
      arrivals += (chances[step - first] ?? 0) * (starts[hits - step] ?? 0);
    }
    starts[hits] = arrivals / advances;
    mean += (starts[hits] ?? 0) * (alive[hits] ?? 0);
  }
  return mean;
}

/** `alive` is the chance of living after 0, 1, 2… hits that count, and a cast has `perCast` of those. */
export function castsOfHits(alive: readonly number[], perCast: Counts, budget: Budget): CastsToKill {
  const deadAfter = (hits: Counts): number => expectation(hits, (count) => 1 - (alive[count] ?? 0));
  /** Entry i is the hits of 2^i casts. */
  const doublings = [perCast];
  return {
    mean: () => meanCasts(alive, perCast, budget),

    quantile(share) {
      for (let last = doublings.at(-1) ?? perCast; !atLeast(deadAfter(last), share); doublings.push(last)) {
        if (2 ** doublings.length > Number.MAX_SAFE_INTEGER) throw budget.refusal();
        last = sumOf(last, last, budget);
      }
      let [casts, hits] = [0, NONE];
      for (const [power, doubling] of [...doublings.entries()].reverse()) {
        if (atLeast(deadAfter(doubling), share)) continue;
        const more = sumOf(hits, doubling, budget);
        if (!atLeast(deadAfter(more), share)) [casts, hits] = [casts + 2 ** power, more];
      }
      return casts + 1;
    },

    cumulative(from, count) {
      let hits = repeated(perCast, from, budget);
      budget.expect(count * hits.chances.length * perCast.chances.length);
      return Array.from({ length: count }, (_, index) => {
        if (index > 0) hits = sumOf(hits, perCast, budget);
        return Math.min(1, deadAfter(hits));
      });
    },
  };
}
