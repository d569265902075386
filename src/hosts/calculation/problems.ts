import { FORMULA_PROBLEMS } from "../../core/formula/problems";
import type { Phrase } from "../../core/messages/phrase";
import { messagesOf, Problem } from "../../core/messages/problem";
import { TABLE_PROBLEMS } from "../../tables/problems";

export const { phrase } = messagesOf({
  ...FORMULA_PROBLEMS,
  ...TABLE_PROBLEMS,
  undefinedName: {
    en: "{name} is neither a function call, a cell nor a defined name. Text needs double quotes.",
    zh: "{name} 既不是函数调用，也不是单元格或已定义的名称。文本需要加双引号。",
  },
  noSuchFunction: {
    en: "Critsheet cannot calculate the function {name}. Did you mean {nearest}?",
    zh: "Critsheet 无法计算函数 {name}。是不是想写 {nearest}？",
  },
  referenceNeedsBook: {
    en: "{address} is a cell reference, which needs a workbook. Give one with --book.",
    zh: "{address} 是单元格引用，需要工作簿。请用 --book 指定。",
  },
  externalLink: {
    en: "{address} is in another workbook, which Critsheet does not open.",
    zh: "{address} 在另一个工作簿中，Critsheet 不会打开它。",
  },
  notUnderstood: { en: "Critsheet cannot calculate {part}.", zh: "Critsheet 无法计算 {part}。" },
  inCircle: { en: "It is part of a circular reference.", zh: "它是循环引用的一部分。" },
  readsUncalculable: { en: "It reads {cell}, which cannot be calculated.", zh: "它引用的 {cell} 无法计算。" },
  cellsUncalculable: {
    en: "Formulas that are errors until Excel or WPS has calculated and saved the file: {count}. The first is {cell}. {reason}",
    zh: "有 {count} 个公式在 Excel 或 WPS 重算并保存文件之前均为错误值。第一个是 {cell}。{reason}",
  },
  rangeTooLarge: {
    en: "It reads a range of {rows} by {columns}, past the limit of {limit} cells.",
    zh: "它引用了 {rows} 行 {columns} 列的区域，超过了 {limit} 个单元格的上限。",
  },
  spillBlocked: { en: "Its result cannot spill, since {cell} is in the way.", zh: "结果无法溢出，被 {cell} 挡住了。" },
  savedResultDiffers: {
    en: "It keeps its saved result, {saved}, although it comes to {calculated} here. If the file was edited outside a spreadsheet, add --all.",
    zh: "保留了已保存的结果 {saved}，但这里算得 {calculated}。如果文件是在表格软件之外修改的，请加上 --all。",
  },
  operandIsText: { en: 'A number is needed, but the value is the text "{text}".', zh: "需要数字，却是文本“{text}”。" },
  sheetError: { en: "The formula gives {error}.", zh: "公式的结果是 {error}。" },
} as const);

/** Why a formula cannot be calculated here. Unlike an error value, it is not one that IFERROR may replace. */
export class Obstacle extends Problem {
  constructor(
    phrase: Phrase,
    readonly error = "#VALUE!",
  ) {
    super({ kind: "#VALUE!", phrase });
  }
}
