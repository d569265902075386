import { namesPlace } from "../../core/fields/source";
import { mainTableOf, type TableFamily } from "../../runtime/family/family";
import { BUDGET, PER_DAY, WANTED } from "../../runtime/family/wait";
import { innermostFirst } from "./engine/drops";
import { CHANCE, ENTRY, GROUP, NESTED, ROLLS, WEIGHT } from "./engine/fields";
import { says } from "./engine/problems";
import { review } from "./engine/review";
import { lootSheet } from "./example";
import { LOOT_FUNCTIONS } from "./functions";
import { COLLECTING, YIELDING } from "./simulate";
import { isPlainFault, LOOT_READER, type LootModel } from "./tables";
import { LOOT_NAMES, LOOT_TEXTS as TEXTS } from "./texts";
import { LOOT_TUNING } from "./tuning";
import { COLLECT, CURVE, TREE, YIELDS } from "./views";

const NESTED_BOX = {
  field: NESTED,
  labels: {
    auto: { en: "Ask if unclear", zh: "不明确时询问" },
    yes: { en: "Yes", zh: "有" },
    no: { en: "No", zh: "没有" },
  },
};

export const LOOT_FAMILY: TableFamily<LootModel> = {
  ...LOOT_READER,
  id: "loot",
  title: TEXTS.tab,
  help: {
    en: "work out what a drop table gives, and how long a set takes",
    zh: "计算掉落表的产出，以及集齐一套所需的次数",
  },
  rank: 8,
  kinds: [
    {
      name: { en: "drops", zh: "掉落表" },
      shape: mainTableOf(LOOT_READER)[1],
      toldBy: [[GROUP, ENTRY], [WEIGHT, CHANCE], [ENTRY]],
      inquiries: [
        { ask: { en: "What drops, and how long does a set take?", zh: "会掉什么？集齐一套要多久？" } },
        {
          ask: { en: "What weight would make an item drop as often as I want?", zh: "要达到目标掉率，权重该填多少？" },
          tune: "solve",
        },
      ],
    },
  ],
  topics: [
    {
      title: TEXTS.tab,
      words: {
        en: "loot table drop rate chest box farm grind coupon collector",
        zh: "掉率 爆率 掉落表 掉落包 宝箱 产出 集齐 套装",
      },
      answers: {
        "LOOT.YIELD": "drop rate, drop chance, drop table, loot table, drops, 掉率, 爆率, 掉落",
        "LOOT.COLLECT": "coupon collector, full set, 集齐",
      },
      functions: LOOT_FUNCTIONS,
      exampleNames: LOOT_NAMES,
    },
  ],
  tasks: [YIELDING, COLLECTING.sampler],
  views: { yield: YIELDS, collect: COLLECT, curve: CURVE, tree: TREE },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    isCalculated: true,
    isLive: true,
    boxes: [PER_DAY, BUDGET, ROLLS, NESTED_BOX, { field: WANTED, hint: TEXTS.wantedHint }],
    ofControls: [GROUP],
    otherExample: TEXTS.otherExample,
  },
  check({ table, root }, warn) {
    review(table, root).forEach(warn);
    innermostFirst(table, table.groups.keys());
  },
  isBadRow: ({ phrase }) => namesPlace(phrase) && !says(phrase, "lootGroupOrItem"),
  isPlainFault,
  tuning: LOOT_TUNING,
  example: (language) => [lootSheet(language)],
  panel: () => import("./panel"),
};
