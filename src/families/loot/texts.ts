import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const LOOT_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Drops", zh: "掉落" },
  welcome: { en: "How long does the whole set take?", zh: "集齐一套要刷多久？" },
  welcomeHelp: {
    en: "Go to a sheet with a drop table: a row for each entry, under headers such as group, entry, weight, chance, min and max.",
    zh: "请打开掉落表所在的工作表：每个掉落项一行，表头如掉落组、掉落项、权重、独立概率、最小数量、最大数量。",
  },
  wantedHint: { en: "Items to collect, such as helm, gem:3", zh: "要集齐的物品，例如“头盔, 宝石:3”" },
  otherExample: { en: "map.entry=[item#], for numbered columns", zh: "map.entry=[物品#]，用于带编号的列" },
  outermost: { en: "Held by no other", zh: "最外层" },
  nested: { en: "Nested", zh: "被嵌套" },

  rolls: { en: "Rolls", zh: "掉落次数" },
  yields: { en: "What drops", zh: "掉落产出" },
  yieldsOfOne: { en: "What {group} drops in one roll", zh: "{group} 掉落一次的产出" },
  yieldsOf: { en: "What {group} drops in {rolls} rolls", zh: "{group} 掉落 {rolls} 次的产出" },
  item: { en: "Item", zh: "物品" },
  yield: { en: "Mean amount", zh: "期望数量" },
  chance: { en: "At least one", zh: "掉出概率" },
  oneIn: { en: "1 in {count}", zh: "约 {count} 次出一次" },
  tree: { en: "The tree", zh: "掉落树" },
  entry: { en: "Entry", zh: "掉落项" },
  treeHint: {
    en: "Each line counts only what comes by that way, with all the groups above it taken into account.",
    zh: "每一行只计沿这条路径的掉落，已计入它上层的所有掉落组。",
  },
  itemToTune: { en: "Item, for its amount or chance", zh: "物品（用于期望数量和掉出概率）" },

  exampleSet: { en: "The set", zh: "要集齐的套装" },
  examplePerDay: { en: "Kills a day", zh: "每天击杀次数" },
  exampleRolls: { en: "Mean kills", zh: "平均击杀次数" },
  exampleP90: { en: "Kills for 9 in 10", zh: "九成玩家够用的次数" },
  exampleDays: { en: "Mean days", zh: "平均天数" },
} as const satisfies Catalog;

/** The Chinese of the names in the examples. */
export const LOOT_NAMES = {
  boss: "首领",
  chest: "宝箱",
  gold: "金币",
  gem: "宝石",
  gear: "装备组",
  rare: "稀有组",
  mount: "坐骑",
  nothing: "无",
  helm: "头盔",
  boots: "战靴",
  blade: "神剑",
  ring: "戒指",
};
