/** What a case measured: `ms`, and any other figures that its verdicts need. */
export type Measure = { ms: number } & Record<string, number>;

export interface Verdict {
  readonly figure: string;
  /** Whether the figure meets its goal, if it has one. */
  readonly meets?: boolean;
}

/** A file of this folder exports `BENCHMARKS`, a list of these. Every case runs in a process of its own. */
export interface Benchmark {
  readonly name: string;
  readonly about: string;
  readonly cases: Record<string, () => Measure | Promise<Measure>>;
  /** Each case runs in this many processes, and the quickest stands. Speed differs from one process to the next. */
  readonly bestOf?: number;
  verdicts(measures: Record<string, Measure>): Verdict[];
}

/** The median time of some repeats. `work` is told which repeat it is, so that it can avoid a remembered result. */
export async function timed(work: (repeat: number) => unknown, repeats = 1): Promise<Measure> {
  const times = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const began = performance.now();
    await work(repeat);
    times.push(performance.now() - began);
  }
  return { ms: times.sort((a, b) => a - b)[repeats >> 1] };
}

/** The usual `bestOf` of a benchmark that holds two speeds against each other. */
export const PROCESSES = 5;

/** As `timed`, but `ms` is the processor time of all threads, which other programs hardly disturb. */
export async function cpuTimed(work: () => unknown): Promise<Measure> {
  const before = process.cpuUsage();
  const { ms: wallMs } = await timed(work);
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, wallMs };
}

export function atMostTimes(what: string, ratio: number, goal: number): Verdict {
  return { figure: `${what}: ${ratio.toFixed(2)} times (goal: ${goal} or less)`, meets: ratio <= goal };
}

export function atLeastTimes(what: string, ratio: number, goal: number): Verdict {
  return { figure: `${what}: ${ratio.toFixed(2)} times (goal: ${goal} or more)`, meets: ratio >= goal };
}

export function under(what: string, value: number, goal: number, unit = "ms"): Verdict {
  return { figure: `${what}: ${Number(value.toPrecision(3))} ${unit} (goal: under ${goal})`, meets: value < goal };
}
