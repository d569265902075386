import type { Match } from "../engine/model";
import { Arena } from "../engine/play/arena";
import type { LogEntry } from "../engine/play/log";
import type { EffectKinds } from "../engine/rules/records";
import { tallyRuns, type Tally } from "../engine/tally";
import type { Work } from "../../../core/work";
import type { TaskKind } from "../../../runtime/workers/protocol";

export interface FightTasks {
  /** The runs from `from` up to, but not including, `to`. */
  readonly runs: TaskKind<{ readonly match: Match; readonly from: number; readonly to: number }, Tally>;
  readonly log: TaskKind<{ readonly match: Match; readonly run: number }, LogEntry[]>;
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
    runs: { name: "fight", run: ({ match, from, to }) => inArena(match, (arena) => tallyRuns(arena, from, to)) },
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
