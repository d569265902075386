import { ceilForgiving } from "../tolerance";
import { histogramOf, type Histogram } from "./histogram";
import { leastOf, mostOf, Ranking } from "./ranking";
import { NO_SWINGS, NORMAL_975, reachOf, unseenError, type Swings } from "./swings";

export interface Estimate {
  readonly mean: number;
  /** Of the samples, with Bessel's correction. NaN for a single one. */
  readonly sd: number;
  /** Half the width of the mean's 95% interval. */
  readonly error: number;
}

/** A percentile's 95% interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Summary extends Estimate {
  readonly runs: number;
  readonly min: number;
  readonly max: number;
  /** By percent. The least and the most are there too, as 0 and 100. */
  readonly percentiles: Readonly<Record<number, number>>;
  readonly intervals: Readonly<Record<number, Interval>>;
  /** Of the finite samples. */
  readonly histogram: Histogram;
}

/** The series below is poor below six degrees of freedom. */
const FIRST_STUDENT_975 = [NaN, 12.7062, 4.30265, 3.18245, 2.77645, 2.57058];

const CORNISH_FISHER_TERMS = [NORMAL_975].flatMap((z) => [
  (z ** 3 + z) / 4,
  (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
  (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
]);

/** The 97.5% point of Student's t, by the Cornish-Fisher series. */
export function student975(freedom: number): number {
  if (freedom < FIRST_STUDENT_975.length) return FIRST_STUDENT_975[freedom] ?? NaN;
  return NORMAL_975 + CORNISH_FISHER_TERMS.reduceRight((inner, term) => (inner + term) / freedom, 0);
}

// Each loop over the samples has a function to itself. The engine optimises a function in the middle of its first loop,
// and would have to start again at the next.

function sumAbove(samples: Float64Array, origin: number): number {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) sum += (samples[index] ?? 0) - origin;
  return sum;
}

function squaresAbout(samples: Float64Array, mean: number): number {
  let squares = 0;
  for (let index = 0; index < samples.length; index++) {
    const distance = (samples[index] ?? 0) - mean;
    squares += distance * distance;
  }
  return squares;
}

function farthestFrom(samples: Float64Array, mean: number): number {
  let farthest = 0;
  for (let index = 0; index < samples.length; index++) {
    const distance = Math.abs((samples[index] ?? 0) - mean);
    if (distance > farthest) farthest = distance;
  }
  return farthest;
}

export function estimateOf(samples: Float64Array, swings = NO_SWINGS): Estimate {
  // Measured from the first sample, equal samples give their own value and no spread, to the last bit.
  const origin = samples[0] ?? NaN;
  const mean = origin + sumAbove(samples, origin) / samples.length;
  return estimateFrom(samples.length, mean, squaresAbout(samples, mean), swings, farthestFrom(samples, mean));
}

/** `squares` is the sum of the samples' squared distances from their mean, and `farthest` the largest distance. */
export function estimateFrom(count: number, mean: number, squares: number, swings = NO_SWINGS, farthest = 0): Estimate {
  const variance = squares / (count - 1);
  const sd = Math.sqrt(variance);
  const unseen = unseenError({ count, mean, variance, farthest }, swings);
  return { mean, sd, error: Math.sqrt((student975(count - 1) ** 2 * variance) / count + unseen ** 2) };
}

/**
 * The share of runs in which something happened. The error reaches the farther end of Wilson's interval, which is not
 * centred on the share, and unlike the usual one does not shrink to nothing at 0 and 1.
 */
export function estimateOfShare(times: number, runs: number): Estimate {
  const [mean, pull] = [times / runs, NORMAL_975 ** 2 / runs];
  const [variance, centre] = [mean * (1 - mean), (mean + pull / 2) / (1 + pull)];
  const error = Math.abs(centre - mean) + Math.sqrt(pull * (variance + pull / 4)) / (1 + pull);
  return { mean, sd: Math.sqrt(variance), error };
}

/** By nearest rank: the least sample with that share of all at or below it. So it is always a value that happened. */
export function rankOf(percent: number, count: number): number {
  return Math.max(0, ceilForgiving((percent / 100) * count) - 1);
}

export function percentileOf(sorted: Float64Array, percent: number): number {
  return sorted[rankOf(percent, sorted.length)] ?? NaN;
}

/** An extreme may move from seed to seed by about its distance from the run this many places in. */
const RANKS_OF_AN_EXTREME = 3;
/** An outcome that so many runs hold this seldom is no part of their extremes. */
const TIMES_THAT_ARE_NEGLIGIBLE = 0.025;

/**
 * The number of runs below a true percentile is binomial, which gives the two ranks that it lies between. Where one of
 * them is past the last run, the interval reaches as far as a swing that is likely enough would take it.
 */
function intervalOf(ranking: Ranking, runs: number, percent: number, swings: Swings): Interval {
  const share = percent / 100;
  const reach = NORMAL_975 * Math.sqrt(runs * share * (1 - share));
  const low = Math.min(Math.floor(runs * share - reach) - 1, runs - 1 - RANKS_OF_AN_EXTREME);
  const high = Math.max(Math.ceil(runs * share + reach), RANKS_OF_AN_EXTREME);
  const beyond = (direction: number, tail: number): number =>
    reachOf(swings, direction, tail / 2 || TIMES_THAT_ARE_NEGLIGIBLE / runs);
  // A run that never ended has no place on the scale, so the interval stops at the last that did.
  return {
    low: low < 0 ? ranking.min + beyond(-1, share) : Math.min(ranking.at(low), ranking.max),
    high: high >= runs ? ranking.max + beyond(1, 1 - share) : Math.min(ranking.at(high), ranking.max),
  };
}

/** The distance to the farther end of a percentile's interval. NaN for a single run that may have gone otherwise. */
export function percentileError({ percentiles, intervals, runs, error }: Summary, percent: number): number {
  const [value = NaN, { low = NaN, high = NaN } = {}] = [percentiles[percent], intervals[percent]];
  return runs === 1 ? error : Math.max(value - low, high - value);
}

/** A summary with no percentiles or histogram, which take longer than all the rest. */
export function outlineOf(samples: Float64Array, swings = NO_SWINGS): Summary {
  const [min, max, histogram] = [leastOf(samples), mostOf(samples), { from: 0, width: 0, counts: [] }];
  const { mean, sd, error } = estimateOf(samples, swings);
  return { mean, sd, error, runs: samples.length, min, max, percentiles: {}, intervals: {}, histogram };
}

/** A run that never ended is an infinite sample. */
export function summaryOf(samples: Float64Array, percents: readonly number[], swings = NO_SWINGS): Summary {
  const [runs, estimate] = [samples.length, estimateOf(samples, swings)];
  const finite = !Number.isFinite(estimate.mean) ? samples.filter((value) => value < Infinity) : samples;
  const ranking = new Ranking(finite);
  const byPercent = <Value>(valueOf: (percent: number) => Value): Record<number, Value> =>
    Object.fromEntries([0, ...percents, 100].map((percent) => [percent, valueOf(percent)]));
  return {
    ...estimate,
    runs,
    min: ranking.min,
    max: finite.length < runs ? Infinity : ranking.max,
    percentiles: byPercent((percent) => ranking.at(rankOf(percent, runs))),
    intervals: byPercent((percent) => intervalOf(ranking, runs, percent, swings)),
    histogram: histogramOf(finite, ranking.min, ranking.max),
  };
}
