import { FIELD_PROBLEMS } from "../../../core/fields/problems";
import { messagesOf } from "../../../core/messages/problem";

export const UPGRADE_PROBLEMS = {
  ...FIELD_PROBLEMS,
  ladderRow: { en: "Level {level} ({place})", zh: "等级 {level}（{place}）" },
  ladderOverWhole: {
    en: "{row}: success, great and break add up to {percent}%. Each is a share of all tries, so together they must be 100% or less.",
    zh: "{row}：success、great、break 合计为 {percent}%。三者都是占全部尝试的比例，合计不能超过 100%。",
  },
  ladderNoLevel: {
    en: "{subject} is blank. Enter the level, or leave the row out with where.",
    zh: "{subject} 为空。请填写等级，或用 where 排除这一行。",
  },
  ladderLevelReached: {
    en: "Column {column} seems to give the level that a try leads to, but level is the one that it starts from.",
    zh: "{column} 列似乎是强化后的等级，而 level 是这次尝试开始时的等级。",
  },
  ladderLevelTwice: {
    en: "{row} repeats {other}. A ladder has one row for each level.",
    zh: "{row} 与 {other} 重复。强化表每个等级只能有一行。",
  },
  ladderSeveral: {
    en: "Level {level} comes more than once, so the table seems to hold several ladders.",
    zh: "等级 {level} 出现了不止一次，表中似乎有多套强化数据。",
  },
  ladderLacksLevel: {
    en: "No row has level {level}, which comes after {row}. Add it, or stop at level {level}.",
    zh: "没有等级 {level} 的行，它应当接在{row}之后。请补上这一行，或把目标等级设为 {level}。",
  },
  ladderStartsLater: {
    en: "No row has level {level}: the first is {row}. A row is the try from its level to the next. If yours give the level that a try leads to, add the setting map.level=level-1.",
    zh: "没有等级 {level} 的行，第一行是{row}。每行表示从该等级升到下一级的尝试；如果表中写的是升级后的等级，请添加设置 map.level=level-1。",
  },
  ladderGoalBelow: {
    en: "to is {to}, but it must be above from, which is {from}.",
    zh: "目标等级 to 是 {to}，但它必须高于起始等级 from（{from}）。",
  },
  ladderBreaksUp: {
    en: "{subject} is {to}, but a break at level {level} must lead to a level from {first} to {level}.",
    zh: "{subject} 是 {to}，但在等级 {level} 损坏后，只能回到 {first} 至 {level} 级。",
  },
  ladderImpassable: {
    en: "{row} can never be passed, so the goal cannot be reached. Give it a chance of success. A step or a pity acts only where a failure keeps the level.",
    zh: "{row}永远无法通过，因此达不到目标等级。请给它一个成功率；step 和 pity 只在失败不掉级时才起作用。",
  },
  ladderHopeless: {
    en: "Passing {row} takes more than {limit} tries on average, so the goal cannot be reached in practice. Raise the chances, or protect.",
    zh: "通过{row}平均需要超过 {limit} 次尝试，实际上达不到目标等级。请提高成功率，或使用保护。",
  },
  ladderTooLong: {
    en: "The climb has {count} levels, past the limit of {limit}. Work it out in parts.",
    zh: "需要计算 {count} 个等级，超过了上限 {limit}。请分段计算。",
  },
  ladderTooManyCounts: {
    en: "{row}: step and pity make too many failures in a row count. The limits are {limit} at one level and {total} in all. Use a larger step or a smaller pity.",
    zh: "{row}：step 和 pity 需要区分的连续失败次数过多，上限为每级 {limit} 次、合计 {total} 次。请增大 step 或减小 pity。",
  },
  ladderCountIdle: {
    en: "{row}: every failure there loses a level, which clears the count, so its step and pity act only under protection.",
    zh: "{row}：每次失败都会掉级并清空计数，因此它的 step 和 pity 只在使用保护时才起作用。",
  },
  ladderBadProtect: {
    en: 'protect holds "{text}". Give levels, as in "10, 12-14", or all, best or none.',
    zh: "protect 中有“{text}”。请填写等级（例如“10, 12-14”），或 all、best、none。",
  },
  ladderProtectsNothing: {
    en: 'protect holds "{text}", but the table has no such level.',
    zh: "protect 中有“{text}”，但表中没有这样的等级。",
  },
  ladderPlanInOtherCost: {
    en: "Protection is priced in cost, but the tries cost only {name}, so no plan could pay. If protection is bought with that too, add map.cost={column}.",
    zh: "保护价格按 cost（消耗）计，但强化只消耗 {name}，无法比较是否划算。如果保护也用它购买，请添加 map.cost={column}。",
  },
  ladderNoPrice: {
    en: "{row} is to be protected, but has no price in the column protect. Give it one.",
    zh: "{row}需要使用保护，但 protect 列没有给出价格。请填写。",
  },
  ladderNoMeasure: {
    en: 'The ladder counts nothing named "{name}". Choose from: {measures}.',
    zh: "强化表中没有名为“{name}”的口径。可选：{measures}。",
  },
  ladderCostUnread: {
    en: "Column {column} is not read, but it may be a cost of each try.",
    zh: "{column} 列没有被读取，但它可能是每次尝试的消耗。",
  },
  ladderFailureUnread: {
    en: "Column {column} is not read, but it seems to say what a failure does. Here a failure is what success, great and break leave, and always loses the levels of drop.",
    zh: "{column} 列没有被读取，但它似乎与失败的结果有关。这里的失败是 success、great、break 之外的部分，每次失败都按 drop 掉级。",
  },
} as const;

export const { phrase, badInput, says } = messagesOf(UPGRADE_PROBLEMS);
