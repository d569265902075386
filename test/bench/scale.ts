import { hostedFunctions } from "../../src/families/catalog";
import { threadPool } from "../../src/hosts/cli/pool";
import { batchOnWorkers, BURN_SETTINGS, burnRows, USUAL, WORKER_SCRIPT } from "./burn-job";
import { atLeastTimes, timed, under, type Benchmark } from "./harness";

const CELLS = { rows: 5000, runs: USUAL.runs };

/** A SIMDPS call a row, all at once as a recalculation makes them, and then all again. */
async function cells() {
  const pool = threadPool(WORKER_SCRIPT, 1);
  const simdps = hostedFunctions(pool).find(({ name }) => name === "SIMDPS");
  const recalculate = () =>
    Promise.all(
      burnRows(CELLS.rows).map(({ atk, hit_rate, crit_rate, dot_chance }) => {
        const block = Object.entries({ ...BURN_SETTINGS, hit_rate, dot_chance });
        const args = [...[atk, BURN_SETTINGS.mult, BURN_SETTINGS.interval, crit_rate].map((value) => [[value]]), block];
        return simdps.call({ args, language: "en" });
      }),
    );
  let results;
  const { ms } = await timed(async () => (results = await recalculate()));
  const again = await timed(recalculate);
  pool.close();
  return { ms, msAgain: again.ms, dps: results.reduce((sum, [[dps]]) => sum + dps / CELLS.rows, 0) };
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "own-formula",
    about: "the burn job, five times as many rows, under the ratio preset and under a formula that spells it out",
    cases: {
      preset: () => batchOnWorkers(1, { ...USUAL, rows: 1000 }, { formula: "ratio" }),
      formula: () => batchOnWorkers(1, { ...USUAL, rows: 1000 }, { formula: "raw*1000/(1000+def)" }),
    },
    verdicts: ({ preset, formula }) => [
      under("the formula's time over the preset's", formula.ms / preset.ms, 1.2, "times"),
    ],
  },
  {
    name: "cells",
    about: "5,000 burn rows on one worker, as one batch and as 5,000 SIMDPS calls",
    cases: { batch: () => batchOnWorkers(1, CELLS), cells },
    verdicts: ({ batch, cells }) => [
      under("gap between the two mean DPS", Math.abs(cells.dps / batch.dps - 1), 1e-12, "of it"),
      atLeastTimes("the cells' speed against the batch's", batch.ms / cells.ms, 0.5),
      under("an unchanged cell", cells.msAgain / CELLS.rows, 1),
    ],
  },
  {
    name: "growth",
    about: "the burn job on one worker, at its usual size and at ten times the rows or the runs",
    cases: {
      usual: () => batchOnWorkers(1),
      "ten times the rows": () => batchOnWorkers(1, { ...USUAL, rows: 10 * USUAL.rows }),
      "ten times the runs": () => batchOnWorkers(1, { ...USUAL, runs: 10 * USUAL.runs }),
    },
    verdicts: ({ usual, ...larger }) =>
      Object.entries(larger).flatMap(([name, { ms, megabytes }]) => [
        under(`time at ${name}`, ms / usual.ms, 11, "times"),
        under(`peak memory at ${name} (${megabytes.toFixed(0)} MB)`, megabytes / usual.megabytes, 2, "times"),
      ]),
  },
];
