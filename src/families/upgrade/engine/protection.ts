// Where protection pays, by policy iteration: cost a plan exactly, change each try for which the other choice is cheaper
// under those costs, and repeat. No round makes a plan dearer, and one that changes nothing has found the cheapest.
import { quoteName } from "../../../core/formula/parse";
import { atLeast } from "../../../core/tolerance";
import { climbOf, MAIN_COST, triesCounted, tryAt, type Climb, type Ladder, type PlannedRung, type Rung } from "./climb";
import { meanBefore, meansLeft, requireReachable } from "./moments";
import { badInput } from "./problems";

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

const leadsUp = ({ success, great, step, pity }: Rung): boolean => success + great + step > 0 || pity < Infinity;

function cheapestClimb(ladder: Ladder): Climb {
  // With all protected, every level that can be passed at all is. One that no try passes is left only by falling.
  let plan = ladder.rungs.map((rung) => new Array<boolean>(triesCounted(rung)).fill(leadsUp(rung)));
  for (let round = 0; ; round++) {
    const climb = climbOf(ladder, (position, failures) => plan[position]?.[failures] ?? false);
    const left = meansLeft(climb, MAIN_COST);
    const next = climb.rungs.map((rung, position) => improved(rung, position, plan[position] ?? [], left));
    if (round === MOST_ROUNDS || String(next) === String(plan)) return climb;
    plan = next;
  }
}

/** Against tries that cost nothing in its own currency, protection would never pay. */
export function requireOneCurrency({ rungs }: Ladder): void {
  if (!rungs.some(({ protect }) => protect > 0) || rungs.some(({ costs, breakCost }) => costs[MAIN_COST] || breakCost))
    return;
  const [name] = rungs.flatMap(({ costs }) => Object.keys(costs).filter((each) => costs[each]));
  if (name !== undefined) throw badInput("ladderPlanInOtherCost", { name, column: quoteName(name) });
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
