import type { Catalog } from "../../../core/messages/catalog";

/** What each step of DMG.EXPLAIN is. */
export const STEP_NOTES = {
  raw: { en: "Raw damage: atk × mult + flat", zh: "原始伤害：atk × mult + flat" },
  def: { en: "Defence against this type", zh: "对应此伤害类型的防御" },
  defAfterPen: { en: "Defence after penetration", zh: "穿透后的防御" },
  formula: { en: "Damage rule", zh: "伤害公式" },
  afterFormula: { en: "After the rule", zh: "套用公式后" },
  afterFloors: { en: "After floors and the cap", zh: "计入保底和减伤上限后" },
  afterModifiers: { en: "After bonus, vulnerability and reduction", zh: "计入增伤、易伤和减伤后" },
  damage: { en: "A plain hit, after true damage and rounding", zh: "普通命中（含真实伤害和取整）" },
  spreadLow: { en: "Lowest spread", zh: "浮动下限" },
  spreadHigh: { en: "Highest spread", zh: "浮动上限" },
  glance: { en: "A glancing hit", zh: "偏斜时" },
  block: { en: "A blocked hit", zh: "被格挡时" },
  crit: { en: "A crit", zh: "暴击时" },
  pierce: { en: "A piercing hit", zh: "破击时" },
  meanHit: { en: "Mean of a hit, over every roll", zh: "每段的期望伤害（含所有判定）" },
  meanCast: { en: "Mean of a cast", zh: "每次施放的期望伤害" },
  ownName: { en: "Read by the rule", zh: "公式用到的值" },
} as const satisfies Catalog;
