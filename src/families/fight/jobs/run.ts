import type { Match } from "../engine/model";
import type { LogEntry } from "../engine/play/log";
import { runOfRank, unitResults, type Rank } from "../engine/report";
import { joinTallies, type Tally } from "../engine/tally";
import { MOST_FIGHT_RUNS, readTerms } from "../engine/terms";
import { MOST_ROLLS } from "../../../core/stats/sampling";
import { clamp } from "../../../core/tolerance";
import { badInput } from "../engine/problems";
import { mapPaced } from "../../../runtime/workers/map-paced";
import type { Running } from "../../../runtime/workers/pool";
import { FIGHT_TASKS, type FightTasks } from "./tasks";

export interface FightOptions extends Running {
  readonly tasks?: FightTasks;
}

/** About 50 ms. A chunk's size comes from the first run alone, so the number of workers changes no digit. */
const STEPS_A_CHUNK = 1_000_000;
const MOST_RUNS_A_CHUNK = 10_000;
/** Enough to keep every worker fed, while a copy of the tables for each does not fill the memory. */
const CHUNKS_IN_FLIGHT = 64;

function playRuns(match: Match, from: number, to: number, size: number, options: FightOptions): Promise<Tally[]> {
  const { pool, signal, tasks = FIGHT_TASKS } = options;
  const starts = Array.from({ length: Math.ceil((to - from) / size) }, (_, index) => from + index * size);
  let done = 0;
  const play = async (start: number): Promise<Tally> => {
    const tally = await pool.run(tasks.runs, { match, from: start, to: Math.min(start + size, to) }, { signal });
    options.onProgress?.(++done / starts.length);
    return tally;
  };
  return mapPaced(starts, play, signal, CHUNKS_IN_FLIGHT);
}

/** The largest of each win rate's error, and each DPS's error over that DPS. */
function roughness(match: Match, tally: Tally): number {
  return Math.max(
    ...unitResults(match, tally).flatMap(({ win_err, dps, dps_err }) => [win_err, dps ? (dps_err ?? 0) / dps : 0]),
  );
}

/** All the runs of a match. One that draws no random number is played once. */
export async function runMatch(match: Match, options: FightOptions): Promise<Tally> {
  const { runs, precision } = readTerms(match.model).sampling;
  const { pool, signal, onProgress, tasks = FIGHT_TASKS } = options;
  let tally = await pool.run(tasks.runs, { match, from: 0, to: 1 }, { signal });
  const { steps, hasLuck } = tally;
  const limit = Math.min(MOST_FIGHT_RUNS, Math.floor(MOST_ROLLS / steps));
  const size = clamp(Math.round(STEPS_A_CHUNK / steps), 1, MOST_RUNS_A_CHUNK);
  if (hasLuck && runs > limit) throw badInput("tooManyFights", { runs, limit });
  for (let goal = hasLuck ? runs : 1, round = 0; tally.times.length < goal; round++) {
    // How many doublings a precision takes is not known, so each counts as a like share of what is left.
    const report = (share: number): void => onProgress?.(precision === undefined ? share : 1 - 0.7 ** (round + share));
    tally = joinTallies(
      tally,
      await playRuns(match, tally.times.length, goal, size, { ...options, onProgress: report }),
    );
    const needed = precision === undefined ? 0 : goal * (roughness(match, tally) / precision) ** 2;
    // The error of a rate near 0 or 1 falls faster than this estimate, so only a goal far out of reach is refused early.
    if (needed > goal && (goal === limit || needed > limit * (limit / goal))) {
      throw badInput("precisionTooFine", { precision: precision ?? 0, runs: Number(needed.toPrecision(2)), limit });
    }
    if (needed > goal) goal = Math.min(2 * goal, limit);
  }
  onProgress?.(1);
  return tally;
}

/** Runs are numbered from 1. */
export async function runLog(match: Match, which: number | Rank, options: FightOptions): Promise<readonly LogEntry[]> {
  const { pool, signal, tasks = FIGHT_TASKS } = options;
  const run = typeof which === "number" ? which - 1 : runOfRank(await runMatch(match, options), which);
  return pool.run(tasks.log, { match, run }, { signal });
}
