import { FIGHT_LENGTH } from "../../core/fields/run";
import type { Values } from "../../core/fields/values";
import { attempt, failureOf, isFailure, type Failure } from "../../core/messages/problem";
import { readSampling } from "../../core/stats/sampling";
import type { WorkerPool } from "../../runtime/workers/pool";
import type { TaskKind } from "../../runtime/workers/protocol";
import type { TaskOptions } from "../../runtime/workers/task";
import type { KillTrial } from "./engine/kill-fights";
import { isCertain, readHp, readPlayedSkill } from "./engine/model";
import { hitsInDpsFight, simulateDps, type DpsResult } from "./engine/simulate-dps";
import { hitsInKillFight, simulateTtk, type TtkResult } from "./engine/simulate-ttk";
import { USUAL_PERCENTS, type Stat } from "./engine/stats";
import { costOfHit, type Trial } from "./engine/trial";

export const DPS_TASK: TaskKind<Trial, DpsResult> = { name: "dps", run: simulateDps };
export const TTK_TASK: TaskKind<KillTrial, TtkResult> = { name: "ttk", run: simulateTtk };

/** What starting a run and summarising it cost, counted in hits. */
const COST_OF_A_RUN = 10;

/** The simulations that some stats of one row need. They are apart so that `hp` never changes `dps`. */
export interface RowTrials {
  readonly dps?: Trial;
  readonly ttk?: KillTrial;
}

export interface RowOutputs {
  readonly dps?: DpsResult | Failure;
  readonly ttk?: TtkResult | Failure;
}

export function readTrials(values: Values, stats: readonly Stat[]): RowTrials {
  const common = {
    skill: readPlayedSkill(values),
    sampling: readSampling(values),
    fightLength: values.optional(FIGHT_LENGTH),
  };
  const trialFor = (from: Stat["from"]): Trial | undefined => {
    const wanted = stats.filter((stat) => stat.from === from);
    const percents = new Set([...USUAL_PERCENTS, ...wanted.flatMap(({ percent }) => percent ?? [])]);
    // Left out where they change nothing, so that the stats of one row share one simulation.
    const aims = common.sampling.precision === undefined ? undefined : [...new Set(wanted.map(({ aim }) => aim))];
    return wanted.length > 0 ? { ...common, percents: [...percents], aims } : undefined;
  };
  const ttk = trialFor("ttk");
  return { dps: trialFor("dps"), ttk: ttk && { ...ttk, hp: readHp(values) } };
}

export function hitsARun(trial: Trial | KillTrial): number {
  return "hp" in trial ? hitsInKillFight(trial) : hitsInDpsFight(trial);
}

export function costOf(trial: Trial | KillTrial | undefined): number {
  return trial
    ? (hitsARun(trial) * costOfHit(trial.skill) + COST_OF_A_RUN) * (isCertain(trial.skill) ? 1 : trial.sampling.runs)
    : 0;
}

/** Never rejects: a simulation that fails, or is cancelled, gives its failure. */
export async function runTrials(pool: WorkerPool, trials: RowTrials, options: TaskOptions = {}): Promise<RowOutputs> {
  const costs = { dps: costOf(trials.dps), ttk: costOf(trials.ttk) };
  const shares = { dps: 0, ttk: 0 };
  const run = async <Input, Output>(
    from: Stat["from"],
    kind: TaskKind<Input, Output>,
    input: Input | undefined,
  ): Promise<Output | Failure | undefined> => {
    if (!input) return undefined;
    const onProgress = (share: number): void => {
      shares[from] = share;
      options.onProgress?.((shares.dps * costs.dps + shares.ttk * costs.ttk) / (costs.dps + costs.ttk));
    };
    const output = await pool.run(kind, input, { ...options, cost: costs[from], onProgress }).catch(failureOf);
    onProgress(1);
    return output;
  };
  const [dps, ttk] = await Promise.all([run("dps", DPS_TASK, trials.dps), run("ttk", TTK_TASK, trials.ttk)]);
  return { dps, ttk };
}

function neverDies({ phrase: { code } }: Failure): boolean {
  return code === "neverDies";
}

/** `undefined` if the stat's simulation was not run. */
export function readStat(stat: Stat, { dps, ttk }: RowOutputs): number | Failure | undefined {
  if (stat.from === "dps")
    return dps && (isFailure(dps) ? dps : (dps.efforts[stat.aim]?.shortfall ?? attempt(() => stat.read(dps))));
  if (isFailure(ttk)) return stat.name === "kill_rate" && neverDies(ttk) ? 0 : ttk;
  return ttk && (ttk.efforts[stat.aim]?.shortfall ?? attempt(() => stat.read(ttk)));
}
