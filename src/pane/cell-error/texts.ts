import type { Catalog } from "../../core/messages/catalog";

export const CELL_ERROR_TEXTS = {
  title: { en: "The selected cell's error", zh: "所选单元格的错误" },
  notCalculated: {
    en: "This error is from an earlier calculation, and its reason was not kept.",
    zh: "这个错误来自之前的计算，原因没有保留。",
  },
  recalculate: { en: "Calculate it again", zh: "重新计算" },
  notOurs: {
    en: "Critsheet did not give this error. Look at the rest of the formula.",
    zh: "这个错误不是 Critsheet 给出的，请检查公式的其余部分。",
  },
  name: {
    en: "Excel does not know a name in this formula. If all are spelt right, choose Re-enter #NAME? on the Workbook tab.",
    zh: "Excel 不认识公式中的某个名称。如果拼写都没有错，请在“工作簿”页选择“修复 #NAME?”。",
  },
  spill: {
    en: "The result needs empty cells below and to the right, and cannot spill inside an Excel table.",
    zh: "结果需要占用下方和右侧的空单元格，并且不能在 Excel 表格内溢出。",
  },
  calc: {
    en: "Excel refused to calculate this. On the web, give a function a range of cells, not whole columns.",
    zh: "Excel 拒绝计算此公式。在网页版中，请给函数传入单元格区域，而不是整列。",
  },
} as const satisfies Catalog;
