import type { TableFamily } from "../../runtime/family/family";
import { BUDGET, FROM, MEASURE, PROTECTED, TO } from "./engine/fields";
import { plannedClimb } from "./engine/protection";
import { upgradeSheet } from "./example";
import { UPGRADE_FUNCTIONS } from "./functions";
import { PLANNING, SPENDING } from "./simulate";
import { UPGRADE_READER, type UpgradeModel } from "./tables";
import { UPGRADE_TEXTS as TEXTS } from "./texts";
import { UPGRADE_TUNING } from "./tuning";
import { BUDGETS, PLAN, TO_LEVELS, TOTALS } from "./views";

export const UPGRADE_FAMILY: TableFamily<UpgradeModel> = {
  ...UPGRADE_READER,
  id: "upgrade",
  title: TEXTS.tab,
  help: { en: "work out what a ladder of upgrades costs a player", zh: "计算强化到目标等级的消耗" },
  rank: 7,
  topics: [
    {
      title: TEXTS.tab,
      words: {
        en: "enhance enhancement enchant refine star force ladder protection scroll budget",
        zh: "装备强化 精炼 升星 锻造 掉级 保护符 期望消耗",
      },
      functions: UPGRADE_FUNCTIONS,
    },
  ],
  tasks: [SPENDING, PLANNING],
  views: { cost: TOTALS, levels: TO_LEVELS, plan: PLAN, budget: BUDGETS },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isLive: true,
    boxes: [
      { field: FROM, blank: TEXTS.firstLevel },
      { field: TO, blank: TEXTS.topLevel },
      BUDGET,
      { field: PROTECTED, hint: TEXTS.protectHint },
    ],
    ofControls: [MEASURE],
    otherExample: TEXTS.otherExample,
  },
  check: ({ ladder }) => void plannedClimb({ ...ladder, protects: "best" }),
  tuning: UPGRADE_TUNING,
  example: (language) => [upgradeSheet(language)],
  panel: () => import("./panel"),
};
