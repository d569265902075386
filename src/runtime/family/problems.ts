import { messagesOf } from "../../core/messages/problem";
import { BATCH_PROBLEMS } from "../batches/problems";

export const FAMILY_PROBLEMS = {
  ...BATCH_PROBLEMS,
  notAPlace: {
    en: '"{text}" is no range. Give a sheet\'s name, or a range such as Data!A1:H20.',
    zh: "“{text}”不是区域。请填写工作表名，或区域（例如 数据!A1:H20）。",
  },
  rowsBelowRange: {
    en: "Row {row}, directly below the range {place}, is filled but is not read. Extend the range if it belongs there.",
    zh: "紧挨在区域 {place} 下方的第 {row} 行有内容，但没有被读取。如果它也属于其中，请扩大区域。",
  },
  rulesNotInBatch: {
    en: 'The sheet "{sheet}" holds rules that this batch does not read. To use them, add it to the batch\'s rules in its tab, or with --rules.',
    zh: "工作表“{sheet}”里有规则，但此批次没有读取。如需使用，请在对应页面把它加入批次的规则，或使用 --rules。",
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
    zh: "{column} 列会按 1 即 100% 读取，但旁边的 {other} 列用的是别的单位，无法确定它作为{field}的单位。",
  },
  numberedUnread: {
    en: "The numbered columns {first} to {last} are not read, but they may mean {field}.",
    zh: "带编号的列 {first} 至 {last} 没有被读取，但它们可能就是 {field}。",
  },
  columnNeeded: {
    en: "No column gives {field}. Head one so, or name it with the setting map.{field}.",
    zh: "没有哪一列给出 {field}。请把某列的表头改为它，或用设置 map.{field} 指明。",
  },
  noRowsUnderHeader: { en: "The table has no rows under its header.", zh: "表头下面没有数据行。" },
  nothingWanted: {
    en: 'Say what is wanted, with the setting wanted: a list such as "{example}".',
    zh: "请用设置 wanted 说明想要什么，例如“{example}”。",
  },
  wantedUnknown: {
    en: '"{name}" is wanted, but nothing of that name can come. Did you mean "{nearest}"?',
    zh: "想要的“{name}”不在可获得的范围内。是不是想写“{nearest}”？",
  },
  wantedCount: {
    en: '"{text}" is wanted, but a count must be a whole number from 1 to {limit}.',
    zh: "想要的是“{text}”，但数量必须是 1 到 {limit} 的整数。",
  },
  waitEndless: {
    en: "Some players never get all that is wanted, so there is no such figure. Raise a chance, or add a guarantee.",
    zh: "有些玩家永远得不到全部目标，因此没有这个数字。请提高概率，或增加保底。",
  },
  waitTooLong: {
    en: "This is too large to work out exactly, and takes a player too long to simulate. Want fewer things, or raise the least chance.",
    zh: "规模太大，无法精确计算；单个玩家所需的次数又太多，无法模拟。请减少目标，或提高最低的概率。",
  },
  waitHasNoMost: {
    en: 'No worst case is known: nothing guarantees all that is wanted, or it had to be simulated. Ask for a percentile such as "p99".',
    zh: "没有已知的最坏情况：没有规则保证得到全部目标，或结果来自模拟。请改用百分位数，例如 p99。",
  },
  noSuchView: {
    en: 'There is no view named "{name}". Choose from: {views}.',
    zh: "没有名为“{name}”的结果。可选：{views}。",
  },
} as const;

export const { phrase, badInput, noAnswer, says } = messagesOf(FAMILY_PROBLEMS);
