import { messagesOf } from "../../../core/messages/problem";
import { DAMAGE_PROBLEMS } from "../../damage/engine/problems";
import { SAMPLING_PROBLEMS } from "../../../core/stats/problems";

export const SKILL_PROBLEMS = {
  ...DAMAGE_PROBLEMS,
  ...SAMPLING_PROBLEMS,
  noPace: {
    en: "The skill has no pace: {interval}, {cooldown} and cast are all 0 or blank. Set interval to the seconds between casts.",
    zh: "技能没有出手节奏：{interval}、{cooldown} 和 cast 都为 0 或为空。请把 interval 设为两次出手之间的秒数。",
  },
  dotNeedsDuration: {
    en: "{subject} is given, but dot_duration is not. Say how many seconds the damage over time lasts.",
    zh: "给出了 {subject}，但没有 dot_duration。请填写持续伤害的秒数。",
  },
  cannotFollowHp: {
    en: "{subject} depends on hp_left, but it is set once for a whole fight. Take hp_left out of it, or use FIGHT.",
    zh: "{subject} 取决于 hp_left，但它在整场战斗中只取一次值。请去掉其中的 hp_left，或改用 FIGHT。",
  },
  luckCannotFollowHp: {
    en: "The chances of a hit depend on hp_left, but {subject} needs one crit chance for the whole fight. Set luck to random with no pity, or use FIGHT.",
    zh: "命中判定的概率取决于 hp_left，但 {subject} 要求整场战斗的暴击率不变。请把 luck 设为 random 且不设 pity，或改用 FIGHT。",
  },
  fightTooLong: {
    en: "One fight has {hits} hits, past the limit of {limit}. Shorten fight_length, or check that interval is in seconds.",
    zh: "一场战斗有 {hits} 段攻击，超过了上限 {limit}。请缩短 fight_length，或检查 interval 的单位是不是秒。",
  },
  killTooLong: {
    en: "The target outlives {limit} casts, the most that one fight can play. Lower hp, or set a fight_length.",
    zh: "目标承受 {limit} 次施放后仍未死亡，已达单场战斗的上限。请降低 hp，或设置 fight_length。",
  },
  notAllKill: {
    en: "Only {percent}% of the runs kill within fight_length, so this time does not exist. Lengthen the fight, or ask for kill_rate.",
    zh: "只有 {percent}% 的模拟在 fight_length 内完成击杀，因此无法给出这个时间。请延长战斗，或改看 kill_rate。",
  },
  nothingLands: {
    en: "No cast lands within fight_length. Make the fight at least as long as cast.",
    zh: "在 fight_length 内没有任何一次施放生效。请让战斗时长不短于 cast。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(SKILL_PROBLEMS);
