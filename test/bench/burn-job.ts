import { join } from "node:path";
import seedrandom from "seedrandom";
import { Batch } from "../../src/families/skill/batch/prepare";
import { runBatch } from "../../src/families/skill/batch/run";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { threadPool } from "../../src/hosts/cli/pool";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { findTable } from "../../src/tables/table";
import { cpuTimed, timed } from "./harness";

export const WORKER_SCRIPT = join(__dirname, "..", "..", "dist", "node", "worker.js");
export const USUAL = { rows: 200, runs: 10_000 };
export const CASTS = 60;

/** Around hit 90%, crit 20% and a 30% burn. No two rows share a chance, so none can reuse another's work. */
export function burnRows(count: number) {
  return Array.from({ length: count }, (_, index) => {
    const shift = (index + 0.5) / count - 0.5;
    return {
      id: index + 1,
      atk: 1000 + index,
      hit_rate: 0.9 + shift / 10,
      crit_rate: 0.2 - shift / 10,
      dot_chance: 0.3 + shift / 8,
    };
  });
}

export const BURN_SETTINGS = { mult: 1.5, interval: 1, def: 300, spread: 0.1, dot_mult: 0.1, dot_duration: 4 };

/** What a programmer would write for the same fights. It keeps only the mean. */
function plainDps({ atk, hit_rate, crit_rate, dot_chance }, runs: number): number {
  const random = seedrandom("1");
  const share = 1000 / (1000 + BURN_SETTINGS.def);
  let total = 0;
  for (let run = 0; run < runs; run++) {
    let ticksLeft = 0;
    for (let second = 0; second < CASTS; second++) {
      if (random() < hit_rate) {
        const crit = random() < crit_rate ? 1.5 : 1;
        total += atk * BURN_SETTINGS.mult * share * crit * (0.9 + 0.2 * random());
        if (random() < dot_chance) ticksLeft = BURN_SETTINGS.dot_duration;
      }
      if (ticksLeft > 0) {
        total += atk * BURN_SETTINGS.dot_mult * share;
        ticksLeft--;
      }
    }
  }
  return total / runs / CASTS;
}

/** Processor time for an even sample of the job's rows. `dps` is their mean, to show that two ways did the same work. */
export async function plainLoop({ rows, runs } = { ...USUAL, rows: 8 }) {
  const step = USUAL.rows / rows;
  const sample = burnRows(USUAL.rows).filter((_, index) => index % step === step >> 1);
  let dps = 0;
  const { ms } = await cpuTimed(() => sample.forEach((row) => (dps += plainDps(row, runs) / rows)));
  return { ms, dps, casts: rows * runs * CASTS };
}

/**
 * From the cells to every stat: the median of some repeats on one pool, each with a seed of its own so that nothing
 * is remembered. The first, `firstMs`, includes the start of the workers.
 */
export async function batchOnWorkers(workers: number, { rows, runs } = USUAL, more = {}, repeats = 1) {
  const records = burnRows(rows);
  const cells = [Object.keys(records[0]), ...records.map(Object.values)];
  const pool = threadPool(WORKER_SCRIPT, workers);
  const began = performance.now();
  let [dps, firstMs] = [0, 0];
  const { ms } = await timed(async (repeat) => {
    const given = Object.entries({ ...BURN_SETTINGS, runs, seed: repeat + 1, ...more });
    const settings = settingsOf(given.map(([name, value]) => [name, String(value)]));
    const batch = new Batch({ table: findTable({ sheet: "Burn", top: 0, left: 0, cells }, COMBAT), settings });
    for (const { stats } of await runBatch(batch, { pool })) dps += Number(stats.dps) / rows / repeats;
    firstMs ||= performance.now() - began;
  }, repeats);
  pool.close();
  return { ms, firstMs, dps, megabytes: process.resourceUsage().maxRSS / 1024 };
}
