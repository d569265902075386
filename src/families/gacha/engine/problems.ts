import { FIELD_PROBLEMS } from "../../../core/fields/problems";
import { messagesOf } from "../../../core/messages/problem";

export const GACHA_PROBLEMS = {
  ...FIELD_PROBLEMS,
  gachaNoRarity: { en: "{subject} is blank. Name the rarity.", zh: "{subject} 为空。请填写稀有度。" },
  gachaRarityTwice: {
    en: "{subject} repeats the rarity {name}. A banner has one row for each. Choose one banner of several with the setting where.",
    zh: "{subject} 重复了稀有度 {name}。一个卡池每种稀有度只能有一行；表中有多个卡池时，请用设置 where 选出一个。",
  },
  gachaTooManyRarities: {
    en: "The banner has {count} rarities, past the limit of {limit}. For a list of prizes, use a drop table.",
    zh: "卡池有 {count} 种稀有度，超过了上限 {limit}。如果是奖品列表，请使用掉落表。",
  },
  gachaOverWhole: {
    en: "With {subject}, the base chances add up to {percent}%. They must be 100% or less; a last row of 100% takes whatever is left.",
    zh: "加上 {subject} 后，基础概率合计为 {percent}%。合计不能超过 100%；最后一行填 100% 则表示其余全部。",
  },
  gachaWhichIsBest: {
    en: "The first row, {name}, is more common than the last, but the best rarity must come first. Add the setting best_is=last, or best_is=first if it is the best.",
    zh: "第一行 {name} 比最后一行更常见，但最高稀有度应当排在最前。请添加设置 best_is=last；如果它确实最高，则用 best_is=first。",
  },
  gachaGuaranteeIdle: {
    en: "{subject} is {count}, but it counts lost tosses, and with no featured share none is lost. If it is the try that cannot fail, map it to pity.",
    zh: "{subject} 是 {count}，但它表示歪几次后必中，而没有 UP 占比就不会歪。如果它是第几抽必出，请把它映射到 pity。",
  },
  gachaNever: {
    en: "{name} is wanted, but never comes: {subject} is 0 or the better rarities leave it nothing, and it has no spark.",
    zh: "想要的 {name} 永远抽不到：{subject} 为 0，或更高的稀有度占满了概率，而且它不能兑换。",
  },
  gachaNoneFeatured: {
    en: "{name} is wanted, but has no featured prize: {subject} is 0. If any prize of this rarity will do, enter 100%.",
    zh: "想要的 {name} 没有 UP：{subject} 为 0。如果该稀有度的任何奖品都可以，请填 100%。",
  },
  gachaRateIsZero: {
    en: "{name} never comes, so it has no mean number of tries.",
    zh: "{name} 永远不会出现，因此没有平均抽数。",
  },
  gachaTooManyCounts: {
    en: "The rarities' counts can stand in too many ways together to work out their rates. Leave out the pity of the least rarity, or use smaller ones.",
    zh: "各稀有度保底计数的组合太多，无法算出综合概率。请去掉最低稀有度的保底，或减小保底次数。",
  },
  gachaFeaturedAsRate: {
    en: "Column {column} is no more than the base chance, so it may be the featured prize's chance in each try, and not its share of the prizes.",
    zh: "{column} 列不大于基础概率，可能是每一抽出 UP 的概率，而不是 UP 在该稀有度中的占比。",
  },
  gachaGuaranteeInTries: {
    en: "Column {column} holds {count}, which looks like a number of tries. But guarantee counts the lost tosses after which the featured prize is certain, such as 1, and needs its share under featured.",
    zh: "{column} 列中有 {count}，看起来是抽数。但 guarantee 表示歪几次后必中（例如 1），并且需要 UP 占比（featured）。",
  },
  gachaRuleUnread: {
    en: "Column {column} is not read, but it may be a guarantee. Map it to pity, soft, step, guarantee, spark or ten_pull.",
    zh: "{column} 列没有被读取，但它可能是某种保底。请把它映射到 pity、soft、step、guarantee、spark 或 ten_pull。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(GACHA_PROBLEMS);
