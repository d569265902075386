import type { Simulation } from "../../runtime/family/family";
import { answerTo, exactSampler, inParts } from "../../runtime/family/sample";
import type { Running } from "../../runtime/workers/pool";
import { MAIN_COST, upTo, type Ladder } from "./engine/climb";
import { meansLeft } from "./engine/moments";
import { plannedClimb, requireOneCurrency } from "./engine/protection";
import { spendingOf, type Asked, type Spending } from "./engine/spending";
import type { UpgradeModel } from "./tables";

export interface SpendingQuestion extends Asked {
  readonly ladder: Ladder;
  /** Where the climb ends short of the goal: how many of its rungs are passed. */
  readonly passed?: number;
}

export const SPENDING = exactSampler("upgradeSpending", ({ ladder, passed, ...asked }: SpendingQuestion) =>
  spendingOf(upTo(plannedClimb(ladder), passed ?? ladder.rungs.length), asked),
);

export interface PlanRow {
  readonly level: number;
  /** Which of the tries in a row there are protected, from 1. */
  readonly protectedTries: readonly number[];
  /** Whether those are all that can fall or break. */
  readonly isAlways: boolean;
  readonly costLeft: number;
}

export const PLANNING = exactSampler("upgradePlan", function* (ladder: Ladder) {
  yield 0;
  requireOneCurrency(ladder);
  const climb = plannedClimb({ ...ladder, protects: "best" });
  const left = meansLeft(climb, MAIN_COST);
  const rows = climb.rungs.map(({ level, tries }, position): PlanRow => ({
    level,
    protectedTries: tries.flatMap(({ isProtected }, failures) => (isProtected ? failures + 1 : [])),
    isAlways: tries.every((each) => each.fall + each.break === 0),
    costLeft: left[position] ?? 0,
  }));
  // The goal cannot be reached from a dead end, which the plan leaps over.
  return rows.filter(({ costLeft }) => costLeft < Infinity);
});

export const PERCENTS = [50, 90, 99];
/** Each takes a calculation of its own, so a longer ladder lists every second level, or fewer. */
const MOST_LEVELS_LISTED = 50;

export interface Costs {
  /** One for each measure. */
  readonly totals: readonly Spending[];
}

export interface ProtectionPlan {
  readonly plan: readonly PlanRow[];
}

export interface UpgradeResult extends Costs, ProtectionPlan {
  /** In the chosen measure. */
  readonly toLevels: readonly (Spending & { readonly level: number })[];
}

function questionOf({ ladder, budget, measure: chosen }: UpgradeModel, measure = chosen): SpendingQuestion {
  return { ladder, measure, percents: PERCENTS, budget: measure === chosen ? budget : undefined };
}

function answerAll(questions: readonly SpendingQuestion[], running: Running): Promise<Spending[]> {
  const part = inParts(running, questions.length);
  return Promise.all(questions.map((question, index) => answerTo(SPENDING, question, part(index))));
}

export const COSTS_ALONE: Simulation<UpgradeModel, Costs> = {
  run: async (model, running) => ({
    totals: await answerAll(
      model.measures.map((measure) => questionOf(model, measure)),
      running,
    ),
  }),
};

export const PLAN_ALONE: Simulation<UpgradeModel, ProtectionPlan> = {
  run: async ({ ladder }, running) => ({ plan: await answerTo(PLANNING, ladder, running) }),
};

export const WHOLE_CLIMB: Simulation<UpgradeModel, UpgradeResult> = {
  async run(model, running) {
    const { ladder, from, to } = model;
    const part = inParts(running, 3);
    const [{ totals }, { plan }] = [
      await COSTS_ALONE.run(model, part(0), []),
      await PLAN_ALONE.run(model, part(1), []),
    ];
    const stride = Math.ceil((to - from) / MOST_LEVELS_LISTED);
    const levels = Array.from({ length: Math.ceil((to - from) / stride) }, (_, index) => to - index * stride).reverse();
    const questions = levels.map((level) => ({
      ...questionOf(model),
      passed: level < to ? ladder.start + level - from : undefined,
    }));
    const toLevels = (await answerAll(questions, part(2))).map((spending, index) => ({
      ...spending,
      level: levels[index] ?? to,
    }));
    return { totals, plan, toLevels };
  },
};
