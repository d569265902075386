import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "./common";

export const BATCHES_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Workbook", zh: "工作簿" },

  batches: { en: "Batches", zh: "批次" },
  batchesHelp: {
    en: "Batches are saved in the workbook. Only rows whose inputs have changed are run again.",
    zh: "批次随工作簿保存。重跑时只计算输入有变动的行。",
  },
  noBatches: {
    en: "None yet. A run in Simulate, or a batch saved in another tab, is listed here to rerun with one click.",
    zh: "还没有批次。在“模拟”页跑过的表，以及在其他页保存的批次会列在这里，可一键重跑。",
  },
  kindOnSheet: { en: '{kind} · "{sheet}"', zh: "{kind} · {sheet}" },
  rerunAll: { en: "Rerun all", zh: "全部重跑" },
  rerun: { en: "Rerun", zh: "重跑" },
  rename: { en: "Rename", zh: "重命名" },
  delete: { en: "Delete", zh: "删除" },
  actionOn: { en: "{action} {name}", zh: "{action} {name}" },
  saveName: { en: "Save name", zh: "保存名称" },
  looking: { en: "Checking…", zh: "检查中…" },
  neverRun: { en: "Not run yet", zh: "尚未模拟" },
  cannotRun: { en: "Cannot run", zh: "无法重跑" },
  upToDate: { en: "Up to date", zh: "已是最新" },
  stale: { en: "{stale} of {rows} stale", zh: "{stale}/{rows} 行已过期" },
  sheetInstead: { en: '"{sheet}" is gone. Use instead', zh: "“{sheet}”已不存在，改用" },
  resultsGone: {
    en: "It held the results, so a rerun can also make it anew.",
    zh: "它是结果表，也可以重跑后重新生成。",
  },
  rerunning: { en: "Rerunning", zh: "正在重跑" },
  reran: {
    en: "Rows rerun: {rerun}. Unchanged and skipped: {skipped}.",
    zh: "已重跑 {rerun} 行，跳过未变动的 {skipped} 行。",
  },
  rowsFailed: { en: "Rows with errors: {count}; see their notes.", zh: "{count} 行有错误，详见备注列。" },

  check: { en: "Check", zh: "检查" },
  checkHelp: {
    en: "Looks through every table for unclear units, text among numbers, duplicate and dangling ids, impossible values and outliers.",
    zh: "检查所有配置表：单位不明、数值列中的文本、编号重复或引用不存在、数值越界或明显偏离。",
  },
  checkTables: { en: "Check tables", zh: "检查配置表" },
  checking: { en: "Checking the tables…", zh: "正在检查配置表…" },
  findings: { en: "Findings", zh: "检查结果" },

  formulas: { en: "Formulas", zh: "公式" },
  formulasHelp: {
    en: "Colleagues without the add-in cannot recalculate Critsheet's formulas, and may leave them as #NAME?.",
    zh: "没有安装加载项的同事无法重算 Critsheet 公式，还可能让它们变成 #NAME?。",
  },
  freeze: { en: "Freeze to values…", zh: "转为数值…" },
  confirmFreeze: {
    en: "Critsheet formulas on {sheets} ({count}) will be replaced by their values. Do this in the copy that you send.",
    zh: "以下工作表中的 {count} 个 Critsheet 公式将被替换为数值：{sheets}。建议在要发出的副本上操作。",
  },
  freezeNow: { en: "Freeze them", zh: "确定转换" },
  frozen: { en: "Formulas frozen: {count}.", zh: "已将 {count} 个公式转为数值。" },
  noFormulas: { en: "This workbook has no Critsheet formulas.", zh: "此工作簿中没有 Critsheet 公式。" },
  reenter: { en: "Re-enter #NAME?", zh: "修复 #NAME?" },
  reentered: { en: "Formulas re-entered: {count}.", zh: "已重新输入 {count} 个公式。" },
  noneUnbound: { en: "No Critsheet formula shows #NAME?.", zh: "没有显示为 #NAME? 的 Critsheet 公式。" },
  undone: { en: "The formulas are back.", zh: "公式已恢复。" },
  working: { en: "Going through the sheets…", zh: "正在处理工作表…" },
} as const satisfies Catalog;
