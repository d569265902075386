import { CASTS, plainLoop, secondBatch, USUAL } from "./burn-job";
import { atLeastTimes, PROCESSES, under, type Benchmark, type Measure } from "./harness";

/** What each adds to the burn job, and its goal. With an `hp` a row also plays kills of about 60 casts, which count for nothing. */
const RULES = {
  "the burn job": [{}, 30],
  "with rounding": [{ round: "floor" }, 12],
  "with a time to kill": [{ hp: 80_000 }, 12],
  "with prd": [{ luck: "prd" }, 12],
  "with dynamic": [{ luck: "dynamic" }, 12],
  "with a stacking DoT": [{ dot_reapply: "stack", dot_stacks: 5 }, 12],
} as const;

const LONG = { rows: 100, runs: 100_000 };

const byTheClock = ({ wallMs, ms }: Measure) => ({ ms: wallMs, cpuMs: ms });
const nanoseconds = ({ ms, casts }: Measure) => (1e6 * ms) / casts;

export const BENCHMARKS: Benchmark[] = [
  {
    name: "burn",
    about: `processor time for 200 rows x 10,000 fights x ${CASTS} casts on one worker, and for 8 of the rows in a plain loop`,
    bestOf: PROCESSES,
    cases: {
      "plain loop": () => plainLoop(),
      ...Object.fromEntries(
        Object.entries(RULES).map(([name, [settings]]) => [name, () => secondBatch(1, USUAL, settings)]),
      ),
    },
    verdicts: ({ "plain loop": plain, ...jobs }) => [
      { figure: `the plain loop: ${nanoseconds(plain).toFixed(0)} ns a cast` },
      { figure: `a worker's first batch, with its start: ${jobs["the burn job"].firstMs.toFixed(0)} ms` },
      under("gap between the two mean DPS", 100 * Math.abs(jobs["the burn job"].dps / plain.dps - 1), 0.3, "%"),
      ...Object.entries(RULES).map(([name, [, goal]]) => {
        const each = nanoseconds(jobs[name]);
        return atLeastTimes(`${name}, ${each.toFixed(1)} ns a cast`, nanoseconds(plain) / each, goal);
      }),
    ],
  },
  {
    name: "workers",
    about: "wall time for 100 rows of the burn job at 100,000 runs",
    bestOf: 3,
    cases: {
      "one worker": () => secondBatch(1, LONG).then(byTheClock),
      "two workers": () => secondBatch(2, LONG).then(byTheClock),
      "two jobs, a worker each": async () => {
        const [one, other] = await Promise.all([secondBatch(1, LONG), secondBatch(1, LONG)]);
        return { ms: (one.wallMs + other.wallMs) / 2 };
      },
    },
    verdicts: ({ "one worker": one, "two workers": two, "two jobs, a worker each": apart }) => [
      atLeastTimes("two workers against one", one.ms / two.ms, 1.7),
      { figure: `what the machine gives two jobs that share nothing: ${((2 * one.ms) / apart.ms).toFixed(2)} times` },
      { figure: `processor time: ${one.cpuMs.toFixed(0)} ms with one worker, and ${two.cpuMs.toFixed(0)} ms with two` },
    ],
  },
];
