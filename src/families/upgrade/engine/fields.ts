import { headed, numberField, textField } from "../../../core/fields/field";
import { Vocabulary } from "../../../core/fields/vocabulary";

export const MOST_LEVELS = 1000;
/** Failures in a row at one level that are told apart. */
export const MOST_COUNTED = 10_000;

const WHOLE = { group: "item", quantity: "count", max: 1e9 } as const;
const CHANCE = { group: "item", quantity: "chance", default: 0 } as const;
const PRICE = { group: "item", max: 1e30, default: 0 } as const;

export const LEVEL = numberField(
  "level",
  { en: "Level", zh: "强化等级" },
  {
    ...WHOLE,
    aliases: ["强化等级"],
    ...headed(
      "lv lvl CurrentLevel FromLevel EnhanceLevel EnhanceLv UpgradeLevel StrengthenLevel RefineLevel 等级 当前等级 当前强化等级 精炼等级 强化级别 強化値 강화단계",
      "id star stars 星级 阶级 阶数 编号",
    ),
  },
);
export const SUCCESS = numberField(
  "success",
  { en: "Success", zh: "成功率" },
  {
    ...CHANCE,
    aliases: ["成功率"],
    ...headed(
      "SuccessRate SuccessRatio SuccessChance SuccessProb SuccessProbability SuccRate 成功概率 成功几率 成功机率 强化成功率 强化概率 强化几率 基础成功率 升级成功率 成功確率 성공확률 성공률",
      "rate ratio chance prob probability odd odds 概率 几率 机率 成功",
    ),
  },
);
export const GREAT = numberField(
  "great",
  { en: "Great success", zh: "大成功率" },
  {
    ...CHANCE,
    aliases: ["大成功率"],
    // In many games a great success gives better stats, and one level.
    ...headed(
      "连升概率 跳级概率 连升两级概率",
      "GreatSuccess GreatSuccessRate GreatSuccessRatio GreatSuccessChance GreatRate CritRate 大成功 大成功概率 大成功几率 暴击率 暴击概率 대성공확률",
    ),
  },
);
export const BREAK = numberField(
  "break",
  { en: "Break", zh: "损坏率" },
  {
    ...CHANCE,
    aliases: ["损坏率"],
    ...headed(
      "BreakRate BreakChance BreakProb DestroyRate DestroyChance DestroyProb 损坏概率 破坏概率 破坏率 破碎概率 破碎率 碎裂概率 损毁概率 销毁概率 爆装概率 파괴확률",
      "destroy destory destruction boom reset ResetRate 损坏 破坏 破碎 碎裂 归零 归零概率 清零概率 失败损坏概率 失败破碎概率",
    ),
  },
);
export const DROP = numberField(
  "drop",
  { en: "Levels lost on failure", zh: "失败掉级" },
  {
    ...WHOLE,
    default: 0,
    aliases: ["失败掉级"],
    ...headed(
      "DropLevels LevelsLost LevelsLostOnFailure FailDrop 掉级数 降级数 失败掉级数 失败降级数",
      "DropLevel downgrade fall penalty 掉级 降级 失败降级 失败惩罚",
    ),
  },
);
export const STEP = numberField(
  "step",
  { en: "Rise after a failure", zh: "失败加成" },
  {
    ...CHANCE,
    aliases: ["失败加成"],
    ...headed(
      "RiseAfterAFailure FailBonus FailAddRate 失败增加成功率 失败增加概率 每次失败增加的成功率 失败概率加成 失败补偿概率 概率递增",
      "FailOdd AddRate failstack 幸运值 祝福值 失败补偿",
    ),
  },
);
export const PITY = numberField(
  "pity",
  { en: "Certain on try", zh: "保底次数" },
  {
    ...WHOLE,
    min: 1,
    max: MOST_COUNTED,
    zero: "unset",
    aliases: ["保底次数"],
    ...headed(
      "CertainOnTry PityCount 必成次数 必定成功次数",
      "guarantee ceiling MaxTries MaxFail FailMin 保底 保底失败次数 最大失败次数",
    ),
  },
);
export const COST = numberField(
  "cost",
  { en: "Cost", zh: "消耗" },
  {
    ...PRICE,
    hasKinds: true,
    aliases: ["消耗"],
    ...headed(
      "CostGold GoldCost CostCoin CoinCost CostMoney 消耗金币 金币消耗 强化消耗 强化费用 所需金币 花费 费用",
      "price gold coin coins money 金币 银币 银两 铜钱",
    ),
  },
);
export const BREAK_COST = numberField(
  "break_cost",
  { en: "Cost of a break", zh: "损坏损失" },
  {
    ...PRICE,
    aliases: ["损坏损失"],
    ...headed("CostOfABreak RepairCost ReplaceCost 修复费用 修复消耗 修理费用", "装备价格 装备价值"),
  },
);
export const BREAK_TO = numberField(
  "break_to",
  { en: "Level after a break", zh: "损坏后等级" },
  {
    ...WHOLE,
    zero: "never",
    aliases: ["损坏后等级"],
    ...headed("LevelAfterABreak 破坏后等级 破碎后等级", "ResetLevel ResetTo 重置等级"),
  },
);
export const PROTECT = numberField(
  "protect",
  { en: "Price of protection", zh: "保护价格" },
  {
    ...PRICE,
    aliases: ["保护价格"],
    ...headed(
      "PriceOfProtection ProtectCost ProtectPrice ProtectionCost 保护消耗 保护费用 保护符价格 保护券价格",
      "protection safeguard 保护符 保护券 保护石 保护符数量 保护符消耗",
    ),
  },
);

/** What a table's columns can give. */
export const LADDER = new Vocabulary([
  LEVEL,
  SUCCESS,
  GREAT,
  BREAK,
  DROP,
  STEP,
  PITY,
  COST,
  BREAK_COST,
  BREAK_TO,
  PROTECT,
]);

const END_LEVEL = { quantity: "count", max: 1e9, zero: "never" } as const;
export const FROM = numberField("from", { en: "From level", zh: "起始等级" }, END_LEVEL);
export const TO = numberField("to", { en: "To level", zh: "目标等级" }, END_LEVEL);
/** As a setting, `protect` says where protection is bought. The column of that name holds its price. */
export const PROTECTED = textField("protect", { en: "Protect at levels", zh: "使用保护的等级" }, { holds: "list" });
export const MEASURE = textField("measure", { en: "Chart and budget in", zh: "图表与预算的口径" });
export const BUDGET = numberField("budget", { en: "Budget", zh: "预算" }, { max: 1e30, zero: "unset" });

export const UPGRADE = LADDER.with([FROM, TO, PROTECTED, MEASURE, BUDGET]);
