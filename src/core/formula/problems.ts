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
