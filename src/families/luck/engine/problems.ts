import { messagesOf } from "../../../core/messages/problem";
import { FIELD_PROBLEMS } from "../../../core/fields/problems";

export const LUCK_PROBLEMS = {
  ...FIELD_PROBLEMS,
  notALuck: {
    en: '{subject} is "{text}". Use one of {methods}, or a formula over p, attacks, crits and streak.',
    zh: "{subject} 是“{text}”。请改用 {methods} 之一，或关于 p、attacks、crits、streak 的公式。",
  },
  luckAtCounts: {
    en: "luck, with attacks {attacks}, crits {crits} and streak {streak}",
    zh: "luck（attacks 为 {attacks}、crits 为 {crits}、streak 为 {streak} 时）",
  },
  evenTooRare: {
    en: "The chance is {percent}%, but even needs {least}% or more. Raise it, or use prd.",
    zh: "概率是 {percent}%，但 even 要求不低于 {least}%。请提高概率，或改用 prd。",
  },
  guaranteeExceedsRate: {
    en: "{subject} is {pity}, and that guarantee alone gives more than {percent}%. Use a pity of {leastPity} or more, or a rate of {leastPercent}% or more.",
    zh: "{subject} 是 {pity}，仅靠保底就已超过 {percent}%。请把 pity 改为不小于 {leastPity}，或把概率改为不低于 {leastPercent}%。",
  },
  tooManyLuckSteps: {
    en: "This would take more than {limit} steps. Use fewer attacks or a smaller pity.",
    zh: "计算量将超过 {limit} 步的上限。请减少 attacks 或减小 pity。",
  },
  tooManyBannerSteps: {
    en: "This would take more than {limit} steps. Use fewer copies or a smaller pity.",
    zh: "计算量将超过 {limit} 步的上限。请减少 copies 或减小 pity。",
  },
  pityExceedsRate: {
    en: "The pity rules alone give more than {percent}%. Use a rate of {leastPercent}% or more, or a later soft or pity.",
    zh: "仅靠保底规则就已超过 {percent}%。请把概率改为不低于 {leastPercent}%，或推后 soft 与 pity。",
  },
  rateOutOfReach: {
    en: "Even a sure success gives less than {percent}% of the featured prize. Use a rate of {mostPercent}% or less, or raise featured.",
    zh: "即使每抽必出，UP 的概率也达不到 {percent}%。请把概率改为不高于 {mostPercent}%，或提高 featured。",
  },
  neverWithinRisk: {
    en: "{subject} is {value}, so no number of tries is enough. Use a larger chance, or give max.",
    zh: "{subject} 是 {value}，多少次都不够。请提高概率，或给出 max。",
  },
  moreCritsThanAttacks: {
    en: "{subject} is {crits}, but there have been only {attacks} attacks. Give the attacks first, then the crits among them.",
    zh: "{subject} 是 {crits}，但只攻击了 {attacks} 次。请先写攻击次数，再写其中的暴击次数。",
  },
  streakTooLong: {
    en: "{subject} is {streak}, but only {failures} of the attacks did not crit. Count the streak in attacks too.",
    zh: "{subject} 是 {streak}，但未暴击的攻击一共只有 {failures} 次。attacks 应包含这些连续未暴击的次数。",
  },
  stepHasNoCounts: {
    en: "{subject} is step, whose chance depends on the order of the crits and not just their count. Use DYNCRIT.SEQ.",
    zh: "{subject} 是 step，它的概率取决于暴击的先后顺序，无法只由计数得出。请改用 DYNCRIT.SEQ。",
  },
  noGaps: {
    en: "Gaps between crits cannot be measured: no crit comes, or the next may take too long. Raise p or attacks, or set a pity.",
    zh: "无法计算暴击间隔：没有出现暴击，或下一次暴击可能等得太久。请提高 p 或 attacks，或设置 pity。",
  },
  softNeedsStep: {
    en: '{subject} needs step too: the chance that each try from there adds, as in "soft=74; step=6%".',
    zh: "{subject} 需要与 step（此后每抽增加的概率）一起使用，例如“soft=74; step=6%”。",
  },
  stepNeedsSoft: {
    en: '{subject} needs soft too: the first try whose chance rises, as in "soft=74; step=6%".',
    zh: "{subject} 需要与 soft（概率开始递增的那一抽）一起使用，例如“soft=74; step=6%”。",
  },
  softAfterPity: {
    en: "{subject} is {soft}, after the guarantee at {pity}, so it never acts. Use {pity} or less.",
    zh: "{subject} 是 {soft}，晚于第 {pity} 抽的保底，永远不会生效。请使用不大于 {pity} 的值。",
  },
  startPastPity: {
    en: "{subject} is {start}, but try {pity} cannot fail. Count only the failures since the last success.",
    zh: "{subject} 是 {start}，但第 {pity} 抽必定成功。请只计上次成功之后的失败次数。",
  },
  neverSucceeds: {
    en: "With a chance of 0 and no pity, the prize never comes. Raise p, or set a pity.",
    zh: "概率为 0 且没有保底，永远不会出货。请提高 p，或设置 pity。",
  },
  noWorstCase: {
    en: 'There is no worst case, since nothing guarantees the prize. Ask for a percentile such as "p99".',
    zh: "没有任何规则保证出货，因此不存在最坏情况。请改用百分位数，例如 p99。",
  },
  tooManyTries: {
    en: "This may take more than {limit} tries, which is the limit. Use fewer copies, a larger chance or a smaller pity.",
    zh: "所需抽数可能超过 {limit} 的上限。请减少 copies、提高概率或减小 pity。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(LUCK_PROBLEMS);
