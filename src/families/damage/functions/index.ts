import { HIT_FUNCTIONS } from "./hits";
import { KILL_FUNCTIONS } from "./kills";

export const DAMAGE_FUNCTIONS = [...HIT_FUNCTIONS, ...KILL_FUNCTIONS];
