// Where protection pays, by policy iteration: cost a plan exactly, change each try for which the other choice is cheaper
// under those costs, and repeat. No round makes a plan dearer, and one that changes nothing has found the cheapest.
import { atLeast } from "../../../core/tolerance";
import { climbOf, MAIN_COST, triesCounted, tryAt, type Climb, type Ladder, type PlannedRung } from "./climb";
import { meanBefore, meansLeft, requireReachable } from "./moments";

/** A few are usual. This only keeps rounding from swapping two equal plans for ever. */
const MOST_ROUNDS = 200;

/** By the failures so far, whether to protect. A tie keeps the choice as it is. */
function improved(
  rung: PlannedRung,
  position: number,
  choices: readonly boolean[],
  left: readonly number[],
): boolean[] {
  const better = [...choices];
  let afterStay: number | undefined;
  for (const [failures, choice] of [...choices.entries()].reverse()) {
    const meanIf = (isProtected: boolean): number =>
      meanBefore(rung, position, tryAt(rung, position, failures, isProtected), { left, measure: MAIN_COST, afterStay });
    const [kept, changed] = [meanIf(choice), meanIf(!choice)];
    if (!atLeast(changed, kept)) better[failures] = !choice;
    afterStay = Math.min(kept, changed);
  }
  return better;
}

function cheapestClimb(ladder: Ladder): Climb {
  // With all protected, every level that can be passed at all is.
  let plan = ladder.rungs.map((rung) => new Array<boolean>(triesCounted(rung)).fill(true));
  for (let round = 0; ; round++) {
    const climb = climbOf(ladder, (position, failures) => plan[position]?.[failures] ?? false);
    const left = meansLeft(climb, MAIN_COST);
    const next = climb.rungs.map((rung, position) => improved(rung, position, plan[position] ?? [], left));
    if (round === MOST_ROUNDS || String(next) === String(plan)) return climb;
    plan = next;
  }
}

/** Throws a `Problem` if the goal cannot be reached. */
export function plannedClimb(ladder: Ladder): Climb {
  const { protects, rungs } = ladder;
  const climb =
    protects === "best"
      ? cheapestClimb(ladder)
      : climbOf(ladder, (position) => protects.includes(rungs[position]?.level ?? NaN));
  requireReachable(climb);
  return climb;
}
