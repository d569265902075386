import { MOST_POINTS } from "../../core/stats/curve";
import type { View } from "../../runtime/family/family";
import type { Column, Row } from "../../runtime/functions/declaration";
import { resultColumns } from "../../tables/result-columns";
import type { Spending } from "./engine/spending";
import { WHOLE_CLIMB, type Costs, type ProtectionPlan, type PlanRow, type UpgradeResult } from "./simulate";
import type { UpgradeModel } from "./tables";
import { UPGRADE_TEXTS as TEXTS } from "./texts";

const WHAT: Column = {
  name: "what",
  zh: "口径",
  terms: { tries: TEXTS.tries.zh, breaks: TEXTS.breaks.zh, cost: TEXTS.cost.zh },
};
const MEAN: Column = { name: "mean", zh: "均值", unit: "amount" };
const PERCENTILES = resultColumns({ p50: ["P50", "amount"], p90: ["P90", "amount"], p99: ["P99", "amount"] });
const WITHIN: Column = { name: "within", zh: "预算内达成率", unit: "share", onlyIfFilled: true };

/** Filled only where a figure is not exact. */
export const BOUNDS: readonly Column[] = [
  { name: "err", zh: "分位数误差上限", unit: "amount", onlyIfFilled: true },
  { name: "within_err", zh: "达成率误差上限", unit: "share", onlyIfFilled: true },
];

function rowOf({ measure, mean, sd, percentiles, within }: Spending): Row {
  const [p50, p90, p99] = percentiles.map(({ value }) => value);
  const err = Math.max(...percentiles.map(({ error }) => error)) || undefined;
  return { what: measure, mean, sd, p50, p90, p99, err, within: within?.value, within_err: within?.error || undefined };
}

export const TOTALS: View<UpgradeModel, Costs> = {
  of: WHOLE_CLIMB,
  title: TEXTS.totals,
  columns: [WHAT, MEAN, { name: "sd", zh: "标准差", unit: "amount" }, ...PERCENTILES, WITHIN, ...BOUNDS],
  rows: ({ totals }) => totals.map(rowOf),
};

export const TO_LEVELS: View<UpgradeModel, UpgradeResult> = {
  of: WHOLE_CLIMB,
  title: TEXTS.toLevels,
  columns: [{ name: "to", zh: "目标等级", unit: "count" }, MEAN, ...PERCENTILES, WHAT, WITHIN, ...BOUNDS],
  rows: ({ toLevels }) => toLevels.map((spending) => ({ to: spending.level, ...rowOf(spending) })),
  chart: { type: "line", series: 4 },
};

/** Such as "1–3, 5". Missing unless only some of a level's risky tries are protected. */
export function triesProtected({ protectedTries, isAlways }: PlanRow): string | undefined {
  if (isAlways || protectedTries.length === 0) return undefined;
  const firsts = protectedTries.filter((each, at) => protectedTries[at - 1] !== each - 1);
  const lasts = protectedTries.filter((each, at) => protectedTries[at + 1] !== each + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`)).join(", ");
}

export const PLAN: View<UpgradeModel, ProtectionPlan> = {
  of: WHOLE_CLIMB,
  title: TEXTS.plan,
  columns: resultColumns({ level: ["等级", "count"], protect: "使用保护", cost_left: ["剩余最低消耗", "amount"] }),
  further: [{ name: "on_tries", zh: "只保护第几次", onlyIfFilled: true }],
  rows: ({ plan }) =>
    plan.map((row) => ({
      level: row.level,
      protect: row.protectedTries.length > 0,
      cost_left: row.costLeft,
      on_tries: triesProtected(row),
    })),
};

export const BUDGETS: View<UpgradeModel, UpgradeResult> = {
  of: WHOLE_CLIMB,
  title: TEXTS.budgets,
  columns: resultColumns({ budget: ["预算", "amount"], within: ["预算内达成率", "share"] }),
  rows: ({ toLevels }) => toLevels.at(-1)?.curve.map(([budget, within]) => ({ budget, within })) ?? [],
  chart: { type: "scatter", series: 1, mostRows: MOST_POINTS },
};
