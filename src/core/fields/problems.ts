import { messagesOf } from "../messages/problem";
import { FORMULA_PROBLEMS } from "../formula/problems";

export const FIELD_PROBLEMS = {
  ...FORMULA_PROBLEMS,
  nameInPlace: { en: "{name} ({place})", zh: "{name}（{place}）" },
  presetPlace: { en: "preset {name}", zh: "预设 {name}" },
  missing: {
    en: "{subject} is needed but not given. Fill it in, or add the setting {name}.",
    zh: "缺少 {subject}。请填写它，或添加设置 {name}。",
  },
  hpLeftNeedsHp: {
    en: 'A formula uses hp_left, the HP that the target has left, but {subject} is not given. Give the full HP, as in "hp", 10000.',
    zh: '公式用到了 hp_left（目标的剩余生命），但没有给出 {subject}。请给出目标的最大生命，例如 "hp", 10000。',
  },
  hpLeftNotFollowed: {
    en: 'hp_left changes from hit to hit. Use SIMTTK or SIMDPS, which follow it. For one hit give it a value, as in "hp_left", 500, and in a fight write target.hp.',
    zh: 'hp_left 随每次攻击而变化，请改用会跟踪它的 SIMTTK 或 SIMDPS。只算一次攻击时请给出它的值，例如 "hp_left", 500；在战斗中请写 target.hp。',
  },
  blankOrZero: {
    en: "{subject} is needed, but is blank or 0. Enter a number above 0.",
    zh: "{subject} 为空或为 0，视同没有给出。请填入大于 0 的数。",
  },
  formulaNeeds: {
    en: "{name} is needed but not given. Add it as a setting.",
    zh: "需要 {name}，但没有给出。请把它加入设置。",
  },
  notANumber: {
    en: '{subject} is "{text}", which is not a number. Enter a number or a formula.',
    zh: "{subject} 是“{text}”，不是数字。请输入数字或公式。",
  },
  unclearNumber: {
    en: '{subject} is "{text}", which is not a number as written. Use digits alone, with a point for decimals, as in 15000 or 0.2.',
    zh: "{subject} 是“{text}”，无法按数字读取。请只写数字，小数点用“.”，例如 15000 或 0.2。",
  },
  oddsAsChance: {
    en: '{subject} is "{text}", which would be worked out as a division. For a toss, write {percent}%.',
    zh: "{subject} 是“{text}”，会被当作除法计算。如果是胜负各自的比例，请写成 {percent}%。",
  },
  rangeAsNumber: {
    en: '{subject} is "{text}", which looks like a range. Enter one number; for damage, give the middle and a spread, or dice such as 1d11+9 for 10 to 20.',
    zh: "{subject} 是“{text}”，像是一个范围。请填入一个数；伤害可填中间值并设置 spread，或用骰子表示，例如 10 到 20 写作 1d11+9。",
  },
  notAChoice: {
    en: '{subject} is "{text}". Use one of: {choices}.',
    zh: "{subject} 是“{text}”。请改用以下之一：{choices}。",
  },
  holdsError: {
    en: "{subject} holds the error {error}. Mend that cell first.",
    zh: "{subject} 是错误值 {error}。请先修正那个单元格。",
  },
  chanceLooksLikePercent: {
    en: "{subject} is {value}, but it runs from 0 to 1. Did you mean {value}%?",
    zh: "{subject} 是 {value}，但它的范围是 0 到 1。是不是想写 {value}%？",
  },
  percentInFlat: {
    en: '{subject} is "{text}", but it is a flat amount. Give a percentage as {twin}.',
    zh: "{subject} 是“{text}”，但它是固定数值。百分比请用 {twin}。",
  },
  percentAdded: {
    en: '{subject} is "{text}", but it adds points. For a share of {name}, write "{name}*{text}".',
    zh: "{subject} 是“{text}”，但它加的是点数。若要按 {name} 的比例增加，请写“{name}*{text}”。",
  },
  percentTooLarge: {
    en: '{subject} is "{text}", far past the whole. Use 100% or less.',
    zh: "{subject} 是“{text}”，远超上限。请使用不大于 100% 的值。",
  },
  belowLeast: {
    en: "{subject} is {value}. Use {least} or more.",
    zh: "{subject} 是 {value}。请使用不小于 {least} 的值。",
  },
  notAboveZero: {
    en: "{subject} is {value}. Use a number above 0.",
    zh: "{subject} 是 {value}。请使用大于 0 的值。",
  },
  aboveLimit: {
    en: "{subject} is {value}, past the limit. Use {limit} or less.",
    zh: "{subject} 是 {value}，超过了上限。请使用不大于 {limit} 的值。",
  },
  notWhole: { en: "{subject} is {value}. Use a whole number.", zh: "{subject} 是 {value}。请使用整数。" },
  zeroOrBlank: {
    en: '{subject} is blank or 0, and Excel does not say which. Enter a number (a blank means {default}), or "never" for 0.',
    zh: "{subject} 为空或为 0，而 Excel 无法区分两者。请填入数字（留空表示 {default}），或用 never 表示 0。",
  },
  cannotAdd: {
    en: "{name} is not a number, so add.{name} has no meaning.",
    zh: "{name} 不是数字，不能使用 add.{name}。",
  },
  nothingToAddTo: {
    en: "add.{name} has nothing to add to, since {name} is not given. Give {name} too.",
    zh: "没有给出 {name}，add.{name} 无从累加。请同时给出 {name}。",
  },
  badSetting: { en: "Setting {subject}: {reason}", zh: "设置 {subject}：{reason}" },
  sizeOf: { en: "{name} is {rows} by {columns}", zh: "{name} 是 {rows} 行 {columns} 列" },
  shapesDiffer: {
    en: "The ranges differ in size: {one}, but {other}. Make them match.",
    zh: "区域大小不一致：{one}，而 {other}。请让它们大小相同。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FIELD_PROBLEMS);
