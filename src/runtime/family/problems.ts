import { messagesOf } from "../../core/messages/problem";
import { BATCH_PROBLEMS } from "../batches/problems";

export const FAMILY_PROBLEMS = {
  ...BATCH_PROBLEMS,
  notAPlace: {
    en: '"{text}" is no range. Give a sheet\'s name, or a range such as Data!A1:H20.',
    zh: "“{text}”不是区域。请填写工作表名，或区域（例如 数据!A1:H20）。",
  },
  oneValueOnly: {
    en: "The setting {name} is {rows} by {columns}, but it takes one value.",
    zh: "设置 {name} 是 {rows} 行 {columns} 列，但它只能有一个值。",
  },
  idNeededAt: { en: "A row has no id ({place}). Give it one.", zh: "有一行没有编号（{place}）。请填写。" },
  inTable: { en: "{table}: {what}", zh: "{table}：{what}" },
  jobHasQuestion: {
    en: "{reason} Open the batch in its tab, and settle it.",
    zh: "{reason}请在对应页面打开该批次并确认。",
  },
  chanceOverWhole: {
    en: "{subject} is {percent}%, which is more than 100%. If it means {value}%, write it so.",
    zh: "{subject} 是 {percent}%，超过了 100%。如果本意是 {value}%，请带上百分号。",
  },
  unitBesideOthers: {
    en: "Column {column} reads as a share of 1, but {other} beside it is in another unit, so its unit as {field} is unclear.",
    zh: "{column} 列会按 1 即 100% 读取，但旁边的 {other} 列用的是别的单位，无法确定它作为 {field} 的单位。",
  },
  columnNeeded: {
    en: "No column gives {field}. Head one so, or name it with the setting map.{field}.",
    zh: "没有哪一列给出 {field}。请把某列的表头改为它，或用设置 map.{field} 指明。",
  },
  noRowsUnderHeader: { en: "The table has no rows under its header.", zh: "表头下面没有数据行。" },
  noSuchView: {
    en: 'There is no view named "{name}". Choose from: {views}.',
    zh: "没有名为“{name}”的结果。可选：{views}。",
  },
} as const;

export const { phrase, badInput, says } = messagesOf(FAMILY_PROBLEMS);
