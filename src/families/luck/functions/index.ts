import type { Declaration } from "../../../runtime/functions/declaration";
import { BANNER_FUNCTIONS } from "./banners";
import { CHANCE_FUNCTIONS } from "./chances";
import { FIGHT_LUCK_FUNCTIONS } from "./fights";

export const LUCK_FUNCTIONS: readonly Declaration[] = [
  ...CHANCE_FUNCTIONS,
  ...FIGHT_LUCK_FUNCTIONS,
  ...BANNER_FUNCTIONS,
];
