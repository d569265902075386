import { viewFunction } from "../../runtime/family/functions";
import type { Declaration, FieldParameter } from "../../runtime/functions/declaration";
import { FROM, TO } from "./engine/fields";
import { COSTS_ALONE, PLAN_ALONE } from "./simulate";
import { UPGRADE_READER } from "./tables";
import { BOUNDS, PLAN, TOTALS } from "./views";

const parameters: readonly FieldParameter[] = [
  { field: FROM, help: { en: "The level that the player starts at.", zh: "玩家的起始等级。" } },
  { field: TO, help: { en: "The level to reach.", zh: "要达到的等级。" } },
];

// A spill that widened whenever a figure stopped being exact would run into the cells beside it.
const SPILLED_TOTALS = {
  ...TOTALS,
  of: COSTS_ALONE,
  columns: TOTALS.columns.filter((column) => !BOUNDS.includes(column)),
  further: BOUNDS,
};

export const UPGRADE_FUNCTIONS: readonly Declaration[] = [
  viewFunction(UPGRADE_READER, SPILLED_TOTALS, {
    name: "UPGRADE.COST",
    help: {
      en: "The tries, breaks and cost of upgrading from one level to another: the mean, and what is enough for 50%, 90% and 99%.",
      zh: "从一个等级强化到另一个等级所需的次数、损坏次数和消耗：均值，以及 50%、90%、99% 的玩家够用的数量。",
    },
    parameters,
    example: {
      formula: '=UPGRADE.COST({"level","success","cost";0,0.5,10;1,0.25,20}, 0, 2)',
      column: "mean",
      gives: 6,
    },
  }),
  viewFunction(
    UPGRADE_READER,
    { ...PLAN, of: PLAN_ALONE },
    {
      name: "UPGRADE.PLAN",
      help: {
        en: "The levels at which protection from falls and breaks pays, and the least mean cost from each level to the goal.",
        zh: "在哪些等级使用保护（防掉级、防损坏）更划算，以及从每个等级到目标的最低平均消耗。",
      },
      parameters,
      example: {
        formula: '=UPGRADE.PLAN({"level","success","drop","cost","protect";0,0.5,0,100,0;1,0.25,1,100,50}, 0, 2)',
        column: "cost_left",
        gives: 800,
      },
    },
  ),
];
