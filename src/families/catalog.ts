import { DURABILITY_FUNCTIONS } from "./damage/functions/durability";
import { SIMULATION_FUNCTIONS } from "./skill/functions/simulation";
import { DAMAGE_FUNCTIONS } from "./damage/functions";
import type { Declaration } from "../runtime/functions/declaration";
import { DRAFT_FUNCTIONS } from "./draft/functions";
import { FIGHT_FUNCTIONS } from "./fight/functions";
import { LUCK_FUNCTIONS } from "./luck/functions";
import { STORY_FUNCTIONS } from "./story/functions";
import { TUNING_FUNCTIONS } from "../runtime/tuning/functions";

export const DECLARATIONS: readonly Declaration[] = [
  ...DURABILITY_FUNCTIONS,
  ...SIMULATION_FUNCTIONS,
  ...DAMAGE_FUNCTIONS,
  ...LUCK_FUNCTIONS,
  ...DRAFT_FUNCTIONS,
  ...FIGHT_FUNCTIONS,
  ...STORY_FUNCTIONS,
  ...TUNING_FUNCTIONS,
];
