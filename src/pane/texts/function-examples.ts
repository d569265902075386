import type { Catalog } from "../../core/messages/catalog";

export const FUNCTION_EXAMPLE_TEXTS = {
  sheet: { en: "{name} example", zh: "{name} 示例" },
  result: { en: "Result", zh: "结果" },
} as const satisfies Catalog;

/** The names that the functions' examples make up, in Chinese. */
export const EXAMPLE_NAMES: Readonly<Record<string, string>> = {
  "Heavy Strike": "重击",
  slash: "劈砍",
  knight: "骑士",
  // A log lists units by id, so this must sort after the knight, as it does in English.
  orc: "魔兽",

  torch: "火把",
  oil: "火油",
  bow: "弓箭",
  net: "捕网",
  gold: "金币",
  fire: "火焰",
  arrow: "箭矢",
  trap: "陷阱",
  tower: "防御塔",
  buff: "增益",

  gate: "城门",
  town: "小镇",
  wood: "森林",
  home: "归乡",
  lost: "迷路",
};
