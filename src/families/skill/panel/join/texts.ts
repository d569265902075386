import type { Catalog } from "../../../../core/messages/catalog";
import { COMMON_TEXTS } from "../../../../pane/texts/common";

export const JOIN_TEXTS = {
  ...COMMON_TEXTS,
  batch: { en: "Batch", zh: "批次" },
  newBatch: { en: "New batch", zh: "新建批次" },
  staleRows: {
    en: "Written results are stale in {stale} of {rows} rows.",
    zh: "已写入的 {rows} 行结果中，有 {stale} 行已过期。",
  },
  transposed: { en: "The table is transposed, so row 4 here is column D.", zh: "这是纵表，这里的第 4 行即 D 列。" },

  title: { en: "Other sheets and grids", zh: "关联其他表与多组对比" },
  help: {
    en: "Several attackers, targets or values give a grid, with a column for each.",
    zh: "选择多个攻击方、目标或取值时，每种组合各占一列。",
  },
  cases: { en: "{count} cases a row", zh: "每行 {count} 种组合" },
  attacker: { en: "Attacker from", zh: "攻击方取自" },
  target: { en: "Target from", zh: "目标取自" },
  noSheet: { en: "The settings above", zh: "上方的设置" },
  whichRows: { en: "Which rows", zh: "使用哪些行" },
  pickedRows: { en: "The ones that I pick", zh: "手动选择" },
  everyRow: { en: "Every row", zh: "所有行" },
  byIdIn: { en: "By the id in a column", zh: "按某列中的编号" },
  ids: { en: "Ids or names", zh: "编号或名称" },
  addRow: { en: "Add a row", zh: "添加一行" },
  across: { en: "Run at several values of", zh: "对以下设置取多个值" },
  nothing: { en: "Nothing", zh: "不使用" },
  values: { en: "Values", zh: "取值" },
  valuesHelp: { en: "Such as 1, 30, 60 or 0..900 by 300.", zh: "例如 1, 30, 60 或 0..900 by 300。" },
} as const satisfies Catalog;
