import { choiceField, headed, numberField, textField } from "../../../core/fields/field";

export const GROUP = textField(
  "group",
  { en: "Group", zh: "掉落组" },
  {
    group: "item",
    isLabel: true,
    aliases: ["掉落组"],
    ...headed(
      "GroupID DropGroup DropGroupID DropID LootGroup LootTable LootID PoolID 掉落组ID 掉落组编号 掉落ID 掉落包 掉落包ID 掉落库 掉落库ID 组ID 奖励组 奖励组ID 奖池ID 드랍그룹 ドロップグループ",
      "id table pool source monster MonsterID boss stage 编号 组 分组 来源 怪物 怪物ID 关卡",
    ),
  },
);
export const ENTRY = textField(
  "entry",
  { en: "Entry", zh: "掉落项" },
  {
    group: "item",
    isLabel: true,
    aliases: ["掉落项"],
    ...headed(
      "item ItemID DropItem DropItemID reward RewardID 物品 物品ID 物品编号 道具 道具ID 道具编号 掉落物 掉落物品 掉落物品ID 掉落道具 奖励 奖励ID 아이템 アイテム",
      "name ItemName drop loot 名称 物品名称 道具名称",
    ),
  },
);
export const WEIGHT = numberField(
  "weight",
  { en: "Weight", zh: "权重" },
  {
    group: "item",
    max: 1e15,
    default: 0,
    aliases: ["权重"],
    ...headed("DropWeight ItemWeight 掉落权重 权值 重み 가중치", "ratio 比重"),
  },
);
export const CHANCE = numberField(
  "chance",
  { en: "Chance of its own", zh: "独立概率" },
  {
    group: "item",
    quantity: "chance",
    default: 0,
    aliases: ["独立概率"],
    ...headed(
      "ChanceOfItsOwn DropRate DropChance DropProb probability prob 掉率 掉落率 掉落概率 掉落几率 爆率 概率 几率 机率 確率 확률 드랍률",
      "rate odds percent",
    ),
  },
);

const AMOUNT = {
  group: "item",
  quantity: "count",
  max: 1e12,
  zero: "never",
  words: { never: 0, none: 0, 无: 0 },
} as const;
export const MIN = numberField(
  "min",
  { en: "Least amount", zh: "最小数量" },
  {
    ...AMOUNT,
    default: 1,
    aliases: ["最小数量"],
    ...headed(
      "LeastAmount MinCount MinNum MinAmount MinQuantity CountMin NumMin count num amount quantity qty ItemCount ItemNum 数量 掉落数量 物品数量 道具数量 最少数量 数量下限 最小掉落数量",
      "下限 最小 最小值 个数",
    ),
  },
);
export const MAX = numberField(
  "max",
  { en: "Greatest amount", zh: "最大数量" },
  {
    ...AMOUNT,
    aliases: ["最大数量"],
    ...headed(
      "GreatestAmount MaxCount MaxNum MaxAmount MaxQuantity CountMax NumMax 最多数量 数量上限 最大掉落数量",
      "上限 最大 最大值",
    ),
  },
);
export const PICKS = numberField(
  "picks",
  { en: "Draws a roll", zh: "抽取次数" },
  {
    ...AMOUNT,
    max: 10_000,
    default: 1,
    aliases: ["抽取次数"],
    ...headed(
      "DrawsARoll PickCount DrawCount 随机次数",
      "draws rolls times DropTimes DropCount RollCount MinDrop MaxDrop 掉落次数 次数",
    ),
  },
);

export const DROP_FIELDS = [GROUP, ENTRY, WEIGHT, CHANCE, MIN, MAX, PICKS];

/** Whether an entry that has a group's id is that group. `auto` says so, unless the ids leave a doubt. */
export const NESTED = choiceField("nested", { en: "Groups within groups", zh: "掉落组嵌套" }, ["auto", "yes", "no"], {
  synonyms: { true: "yes", false: "no", 是: "yes", 否: "no", 自动: "auto" },
});

export const ROLLS = numberField(
  "rolls",
  { en: "Rolls", zh: "掉落次数" },
  { quantity: "count", min: 1, max: 1e15, default: 1, zero: "never" },
);
