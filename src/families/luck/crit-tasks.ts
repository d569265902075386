import type { LuckModel } from "./engine/model";
import { exactRate } from "./engine/rates";
import type { CountedModel } from "./engine/rules";
import { summariseLuck, type Gaps, type LuckSummary } from "./engine/summary";
import type { Sampling } from "../../core/stats/sampling";
import type { WorkerPool } from "../../runtime/workers/pool";
import type { AnyTaskKind, TaskKind } from "../../runtime/workers/protocol";
import type { TaskOptions } from "../../runtime/workers/task";

/** An attack of the chain takes about as long as this many of a simulator's rolls. */
const COST_OF_AN_ATTACK = 100;
/** Past this share of the gaps, a chart would be mostly an empty tail. */
const GAPS_CHARTED = 0.9995;
const MOST_BARS = 80;

/** The share of gaps that last `from` to `to` attacks, and what it would be with independent rolls. */
export type GapBar = Readonly<Record<"from" | "to" | "share" | "random", number>>;

export interface GapReport {
  readonly sd: number;
  /** The share of crits that the next attack follows with another. */
  readonly doubles: number;
  readonly bars: readonly GapBar[];
}

/** A summary that is small enough to send back and remember, however long the gaps are. */
export type LuckReport = Omit<LuckSummary, "gaps"> & { readonly gaps: GapReport | undefined };

function gapReport({ shares, sd }: Gaps, p: number): GapReport {
  let cumulative = 0;
  const longest = Math.max(shares.findIndex((share) => (cumulative += share) >= GAPS_CHARTED) + 2, Math.ceil(3 / p));
  const width = Math.ceil(longest / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(longest / width) }, (_, bar) => {
    const [before, to] = [bar * width, (bar + 1) * width];
    const share = shares.slice(before, to).reduce((sum, each) => sum + each, 0);
    return { from: before + 1, to, share, random: (1 - p) ** before - (1 - p) ** to };
  });
  return { sd, doubles: shares[0] ?? 0, bars };
}

interface ExactFight {
  readonly model: CountedModel;
  readonly attacks: number;
}

interface Fight {
  readonly model: LuckModel;
  readonly attacks: number;
  readonly sampling: Sampling;
}

const RATE_TASK: TaskKind<ExactFight, number> = {
  name: "luckRate",
  run: ({ model, attacks }) => exactRate(model, attacks),
};

const REPORT_TASK: TaskKind<Fight, LuckReport> = {
  name: "luckReport",
  *run({ model, attacks, sampling }) {
    const summary = yield* summariseLuck(model, attacks, sampling);
    return { ...summary, gaps: summary.gaps && gapReport(summary.gaps, model.p) };
  },
};

export const LUCK_TASKS: readonly AnyTaskKind[] = [RATE_TASK, REPORT_TASK];

export function rateOfLuck(pool: WorkerPool, fight: ExactFight, options: TaskOptions): Promise<number> {
  return pool.run(RATE_TASK, fight, { ...options, cost: fight.attacks * COST_OF_AN_ATTACK });
}

export function reportOnLuck(pool: WorkerPool, fight: Fight, options: TaskOptions): Promise<LuckReport> {
  const cost = fight.attacks * (fight.model.method === "step" ? fight.sampling.runs : COST_OF_AN_ATTACK);
  return pool.run(REPORT_TASK, fight, { ...options, cost });
}
