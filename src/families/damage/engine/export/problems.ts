import { messagesOf } from "../../../../core/messages/problem";

export const EXPORT_PROBLEMS = {
  jsonNotExported: {
    en: "JSON can be exported only with a fixed text and path. Give the number that it reads a setting or a column of its own.",
    zh: "只有文本和路径都固定时，JSON 才能导出。请把它读取的数值单独写成一个设置项或一列。",
  },
  lookupNotFixed: {
    en: "A look-up can be exported only if its table, and the key column of LIST, are named in quotes. Choose among look-ups with IF or SWITCH.",
    zh: "只有表名（以及 LIST 的键列）用引号写明时，查表才能导出。请用 IF 或 SWITCH 在多个查表之间选择。",
  },
  mappingNotExported: {
    en: "{name} says how a table is read, and exported code reads no table. Leave it out, or give the field as a plain setting.",
    zh: "{name} 说明的是如何读表，而导出的代码不读表。请去掉它，或把该字段写成普通设置项。",
  },
  choiceNotExported: {
    en: "{name} is a formula, but only a fixed choice can be exported. Give one of {choices}.",
    zh: "{name} 是公式，但只有固定的选项才能导出。请给出 {choices} 之一。",
  },
  numberAndText: {
    en: "{name} is used both as a number and as text, and a field of exported code is one or the other. Make two settings of it.",
    zh: "{name} 既被当作数字又被当作文本，而导出代码的字段只能是其中一种。请拆成两个设置项。",
  },
  tooLargeToExport: {
    en: "The rule is too large to export. It may have {names} names, nest {depth} deep, and look into {tables} tables with {cells} cells in all.",
    zh: "规则太大，无法导出。最多可以有 {names} 个名称，嵌套 {depth} 层，查 {tables} 张表，共 {cells} 个单元格。",
  },
} as const;

export const { phrase, badInput } = messagesOf(EXPORT_PROBLEMS);

/** Lua allows a function 200 variables and 250 registers, which nested calls take too, and Lua 5.1 lets it reach 60 outside itself. */
export const LIMITS = { names: 120, depth: 50, tables: 12, cells: 20_000 };
