import { messagesOf } from "../../../core/messages/problem";
import { FIELD_PROBLEMS } from "../../../core/fields/problems";

export const DAMAGE_PROBLEMS = {
  ...FIELD_PROBLEMS,
  ruleHasNoValue: {
    en: "{subject} comes to {value}, where the rule {rule} divides by zero: {formula}. Raise the defence, or use a rule for negative armour, such as lol.",
    zh: "{subject} 为 {value}，此时伤害公式 {rule} 会除以零：{formula}。请提高防御，或改用支持负防御的公式，例如 lol。",
  },
  givesOnlyMean: {
    en: '{subject} is "{text}", but this function gives only the mean. Ask SIMDPS for that stat.',
    zh: "{subject} 是“{text}”，但这个函数只给出平均值。请用 SIMDPS 取这个统计量。",
  },
  tooLargeForExact: {
    en: "An exact answer would take too long here. Use {simulator}, which simulates it.",
    zh: "精确计算的运算量过大。请改用模拟函数 {simulator}。",
  },
  noExactForLuck: {
    en: "No exact method applies when luck is {luck}. Use {simulator}, which simulates it.",
    zh: "luck 为 {luck} 时没有精确算法。请改用模拟函数 {simulator}。",
  },
  noExactForLuckAndSpread: {
    en: "No exact method applies to luck together with an unrounded spread. Use SIMTTK, which simulates it.",
    zh: "luck 与不取整的 spread 同时使用时没有精确算法。请改用模拟函数 SIMTTK。",
  },
  noExactForLuckyHits: {
    en: "Under luck the hits of a cast depend on each other, and no exact method applies. Use SIMDPS with the stats dmg_sd, dmg_min and dmg_max.",
    zh: "使用 luck 时，同一次施放的各段相互影响，没有精确算法。请改用 SIMDPS 的 dmg_sd、dmg_min 和 dmg_max。",
  },
  noExactForLuckyDot: {
    en: "No exact method applies when luck decides whether a damage over time lands. Roll misses before crits, or use SIMDPS.",
    zh: "持续伤害是否命中取决于 luck 时没有精确算法。请先判定未命中再判定暴击，或改用 SIMDPS。",
  },
  noExactForDot: {
    en: "No exact method applies to a kill by both chance and damage over time. Use SIMTTK, which simulates it.",
    zh: "同时存在随机因素和持续伤害时，击杀时间没有精确算法。请改用模拟函数 SIMTTK。",
  },
  noExtremesUnderLuck: {
    en: 'The best and worst case are not worked out under luck. Ask for a percentile such as "p99.9".',
    zh: "使用 luck 时不计算最好和最坏情况。请改用百分位数，例如 p99.9。",
  },
  noWorstKill: {
    en: 'There is no worst case, since any cast may deal nothing. Ask for a percentile such as "p99".',
    zh: "每次施放都可能没有伤害，因此不存在最坏情况。请改用百分位数，例如 p99。",
  },
  tooManyKillRows: {
    en: 'The table would have more than {limit} rows. Use TTK.HITS with "stat","p95" or another percentile.',
    zh: '表格将超过 {limit} 行。请改用 TTK.HITS，并用 "stat","p95" 等取百分位数。',
  },
  mayOutlastFight: {
    en: "The chance of a kill within fight_length is only {percent}%, so this time does not exist. Lengthen the fight, or ask for kill_rate.",
    zh: "在 fight_length 内完成击杀的概率只有 {percent}%，因此无法给出这个时间。请延长战斗，或改看 kill_rate。",
  },
  badOrder: {
    en: '{subject} is "{text}". List each outcome once, with hit last if at all.',
    zh: "{subject} 是“{text}”。每种结果只能列一次，hit（命中）只能放在最后。",
  },
  damageTooLarge: {
    en: "{subject} comes to {value}, and a hit then deals more than the limit of {limit}. Lower it, or scale attack and HP down together.",
    zh: "{subject} 达到 {value}，单次伤害因此超过了上限 {limit}。请调低它，或把攻击和生命同比例缩小。",
  },
  neverDies: {
    en: "No damage gets through, so the target never dies. Raise the attack, or set a floor with min_dmg.",
    zh: "无法造成伤害，目标永远不会死亡。请提高攻击，或用 min_dmg 设置保底伤害。",
  },
  ruleNeedsAttack: {
    en: 'Under this rule the answer depends on the attack. Give {subject} above 0, as in "atk", 100.',
    zh: '在这个公式下，结果取决于攻击力。请给出大于 0 的 {subject}，例如 "atk", 100。',
  },
  noRawDps: {
    en: "{subject} is 0, so the target never dies.",
    zh: "{subject} 为 0，目标永远不会死亡。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(DAMAGE_PROBLEMS);
