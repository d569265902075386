import { messagesOf } from "../../core/messages/problem";
import { BATCH_PROBLEMS } from "../batches/problems";

export const CHECK_PROBLEMS = {
  ...BATCH_PROBLEMS,
  textAmongNumbers: {
    en: '"{text}" is not a number, in the number column {column}. Put a number there, or leave it blank.',
    zh: "数值列 {column} 中的“{text}”不是数字。请改为数字，或留空。",
  },
  fractionAmongWholes: {
    en: "{value} is not a whole number, though the type of {column} is {type}. Round it, or change the type.",
    zh: "{column} 的类型是 {type}，但 {value} 不是整数。请取整，或修改类型。",
  },
  errorInCell: {
    en: "{column} holds the error {error}. Mend its formula.",
    zh: "{column} 中是错误值 {error}，请修正公式。",
  },
  duplicateId: {
    en: 'The id "{id}" is already used in {first}. Give each row an id of its own.',
    zh: "编号“{id}”已在 {first} 使用，请给每行各自的编号。",
  },
  idNotInTable: {
    en: '{column} refers to "{sheet}", which has no row with the id "{id}". Correct it, or add that row.',
    zh: "{column} 引用了“{sheet}”，但其中没有编号为“{id}”的行。请改正，或补上这一行。",
  },
  outlier: {
    en: "{column} is {value}, while most of the column lies from {low} to {high}. Check for a slipped digit or unit.",
    zh: "{column} 是 {value}，而该列大多在 {low} 到 {high} 之间。请检查是否多写、少写了位数或弄错了单位。",
  },
  findingError: { en: "error", zh: "错误" },
  findingWarning: { en: "warning", zh: "警告" },
  findingLine: { en: "{cell}: {severity}: {message}", zh: "{cell}：{severity}：{message}" },
  checkTally: {
    en: "Tables checked: {tables}. Errors: {errors}. Warnings: {warnings}.",
    zh: "已检查 {tables} 张表：{errors} 个错误，{warnings} 个警告。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(CHECK_PROBLEMS);
