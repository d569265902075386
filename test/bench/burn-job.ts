import { join } from "node:path";
import seedrandom from "seedrandom";
import { Batch } from "../../src/families/skill/batch/prepare";
import { runBatch } from "../../src/families/skill/batch/run";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { threadPool } from "../../src/hosts/cli/pool";
import { settingsOf } from "../../src/runtime/batches/mapping";
import { findTable } from "../../src/tables/table";
import { cpuTimed } from "./harness";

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

export function burnCells(rows: number) {
  const records = burnRows(rows);
  return [Object.keys(records[0]), ...records.map(Object.values)];
}

/** From the cells to every stat. `ms` is the processor time of all threads. */
async function batchOn(pool, { rows, runs }, more) {
  const cells = burnCells(rows);
  let dps = 0;
  const times = await cpuTimed(async () => {
    const given = Object.entries({ ...BURN_SETTINGS, runs, ...more });
    const settings = settingsOf(given.map(([name, value]) => [name, String(value)]));
    const batch = new Batch({ table: findTable({ sheet: "Burn", top: 0, left: 0, cells }, COMBAT), settings });
    for (const { stats } of await runBatch(batch, { pool })) dps += Number(stats.dps) / rows;
  });
  return { ...times, dps, casts: rows * runs * CASTS, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** With the start of the workers. */
export function batchOnWorkers(workers: number, size = USUAL, more = {}) {
  const pool = threadPool(WORKER_SCRIPT, workers);
  return batchOn(pool, size, more).finally(() => pool.close());
}

/** On workers that have played the usual job under another seed, so that they have started, but remember nothing. */
export async function secondBatch(workers: number, size = USUAL, more = {}) {
  const pool = threadPool(WORKER_SCRIPT, workers);
  const first = await batchOn(pool, USUAL, { ...more, seed: "first" });
  return { ...(await batchOn(pool, size, more).finally(() => pool.close())), firstMs: first.ms };
}
