import { failureOf, isFailure, Problem, type Failure } from "../../../core/messages/problem";
import { blocksOf, type Blocked } from "../../../core/stats/paired";
import type { Work } from "../../../core/work";
import type { Figure } from "../../../runtime/tuning/subject";
import type { TaskKind } from "../../../runtime/workers/protocol";
import { isCertain } from "../engine/model";
import { simulateDps } from "../engine/simulate-dps";
import { simulateTtk } from "../engine/simulate-ttk";
import { requireStat, type Stat } from "../engine/stats";
import type { Trial } from "../engine/trial";
import { readStat, type RowOutputs, type RowTrials } from "../tasks";

export interface BlocksInput {
  /** With a number of runs, and no precision. */
  readonly trials: RowTrials;
  readonly stat: string;
}

export interface PlayedBlocks {
  readonly figure: Figure;
  readonly blocked: Blocked;
}

function changed({ dps, ttk }: RowTrials, changes: Partial<Trial>): RowTrials {
  return { dps: dps && { ...dps, ...changes }, ttk: ttk && { ...ttk, ...changes } };
}

/** The same trials over just so many runs, whatever `runs` and `precision` said. */
export function withRuns(trials: RowTrials, runs: number): RowTrials {
  const seed = (trials.dps ?? trials.ttk)?.sampling.seed ?? "";
  return changed(trials, { sampling: { seed, precision: undefined, runs }, aims: undefined });
}

function unlessFailed<Result>(output: Result | Failure): Result | undefined {
  return isFailure(output) ? undefined : output;
}

/** Throws a `Problem` if the stat has no figure. */
export function figureOf(stat: Stat, trials: RowTrials, outputs: RowOutputs): Figure & Pick<Blocked, "interval"> {
  const value = readStat(stat, outputs) ?? NaN;
  if (isFailure(value)) throw new Problem(value);
  const [dps, ttk] = [unlessFailed(outputs.dps), unlessFailed(outputs.ttk)];
  const [trial, summary] = [trials.dps ?? trials.ttk, dps?.dps ?? ttk?.ttk];
  const certain = trial !== undefined && isCertain(trial.skill) && (trials.ttk?.hp.length ?? 1) === 1;
  // A kill that can never come has a rate of 0, and no result.
  const error = (stat.from === "dps" ? dps && stat.error(dps) : ttk && stat.error(ttk)) ?? 0;
  return {
    value,
    error: certain ? 0 : error,
    runs: (dps ?? ttk)?.efforts[stat.aim]?.runs ?? summary?.runs ?? 1,
    isCertain: certain,
    interval: stat.percent === undefined ? undefined : summary?.intervals[stat.percent],
  };
}

function* simulate({ dps, ttk }: RowTrials): Work<RowOutputs> {
  try {
    return { dps: dps && (yield* simulateDps(dps)), ttk: ttk && (yield* simulateTtk(ttk)) };
  } catch (thrown) {
    return { [dps ? "dps" : "ttk"]: failureOf(thrown) };
  }
}

function tracesOf(outputs: RowOutputs): number[] {
  const [dps, ttk] = [unlessFailed(outputs.dps), unlessFailed(outputs.ttk)];
  const { mean = NaN, sd = NaN, min = NaN } = dps?.dps ?? ttk?.ttk ?? {};
  return [mean, mean + (sd || 0), min, ttk?.killRate ?? 0];
}

function* playBlocks({ trials, stat: name }: BlocksInput): Work<PlayedBlocks> {
  const [stat, runs] = [requireStat(name, "stat"), (trials.dps ?? trials.ttk)?.sampling.runs ?? 1];
  const percents = stat.percent === undefined ? [] : [stat.percent];
  const outputs = yield* simulate(changed(trials, { isCompared: true, percents }));
  const figure = figureOf(stat, trials, outputs);
  const [dps, ttk] = [unlessFailed(outputs.dps), unlessFailed(outputs.ttk)];
  // A row that is certain, or never kills, is the same in every block.
  const ofBlocks = blocksOf(runs).map((_, at): RowOutputs =>
    figure.runs === runs && (dps ?? ttk) ? { dps: dps?.blocks?.[at], ttk: ttk?.blocks?.[at] } : outputs,
  );
  const blocks = ofBlocks.map((each) => unlessFailed(readStat(stat, each)) ?? NaN);
  // A stat that is no mean takes those of the mean that it goes with, so that a change in them is not "same".
  const found = stat.percent === undefined ? (dps ?? ttk)?.swings : undefined;
  const swings = found?.[name] ?? found?.[name.replace(/_.*/, "")];
  const { value, interval, error } = figure;
  const step = stat.aim === "kills" && error > 0 ? 1 : 0;
  return { figure, blocked: { value, interval, step, blocks, traces: ofBlocks.flatMap(tracesOf), runs, swings } };
}

/** One stat of a skill row, over all its runs and block by block, from one simulation. */
export const BLOCKS_TASK: TaskKind<BlocksInput, PlayedBlocks> = { name: "blocks", run: playBlocks };
