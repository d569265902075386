import { viewFunction } from "../../runtime/family/functions";
import { WANTED } from "../../runtime/family/wait";
import { waitFunction } from "../../runtime/family/wait-figures";
import type { Declaration } from "../../runtime/functions/declaration";
import { RATES_ALONE, WISHING } from "./simulate";
import { GACHA_READER } from "./tables";
import { RATES } from "./views";

const BANNER = '{"rarity","p","pity";"gold",0.02,50;"purple",0.1,10}';

export const GACHA_FUNCTIONS: readonly Declaration[] = [
  viewFunction(
    GACHA_READER,
    { ...RATES, of: RATES_ALONE },
    {
      name: "GACHA.RATES",
      help: {
        en: "The true rate of each rarity of a banner, with every pity and guarantee counted: the rates to disclose.",
        zh: "计入所有保底后，卡池中每种稀有度的综合概率，可用于概率公示。",
      },
      example: { formula: `=GACHA.RATES(${BANNER})`, column: "rate", gives: 0.03145, within: 0.00001 },
    },
  ),
  waitFunction(GACHA_READER, WISHING, {
    name: "GACHA.TRIES",
    help: {
      en: 'The mean pulls to get a wish list of featured prizes. Add "stat","p90" for the number that is enough for 90% of players.',
      zh: '抽齐想要的 UP 平均需要多少抽。加上 "stat","p90" 可得九成玩家够用的抽数。',
    },
    parameters: [
      {
        name: WANTED.name,
        holds: "list",
        help: {
          en: 'How many featured prizes of each rarity are wanted, as a range or a list such as "gold:2, purple".',
          zh: "每种稀有度想要几个 UP：区域，或“五星:2, 四星”这样的列表。",
        },
      },
    ],
    example: { formula: `=GACHA.TRIES(${BANNER}, "gold:2")`, gives: 63.583, within: 0.001 },
  }),
];
