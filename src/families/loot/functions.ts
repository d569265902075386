import { viewFunction } from "../../runtime/family/functions";
import { WANTED } from "../../runtime/family/wait";
import { waitFunction } from "../../runtime/family/wait-figures";
import type { Declaration, Parameter } from "../../runtime/functions/declaration";
import { GROUP } from "./engine/fields";
import { COLLECTING, YIELDS_ALONE } from "./simulate";
import { LOOT_READER } from "./tables";
import { YIELDS } from "./views";

const ROLLED: Parameter = {
  field: GROUP,
  help: { en: "The group that is rolled, such as a boss's.", zh: "要计算的掉落组，例如某个首领的。" },
};
const CHEST = '{"group","entry","weight";"chest","helm",1;"chest","boots",3}';

export const LOOT_FUNCTIONS: readonly Declaration[] = [
  viewFunction(
    LOOT_READER,
    { ...YIELDS, of: YIELDS_ALONE },
    {
      name: "LOOT.YIELD",
      help: {
        en: 'How many of each item a drop table gives in one roll, through all nested groups, and the chance of at least one. Takes "rolls".',
        zh: '掉落表每掉落一次（含所有嵌套的组）各物品的期望数量，以及至少掉出一个的概率。可用 "rolls" 指定次数。',
      },
      parameters: [ROLLED],
      example: { formula: `=LOOT.YIELD(${CHEST}, "chest")`, column: "chance", gives: 0.25 },
    },
  ),
  waitFunction(LOOT_READER, COLLECTING, {
    name: "LOOT.COLLECT",
    help: {
      en: 'The mean rolls to collect a set. "stat","p90" gives those enough for 90% of players, and "stat","days" takes "per_day".',
      zh: '集齐一套物品平均需要掉落多少次。加上 "stat","p90" 可得九成玩家够用的次数；"stat","days" 配合 "per_day" 可得天数。',
    },
    parameters: [
      ROLLED,
      {
        name: WANTED.name,
        holds: "list",
        help: {
          en: 'The items to collect, as a range or a list such as "helm, gem:3".',
          zh: "要集齐的物品：区域，或“头盔, 宝石:3”这样的列表。",
        },
      },
    ],
    example: { formula: `=LOOT.COLLECT(${CHEST}, "chest", "helm, boots")`, gives: 4.3333, within: 0.0001 },
  }),
];
