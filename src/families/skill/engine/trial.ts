import { meanOf } from "../../../core/formula/dice";
import { Probe } from "../../../core/random/probe";
import { blocksOf } from "../../../core/stats/paired";
import type { Effort, Sampler, Sampling } from "../../../core/stats/sampling";
import { outlineOf, summaryOf, type Summary } from "../../../core/stats/summary";
import { survey, type Survey } from "../../../core/stats/survey";
import type { Swings } from "../../../core/stats/swings";
import type { Work } from "../../../core/work";
import type { Skill } from "./model";

/** One fight is played without a pause, so this also bounds how long a cancellation waits. */
export const MOST_HITS_A_FIGHT = 10_000_000;

/** What a stat needs `precision` to hold for: the mean, the kill rate, or a percentile. */
export type Aim = "mean" | "kills" | number;

export interface Trial {
  readonly skill: Skill;
  readonly sampling: Sampling;
  readonly fightLength: number | undefined;
  readonly percents: readonly number[];
  /** By default the mean. */
  readonly aims?: readonly Aim[];
  /** For a comparison, which needs no histogram. The result then holds its swings, and the result of each block of runs. */
  readonly isCompared?: boolean;
}

export interface TrialResult {
  /** Of each aim but the mean. */
  readonly efforts: Readonly<Partial<Record<Aim, Effort>>>;
  /** For a comparison, by the name of the stat that they move. */
  readonly swings?: Readonly<Record<string, Swings>>;
  /** Likewise, in the order of `blocksOf`. */
  readonly blocks?: readonly this[];
}

export function hitsACast({ hits }: Skill): number {
  return Math.max(1, meanOf(hits));
}

/** A hit that is worked out afresh takes about this many times as long as one from a table. */
const COST_OF_WORKING_OUT = 10;

/** In hits from a table. Under `hp_left` the ticks between two hits are played one by one too. */
export function costOfHit(skill: Skill): number {
  const { byHpLeft, dot, timing } = skill;
  if (!byHpLeft) return 1;
  return COST_OF_WORKING_OUT * (1 + (dot ? timing.cycle / timing.magazine / dot.interval / hitsACast(skill) : 0));
}

/** A skill that leaves nothing to chance is played once, and has no error. */
export const ONE_RUN = { runs: 1, precision: undefined };
export const NO_SPREAD = { sd: 0, error: 0 };

export function surveyTrial<Result>(
  { sampling: { runs } }: Trial,
  cost: number,
  playerWith: (probe: Probe) => (run: number) => Result,
): Work<Survey<Result>> {
  const probe = new Probe();
  return survey({ runs, cost, probe, play: playerWith(probe) });
}

export function summarise({ percents, isCompared }: Trial, samples: Float64Array, swings?: Swings): Summary {
  return isCompared && percents.length === 0 ? outlineOf(samples, swings) : summaryOf(samples, percents, swings);
}

export function inBlocks(samples: Float64Array): Float64Array[] {
  return blocksOf(samples.length).map(({ firstRun, runs }) => samples.subarray(firstRun, firstRun + runs));
}

export const NO_SURVEY: Survey<never> = { single: [], streaks: [] };

export function samplesForMean({ aims }: Trial, sampler: Sampler, swings: Swings): Work<Float64Array> {
  return aims?.includes("mean") === false ? sampler.first() : sampler.forMean(swings);
}

/** Plays on for each percentile that is aimed at, and puts it in place of the one from the mean's runs. */
export function* withPrecisePercentiles(
  ofMean: Summary,
  { aims = [], sampling: { precision } }: Trial,
  sampler: Sampler,
  swings: Swings,
): Work<Pick<TrialResult, "efforts"> & { readonly summary: Summary }> {
  const [percentiles, intervals] = [{ ...ofMean.percentiles }, { ...ofMean.intervals }];
  const efforts: Partial<Record<Aim, Effort>> = {};
  for (const percent of aims) {
    if (typeof percent !== "number" || precision === undefined) continue;
    const { summary, ...effort } = yield* sampler.forPercent(percent, precision, swings);
    percentiles[percent] = summary.percentiles[percent] ?? NaN;
    intervals[percent] = summary.intervals[percent] ?? { low: NaN, high: NaN };
    efforts[percent] = effort;
  }
  return { summary: { ...ofMean, percentiles, intervals }, efforts };
}
