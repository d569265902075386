import { badInput } from "./problems";
import { MOST_RUNS, PRECISION, RUNS, SEED } from "../fields/run";
import type { Values } from "../fields/values";
import type { Work } from "../work";
import { estimateOf, type Estimate } from "./summary";

/** How a figure is sampled, as plain data. */
export interface Sampling {
  readonly seed: string;
  readonly runs: number;
  /** For one block of a longer simulation. */
  readonly firstRun?: number;
  /** If given, it decides the number of runs. */
  readonly precision: number | undefined;
}

/** Rolls in one simulation: a few minutes of one worker. */
export const MOST_ROLLS = 1e10;

const ROLLS_BETWEEN_PAUSES = 100_000;
/** `precision` is checked here and at each doubling, never by the clock, so that the result repeats. */
const FIRST_CHECKPOINT = 1000;
/** Runs that all agree may only have missed a rare event, so they are trusted later than runs that vary. */
const RUNS_TO_TRUST_NO_SPREAD = 64_000;

export function readSampling(values: Values): Sampling {
  const precision = values.optional(PRECISION);
  const seed = values.text(SEED) ?? "";
  return { seed, precision, runs: precision === undefined ? values.number(RUNS) : FIRST_CHECKPOINT };
}

function mostRuns(rollsARun: number): number {
  return Math.min(MOST_RUNS, Math.floor(MOST_ROLLS / Math.max(1, rollsARun)));
}

function requireAffordable({ runs }: Sampling, rollsARun: number): void {
  const limit = mostRuns(rollsARun);
  if (runs > limit) throw badInput("tooMuchWork", { runs, hits: Math.round(rollsARun), limit });
}

/** The number of runs to go on to, or `undefined` if the samples are precise enough. */
export function nextCheckpoint(estimate: Estimate, runs: number, precision: number, limit: number): number | undefined {
  const { mean, error } = estimate;
  if (!Number.isFinite(mean)) return undefined;
  const next = Math.min(2 * runs, limit);
  if (error === 0) return runs < Math.min(RUNS_TO_TRUST_NO_SPREAD, limit) ? next : undefined;
  const needed = runs * (error / (precision * Math.abs(mean))) ** 2;
  if (needed <= runs) return undefined;
  if (needed > limit) throw badInput("precisionTooFine", { precision, runs: Number(needed.toPrecision(2)), limit });
  return next;
}

/** One sample a run, in order. */
export function* sample(sampling: Sampling, rollsARun: number, play: (run: number) => number): Work<Float64Array> {
  requireAffordable(sampling, rollsARun);
  const runsBetweenPauses = Math.ceil(ROLLS_BETWEEN_PAUSES / (rollsARun + 10));
  const { precision, firstRun = 0 } = sampling;
  const playNth = firstRun === 0 ? play : (index: number): number => play(firstRun + index);
  let samples = new Float64Array(sampling.runs);
  for (let done = 0, checkpoints = 0; ; checkpoints++) {
    while (done < samples.length) {
      done = fill(samples, done, Math.min(done + runsBetweenPauses, samples.length), playNth);
      // How many doublings a precision takes is not known, so each counts as a like share of what is left.
      yield precision === undefined ? done / samples.length : 1 - 0.8 ** checkpoints;
    }
    if (precision === undefined) return samples;
    const next = nextCheckpoint(estimateOf(samples), samples.length, precision, mostRuns(rollsARun));
    if (next === undefined) return samples;
    const grown = new Float64Array(next);
    grown.set(samples);
    samples = grown;
  }
}

/** Apart from the generator, whose loops the engine optimises less well. */
function fill(samples: Float64Array, from: number, to: number, play: (run: number) => number): number {
  for (let run = from; run < to; run++) samples[run] = play(run);
  return to;
}
