import { messagesOf } from "../../core/messages/problem";
import { FIGHT_PROBLEMS } from "./engine/problems";
import { TUNING_PROBLEMS } from "../../runtime/tuning/problems";

export const FIGHT_TABLE_PROBLEMS = {
  ...FIGHT_PROBLEMS,
  ...TUNING_PROBLEMS,
  usesUnread: {
    en: "Column {column} is not read, so the skills could be cast any number of times. So many uses in a fight are written as charges, with a cooldown longer than the fight.",
    zh: "{column} 列没有被读取，技能的施放次数因此不受限制。每场战斗限用几次，要写成充能次数（charges），再加上比战斗更长的冷却时间。",
  },
  firstWaitUnread: {
    en: "Column {column} is not read, so every skill would be ready at the start. A condition (when) such as time>={name} holds a skill back.",
    zh: "{column} 列没有被读取，所有技能开场就可以施放。用 time>={name} 这样的条件（when）可以推迟施放。",
  },
  summonCountUnread: {
    en: "Column {column} is not read, but it may be how many are summoned, which belongs under amount.",
    zh: "{column} 列没有被读取，但它可能是召唤的个数，而个数应当填在数值（amount）列。",
  },
  chargesNeedCooldown: {
    en: "{subject} limits nothing, since the skill has no cooldown and its charges would return at once. Give it one. For so many uses in a whole fight, give it one that is longer than the fight, such as 9999.",
    zh: "{subject} 起不到限制作用：这个技能没有冷却时间，充能会立即恢复。请填上冷却时间。如果是指整场战斗只能用这么多次，请填一个比战斗更长的冷却时间，例如 9999。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FIGHT_TABLE_PROBLEMS);
