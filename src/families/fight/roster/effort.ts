// What the work on a roster costs, in the steps that a fight counts, and how it is shared out.
import { RUNS, SEED } from "../../../core/fields/run";
import { inParts } from "../../../runtime/family/sample";
import type { Running } from "../../../runtime/workers/pool";
import type { TaskKind } from "../../../runtime/workers/protocol";
import type { FightModel } from "../engine/model";
import { valuesOf } from "../engine/rules/unit";
import { readTerms } from "../engine/terms";
import { badInput } from "./problems";

/** Setting a match up takes about as long as this many steps of playing it. */
export const STEPS_TO_SET_UP = 12_000;
/** About a quarter of an hour of one worker. */
const MOST_STEPS = 3e9;
const LEAST_STEPS_A_TASK = 100_000;
/** Enough to keep every worker fed, though each task carries the tables. */
const MOST_TASKS = 32;

/** The setting `runs`, if the designer gave it. */
export function runsGiven({ settings }: FightModel): number | undefined {
  return valuesOf(settings).given(RUNS);
}

/** Refuses work that would take too long. */
export function requireAffordable(
  matches: number,
  runs: number,
  stepsAFight: number,
  code: "rosterTooMuchWork" | "searchTooMuchWork" = "rosterTooMuchWork",
): void {
  if (matches * (STEPS_TO_SET_UP + runs * stepsAFight) <= MOST_STEPS) return;
  const limit = Math.max(1, Math.floor((MOST_STEPS / matches - STEPS_TO_SET_UP) / stepsAFight));
  throw code === "rosterTooMuchWork" ? badInput(code, { matches, runs, limit }) : badInput(code, { matches });
}

/** The fight's tables and settings alone, under luck that is fresh for each `name`. */
export function underLuck(model: FightModel, name: string): FightModel {
  const { units, skills, effects, statuses, settings } = model;
  const seed = name === "" ? [] : [{ name: SEED.name, value: `${readTerms(model).sampling.seed} ${name}` }];
  return { units, skills, effects, statuses, settings: [...settings, ...seed] };
}

export function stepsATask(steps: number): number {
  return Math.max(LEAST_STEPS_A_TASK, steps / MOST_TASKS);
}

/** Works on items of about equal cost in a few tasks, and gives a result for each. */
export async function inTasks<Item, Shared, Result>(
  kind: TaskKind<Shared & { readonly items: readonly Item[] }, readonly Result[]>,
  shared: Shared,
  items: readonly Item[],
  stepsEach: number,
  running: Running,
): Promise<Result[]> {
  const size = Math.ceil(stepsATask(items.length * stepsEach) / stepsEach);
  const count = Math.ceil(items.length / size);
  const part = inParts(running, count);
  const tasks = Array.from({ length: count }, async (_, index) => {
    const { pool, signal, onProgress } = part(index);
    const results = await pool.run(
      kind,
      { ...shared, items: items.slice(index * size, (index + 1) * size) },
      { signal, onProgress },
    );
    onProgress?.(1);
    return results;
  });
  // Of several failures the earliest is seen, whichever worker was quickest.
  await Promise.allSettled(tasks);
  return (await Promise.all(tasks)).flat();
}
