import type { Declaration } from "../../../runtime/functions/declaration";
import { FIGHT_LOG, FIGHT_SKILLS } from "./details";
import { FIGHT_MATRIX } from "./matrix";
import { FIGHT_UNITS } from "./units";

export const FIGHT_FUNCTIONS: readonly Declaration[] = [FIGHT_UNITS, FIGHT_SKILLS, FIGHT_LOG, FIGHT_MATRIX];
