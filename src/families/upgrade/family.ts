import { namesPlace } from "../../core/fields/source";
import { isChanceOverWhole } from "../../runtime/family/chance-tables";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { BREAK, BUDGET, COST, DROP, FROM, GREAT, LEVEL, MEASURE, PROTECTED, SUCCESS, TO } from "./engine/fields";
import { says } from "./engine/problems";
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
  kinds: [
    {
      name: { en: "an upgrade ladder", zh: "强化表" },
      shape: mainTableOf(UPGRADE_READER)[1],
      toldBy: [[LEVEL], [SUCCESS], [SUCCESS, COST, GREAT, BREAK, DROP]],
      inquiries: [
        {
          ask: {
            en: "What does an upgrade cost, and when does protection pay?",
            zh: "强化要花多少？从哪级起用保护划算？",
          },
        },
        { ask: { en: "What success rate would meet my budget?", zh: "要符合预算，成功率该填多少？" }, tune: "solve" },
      ],
    },
  ],
  topics: [
    {
      title: TEXTS.tab,
      words: {
        en: "enhance enhancement enchant refine star force ladder protection scroll budget",
        zh: "装备强化 精炼 升星 锻造 掉级 保护符 期望消耗",
      },
      answers: {
        "UPGRADE.COST": "enhancement, enchant, 强化",
        "UPGRADE.PLAN": "protection scroll, 保护符",
      },
      functions: UPGRADE_FUNCTIONS,
    },
  ],
  tasks: [SPENDING, PLANNING],
  views: { cost: TOTALS, levels: TO_LEVELS, plan: PLAN, budget: BUDGETS },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isCalculated: true,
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
  isBadRow: ({ phrase }) => namesPlace(phrase),
  isPlainFault: (fault) => says(fault, "ladderOverWhole", "ladderBreaksUp") || isChanceOverWhole(fault),
  tuning: UPGRADE_TUNING,
  example: (language) => [upgradeSheet(language)],
  panel: () => import("./panel"),
};
