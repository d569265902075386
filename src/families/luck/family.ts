import type { Family } from "../../runtime/family/family";
import { BANNER_TASKS } from "./banner-tasks";
import { LUCK_TASKS } from "./crit-tasks";
import { luckSheet } from "./example";
import { LUCK_FUNCTIONS } from "./functions";
import { LUCK_PANE_TEXTS } from "./texts";

export const LUCK_FAMILY: Family = {
  id: "luck",
  title: LUCK_PANE_TEXTS.tab,
  rank: 3,
  group: "combat",
  topics: [
    {
      title: { en: "Crits and pity", zh: "暴击与保底" },
      words: { en: "gacha loot drop rng", zh: "抽卡 卡池 掉落 掉率 出货" },
      answers: {
        "PRD.CONSTANT": "pseudo random, 伪随机",
        "PITY.RATE": "pity, bad luck protection, 保底",
      },
      functions: LUCK_FUNCTIONS,
    },
  ],
  tasks: [...LUCK_TASKS, ...BANNER_TASKS],
  example: (language) => [luckSheet(language)],
  tab: () => import("./panel/luck-tab"),
};
