import {
  choiceField,
  numberField,
  switchField,
  textField,
  type NumberField,
  type TextField,
  headed,
  joined,
} from "../../../core/fields/field";
import { PRECISION, RUNS, SEED } from "../../../core/fields/run";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { SCHOOLS } from "./presets";

export const MOST_ITEMS = 10_000;
export const MOST_PICKS = 1000;
export const MOST_SLOTS = 20;
export const MOST_REROLLS = 100;
const MOST_FACTOR = 1e6;

const COUNT = { quantity: "count", min: 1, max: MOST_PICKS, zero: "unset" } as const;
const NONE = { none: 0, 无: 0 };

function column(name: string, en: string, zh: string, aliases: readonly string[]): TextField {
  return textField(name, { en, zh }, { group: "item", aliases: [zh, ...aliases] });
}

function factor(name: string, en: string, zh: string, initially: number): NumberField {
  return numberField(name, { en, zh }, { quantity: "multiplier", max: MOST_FACTOR, default: initially });
}

export const WEIGHT = numberField(
  "weight",
  { en: "Weight", zh: "权重" },
  {
    group: "item",
    ...headed("重み 가중치", [
      "chance probability prob odds rate ratio DropRate DropChance 概率 几率 机率 出现率 掉率 确率 확률",
      joined("Drop Spawn Random Pick Base", "Weight"),
      joined("掉落 随机 抽取 出现", "权重 概率"),
    ]),
    aliases: ["权重", "基础权重"],
    max: 1e12,
    default: 1,
    zero: "never",
    words: { never: 0, 从不: 0 },
  },
);
export const TAGS = column("tags", "Tags", "标签", ["tag"]);
export const CONFLICTS = {
  ...column("conflicts", "Conflicts", "互斥", ["互斥标签"]),
  ...headed("", "excludes mutex 互斥组 互斥道具 互斥列表"),
};
export const REQUIRES = {
  ...column("requires", "Requires", "前置", ["前置道具"]),
  ...headed("", "prereq prerequisite prerequisites requirement requirements 前置条件 前置技能"),
};
export const SOURCE = column("source", "Source", "来源", []);
export const KIND = column("kind", "Kind", "类别", ["种类"]);
export const MAX = numberField(
  "max",
  { en: "Most copies", zh: "上限" },
  {
    ...COUNT,
    max: Infinity,
    group: "item",
    ...headed("", "limit MaxCount MaxStack MaxStacks MaxCopies 最大数量 最大层数 数量上限"),
    aliases: ["上限", "持有上限"],
  },
);
export const WHEN = { ...column("when", "When", "条件", []), ...headed("", "condition"), isFormula: true };
export const BOOST = { ...column("boost", "Boost", "加权", ["条件倍率"]), isFormula: true };

export const ITEM_FIELDS = [WEIGHT, TAGS, CONFLICTS, REQUIRES, SOURCE, KIND, MAX, WHEN, BOOST];

export const SCHOOL = textField("school", { en: "School", zh: "流派预设" });
export const OFFER = numberField(
  "offer",
  { en: "Items an offer", zh: "每次候选数" },
  { ...COUNT, max: MOST_SLOTS, default: 3 },
);
export const PICKS = numberField("picks", { en: "Picks a run", zh: "每局选择次数" }, { ...COUNT, default: 20 });
export const SYNERGY = factor("synergy", "Synergy, a shared tag", "标签协同倍率", 1.5);
export const SNOWBALL = switchField("snowball", { en: "Every copy adds synergy", zh: "协同按持有件数叠加" }, false);
export const CLASH = factor("clash", "Clashing tag", "互斥倍率", 0.1);
export const COMBO = factor("combo", "Parts held", "前置齐全倍率", 10);
export const LOCKED = factor("locked", "Parts missing", "前置未齐倍率", 1);
export const EVOLVE = switchField("evolve", { en: "Guarantee evolutions", zh: "前置齐全后必出进化" }, false);
export const SOURCES = numberField(
  "sources",
  { en: "Sources a run", zh: "每局来源数" },
  { quantity: "count", max: MOST_PICKS, default: 0, words: NONE },
);
export const OUTSIDER = factor("outsider", "Other sources", "其他来源倍率", 0.01);
export const PURE = switchField("pure", { en: "Draw purely at random", zh: "纯随机抽取" }, false);

export const GUARANTEE = textField("guarantee", { en: "Guarantees", zh: "保底" }, { holds: "list" });
export const OFF_BUILD = numberField(
  "off_build",
  { en: "Off-build share", zh: "干扰项占比" },
  { quantity: "chance", default: 0 },
);
export const BAG = switchField("bag", { en: "Shuffle bag", zh: "洗牌袋" }, false);
export const REROLLS = numberField(
  "rerolls",
  { en: "Rerolls a run", zh: "每局刷新次数" },
  { quantity: "count", max: MOST_REROLLS, default: 0 },
);
export const LEAN = factor("lean", "Lean, a reroll", "每次刷新的偏向倍率", 1);
export const SHOP_LOCKS = numberField(
  "shop_locks",
  { en: "Shop locks", zh: "可锁定格数" },
  { quantity: "count", max: MOST_SLOTS, default: 0 },
);

export const PLAYER = choiceField("player", { en: "Player", zh: "玩家" }, ["auto", "random", "greedy", "chase"], {
  synonyms: { 自动: "auto", 随机: "random", 贪心: "greedy", 追流派: "chase" },
});
export const BUILD = textField("build", { en: "Build", zh: "目标构筑" }, { holds: "list" });
export const OWNED = textField("owned", { en: "Held at the start", zh: "开局持有" }, { holds: "list" });

export const BY = numberField("by", { en: "By pick", zh: "截至第几次选择" }, COUNT);
export const PICK = numberField("pick", { en: "Number of the pick", zh: "第几次选择" }, COUNT);
export const REROLL = numberField(
  "reroll",
  { en: "Rerolls made at this pick", zh: "本次已刷新次数" },
  { quantity: "count", max: MOST_REROLLS, default: 0 },
);
export const RUN = numberField("run", { en: "Run", zh: "第几局" }, { ...COUNT, max: RUNS.max, default: 1 });

/** A range given to one of these is one list, not a broadcast. */
export const LIST_FIELDS: readonly TextField[] = [GUARANTEE, BUILD, OWNED];

export const DRAFT = new Vocabulary(
  [
    ...ITEM_FIELDS,
    ...[SCHOOL, OFFER, PICKS, SYNERGY, SNOWBALL, CLASH, COMBO, LOCKED, EVOLVE, SOURCES, OUTSIDER, PURE],
    ...[GUARANTEE, OFF_BUILD, BAG, REROLLS, LEAN, SHOP_LOCKS, PLAYER, BUILD, OWNED, RUNS, SEED, PRECISION],
  ],
  { field: SCHOOL, all: SCHOOLS },
);
