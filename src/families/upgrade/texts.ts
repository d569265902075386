import type { Catalog, Text } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";
import { BREAKS, MAIN_COST, TRIES } from "./engine/climb";

export const UPGRADE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Upgrades", zh: "强化" },
  welcome: { en: "What does +15 cost a player?", zh: "强化到 +15 要花多少？" },
  welcomeHelp: {
    en: "Go to a sheet with a ladder: a row for each level, under headers such as level, success, drop, break and cost.",
    zh: "请打开强化表所在的工作表：每级一行，表头如强化等级、成功率、失败掉级、损坏率、消耗。",
  },
  firstLevel: { en: "the first", zh: "最低一级" },
  topLevel: { en: "the top", zh: "最高一级" },
  protectHint: { en: "Such as 10-14, or best", zh: "例如 10-14，或填“最优”" },
  otherExample: { en: "where=grade=3, for one ladder of several", zh: "where=品质=3，从多套数据中选出一套" },

  tries: { en: "Tries", zh: "次数" },
  breaks: { en: "Breaks", zh: "损坏次数" },
  cost: { en: "Cost", zh: "消耗" },
  mean: { en: "Mean", zh: "均值" },
  totals: { en: "The whole climb", zh: "全程消耗" },
  fromTo: { en: "From +{from} to +{to}", zh: "从 +{from} 到 +{to}" },
  allExact: {
    en: "P90 is enough for 9 players in 10. Every figure is exact.",
    zh: "P90 表示九成玩家够用。所有数字都是精确值。",
  },
  withinBound: {
    en: "P90 is enough for 9 players in 10. Means are exact, and percentiles are within {share} of the truth.",
    zh: "P90 表示九成玩家够用。均值是精确值，分位数的误差不超过 {share}。",
  },

  toLevels: { en: "To each level", zh: "升到各级的消耗" },
  measureToLevels: { en: "{measure} to each level", zh: "升到各级所需的{measure}" },
  level: { en: "Level", zh: "等级" },
  band: { en: "P50 to P99", zh: "P50 至 P99" },
  bandReading: {
    en: "{measure} to each level. To +{level}: {p50} at P50, and {p99} at P99",
    zh: "升到各级的{measure}。到 +{level}：P50 为 {p50}，P99 为 {p99}",
  },
  budgets: { en: "Arriving within a budget", zh: "预算内达成的概率" },
  within: { en: "Chance within the budget", zh: "预算内达成率" },
  arriveWithin: { en: "{share} of players arrive within {budget}.", zh: "{share} 的玩家能在 {budget} 以内达成。" },

  plan: { en: "Where protection pays", zh: "何时使用保护" },
  paysAt: {
    en: "Protection first pays at +{level}. Used wherever it pays, it makes the mean cost {cost}.",
    zh: "从 +{level} 起使用保护更划算。只在划算时使用，平均消耗为 {cost}。",
  },
  neverPays: { en: "At these prices, protection never pays.", zh: "按当前价格，任何等级使用保护都不划算。" },
  protect: { en: "Protect", zh: "使用保护" },
  pays: { en: "yes", zh: "是" },
  doesNotPay: { en: "no", zh: "否" },
  onTries: { en: "tries {tries}", zh: "第 {tries} 次" },
  costLeft: { en: "Least mean cost left", zh: "剩余最低平均消耗" },

  exampleGem: { en: "stones", zh: "强化石" },
  exampleBare: { en: "Above: from +0 to +15, unprotected", zh: "上表：从 +0 到 +15，不使用保护" },
  exampleBest: { en: "Above: protected where it pays", zh: "上表：在划算的等级使用保护" },
} as const satisfies Catalog;

/** A named cost goes by its own name. */
export function measureLabel(measure: string): Text {
  const name = measure.slice(measure.indexOf(".") + 1);
  return measure === TRIES || measure === BREAKS || measure === MAIN_COST
    ? UPGRADE_TEXTS[measure]
    : { en: name, zh: name };
}
