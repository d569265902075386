import { ATK, CAST, COOLDOWN, DOT_MULT, FLAT, HITS, INTERVAL, MULT } from "../../core/fields/combat";
import type { Family } from "../../runtime/family/family";
import { SKILLS_KIND } from "./batch/rerun";
import { COMBAT } from "./engine/vocabulary";
import { skillsSheet } from "./example";
import { SIMULATION_FUNCTIONS } from "./functions/simulation";
import { DPS_TASK, TTK_TASK } from "./tasks";
import { BLOCKS_TASK } from "./tuning/blocks";
import { SKILL_TUNING } from "./tuning/declaration";

/** Each row is simulated by itself, and its results are written beside it. */
export const SKILL_FAMILY: Family = {
  id: "skill",
  title: { en: "Simulate", zh: "模拟" },
  rank: 1,
  group: "combat",
  kinds: [
    {
      name: { en: "skills", zh: "技能表" },
      shape: { vocabulary: COMBAT, sheetNames: /skill|abilit|weapon|技能|武器/i },
      toldBy: [[MULT, FLAT, ATK, COOLDOWN, CAST, INTERVAL, HITS, DOT_MULT]],
      inquiries: [
        { ask: { en: "What DPS does each skill deal?", zh: "每个技能的 DPS 是多少？" } },
        { ask: { en: "What value would meet my DPS goal?", zh: "要达到目标 DPS，数值该填多少？" }, tune: "solve" },
        { ask: { en: "What has my last change done?", zh: "这次改动带来了什么变化？" }, tune: "compare" },
      ],
    },
  ],
  topics: [
    {
      title: { en: "Skill simulation", zh: "技能模拟" },
      words: { en: "monte carlo rotation", zh: "秒伤 输出 蒙特卡洛" },
      answers: {
        SIMDPS: "dot, damage over time, burn, poison, bleed, 持续伤害, 秒伤, 灼烧, 中毒",
        SIMTTK: "time to kill, kill time, 击杀时间",
        "SIM.TABLE": "skill table, 技能表",
      },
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
