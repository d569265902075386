import { atLeast, TOLERANCE } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import type { Effort } from "./limits";
import { forcingStreak } from "./model";
import { ruleOf, type CountedModel } from "./rules";

/** A state kept in a set takes about this many times as long as one of the chain's. */
const STATE_COST = 50;

/**
 * The longest run of failures that can happen in the first attacks, however unlikely. The chain cannot tell, because it
 * drops what is negligible. The walk ends when a streak meets the guarantee, so no attack in it is ever forced.
 */
export function* longestStreak(model: CountedModel, attacks: number, effort: Effort): Work<number> {
  const rule = ruleOf(model);
  const ceiling = Math.min(forcingStreak(model), attacks);
  const canFail = (chance: number): boolean => !atLeast(chance, 1);
  let longest = 0;
  while (longest < ceiling && canFail(rule.chance(longest, 0, longest))) longest++;
  if (!rule.readsAttacks && rule.critsToldApart === 0) return longest;

  let streaksByCrits = new Map([[0, [0]]]);
  for (let attack = 0; attack < attacks && longest < ceiling; attack++) {
    const next = new Map<number, number[]>();
    const reach = (crits: number, streak: number): void => {
      const streaks = next.get(crits);
      if (!streaks) next.set(crits, [streak]);
      // Of two streaks that the rule cannot tell apart, only the longer can set a record.
      else if (!rule.readsStreak) streaks[0] = Math.max(streaks[0] ?? 0, streak);
      else streaks.push(streak);
      longest = Math.max(longest, streak);
    };
    const afterCrit = new Set<number>();
    let states = 0;
    for (const [crits, streaks] of streaksByCrits) {
      for (const streak of streaks) {
        const chance = rule.chance(attack, crits, streak);
        if (canFail(chance)) reach(crits, streak + 1);
        if (chance > TOLERANCE * model.p) afterCrit.add(Math.min(crits + 1, rule.critsToldApart));
      }
      states += streaks.length;
    }
    for (const crits of afterCrit) reach(crits, 0);
    streaksByCrits = next;
    if (!effort.spend(states * STATE_COST)) continue;
    // Without a guarantee to meet, the walk cannot end early.
    if (ceiling === attacks) effort.expect(states * STATE_COST * (attacks - attack - 1));
    yield 1;
  }
  return longest;
}
