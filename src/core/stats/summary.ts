import { ceilForgiving } from "../tolerance";
import { histogramOf, type Histogram } from "./histogram";
import { Ranking } from "./ranking";

export interface Estimate {
  readonly mean: number;
  /** Of the samples, with Bessel's correction. NaN for a single one. */
  readonly sd: number;
  /** Half the width of the mean's 95% interval. */
  readonly error: number;
}

export interface Summary extends Estimate {
  readonly runs: number;
  readonly min: number;
  readonly max: number;
  /** By percent. */
  readonly percentiles: Readonly<Record<number, number>>;
  /** Of the finite samples. */
  readonly histogram: Histogram;
}

const NORMAL_975 = 1.959963984540054;
/** The series below is poor below six degrees of freedom. */
const FIRST_STUDENT_975 = [NaN, 12.7062, 4.30265, 3.18245, 2.77645, 2.57058];

/** The 97.5% point of Student's t, by the Cornish-Fisher series. */
function student975(freedom: number): number {
  const z = NORMAL_975;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return FIRST_STUDENT_975[freedom] ?? z + terms.reduceRight((inner, term) => (inner + term) / freedom, 0);
}

export function estimateOf(samples: Float64Array): Estimate {
  const { length } = samples;
  // Measured from the first sample, equal samples give their own value and no spread, to the last bit.
  const origin = samples[0] ?? NaN;
  let sum = 0;
  for (let index = 0; index < length; index++) sum += (samples[index] ?? 0) - origin;
  const mean = origin + sum / length;
  let squares = 0;
  for (let index = 0; index < length; index++) squares += ((samples[index] ?? 0) - mean) ** 2;
  return estimateFrom(length, mean, squares);
}

/** `squares` is the sum of the samples' squared distances from their mean. */
export function estimateFrom(count: number, mean: number, squares: number): Estimate {
  const sd = Math.sqrt(squares / (count - 1));
  return { mean, sd, error: (student975(count - 1) * sd) / Math.sqrt(count) };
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

/** A run that never ended is an infinite sample. */
export function summaryOf(samples: Float64Array, percents: readonly number[]): Summary {
  const [runs, estimate] = [samples.length, estimateOf(samples)];
  const finite = !Number.isFinite(estimate.mean) ? samples.filter((value) => value < Infinity) : samples;
  const ranking = new Ranking(finite);
  return {
    ...estimate,
    runs,
    min: ranking.min,
    max: finite.length < runs ? Infinity : ranking.max,
    percentiles: Object.fromEntries(percents.map((percent) => [percent, ranking.at(rankOf(percent, runs))])),
    histogram: histogramOf(finite, ranking.min, ranking.max),
  };
}
