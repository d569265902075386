import { messagesOf } from "../messages/problem";

export const SAMPLING_PROBLEMS = {
  precisionTooFine: {
    en: "A precision of {precision} needs about {runs} runs, and the limit here is {limit}. Ask for less precision.",
    zh: "精度 {precision} 约需模拟 {runs} 次，而这里的上限是 {limit} 次。请放宽 precision。",
  },
  tooMuchWork: {
    en: "{runs} runs of about {hits} hits each are past the limit. Set runs to {limit} or fewer, or shorten the fight.",
    zh: "模拟 {runs} 次、每次约 {hits} 段攻击，超过了上限。请把 runs 设为不超过 {limit}，或缩短战斗。",
  },
  tooManyRuns: {
    en: "{runs} runs are past the limit for this much work. Set runs to {limit} or fewer, or make a run shorter.",
    zh: "模拟 {runs} 次超过了这一计算量的上限。请把 runs 设为不超过 {limit}，或缩短单次模拟。",
  },
  oneRunOnly: {
    en: "One run gives no error or spread. Set runs to 2 or more.",
    zh: "只模拟一次无法给出误差或标准差。请把 runs 设为 2 或更多。",
  },
  unknownStat: {
    en: '{subject} is "{text}", which this function does not give. Did you mean {nearest}?',
    zh: "{subject} 是“{text}”，这个函数没有这个统计量。是不是想写 {nearest}？",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(SAMPLING_PROBLEMS);
