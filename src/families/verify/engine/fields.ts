import { choiceField, headed, numberField, textField } from "../../../core/fields/field";
import { OUTCOME_NAMES_ZH, OUTCOMES } from "../../damage/engine/rolls";
import { COMBAT } from "../../skill/engine/vocabulary";

export const OBSERVED = numberField(
  "observed",
  { en: "Observed damage", zh: "实际伤害" },
  {
    group: "item",
    aliases: ["实际伤害", "实测伤害", "ObservedDamage", "ActualDamage", "FinalDamage", "DamageDealt"],
    ...headed("最终伤害 造成伤害 dealt actual"),
    words: { miss: 0, dodge: 0, parry: 0, 未命中: 0, 闪避: 0, 招架: 0 },
  },
);

/** What the game says that the roll gave, if its log says so. */
export const LOGGED = choiceField(
  "outcome",
  { en: "Logged outcome", zh: "判定结果" },
  ["any", ...OUTCOMES, "no_crit"],
  {
    group: "item",
    aliases: ["判定结果"],
    ...headed("", "result HitResult HitType 结果 命中结果"),
    synonyms: {
      ...Object.fromEntries(OUTCOMES.map((outcome) => [OUTCOME_NAMES_ZH[outcome], outcome])),
      normal: "hit",
      critical: "crit",
      missed: "miss",
      dodged: "dodge",
      evade: "dodge",
      evaded: "dodge",
      parried: "parry",
      blocked: "block",
      普通: "hit",
      未暴击: "no_crit",
    },
  },
);

export const TOLERANCE = numberField("tolerance", { en: "Tolerance", zh: "容差" }, { aliases: ["容差"], default: 0 });
export const UNKNOWNS = textField("fields", { en: "Constants to fit", zh: "要拟合的常数" }, { holds: "list" });

export const LOG_FIELDS = COMBAT.with([OBSERVED, LOGGED, TOLERANCE, UNKNOWNS]);
