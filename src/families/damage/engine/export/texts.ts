/** The comments of an exported file. */
export const EXPORT_TEXTS = {
  heading: {
    en: "A damage rule and its crits, exported from Critsheet. The designer's settings:",
    zh: "由 Critsheet 导出的伤害规则与暴击算法。策划的设置：",
  },
  leftOut: {
    en: "Not part of one hit or of the dealer, and so not in this file: {names}.",
    zh: "以下设置与单次伤害和暴击算法无关，因此不在本文件中：{names}。",
  },
  doubles: { en: "All numbers are 64-bit floats.", zh: "所有数值均为 64 位浮点数。" },
  required: { en: "(must be given)", zh: "（必填）" },
  damage: {
    en: "The damage of one hit. The outcome is hit unless given. Dice and the spread draw on random; without it, the spread is at its middle.",
    zh: "单次命中的伤害。outcome 默认为 hit。骰子和伤害浮动使用 random；不传 random 时取浮动的中值。",
  },
  beforeDefence: { en: "Damage before defence.", zh: "防御前的原始伤害。" },
  penetration: { en: "Penetration leaves a negative defence as it is.", zh: "穿透不影响负防御。" },
  floors: { en: "Floors, then bonuses, the outcome and the spread.", zh: "先保底，再乘加成、判定结果和浮动。" },
  newDealer: {
    en: "The counts of one attacker, whose crits are dealt by the method {method}. Make a new one for each fight.",
    zh: "一个攻击方的暴击计数，随机方式为 {method}。每场战斗新建一个。",
  },
  nextChance: { en: "The chance of the next attack, before the guarantee.", zh: "下一次攻击的暴击率，不含保底。" },
  rollCrit: {
    en: "Whether the next attack crits. It takes one random number, or none if the guarantee forces the crit.",
    zh: "下一次攻击是否暴击。消耗一个随机数；保底触发时不消耗。",
  },
  selfTest: {
    en: "Test vectors, with the values that Critsheet gives. It raises an error at the first that differs.",
    zh: "测试向量，数值由 Critsheet 算出。遇到第一个不一致就报错。",
  },
  p: { en: "The crit rate that is wanted", zh: "目标暴击率" },
  pity: {
    en: "The attack that is forced after a run of failures, or 0",
    zh: "连续未暴击时第几次必定暴击；0 表示没有保底",
  },
  attacks: { en: "Attacks so far", zh: "已攻击次数" },
  crits: { en: "Crits so far", zh: "已暴击次数" },
  streak: { en: "Failures since the last crit", zh: "上次暴击后连续未暴击的次数" },
  chance: { en: "The chance that the last attack had", zh: "上一次攻击的暴击率" },
  rise: { en: "What each failure adds to the chance", zh: "每次未暴击增加的概率" },
  size: { en: "Attacks in a bag", zh: "每袋次数" },
  level: { en: "The running chance", zh: "当前概率" },
} as const;
