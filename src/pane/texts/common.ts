import type { Catalog } from "../../core/messages/catalog";

/** The words of more than one tab. Each tab's catalogue takes them in, so that a thing has one name throughout. */
export const COMMON_TEXTS = {
  reading: { en: "Reading the sheet…", zh: "正在读取工作表…" },
  insertExample: { en: "Insert an example", zh: "插入示例" },

  columns: { en: "Columns", zh: "列对应" },
  settings: { en: "Settings", zh: "设置" },
  otherSettings: { en: "Other settings", zh: "其他设置" },
  suchAs: { en: "Such as {example}", zh: "例如 {example}" },
  field: { en: "Field", zh: "字段" },
  anotherField: { en: "Another field", zh: "其他字段" },
  addField: { en: "Add field", zh: "添加字段" },
  ownFormula: { en: "My own formula", zh: "自定义公式" },
  case: { en: "Case", zh: "组合" },
  from: { en: "From", zh: "起点" },
  to: { en: "To", zh: "终点" },
  choose: { en: "Choose…", zh: "请选择…" },
  none: { en: "none", zh: "无" },
  automatic: { en: "automatic", zh: "自动" },
  unbounded: { en: "no limit", zh: "不限" },
  remove: { en: "Remove", zh: "移除" },
  removeNamed: { en: "Remove {name}", zh: "移除 {name}" },

  run: { en: "Run", zh: "开始模拟" },
  simulating: { en: "Simulating", zh: "正在模拟" },
  cancel: { en: "Cancel", zh: "取消" },
  cancelled: { en: "Cancelled.", zh: "已取消。" },
  outdated: {
    en: "The settings have changed since these results.",
    zh: "得出以下结果之后，设置已有改动。",
  },

  results: { en: "Results", zh: "结果" },
  figure: { en: "Figure", zh: "指标" },
  value: { en: "Value", zh: "数值" },
  verdict: { en: "Verdict", zh: "结论" },
  faulty: { en: "error", zh: "有误" },
  breakpoints: { en: "Breakpoints", zh: "临界点" },
  inSeconds: { en: "{time} s", zh: "{time} 秒" },
  labelled: { en: "{name}: {text}", zh: "{name}：{text}" },
  named: { en: "{label} ({name})", zh: "{label}（{name}）" },
  firstOf: { en: "The first {shown} of {count} are shown.", zh: "共 {count} 项，这里显示前 {shown} 项。" },
  restOnSheet: { en: "A sheet takes them all.", zh: "输出到工作表可查看全部。" },
  showMore: { en: "Show more ({count} left)", zh: "显示更多（还有 {count} 条）" },
  show: { en: "Show", zh: "查看" },

  putOnSheet: { en: "Put on a sheet", zh: "输出到工作表" },
  occupied: { en: "Your own cells are in the way: {cells}.", zh: "写入位置已有内容：{cells}。" },
  overwrite: { en: "Overwrite them ({count})", zh: "覆盖这 {count} 个单元格" },
  hiddenSkipped: { en: "Hidden or filtered rows are skipped: {count}.", zh: "已跳过 {count} 个隐藏或被筛掉的行。" },
  undo: { en: "Undo", zh: "撤销" },

  keep: { en: "Keep", zh: "保存" },
  savedBatches: { en: "Saved batches", zh: "已保存的批次" },
  batchName: { en: "Batch name", zh: "批次名称" },
  saveBatch: { en: "Save as a batch", zh: "保存为批次" },
  batchSaved: { en: 'Saved the batch "{name}".', zh: "已保存批次“{name}”。" },
  batchWritten: {
    en: 'Its results are on the sheet "{sheet}", and the Workbook tab reruns it.',
    zh: "结果在工作表“{sheet}”，可在“工作簿”页重跑。",
  },
} as const satisfies Catalog;
