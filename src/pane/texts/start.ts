import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "./common";

export const START_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "This table", zh: "当前表格" },
  seems: { en: '"{sheet}" seems to hold {kind}', zh: "“{sheet}”看起来是{kind}" },
  holds: { en: '"{sheet}" holds {kind}', zh: "“{sheet}”是{kind}" },
  because: { en: "It has the columns {columns}.", zh: "它含有 {columns} 等列。" },
  unknown: { en: 'What does "{sheet}" hold?', zh: "“{sheet}”是什么表？" },
  unknownHelp: {
    en: "Its headers do not tell. Say what it is, and you will be asked which column is which.",
    zh: "从表头看不出来。请选择它的种类，之后再指定各列的含义。",
  },
  ofResults: { en: '"{sheet}" holds results', zh: "“{sheet}”是结果表" },
  ofResultsHelp: {
    en: "The Workbook tab says whether they are up to date, and reruns them.",
    zh: "“工作簿”页会显示它们是否最新，并可重新运行。",
  },
  noTable: { en: "What do you want to find out?", zh: "你想知道什么？" },
  noTableHelp: {
    en: "Click in one of your tables, or pick a question. Each tool can insert an example.",
    zh: "点击你的任意一张表，或选择一个问题。每个工具都能插入示例。",
  },
  kind: { en: "Read it as", zh: "把它当作" },
  otherQuestions: { en: "Other questions", zh: "其他问题" },
} as const satisfies Catalog;
