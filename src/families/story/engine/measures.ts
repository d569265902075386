import { sumOf } from "../../../core/stats/sum";
import { estimateFrom } from "../../../core/stats/summary";
import { swingOfUnknownRate } from "../../../core/stats/swings";
import { itemAt } from "./script";
import type { Tally } from "./walk";

/** Sums are taken in rising order, so that the order of the rows moves no digit. */
function rising(counts: readonly number[]): number[] {
  return counts.toSorted((a, b) => a - b);
}

/** The population form: 0 when all are equal, and (n-1)/n when one of n has everything. */
export function gini(counts: readonly number[]): number {
  const sorted = rising(counts);
  const [total, { length }] = [sumOf(sorted), sorted];
  if (sorted[0] === sorted.at(-1)) return 0;
  return sumOf(sorted.map((count, index) => (2 * index + 1 - length) * count)) / (length * total);
}

/** Shannon's, in bits, of each count's share of `total`. */
export function entropy(counts: readonly number[], total = sumOf(rising(counts))): number {
  return sumOf(rising(counts).map((count) => (count > 0 ? (count / total) * Math.log2(total / count) : 0)));
}

export interface Measures {
  readonly coverage: number;
  readonly entropy: number;
  /** Over the edges that were walked: the others already count against `coverage`. */
  readonly gini: number;
  readonly shortest: number;
  readonly meanLength: number;
  /** Of `meanLength`. NaN for a single path. */
  readonly lengthError: number;
  readonly longest: number;
  /** The endings that no path reached. */
  readonly unsampled: readonly number[];
  readonly deadEnds: number;
}

export function measuresOf({ runs, endings, deadEnds, lengths, edgeVisits }: Tally): Measures {
  const walked = edgeVisits.filter((visits) => visits > 0);
  const meanLength = sumOf(lengths.map((paths, length) => paths * length)) / runs;
  const [shortest, longest] = [lengths.findIndex((paths) => paths > 0), lengths.length - 1];
  const squares = sumOf(lengths.map((paths, length) => paths * (length - meanLength) ** 2));
  // An edge that no path took may lead to a path of any length; twice or none of the usual is allowed for.
  const unwalked = swingOfUnknownRate(walked.length < edgeVisits.length ? meanLength : 0);
  const farthest = Math.max(longest - meanLength, meanLength - shortest);
  return {
    coverage: edgeVisits.length === 0 ? 1 : walked.length / edgeVisits.length,
    entropy: entropy(endings, runs),
    gini: gini(walked),
    shortest,
    meanLength,
    lengthError: estimateFrom(runs, meanLength, squares, unwalked, farthest).error,
    longest,
    unsampled: [...endings.keys()].filter((ending) => itemAt(endings, ending) === 0),
    deadEnds: sumOf(deadEnds),
  };
}
