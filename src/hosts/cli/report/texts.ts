import type { Catalog } from "../../../core/messages/catalog";

/** Of `critsheet diff` and its page. */
export const REPORT_TEXTS = {
  title: { en: "Balance change: {stat}", zh: "数值改动对比：{stat}" },
  files: { en: "From {before} to {after}.", zh: "从 {before} 到 {after}。" },
  up: { en: "Up", zh: "上升" },
  down: { en: "Down", zh: "下降" },
  same: { en: "Same", zh: "不变" },
  unclear: { en: "Unclear", zh: "不明确" },
  added: { en: "Added", zh: "新增" },
  removed: { en: "Removed", zh: "删除" },
  error: { en: "Error", zh: "错误" },
  errorBecause: { en: "Error: {reason}", zh: "错误：{reason}" },
  gateHolds: { en: "No row moved by more than {limit}.", zh: "没有哪一行的变化超过 {limit}。" },
  gateMatchesNothing: {
    en: "No id is in both versions, so nothing was compared. Give the table a column of ids, or name it with --map id=…",
    zh: "没有哪个编号同时出现在两个版本中，因此什么也没有比较。请给表格加上编号列，或用 --map id=… 指定。",
  },
  gateFails: { en: "Moved by more than {limit}: {ids}.", zh: "变化超过 {limit} 的有：{ids}。" },
  gateUnsure: {
    en: "May have moved by more than {limit}, but the runs are too few to tell: {ids}.",
    zh: "变化可能超过 {limit}，但模拟次数不足以确定：{ids}。",
  },
  largest: { en: "Largest changes", zh: "变化最大的行" },
  whiskers: { en: "Whiskers show the 95% interval of each change.", zh: "误差线表示每项变化的 95% 置信区间。" },
  levels: { en: "Before (grey) and after", zh: "修改前（灰色）与修改后" },
  allRows: { en: "All rows", zh: "全部行" },
  name: { en: "Name", zh: "名称" },
  id: { en: "Id", zh: "编号" },
  before: { en: "Before", zh: "修改前" },
  after: { en: "After", zh: "修改后" },
  change: { en: "Change", zh: "变化" },
  share: { en: "Change, %", zh: "变化比例" },
  verdict: { en: "Verdict", zh: "结论" },
  settings: { en: "Settings", zh: "设置项" },
  method: {
    en: 'Both versions met the same luck. "Same" means that no run differed; "unclear" that the change is within its error. Made by Critsheet {version}.',
    zh: "两个版本使用相同的随机数。“不变”表示没有任何一次模拟不同；“不明确”表示变化在误差之内。由 Critsheet {version} 生成。",
  },
  resultsTitle: { en: "{family}: {files}", zh: "{family}：{files}" },
  tables: { en: "tables", zh: "数据表" },
  resultsMethod: {
    en: "Made by Critsheet {version}. An error is half of a 95% interval.",
    zh: "由 Critsheet {version} 生成。误差为 95% 区间的半宽。",
  },
} as const satisfies Catalog;
