import { badInput } from "../../core/stats/problems";
import type { Sampling } from "../../core/stats/sampling";
import type { Work } from "../../core/work";
import type { Running } from "../workers/pool";
import type { TaskKind } from "../workers/protocol";

/** The runs from `from` up to, but not including, `to`. */
export interface Stretch<Input> {
  readonly input: Input;
  readonly from: number;
  readonly to: number;
}

export interface RunCost {
  /** About how many steps one run takes, a step being some tens of nanoseconds. */
  readonly cost: number;
  /** Past this many runs the work is refused: by default, a few minutes of one worker. */
  readonly mostRuns?: number;
  /** Nothing is left to chance, so one run tells all. */
  readonly isCertain?: boolean;
}

/** Plays runs on a worker. List it among the family's `tasks`. */
export interface Sampler<Input, Tally> extends TaskKind<Stretch<Input>, Tally> {
  /** Of stretches that follow each other. Without it each run depends on those before, and all are one task. */
  merge?(first: Tally, later: readonly Tally[]): Tally;
  /** `firstRun` plays one, for a sampler that cannot tell from the input. */
  effort(input: Input, firstRun: () => Promise<Tally>): RunCost | Promise<RunCost>;
  /** The error that `precision` bounds. `undefined` where the runs so far give nothing to judge by. */
  roughness(input: Input, tally: Tally): number | undefined;
}

export interface Sampled<Input, Tally> {
  readonly input: Input;
  readonly tally: Tally;
  readonly runs: number;
  readonly isCertain?: boolean;
}

const MOST_STEPS = 1e10;
/** About 50 ms. */
const STEPS_A_TASK = 1_000_000;
/** Enough to keep every worker fed, while a copy of the input for each does not fill the memory. */
const MOST_TASKS = 64;
/** Runs that give nothing to judge by may only have missed a rare event, so they go on to this many. */
const RUNS_TO_TRUST_NOTHING = 64_000;

/** Gives each of `count` parts of a piece of work its own `Running`, and reports them as one. */
export function inParts(running: Running, count: number): (part: number) => Running {
  const shares = new Array<number>(count).fill(0);
  let done = 0;
  return (part) => ({
    ...running,
    onProgress(share) {
      done += share - (shares[part] ?? 0);
      shares[part] = share;
      running.onProgress?.(Math.min(1, done / count));
    },
  });
}

/** Runs are split by their cost alone, never by the number of workers, so that the sums meet in the same order. */
function play<Input, Tally>(
  sampler: Sampler<Input, Tally>,
  stretch: Stretch<Input>,
  cost: number,
  running: Running,
): Promise<Tally[]> {
  const { input, from, to } = stretch;
  // Even, for samplers that compare each run with its neighbour.
  const size = sampler.merge ? 2 * Math.ceil(Math.max(STEPS_A_TASK / cost, (to - from) / MOST_TASKS) / 2) : to - from;
  const count = Math.ceil((to - from) / size);
  const part = inParts(running, count);
  const tasks = Array.from({ length: count }, async (_, index) => {
    const { pool, signal, onProgress } = part(index);
    const own = { input, from: from + index * size, to: Math.min(to, from + (index + 1) * size) };
    const tally = await pool.run(sampler, own, { signal, onProgress, cost: cost * (own.to - own.from) });
    onProgress?.(1);
    return tally;
  });
  // Of several failures the earliest run's is seen, whichever worker was quickest.
  return Promise.allSettled(tasks).then(() => Promise.all(tasks));
}

/**
 * Plays the runs that `sampling` asks for. A precision is checked at each doubling, never by the clock, so that the result
 * repeats. `roughness` says which error it is about.
 */
export async function sample<Input, Tally>(
  sampler: Sampler<Input, Tally>,
  input: Input,
  { runs: asked, precision }: Pick<Sampling, "runs" | "precision">,
  running: Running,
  roughness = (tally: Tally): number | undefined => sampler.roughness(input, tally),
): Promise<Sampled<Input, Tally>> {
  const firstRun = (): Promise<Tally> =>
    running.pool.run(sampler, { input, from: 0, to: 1 }, { signal: running.signal });
  const { cost, isCertain, mostRuns: limit = Math.floor(MOST_STEPS / cost) } = await sampler.effort(input, firstRun);
  if (isCertain) return { input, tally: await firstRun(), runs: 1, isCertain };
  if (asked > limit) throw badInput("tooManyRuns", { runs: asked, limit });

  let tallies: Tally[] = [];
  for (let [done, runs, round, neededBefore] = [0, asked, 0, Infinity]; ; round++) {
    // How many doublings a precision takes is not known, so each counts as a like share of what is left.
    const onProgress = (share: number): void => running.onProgress?.(precision ? 1 - 0.7 ** (round + share) : share);
    const played = await play(sampler, { input, from: sampler.merge ? done : 0, to: runs }, cost, {
      ...running,
      onProgress,
    });
    const [first, ...later] = (sampler.merge ? [...tallies, ...played] : played) as [Tally, ...Tally[]];
    const tally = sampler.merge?.(first, later) ?? first;
    if (precision === undefined) return { input, tally, runs };
    const error = roughness(tally);
    const needed = error === undefined ? Math.min(RUNS_TO_TRUST_NOTHING, limit) : runs * (error / precision) ** 2;
    if (!(needed > runs)) return { input, tally, runs };
    // The error of a rate near 0 or 1 falls faster than this estimate, so it must hold twice to be believed.
    if (runs === limit || (needed > limit && needed > 0.75 * neededBefore)) {
      throw badInput("precisionTooFine", { precision, runs: Number(needed.toPrecision(2)), limit });
    }
    [tallies, done, runs, neededBefore] = [[tally], runs, Math.min(2 * runs, limit), needed];
  }
}

/** Work that leaves nothing to chance, as a sampler whose one run tells all. */
export function exactSampler<Input, Answer>(
  name: string,
  work: (input: Input) => Work<Answer>,
): Sampler<Input, Answer> {
  return { name, run: ({ input }) => work(input), effort: () => ({ cost: 1, isCertain: true }), roughness: () => 0 };
}

/** What an `exactSampler` gives. */
export function answerTo<Input, Answer>(
  sampler: Sampler<Input, Answer>,
  input: Input,
  { pool, signal, onProgress }: Running,
): Promise<Answer> {
  return pool.run(sampler, { input, from: 0, to: 1 }, { signal, onProgress });
}

/** The usual simulation: one sampler over the whole model. */
export function sampling<Model extends { readonly sampling: Sampling }, Tally>(
  sampler: Sampler<Model, Tally>,
): {
  run(model: Model, running: Running): Promise<Sampled<Model, Tally>>;
  runsOf(result: Sampled<Model, Tally>): number;
} {
  return { run: (model, running) => sample(sampler, model, model.sampling, running), runsOf: ({ runs }) => runs };
}
