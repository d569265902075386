import type { Declaration } from "../../functions/declaration";
import { SIM_COMPARE } from "./compare";
import { SIM_SOLVE } from "./solve";
import { SIM_SWEEP } from "./sweep";
import { SIM_WEIGHTS } from "./weights";

export const TUNING_FUNCTIONS: readonly Declaration[] = [SIM_SOLVE, SIM_SWEEP, SIM_WEIGHTS, SIM_COMPARE];
