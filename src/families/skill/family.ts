import type { Family } from "../../runtime/family/family";
import { SKILLS_KIND } from "./batch/rerun";
import { skillsSheet } from "./example";
import { SIMULATION_FUNCTIONS } from "./functions/simulation";
import { DPS_TASK, TTK_TASK } from "./tasks";
import { SKILL_TUNING } from "./tuning/declaration";
import { BLOCKS_TASK } from "./tuning/blocks";

/** Each row is simulated by itself, and its results are written beside it. */
export const SKILL_FAMILY: Family = {
  id: "skill",
  title: { en: "Simulate", zh: "模拟" },
  rank: 1,
  topics: [
    {
      title: { en: "Skill simulation", zh: "技能模拟" },
      words: { en: "monte carlo rotation", zh: "秒伤 输出 蒙特卡洛" },
      functions: SIMULATION_FUNCTIONS,
      exampleNames: { "Heavy Strike": "重击" },
    },
  ],
  tasks: [DPS_TASK, TTK_TASK, BLOCKS_TASK],
  example: (language) => [skillsSheet(language)],
  tab: () => import("./panel/simulate-tab"),
  rowOutput: SKILLS_KIND,
  rowTuning: SKILL_TUNING,
};
