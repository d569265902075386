import { EVENNESS_FUNCTIONS } from "./evenness";
import { STORY_TABLE_FUNCTIONS } from "./stories";

export const STORY_FUNCTIONS = [...STORY_TABLE_FUNCTIONS, ...EVENNESS_FUNCTIONS];
