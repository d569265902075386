import * as fields from "../../core/fields/combat";
import type { FieldParameter } from "./declaration";

export const HP: FieldParameter = { field: fields.HP, help: { en: "The target's HP.", zh: "目标的生命值。" } };
export const ATK: FieldParameter = {
  field: fields.ATK,
  help: { en: "The attacker's attack stat.", zh: "攻击方的攻击力。" },
};
export const DEF: FieldParameter = {
  field: fields.DEF,
  help: {
    en: 'The target\'s defence. A setting such as "subtract" or "lol" picks the damage formula.',
    zh: '目标的防御。伤害公式可用 "subtract"、"lol" 等设置来选择。',
  },
};

/** What SIMDPS takes, and every function that describes a skill as it does. */
export const SKILL: readonly FieldParameter[] = [
  ATK,
  {
    field: fields.MULT,
    help: {
      en: "The skill's damage as a multiple of attack, such as 1.8 or 180%.",
      zh: "技能倍率，即攻击力的倍数，例如 1.8 或 180%。",
    },
  },
  { field: fields.INTERVAL, help: { en: "Seconds from one cast to the next.", zh: "攻击间隔：两次施放之间的秒数。" } },
  {
    field: fields.CRIT_RATE,
    optional: true,
    help: { en: "The crit rate, such as 0.2 or 20%; 0 if left out.", zh: "暴击率，例如 0.2 或 20%，默认 0。" },
  },
  {
    field: fields.CRIT_MULT,
    optional: true,
    help: {
      en: "A crit's damage as a multiple of a normal hit: 2 is double. 1.5 if left out.",
      zh: "暴击倍率：暴击伤害是普通命中的几倍，2 即双倍，默认 1.5。",
    },
  },
  { ...DEF, optional: true },
];
