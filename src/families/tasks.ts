import { BANNER_TASKS } from "./luck/banner-tasks";
import { DRAFT_TASK } from "./draft/jobs/simulate";
import { FIGHT_TASKS } from "./fight/jobs/tasks";
import { LUCK_TASKS } from "./luck/crit-tasks";
import { DPS_TASK, TTK_TASK } from "./skill/tasks";
import { STORY_TASKS } from "./story/jobs/tasks";
import { BLOCKS_TASK } from "./skill/tuning/blocks";
import type { AnyTaskKind, TaskKind } from "../runtime/workers/protocol";
import { DECLARATIONS } from "./catalog";
import type { Call, Result } from "../runtime/functions/hosting";
import { isImmediate, runImmediate } from "../runtime/functions/runner/run";

/** A whole call of a function that does not simulate. */
export const CALL_TASK: TaskKind<{ readonly name: string; readonly call: Omit<Call, "signal"> }, Result> = {
  name: "call",
  run({ name, call }) {
    const declaration = DECLARATIONS.find((each) => each.name === name);
    if (!declaration || !isImmediate(declaration)) throw new Error(`no exact function is named ${name}`);
    return runImmediate(declaration, call);
  },
};

/** Everything that a worker can be asked to do. */
const TASKS: readonly AnyTaskKind[] = [
  CALL_TASK,
  DPS_TASK,
  TTK_TASK,
  BLOCKS_TASK,
  ...LUCK_TASKS,
  ...BANNER_TASKS,
  ...STORY_TASKS,
  DRAFT_TASK,
  FIGHT_TASKS.runs,
  FIGHT_TASKS.log,
];

export function taskNamed(name: string): AnyTaskKind | undefined {
  return TASKS.find((kind) => kind.name === name);
}
