import { messagesOf } from "../../core/messages/problem";
import { TABLE_PROBLEMS } from "../../tables/problems";
import { SAMPLING_PROBLEMS } from "../../core/stats/problems";

export const FUNCTION_PROBLEMS = {
  ...TABLE_PROBLEMS,
  ...SAMPLING_PROBLEMS,
  argumentMissing: { en: "The argument {name} is missing.", zh: "缺少参数 {name}。" },
  argumentHoldsError: {
    en: "Argument {position} holds the error {error}. Mend that cell first.",
    zh: "第 {position} 个参数是错误值 {error}。请先修正那个单元格。",
  },
  notASettingName: {
    en: 'Argument {position} is {text}, where the name of a setting belongs. Put a name before it, as in "k", 602.',
    zh: '第 {position} 个参数是 {text}，但这里应当是设置项的名称。请在它前面加上名称，例如 "k", 602。',
  },
  settingLacksValue: {
    en: 'The setting {name} has no value. Put one after it, or write "{name}=…".',
    zh: '设置项 {name} 没有取值。请在它后面给出取值，或写成 "{name}=…"。',
  },
  notSettings: {
    en: "Argument {position} is {rows} by {columns}, which cannot be read as settings. Give two columns of names and values, or a row of headers and a row of values.",
    zh: "第 {position} 个参数是 {rows} 行 {columns} 列，无法作为设置读取。请给出名称和取值两列，或一行表头加一行取值。",
  },
  blockLacksName: {
    en: 'In the block of settings, {cell} holds "{text}" where a name belongs. Names go in the first column; for headers above values, give the two rows as two arguments.',
    zh: "设置区域中 {cell} 是“{text}”，但这里应当是名称。名称要放在第一列；如果是表头在上、取值在下，请把两行分成两个参数。",
  },
  sideLacksRow: {
    en: '"{side}" must be followed by a row of headers and a row of values.',
    zh: '"{side}" 后面必须跟一行表头和一行取值。',
  },
  headersLackRow: {
    en: "A row of {count} headers must be followed by a row of {count} values.",
    zh: "{count} 个表头后面必须跟一行 {count} 个取值。",
  },
  spillTooLarge: {
    en: "The result would be {rows} by {columns}, past the limit of {limit} cells. Use smaller ranges.",
    zh: "结果将有 {rows} 行 {columns} 列，超过了 {limit} 个单元格的上限。请缩小区域。",
  },
  singleValuesOnly: {
    en: "This function spills a table, so it takes single values, not a range of {rows} by {columns}.",
    zh: "这个函数的结果是一张表，因此只接受单个值，不接受 {rows} 行 {columns} 列的区域。",
  },
  settingMissesTable: {
    en: "The setting {name} is {rows} by {columns}. Give one value, or one column of {height} rows beside the table.",
    zh: "设置项 {name} 是 {rows} 行 {columns} 列。请给出单个值，或与表格对齐的一列（{height} 行）。",
  },
  unknownColumn: {
    en: 'The setting "columns" asks for "{name}", which this function does not have. Did you mean {nearest}?',
    zh: "设置项 columns 中的“{name}”不是这个函数的列。是不是想写 {nearest}？",
  },
  resultNotFinite: {
    en: "The result is too large to be a number. Check the sizes of the inputs.",
    zh: "结果太大，无法用数字表示。请检查输入的数量级。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FUNCTION_PROBLEMS);
