import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const GACHA_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Banners", zh: "卡池" },
  welcome: { en: "What are a banner's true rates?", zh: "卡池的综合概率是多少？" },
  welcomeHelp: {
    en: "Go to a sheet with a banner: a row for each rarity, best first, under headers such as rarity, p, soft, step and pity.",
    zh: "请打开卡池表所在的工作表：每种稀有度一行，从高到低，表头如稀有度、基础概率、软保底起点、每抽递增、保底次数。",
  },
  wantedHint: { en: "Featured prizes, such as gold:2, purple", zh: "想要的 UP，例如“五星:2, 四星”" },
  standing: { en: "The player's pity, and other rules", zh: "玩家当前的保底与其他规则" },
  firstRow: { en: "the first row", zh: "第一行" },
  lastRow: { en: "the last row", zh: "最后一行" },
  otherExample: { en: "where=pool=1001, for one banner of several", zh: "where=卡池=1001，从多个卡池中选出一个" },

  tries: { en: "Tries", zh: "抽数" },
  rates: { en: "True rates to disclose", zh: "综合概率（用于公示）" },
  rarity: { en: "Rarity", zh: "稀有度" },
  base: { en: "Base", zh: "基础概率" },
  rate: { en: "True rate", zh: "综合概率" },
  featuredRate: { en: "Featured rate", zh: "UP 综合概率" },
  oneIn: { en: "1 in {count}", zh: "{count} 抽一个" },
  ratesHint: {
    en: "Exact, in the long run, with every pity and guarantee counted.",
    zh: "长期的精确值，已计入所有保底。",
  },
  rarityToTune: { en: "Rarity to tune", zh: "要调整的稀有度" },

  exampleWish: { en: "Wish list", zh: "想要的 UP" },
  exampleMean: { en: "Mean tries", zh: "平均抽数" },
  exampleP90: { en: "Tries for 9 in 10", zh: "九成玩家够用的抽数" },
  exampleMid: { en: "Mean, 60 tries in and a toss lost", zh: "已垫 60 抽且歪过一次的平均抽数" },
} as const satisfies Catalog;

/** The Chinese of the names in the examples. */
export const GACHA_NAMES = { gold: "五星", purple: "四星", blue: "三星" };
