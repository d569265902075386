import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "./common";

export const READING_TEXTS = {
  ...COMMON_TEXTS,
  leaveOut: { en: "Leave it out", zh: "不使用" },
  readAllRows: { en: "Read all rows", zh: "读取所有行" },
  onlyRows: { en: "Only the rows where", zh: "只读取满足条件的行" },
  overrides: { en: "Column {column} overrides your {field} setting.", zh: "{column} 列会覆盖你填写的{field}。" },
  addInstead: { en: "Add the two", zh: "改为两者相加" },
  useSetting: { en: "Use the setting", zh: "改用填写的值" },

  readFrom: { en: "Read from", zh: "取自" },
  valueInRow: { en: "Row {row}", zh: "第 {row} 行" },
  addedField: { en: "{field} (added)", zh: "{field}（相加）" },
  aFormula: { en: "A formula over the columns", zh: "用各列写公式" },
  formula: { en: "Formula", zh: "公式" },
  formulaHelp: {
    en: "Such as Percent/100. Put a header with spaces in [brackets].",
    zh: "例如 Percent/100。含空格的列名请放在 [方括号] 中。",
  },
  unit: { en: "Unit", zh: "单位" },
  addsToSetting: { en: "Add it to the setting below", zh: "与下方填写的值相加" },
  done: { en: "Done", zh: "完成" },
  headerRow: { en: "Header row", zh: "表头所在行" },
  headerFound: { en: "Find it for me", zh: "自动识别" },
  readAfresh: { en: "Reset columns", zh: "重新识别" },
  groupHit: { en: "Hit", zh: "伤害" },
  groupRolls: { en: "Rolls", zh: "判定" },
  groupPenetration: { en: "Penetration", zh: "穿透" },
  groupTarget: { en: "Target", zh: "目标" },
  groupRule: { en: "Rule", zh: "公式" },
  groupTime: { en: "Time", zh: "时间" },
  groupDot: { en: "Damage over time", zh: "持续伤害" },
  groupRun: { en: "Run", zh: "模拟" },
  groupOther: { en: "Other", zh: "其他" },
} as const satisfies Catalog;
