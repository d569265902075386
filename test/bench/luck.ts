import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { twinTries } from "../luck/twins";
import { timed, under, type Benchmark, type Measure, type Verdict } from "./harness";

const REPEATS = 11;

async function measured(work: () => number | Promise<number>, repeats: number): Promise<Measure> {
  let value = NaN;
  const { ms } = await timed(async () => (value = await work()), repeats);
  return { ms, value };
}

/** The whole call, from the formula's text. Each repeat has a new pool, which remembers nothing. */
const formula = (text: string) => () =>
  measured(async () => {
    const functions = hostedFunctions(new WorkerPool());
    return Number(await evaluateFormula(text, { functions, language: "en" }));
  }, REPEATS);

/** The chain as one would first write it: every number of crits by every streak, at every attack. */
function plainRate(p: number, pity: number, attacks: number): number {
  let states = new Float64Array(pity).fill(1, 0, 1);
  let crits = 0;
  for (let n = 1; n <= attacks; n++) {
    const next = new Float64Array((n + 1) * pity);
    for (let count = 0; count < n; count++) {
      const seen = count / n;
      const unforced = Math.min(Math.max((n * (p - seen) + seen) * Math.sqrt(Math.abs(p - seen)), 0), 1);
      for (let streak = 0; streak < pity; streak++) {
        const held = states[count * pity + streak];
        const chance = streak === pity - 1 ? 1 : unforced;
        crits += held * chance;
        next[(count + 1) * pity] += held * chance;
        if (chance < 1) next[count * pity + streak + 1] += held * (1 - chance);
      }
    }
    states = next;
  }
  return crits / attacks;
}

function plainPercentile(): number {
  const banner = {
    p: 0.006,
    pity: 90,
    soft: 74,
    step: 0.06,
    featured: 0.5,
    guarantee: 1,
    lost: 0,
    spark: Infinity,
    copies: 7,
    start: 0,
  };
  let cumulative = 0;
  return twinTries(banner, 1260).findIndex((chance) => (cumulative += chance) >= 0.95);
}

function against(goalMs: number) {
  return ({ plain, Critsheet: ours }: Record<string, Measure>): Verdict[] => [
    under("difference between the two answers", Math.abs(ours.value - plain.value), 1e-10, ""),
    under("a call", ours.ms, goalMs),
    { figure: `against the plain chain: ${(plain.ms / ours.ms).toFixed(1)} times as fast` },
  ];
}

function rateBenchmark(attacks: number, goalMs: number, plainRepeats: number): Benchmark {
  return {
    name: `luck-rate-${attacks}`,
    about: `DYNCRIT.RATE(0.2, ${attacks}), the median of ${REPEATS} calls`,
    cases: {
      plain: () => measured(() => plainRate(0.2, 14, attacks), plainRepeats),
      Critsheet: formula(`=DYNCRIT.RATE(0.2,${attacks})`),
    },
    verdicts: against(goalMs),
  };
}

export const BENCHMARKS: Benchmark[] = [
  rateBenchmark(1000, 20, REPEATS),
  rateBenchmark(10_000, 200, 1),
  {
    name: "luck-banner",
    about: `the 95th percentile of the tries to seven featured copies, the median of ${REPEATS} calls`,
    cases: {
      plain: () => measured(plainPercentile, 3),
      Critsheet: formula('=PITY.TRIES(0.006,90,"soft=74; step=6%; featured=50%; copies=7; stat=p95")'),
    },
    verdicts: against(5),
  },
];
