import type { Curve } from "../../core/stats/curve";
import type { WorkerPool } from "../../runtime/workers/pool";
import type { AnyTaskKind, TaskKind } from "../../runtime/workers/protocol";
import type { TaskOptions } from "../../runtime/workers/task";
import { worstCase, type Banner } from "./engine/banner";
import { triesDeviation, triesDistribution, triesEnoughFor, triesMean } from "./engine/banner-tries";
import { badInput } from "./engine/problems";

/** A copy of a typical banner takes about as long as this many of a simulator's rolls. */
const COST_OF_A_COPY = 20_000;

const MOST_ROWS = 100_000;
/** A table with no worst case in reach ends when less than this chance is left. */
const UNLISTED = 1e-9;

const MOST_POINTS = 400;
/** A curve is drawn this far, or to the worst case if that is not much farther. */
const SHARE_DRAWN = 0.999;

interface Question {
  readonly banner: Banner;
  readonly shares: readonly number[];
}

interface TriesReport {
  readonly mean: number;
  readonly sd: number;
  /** The tries that are enough for each of the shares of players. */
  readonly enough: readonly number[];
  readonly curve: Curve;
}

function curveOf(banner: Banner, chances: Float64Array): Curve {
  const [worst, nearlyAll] = [worstCase(banner), triesEnoughFor(chances, SHARE_DRAWN)];
  const end = worst <= 2 * nearlyAll ? worst : nearlyAll;
  const stride = Math.ceil(end / MOST_POINTS);
  const curve: [number, number][] = [];
  for (let tries = 0, cumulative = 0; tries <= end; tries++) {
    cumulative += chances[tries] ?? 0;
    if (tries % stride === 0 || tries === end) curve.push([tries, Math.min(cumulative, 1)]);
  }
  return curve;
}

const REPORT_TASK: TaskKind<Question, TriesReport> = {
  name: "triesReport",
  *run({ banner, shares }) {
    const chances = yield* triesDistribution(banner);
    const enough = shares.map((share) => triesEnoughFor(chances, share));
    return {
      mean: triesMean(banner, chances),
      sd: triesDeviation(banner, chances),
      enough,
      curve: curveOf(banner, chances),
    };
  },
};

const TABLE_TASK: TaskKind<Banner, readonly number[]> = {
  name: "triesTable",
  *run(banner) {
    const [chances, worst] = [yield* triesDistribution(banner), worstCase(banner)];
    const rows = worst <= MOST_ROWS ? worst : triesEnoughFor(chances, 1 - UNLISTED);
    if (rows > MOST_ROWS) throw badInput("tooManyTries", { limit: MOST_ROWS });
    return Array.from(chances.subarray(1, rows + 1));
  },
};

export const BANNER_TASKS: readonly AnyTaskKind[] = [REPORT_TASK, TABLE_TASK];

export function reportOnTries(pool: WorkerPool, question: Question, options: TaskOptions): Promise<TriesReport> {
  return pool.run(REPORT_TASK, question, { ...options, cost: question.banner.copies * COST_OF_A_COPY });
}

/** The chance that the last copy comes on each try, from try 1. */
export function tabulateTries(pool: WorkerPool, banner: Banner, options: TaskOptions): Promise<readonly number[]> {
  return pool.run(TABLE_TASK, banner, { ...options, cost: banner.copies * COST_OF_A_COPY });
}
