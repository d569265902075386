import { FIGHT_TABLES, PVE_RULES, PVP_RULES } from "../../src/families/fight/example/tables";
import { threadPool } from "../../src/hosts/cli/pool";
import { generatedRoster, gridsOf, withChanges } from "../roster/rosters";
import { finish } from "../support/family";
import { WORKER_SCRIPT } from "./burn-job";
import { cpuTimed, under, type Benchmark } from "./harness";

/** From the cells to the checked result, the start of two workers included. Then the values are typed in, and ranked. */
async function balanced(tables, settings, runsOfCheck: number) {
  const pool = threadPool(WORKER_SCRIPT, 2);
  let found;
  const { ms, wallMs } = await cpuTimed(async () => {
    found = (await finish("fight", gridsOf(tables), settings, { show: "balance", pool })).result;
  });
  const typed = gridsOf({ ...tables, units: withChanges(tables.units, found) });
  const check = await finish("fight", typed, [...settings, ["seed", "another"], ["runs", runsOfCheck]], {
    show: "rank",
    pool,
  });
  pool.close();
  const widest = (scores) => 100 * Math.max(...scores.map(({ score }) => Math.abs(score - 0.5)));
  const { standings } = check.result as { standings };
  return {
    ms: wallMs,
    cpuMs: ms,
    before: widest(found.adjustments.map(({ before }) => before)),
    after: widest(standings),
  };
}

const verdictsOf =
  (seconds: number) =>
  ({ balance: { ms, cpuMs, before, after } }: Record<string, Record<string, number>>) => [
    under("on two workers", ms / 1000, seconds, "s"),
    { figure: `processor time: ${(cpuMs / 1000).toFixed(1)} s` },
    under(`the farthest from 50% on another seed, from ${before.toFixed(0)} before`, after, 2, "points"),
  ];

export const BENCHMARKS: Benchmark[] = [
  {
    name: "roster-classes",
    about: "balances the example's five classes under its PvP rules, and checks each over 40,000 fights",
    cases: { balance: () => balanced(FIGHT_TABLES, [...PVE_RULES, ...PVP_RULES], 10_000) },
    verdicts: verdictsOf(10),
  },
  {
    name: "roster-100",
    about: "balances 100 generated units, each with a skill of its own, and checks each over 30,000 fights",
    cases: { balance: () => balanced(generatedRoster(100), [], 300) },
    verdicts: verdictsOf(120),
  },
];
