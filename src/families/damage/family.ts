import type { Family } from "../../runtime/family/family";
import { damageSheet } from "./example";
import { DAMAGE_FUNCTIONS } from "./functions";
import { DURABILITY_FUNCTIONS } from "./functions/durability";
import { DAMAGE_PANE_TEXTS } from "./texts";

export const DAMAGE_FAMILY: Family = {
  id: "damage",
  title: DAMAGE_PANE_TEXTS.tab,
  rank: 2,
  topics: [
    {
      title: { en: "Survival", zh: "生存能力" },
      words: { en: "armour armor defense tankiness toughness", zh: "护甲 坦度 等效生命 血量" },
      functions: DURABILITY_FUNCTIONS,
    },
    {
      title: { en: "Damage and kills", zh: "伤害与击杀" },
      words: { en: "armour armor defense mitigation breakpoint", zh: "秒伤 护甲 免伤 斩杀线" },
      functions: DAMAGE_FUNCTIONS,
    },
  ],
  example: (language) => [damageSheet(language)],
  tab: () => import("./panel/damage-tab"),
};
