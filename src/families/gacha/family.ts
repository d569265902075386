import { namesPlace } from "../../core/fields/source";
import { isChanceOverWhole } from "../../runtime/family/chance-tables";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { BUDGET, PER_DAY, WANTED } from "../../runtime/family/wait";
import { BEST_IS, CLEARS, FEATURED, LOST, P, PITY, PULL_SIZE, RARITY, SOFT, SPARK, START } from "./engine/fields";
import { says } from "./engine/problems";
import { gachaSheet } from "./example";
import { GACHA_FUNCTIONS } from "./functions";
import { RATING, WISHING } from "./simulate";
import { GACHA_READER, type GachaModel } from "./tables";
import { GACHA_NAMES, GACHA_TEXTS as TEXTS } from "./texts";
import { GACHA_TUNING } from "./tuning";
import { CURVE, RATES, TRIES } from "./views";

export const GACHA_FAMILY: TableFamily<GachaModel> = {
  ...GACHA_READER,
  id: "gacha",
  title: TEXTS.tab,
  help: {
    en: "work out a banner's true rates, and the pulls for a wish list",
    zh: "计算卡池的综合概率和抽齐所需的抽数",
  },
  rank: 9,
  kinds: [
    {
      name: { en: "a banner", zh: "卡池表" },
      shape: mainTableOf(GACHA_READER)[1],
      toldBy: [[RARITY], [P], [PITY, SOFT, FEATURED, SPARK]],
      inquiries: [
        {
          ask: {
            en: "What are the true rates, and how many pulls does a wish take?",
            zh: "综合概率是多少？抽到想要的要多少抽？",
          },
        },
        { ask: { en: "What base chance would meet my goal?", zh: "要达到目标，基础概率该填多少？" }, tune: "solve" },
      ],
    },
  ],
  topics: [
    {
      title: TEXTS.tab,
      words: {
        en: "gacha banner wish summon pull ten-pull pity spark 50/50 disclosure",
        zh: "抽卡 十连 保底 大保底 歪 井 出货 概率公示",
      },
      answers: {
        "GACHA.RATES": "banner, 卡池, 概率公示",
        "GACHA.TRIES": "pulls, spark, 抽卡, 抽数",
      },
      functions: GACHA_FUNCTIONS,
      exampleNames: GACHA_NAMES,
    },
  ],
  tasks: [RATING, WISHING.sampler],
  views: { rates: RATES, tries: TRIES, curve: CURVE },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isCalculated: true,
    isLive: true,
    boxes: [PER_DAY, BUDGET, { field: WANTED, hint: TEXTS.wantedHint }],
    sections: [
      {
        title: TEXTS.standing,
        boxes: [
          START,
          LOST,
          SPARK,
          PULL_SIZE,
          { field: BEST_IS, labels: { auto: TEXTS.automatic, first: TEXTS.firstRow, last: TEXTS.lastRow } },
          CLEARS,
        ],
      },
    ],
    otherExample: TEXTS.otherExample,
  },
  isBadRow: ({ phrase }) => namesPlace(phrase),
  isPlainFault: (fault) => says(fault, "gachaOverWhole") || isChanceOverWhole(fault),
  tuning: GACHA_TUNING,
  example: (language) => [gachaSheet(language)],
  panel: () => import("./panel"),
};
