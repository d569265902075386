import { searchStory, type Reach, type SearchRequest } from "../engine/search/reach";
import { walkStory, type Tally, type WalkRequest } from "../engine/walk";
import type { AnyTaskKind, TaskKind } from "../../../runtime/workers/protocol";

/** All the paths of one mix are one task, so what `cover` remembers never depends on the number of workers. */
export const WALK_TASK: TaskKind<WalkRequest, Tally> = { name: "storyWalk", run: walkStory };
export const SEARCH_TASK: TaskKind<SearchRequest, Reach> = { name: "storySearch", run: searchStory };

export const STORY_TASKS: readonly AnyTaskKind[] = [WALK_TASK, SEARCH_TASK];
