import { choiceField, headed, numberField, switchField, textField, type NumberField } from "../../../core/fields/field";
import * as banner from "../../luck/engine/banner-fields";
import { P as LUCK_P, PITY as LUCK_PITY } from "../../luck/engine/fields";

/** A setting of the PITY functions, as a column. */
function column(field: NumberField, zh: string, headers: string, resembles = ""): NumberField {
  return { ...field, label: { en: field.label.en, zh }, group: "item", aliases: [zh], ...headed(headers, resembles) };
}

export const RARITY = textField(
  "rarity",
  { en: "Rarity", zh: "稀有度" },
  {
    group: "item",
    isLabel: true,
    aliases: ["稀有度"],
    ...headed("tier quality grade star stars 品质 品级 星级 稀有等级 レアリティ 등급", "id name rank 编号 名称 等级"),
  },
);
export const P = column(
  LUCK_P,
  "基础概率",
  "BaseRate BaseChance BaseProb rate chance prob probability 概率 几率 机率 出率 出货率 基础出率 抽取概率 排出率 提供割合 확률",
  "weight ratio odds 权重",
);
export const SOFT = column(
  banner.SOFT,
  "软保底起点",
  "SoftPity SoftPityStart SoftStart 软保底 软保底抽数 递增起点 概率递增起点",
  "水位",
);
export const STEP = column(
  banner.STEP,
  "每抽递增",
  "SoftStep SoftPityStep RateStep 概率递增 递增概率 每抽增加概率 每抽提升",
  "increase increment 递增",
);
export const PITY = column(
  LUCK_PITY,
  "保底次数",
  "HardPity PityCount 硬保底 保底 保底抽数 小保底 小保底抽数",
  "ceiling 天井 천장",
);
/** Unlike the one prize of the PITY functions, a rarity may have nothing featured. */
export const FEATURED = column(
  { ...banner.FEATURED, min: 0, zero: "never", words: { never: 0, none: 0, 无: 0 } },
  "UP占比",
  "FeaturedRate FeaturedShare UpRate RateUp PickupRate UP概率 UP率 不歪概率",
  "up pickup",
);
/** A blank must not pass for FALSE. */
export const GUARANTEE: NumberField = {
  ...column(banner.GUARANTEE, "歪几次后必中", "歪后必中", "大保底 定轨 命定值"),
  zero: "never",
  words: { ...banner.GUARANTEE.words, never: 0 },
};
export const SPARK = column(banner.SPARK, "兑换抽数", "井 吃井 井抽数 井线", "exchange 兑换");
export const START = column(banner.START, "已垫抽数", "垫抽 已垫");
export const LOST = column(banner.LOST, "已歪次数", "已歪");
export const TEN_PULL = column(
  switchField("ten_pull", { en: "One in each ten-pull", zh: "十连保底" }, false),
  "十连保底",
  "TenPullGuarantee 十连必出 十连必得",
  "multi MultiGuarantee",
);

export const RARITY_FIELDS = [RARITY, P, SOFT, STEP, PITY, FEATURED, GUARANTEE, SPARK, START, LOST, TEN_PULL];

export const CLEARS = switchField(
  "clears",
  { en: "A better prize clears lesser counts", zh: "高稀有度会清空低稀有度的保底计数" },
  false,
);
export const PULL_SIZE = numberField(
  "pull_size",
  { en: "Tries in a ten-pull", zh: "每次连抽的抽数" },
  { quantity: "count", min: 1, max: 1000, default: 10, zero: "unset" },
);
export const BEST_IS = choiceField("best_is", { en: "The best rarity is in", zh: "最高稀有度在" }, [
  "auto",
  "first",
  "last",
]);
