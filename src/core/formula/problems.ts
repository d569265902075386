import { messagesOf } from "../messages/problem";

export const FORMULA_PROBLEMS = {
  formulaFault: {
    en: 'In "{formula}" at position {position}, {reason}',
    zh: "“{formula}”的第 {position} 个字符处，{reason}",
  },
  faultOf: {
    en: '{subject}: in "{formula}" at position {position}, {reason}',
    zh: "{subject}：“{formula}”的第 {position} 个字符处，{reason}",
  },
  unexpectedToken: { en: '"{found}" does not belong here.', zh: "这里不应出现“{found}”。" },
  chainedComparison: {
    en: "comparisons cannot be chained. Write AND(1<x, x<5) for 1<x<5.",
    zh: "比较不能连写。请把 1<x<5 写成 AND(1<x, x<5)。",
  },
  endsEarly: { en: "the formula ends where a value should follow.", zh: "公式不完整，后面还缺一个值。" },
  unclosed: { en: "this {opening} is never closed.", zh: "这个 {opening} 没有闭合。" },
  raggedArray: { en: "the rows of this array differ in length.", zh: "这个数组各行长度不一致。" },
  tooDeep: { en: "the formula is nested too deeply (over {limit} levels).", zh: "公式嵌套过深（超过 {limit} 层）。" },
  formulaTooLong: { en: "the formula is longer than {limit} characters.", zh: "公式超过了 {limit} 个字符的上限。" },
  unknownName: {
    en: '"{name}" is an unknown name. Did you mean "{nearest}"?',
    zh: "“{name}”是未知名称。是不是想写“{nearest}”？",
  },
  unknownFunction: {
    en: "{name} is an unknown function. Use one of: {known}.",
    zh: "{name} 是未知函数。可用的函数有：{known}。",
  },
  wrongArity: {
    en: "{name} cannot take {count} arguments. Give it {wanted}.",
    zh: "{name} 不能接受 {count} 个参数。参数个数应为 {wanted}。",
  },
  textAsNumber: { en: 'a number is needed, but the value is the text "{text}".', zh: "需要数字，却是文本“{text}”。" },
  dividesByZero: { en: "the formula divides by zero. Guard it with IF.", zh: "公式除以了零。请用 IF 排除这种情况。" },
  notFinite: {
    en: "the result is too large or is not a real number.",
    zh: "结果过大或不是实数。",
  },
  noConditionHolds: {
    en: "no condition of IFS holds. End it with TRUE and a value.",
    zh: "IFS 的条件都不成立。请在末尾加上 TRUE 和一个值。",
  },
  noCaseMatches: {
    en: "SWITCH has no case for {value}. Add one, or end it with a value for all others.",
    zh: "SWITCH 中没有与 {value} 对应的项。请补上一项，或在末尾加上默认值。",
  },
  noSuchOption: {
    en: "CHOOSE has {count} values, and none is number {value}.",
    zh: "CHOOSE 只有 {count} 个值，没有第 {value} 个。",
  },
  joinAsAnd: {
    en: '& joins text. For "a and b" write AND(a, b); to join two numbers here, write a&""&b.',
    zh: '& 用于连接文本。“a 且 b”请写成 AND(a, b)；如果要在这里连接两个数字，请写成 a&""&b。',
  },
  textTooLong: { en: "the joined text is longer than {limit} characters.", zh: "连接后的文本超过了 {limit} 个字符。" },
  quotedValue: { en: '"{text}"', zh: "“{text}”" },
  valueFrom: { en: "{value} (from {cells})", zh: "{value}（来自 {cells}）" },
  noSuchPart: {
    en: "{text} has {count} part(s), and none is number {number}.",
    zh: "{text} 只有 {count} 段，没有第 {number} 段。",
  },
  notJsonText: { en: "{text} is not JSON.", zh: "{text} 不是 JSON。" },
  noSuchPath: { en: '{text} has nothing at "{path}".', zh: "{text} 中没有“{path}”。" },
  noTables: {
    en: 'there is no table "{name}". In a cell function, give its range as the setting "table.{name}".',
    zh: "没有名为“{name}”的表。在单元格函数中，请用设置项“table.{name}”给出它的区域。",
  },
  noSuchTable: {
    en: 'there is no table "{name}". Did you mean "{nearest}"?',
    zh: "没有名为“{name}”的表。是不是想写“{nearest}”？",
  },
  lookupEmpty: { en: 'the table "{table}" is empty.', zh: "表“{table}”是空的。" },
  noSuchLookupColumn: {
    en: 'the table "{table}" has no column "{column}". Did you mean "{nearest}"?',
    zh: "表“{table}”中没有“{column}”列。是不是想写“{nearest}”？",
  },
  noSuchKey: {
    en: 'the table "{table}" has no row whose {column} is {key}.',
    zh: "表“{table}”中没有 {column} 为 {key} 的行。",
  },
  keyTwice: {
    en: 'the table "{table}" has the key {key} in rows {rows}, which differ in {column}.',
    zh: "表“{table}”的第 {rows} 行的键都是 {key}，但 {column} 不同。",
  },
  lookupCell: { en: '{column} in row {row} of the table "{table}"', zh: "表“{table}”第 {row} 行的 {column}" },
  lookupHoldsError: { en: "{cell} holds {error}.", zh: "{cell} 是错误值 {error}。" },
  curveHoldsText: {
    en: 'INTERPOLATE needs numbers, but {cell} is "{text}".',
    zh: "INTERPOLATE 需要数字，但{cell} 是“{text}”。",
  },
  curveEmpty: { en: 'the table "{table}" has no numbers under {column}.', zh: "表“{table}”的 {column} 列中没有数字。" },
  circular: {
    en: "the formula is circular, through {names}. Replace one use with a number.",
    zh: "公式经由 {names} 循环引用。请把其中一处改成数值。",
  },
  noDiceHere: {
    en: "dice cannot be rolled for this value. Use them in a hit's damage, hits or hp.",
    zh: "这个值不能掷骰。骰子只能用于单次伤害、hits 或 hp。",
  },
  badDice: {
    en: "a die needs a side, and a sum may hold {dice} dice of a kind and {totals} totals at most, fewer with large dice.",
    zh: "骰子至少要有一面；同种骰子最多 {dice} 个，点数和最多 {totals} 种，骰子面数很大时更少。",
  },
  tooManyCombinations: {
    en: "The dice have more than {limit} combinations. Add them up in one formula, or use fewer.",
    zh: "骰子的组合超过 {limit} 种。请把它们写在同一个加法公式里，或减少骰子。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FORMULA_PROBLEMS);
