import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { timed, under, type Benchmark, type Measure, type Verdict } from "./harness";

const REPEATS = 11;
const HP = 10_000;
const ROWS = 100_000;

/** The median, and the first call on its own, which also pays for compiling. */
async function measured(work: () => number | Promise<number>): Promise<Measure> {
  let value = NaN;
  const first = await timed(async () => (value = await work()));
  return { ...(await timed(work, REPEATS)), first: first.ms, value };
}

/** The convolution as one would first write it: every total by every damage, at every hit. Gives the mean plus P95. */
function plainKill(): number {
  let totals = new Float64Array(HP).fill(1, 0, 1);
  let [mean, p95] = [0, 0];
  for (let alive = 1; alive > 0; alive = totals.reduce((sum, chance) => sum + chance)) {
    mean += alive;
    if (alive > 0.05) p95++;
    const next = new Float64Array(HP);
    for (let damage = 90; damage <= 110; damage++) {
      for (let total = damage; total < HP; total++) next[total] += (totals[total - damage] * 0.8) / 21;
      for (let total = 2 * damage; total < HP; total++) next[total] += (totals[total - 2 * damage] * 0.2) / 21;
    }
    totals = next;
  }
  return mean + p95;
}

async function exactKill(): Promise<number> {
  const formula = `=TTK.HITS(${HP},0,0,"flat","1d21+89","crit_rate",0.2,"crit_mult",2,"stat",{"mean","p95"})`;
  const [[mean, p95]] = await evaluateFormula(formula, {
    functions: hostedFunctions(new WorkerPool()),
    language: "en",
  });
  return mean + p95;
}

const column = (valueAt: (row: number) => number) => Array.from({ length: ROWS }, (_, row) => [valueAt(row)]);
const totalOf = (cells) => cells.reduce((sum, [value]) => sum + value, 0) / ROWS;

function overUnits(calculate: (hp: number[][], def: number[][]) => unknown[][]) {
  return () => {
    const [hp, def] = [column((row) => 1000 + row), column((row) => row % 997)];
    return measured(() => totalOf(calculate(hp, def)));
  };
}

const EHP = hostedFunctions(new WorkerPool()).find(({ name }) => name === "EHP");

function against(goalMs: number, twin: string) {
  return ({ plain, Critsheet: ours }: Record<string, Measure>): Verdict[] => [
    under("relative difference between the two answers", Math.abs(ours.value / plain.value - 1), 1e-12, ""),
    under("a call", ours.ms, goalMs),
    { figure: `the first call of a process: ${ours.first.toFixed(1)} ms` },
    { figure: `time against ${twin}: ${(ours.ms / plain.ms).toPrecision(2)} times` },
  ];
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "damage-kill",
    about: `the mean and P95 of the hits of 1d21+89, with crits, that kill ${HP} HP; the median of ${REPEATS} calls`,
    cases: { plain: () => measured(plainKill), Critsheet: () => measured(exactKill) },
    verdicts: against(50, "the plain convolution"),
  },
  {
    name: "damage-ehp",
    about: `EHP broadcast over ${ROWS} rows; the median of ${REPEATS} calls`,
    cases: {
      plain: overUnits((hp, def) => hp.map(([value], row) => [(value * (def[row][0] + 602)) / 602])),
      Critsheet: overUnits((hp, def) => EHP.call({ args: [hp, def, [["k"]], [[602]]], language: "en" })),
    },
    verdicts: against(200, "a loop with the rule written in"),
  },
];
