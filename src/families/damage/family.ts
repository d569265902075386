import type { Family } from "../../runtime/family/family";
import { damageSheet } from "./example";
import { DAMAGE_FUNCTIONS } from "./functions";
import { DURABILITY_FUNCTIONS } from "./functions/durability";
import { DAMAGE_PANE_TEXTS } from "./texts";

export const DAMAGE_FAMILY: Family = {
  id: "damage",
  title: DAMAGE_PANE_TEXTS.tab,
  rank: 2,
  group: "combat",
  topics: [
    {
      title: { en: "Survival", zh: "生存能力" },
      words: { en: "armour armor defense tankiness toughness", zh: "护甲 坦度 等效生命 血量" },
      answers: {
        EHP: "effective health, effective hp, effective hit points, survivability, 有效生命, 有效血量, 坦度",
      },
      functions: DURABILITY_FUNCTIONS,
    },
    {
      title: { en: "Damage and kills", zh: "伤害与击杀" },
      words: { en: "armour armor defense mitigation breakpoint", zh: "秒伤 护甲 免伤 斩杀线" },
      answers: {
        DMG: "penetration, armour penetration, armor penetration, armor pen, lethality, damage formula, 穿透, 破甲, 穿甲, 伤害公式",
        "DMG.REDUCTION": "armour, armor, mitigation, 减伤, 免伤, 护甲",
        "DMG.DIST": "dice, damage distribution, 骰子, 伤害分布",
        "ROLL.ODDS": "attack table, hit chance, 圆桌, 命中率",
        "TTK.HITS": "hits to kill, shots to kill, breakpoint, 几刀, 斩杀线",
      },
      functions: DAMAGE_FUNCTIONS,
    },
  ],
  example: (language) => [damageSheet(language)],
  tab: () => import("./panel/damage-tab"),
};
