import { MOST_RUNS, PRECISION, RUNS, SEED } from "../fields/run";
import type { Values } from "../fields/values";
import { failureOf, Problem, type Failure } from "../messages/problem";
import { atLeast } from "../tolerance";
import type { Work } from "../work";
import { badInput } from "./problems";
import {
  estimateOf,
  estimateOfShare,
  percentileError,
  summaryOf,
  type Estimate,
  type Interval,
  type Summary,
} from "./summary";
import { NO_SWINGS, NORMAL_975, type Swings } from "./swings";

/** How a figure is sampled, as plain data. */
export interface Sampling {
  readonly seed: string;
  readonly runs: number;
  /** If given, it decides the number of runs. */
  readonly precision: number | undefined;
}

/** Rolls in one simulation: a few minutes of one worker. */
export const MOST_ROLLS = 1e10;

const ROLLS_BETWEEN_PAUSES = 100_000;
/** `precision` is checked here and at each doubling, never by the clock, so that the result repeats. */
export const FIRST_CHECKPOINT = 1000;
/** Runs that all agree may only have missed a rare event, so they are trusted later than runs that vary. */
const RUNS_TO_TRUST_NO_SPREAD = 64_000;
/** An error within this factor of what the runs' own spread gives owes little to outcomes that came up seldom. */
const SETTLED_ERROR = 1.05;

export function readSampling(values: Values): Sampling {
  const precision = values.optional(PRECISION);
  const seed = values.text(SEED) ?? "";
  return { seed, precision, runs: precision === undefined ? values.number(RUNS) : FIRST_CHECKPOINT };
}

/** The runs that a precision would take, if the error fell as their root. An error beside a mean of 0 is all of it. */
function runsNeeded(runs: number, value: number, error: number, precision: number): number {
  return runs * (error / (precision * Math.max(Math.abs(value), error))) ** 2;
}

function tooFine(precision: number, needed: number, limit: number): Failure {
  return failureOf(badInput("precisionTooFine", { precision, runs: Number(needed.toPrecision(2)), limit }));
}

/** The number of runs to go on to, or `undefined` if the samples are precise enough. */
function nextCheckpoint(estimate: Estimate, runs: number, precision: number, limit: number): number | undefined {
  const { mean, sd, error } = estimate;
  if (!Number.isFinite(mean)) return undefined;
  const next = Math.min(2 * runs, limit);
  if (error === 0) return runs < Math.min(RUNS_TO_TRUST_NO_SPREAD, limit) ? next : undefined;
  const needed = runsNeeded(runs, mean, error, precision);
  if (needed <= runs && mean !== 0) return undefined;
  // While few of a rare outcome have come up, their spread is no guide, and the error may fall as fast as the runs rise.
  const isSettled = error <= (SETTLED_ERROR * NORMAL_975 * sd) / Math.sqrt(runs);
  const isHopeless = needed > limit * (isSettled ? 1 : limit / runs);
  if (isHopeless || runs >= limit) throw new Problem(tooFine(precision, needed, limit));
  return next;
}

/** How many runs a figure rests on under `precision`, and why they do not meet it, if they do not. */
export interface Effort {
  readonly runs: number;
  readonly shortfall?: Failure;
}

/** The most runs of such a size. Throws a `Problem` if more are asked for. */
export function limitOnRuns({ runs }: Sampling, rollsARun: number): number {
  const limit = Math.min(MOST_RUNS, Math.floor(MOST_ROLLS / Math.max(1, rollsARun)));
  if (runs > limit) throw badInput("tooMuchWork", { runs, hits: Math.round(rollsARun), limit });
  return limit;
}

/** Apart from the generator, whose loops the engine optimises less well. */
function fill(samples: Float64Array, from: number, to: number, play: (run: number) => number): number {
  for (let run = from; run < to; run++) samples[run] = play(run);
  return to;
}

/**
 * Plays runs in order, one sample each, as far as they are asked for. Under `precision` each figure stops at its own
 * checkpoint, so that its digits do not depend on which others are asked for.
 */
export class Sampler {
  private samples = new Float64Array(0);
  private readonly limit: number;

  constructor(
    private readonly sampling: Sampling,
    private readonly rollsARun: number,
    private readonly play: (run: number) => number,
  ) {
    this.limit = limitOnRuns(sampling, rollsARun);
  }

  /** The samples of so many runs, by default those of the first checkpoint. */
  *first(runs = this.sampling.runs): Work<Float64Array> {
    const { precision } = this.sampling;
    const played = this.samples;
    if (runs <= played.length) return played.subarray(0, runs);
    const runsBetweenPauses = Math.ceil(ROLLS_BETWEEN_PAUSES / (this.rollsARun + 10));
    const samples = new Float64Array(runs);
    samples.set(played);
    for (let done = played.length; done < runs;) {
      done = fill(samples, done, Math.min(done + runsBetweenPauses, runs), this.play);
      // How many doublings a precision takes is not known, so each counts as a like share of what is left.
      yield precision === undefined ? done / runs : 1 - 0.8 ** Math.log2(runs / this.sampling.runs);
    }
    return (this.samples = samples);
  }

  *forMean(swings = NO_SWINGS): Work<Float64Array> {
    const { precision } = this.sampling;
    for (let runs: number | undefined = this.sampling.runs; ;) {
      const samples: Float64Array = yield* this.first(runs);
      runs = precision && nextCheckpoint(estimateOf(samples, swings), samples.length, precision, this.limit);
      if (!runs) return samples;
    }
  }

  *forPercent(percent: number, precision: number, swings: Swings): Work<Effort & { readonly summary: Summary }> {
    for (let { runs } = this.sampling; ; runs = Math.min(2 * runs, this.limit)) {
      const samples = yield* this.first(runs);
      const summary = summaryOf(samples, [percent], swings);
      const [value = NaN, error] = [summary.percentiles[percent], percentileError(summary, percent)];
      const isOnEdge = runs >= RUNS_TO_TRUST_NO_SPREAD && liesOnEdge(samples, summary.intervals[percent]);
      if (value === Infinity || error <= precision * Math.abs(value) || isOnEdge) return { runs, summary };
      if (runs < this.limit) continue;
      return { runs, summary, shortfall: tooFine(precision, runsNeeded(runs, value, error, precision), this.limit) };
    }
  }

  /** For the share of the samples that are finite. As for a win rate, the precision is of the whole, not of that share. */
  *forShare(precision: number): Work<Effort & { readonly share: Estimate }> {
    for (let { runs } = this.sampling; ; runs = Math.min(2 * runs, this.limit)) {
      const share = shareThatIsFinite(yield* this.first(runs));
      if (share.error <= precision) return { runs, share };
      if (runs < this.limit && ((NORMAL_975 * share.sd) / precision) ** 2 <= this.limit) continue;
      return { runs, share, shortfall: tooFine(precision, runsNeeded(runs, 1, share.error, precision), this.limit) };
    }
  }
}

/** Whether a percentile is in doubt between two neighbouring values alone. It may stay so, however many the runs. */
export function liesOnEdge(samples: Float64Array, interval: Interval | undefined): boolean {
  if (!interval || atLeast(interval.low, interval.high)) return false;
  return samples.every((sample) => atLeast(interval.low, sample) || atLeast(sample, interval.high));
}

export function shareThatIsFinite(samples: Float64Array): Estimate {
  let finite = 0;
  for (let index = 0; index < samples.length; index++) if ((samples[index] ?? 0) < Infinity) finite++;
  return estimateOfShare(finite, samples.length);
}
