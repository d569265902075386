import { simulateDps } from "../engine/simulate-dps";
import { simulateTtk } from "../engine/simulate-ttk";
import { statNamed } from "../engine/stats";
import type { Sampling } from "../../../core/stats/sampling";
import { blocksOf, type Blocked } from "../../../core/stats/paired";
import type { Swings } from "../../../core/stats/swings";
import type { Work } from "../../../core/work";
import { readStat, type RowOutputs, type RowTrials } from "../tasks";
import type { TaskKind } from "../../../runtime/workers/protocol";

export interface BlocksInput {
  readonly trials: RowTrials;
  readonly stat: string;
  readonly runs: number;
}

/** The same trials over just these runs, whatever `runs` and `precision` said. */
export function withRuns(
  { dps, ttk }: RowTrials,
  runs: Pick<Sampling, "firstRun" | "runs">,
  comparedRuns?: number,
): RowTrials {
  const sampling = { seed: (dps ?? ttk)?.sampling.seed ?? "", precision: undefined, ...runs };
  const changed = { sampling, aims: undefined, comparedRuns };
  return { dps: dps && { ...dps, ...changed }, ttk: ttk && { ...ttk, ...changed } };
}

function* within<Result>(work: Work<Result>, from: number, width: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + width * step.value;
  }
}

function* playBlocks({ trials, stat: name, runs }: BlocksInput): Work<Omit<Blocked, "value">> {
  const [stat, all] = [statNamed(name), blocksOf(runs)];
  const [blocks, traces]: [number[], number[]] = [[], []];
  let swings: Swings | undefined;
  for (const [index, block] of all.entries()) {
    const span = [index / all.length, 1 / all.length] as const;
    const { dps, ttk } = withRuns(trials, block, index === 0 ? runs : undefined);
    const outputs = {
      dps: dps && (yield* within(simulateDps(dps), ...span)),
      ttk: ttk && (yield* within(simulateTtk(ttk), ...span)),
    } satisfies RowOutputs;
    const figure = stat && readStat(stat, outputs);
    const { mean = NaN, sd = NaN, min = NaN } = outputs.dps?.dps ?? outputs.ttk?.ttk ?? {};
    const found = (outputs.dps ?? outputs.ttk)?.swings;
    // A stat that is no mean takes those of the mean that it goes with, so that a change in them is not "same".
    if (found && stat?.percent === undefined) swings = found[name] ?? found[name.replace(/_.*/, "")];
    blocks.push(typeof figure === "number" ? figure : NaN);
    traces.push(mean, mean + (sd || 0), min, outputs.ttk?.killRate ?? 0);
  }
  return { blocks, traces, runs, swings };
}

/** One stat of a skill row, block by block. */
export const BLOCKS_TASK: TaskKind<BlocksInput, Omit<Blocked, "value">> = { name: "blocks", run: playBlocks };
