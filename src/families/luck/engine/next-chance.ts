import { forcingStreak } from "./model";
import { ruleOf, type CountedModel } from "./rules";

export interface Counts {
  readonly attacks: number;
  readonly crits: number;
  readonly streak: number;
}

/** The chance of the next attack, from the counts before it. */
export function nextChance(model: CountedModel, { attacks, crits, streak }: Counts): number {
  if (streak >= forcingStreak(model)) return 1;
  // A streak given without the attacks that made it is read as one that follows a crit.
  if (model.method === "even" && streak > attacks) return ruleOf(model).chance(attacks, 1, streak);
  return ruleOf(model).chance(attacks, crits, streak);
}
