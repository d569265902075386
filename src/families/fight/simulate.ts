import { RUNS } from "../../core/fields/run";
import { Problem } from "../../core/messages/problem";
import { MOST_ROLLS } from "../../core/stats/sampling";
import type { Work } from "../../core/work";
import { inParts, sample, type Sampler } from "../../runtime/family/sample";
import { mapPaced } from "../../runtime/workers/map-paced";
import type { Running } from "../../runtime/workers/pool";
import type { TaskKind } from "../../runtime/workers/protocol";
import { timeStatNamed, readTimeStat } from "./engine/figures";
import type { Matrix } from "./engine/matrix";
import type { FightModel, Match, Team } from "./engine/model";
import { Arena } from "./engine/play/arena";
import type { LogEntry } from "./engine/play/log";
import { runOfRank, teamResult, unitResults, type TeamResult } from "./engine/report";
import type { EffectKinds } from "./engine/rules/records";
import { joinTallies, tallyRuns, type Tally } from "./engine/tally";
import { MOST_FIGHT_RUNS, readTerms, type Rank } from "./engine/terms";
import type { LineUp } from "./line-up";
import { requireAffordable, runsGiven } from "./roster/effort";
import { Trimmer } from "./trim";

export interface FightTasks {
  readonly runs: Sampler<Match, Tally>;
  readonly log: TaskKind<{ readonly match: Match; readonly run: number }, LogEntry[]>;
}

/** A figure of 0 that has an error is as rough as can be. */
const relative = (value: number, error: number): number => (error ? error / Math.max(Math.abs(value), error) : 0);

/** The largest of each win rate's error, and of the error of each DPS and of each time that `stats` name, over that figure. */
function roughness(match: Match, tally: Tally, stats: readonly string[] = []): number {
  const times = stats
    .flatMap((name) => timeStatNamed(name) ?? [])
    .filter(({ of, percent }) => of === "ttk" || percent !== undefined);
  // On an edge, what more runs can sharpen is the share of them on either side.
  const ofShare = 1 / Math.sqrt(tally.times.length);
  return Math.max(
    ...unitResults(match, tally).flatMap(({ win_err, dps, dps_err }) => [win_err, relative(dps ?? 0, dps_err ?? 0)]),
    ...match.teams
      .flatMap((_, team) => times.flatMap((stat) => readTimeStat(stat, tally, team) ?? []))
      .map(({ value, error, isOnEdge }) => Math.min(relative(value, error), isOnEdge ? ofShare : 1)),
  );
}

/** A worker knows only `FIGHT_TASKS`, so those with effect kinds of a program's own need a pool without workers. */
export function fightTasks(effectKinds?: EffectKinds): FightTasks {
  let idle: { readonly key: string; readonly arena: Arena } | undefined;
  /** The next task is most often of the same match, and then finds it compiled and its hits known. */
  function* inArena<Output>(match: Match, use: (arena: Arena) => Work<Output>): Work<Output> {
    const key = JSON.stringify(match);
    const arena = idle?.key === key ? idle.arena : new Arena(match, effectKinds);
    idle = undefined;
    const output = yield* use(arena);
    idle = { key, arena };
    return output;
  }
  return {
    runs: {
      name: "fight",
      run: ({ input, from, to }) => inArena(input, (arena) => tallyRuns(arena, from, to)),
      merge: joinTallies,
      async effort(_, firstRun) {
        const { steps, hasLuck } = await firstRun();
        return {
          cost: steps,
          isCertain: !hasLuck,
          mostRuns: Math.min(MOST_FIGHT_RUNS, Math.floor(MOST_ROLLS / steps)),
        };
      },
      roughness,
    },
    log: {
      name: "fight log",
      run: ({ match, run }) =>
        inArena(match, function* (arena) {
          yield 0;
          return arena.replay(run);
        }),
    },
  };
}

export const FIGHT_TASKS = fightTasks();

export interface FightOptions extends Running {
  readonly tasks?: FightTasks;
}

/** All the runs of a match. One that draws no random number is played once. A precision bounds the error of `stats` too. */
export async function runMatch(
  match: Match,
  { tasks = FIGHT_TASKS, ...running }: FightOptions,
  stats?: readonly string[],
): Promise<Tally> {
  return (
    await sample(tasks.runs, match, readTerms(match.model).sampling, running, (tally) => roughness(match, tally, stats))
  ).tally;
}

/** Runs are numbered from 1. */
export async function runLog(match: Match, which: number | Rank, options: FightOptions): Promise<readonly LogEntry[]> {
  const { pool, signal, tasks = FIGHT_TASKS } = options;
  const run = typeof which === "number" ? which - 1 : runOfRank(await runMatch(match, options), which);
  return pool.run(tasks.log, { match, run }, { signal });
}

const PAIRS_IN_FLIGHT = 8;
/** Those of 40 contestants. A larger matrix shares out so many fights, unless it is given its runs. */
const MOST_PAIRS_AT_USUAL_RUNS = 820;
const FIGHTS_OF_LARGE_MATRIX = 2_000_000;

/** The runs of each match of a large matrix. Refuses one that would take too long. */
async function withRunsShared(
  model: FightModel,
  pairs: readonly (readonly Team[])[],
  options: FightOptions,
): Promise<FightModel> {
  const { pool, signal, tasks = FIGHT_TASKS } = options;
  const { steps, hasLuck } = await pool.run(
    tasks.runs,
    { input: { model, teams: pairs[1] ?? [] }, from: 1, to: 2 },
    { signal },
  );
  const { sampling } = readTerms(model);
  const runs = sampling.precision
    ? sampling.runs
    : (runsGiven(model) ?? Math.ceil(FIGHTS_OF_LARGE_MATRIX / pairs.length));
  requireAffordable(pairs.length, hasLuck ? runs : 1, steps);
  return { ...model, settings: [...model.settings, { name: RUNS.name, value: runs }] };
}

/** Each pair meets once, so the two rates of a pair and its draws sum to 1. Each also meets itself. */
export async function runMatrix(
  model: FightModel,
  { rows, columns }: LineUp,
  options: FightOptions,
): Promise<Matrix & { readonly runs: number }> {
  const isSquare = rows === columns;
  const pairs = rows.flatMap((one, a) =>
    columns.flatMap((other, b) => (isSquare && b < a ? [] : { a, b, teams: [one, other] })),
  );
  const isLarge = pairs.length > MOST_PAIRS_AT_USUAL_RUNS;
  const sides = pairs.map(({ teams }) => teams);
  // A kind of effect that a program adds may apply any status.
  const hasOwnKinds = (options.tasks ?? FIGHT_TASKS) !== FIGHT_TASKS;
  const trimmer = new Trimmer(
    isLarge ? await withRunsShared(model, sides, options) : model,
    hasOwnKinds ? model.statuses : [],
  );
  const [cells, part] = [rows.map((): TeamResult[] => []), inParts(options, pairs.length)];
  const meet = async ({ a, b, teams }: (typeof pairs)[number], index: number): Promise<number> => {
    const tally = await runMatch(trimmer.match({ teams }), part(index)).catch((thrown: unknown) => {
      if (thrown instanceof Problem && !hasOwnKinds) trimmer.arena({ teams });
      throw thrown;
    });
    if (isSquare) (cells[b] ?? [])[a] = teamResult(tally, 1);
    (cells[a] ?? [])[b] = teamResult(tally, 0);
    return tally.times.length;
  };
  const runs = await mapPaced(pairs, meet, options.signal, PAIRS_IN_FLIGHT);
  const [names = [], opponents = []] = [rows, columns].map((teams) => teams.map(({ name }) => name));
  return { names, opponents, cells, runs: runs.reduce((a, b) => Math.max(a, b)) };
}
