import type { Catalog } from "../../core/messages/catalog";

/** Of sheets of results and reports. */
export const RESULT_TEXTS = {
  sheetName: { en: "{name} results", zh: "{name} 结果" },
  heading: { en: "{family}: {places}", zh: "{family}：{places}" },
  record: { en: "Made by Critsheet {version} from", zh: "由 Critsheet {version} 得出，依据如下" },
  outdated: { en: "Out of date. See the sheet {sheet}", zh: "已过期，请看工作表 {sheet}" },
  tables: { en: "tables", zh: "数据表" },
  note: { en: "note", zh: "说明" },
  warning: { en: "warning", zh: "告警" },
} as const satisfies Catalog;

export const WAIT_TEXTS = {
  title: { en: "To get all that is wanted", zh: "得到全部目标所需" },
  done: { en: "Players who have it all", zh: "已达成的玩家占比" },
  days: { en: "Days", zh: "天数" },
  mean: { en: "Mean", zh: "均值" },
  within: { en: "Chance within the budget", zh: "预算内达成率" },
  doneWithin: { en: "{share} of players have it all within {budget}.", zh: "{share} 的玩家能在 {budget} 次以内达成。" },
  isExact: {
    en: "P90 is enough for 9 players in 10. Every figure is exact.",
    zh: "P90 表示九成玩家够用。所有数字都是精确值。",
  },
  isSimulated: {
    en: "P90 is enough for 9 players in 10. This is too large to work out exactly, so {runs} players were simulated; ± is the 95% interval.",
    zh: "P90 表示九成玩家够用。规模太大，无法精确计算，因此模拟了 {runs} 名玩家；± 为 95% 置信区间。",
  },
} as const satisfies Catalog;
