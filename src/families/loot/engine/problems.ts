import { FIELD_PROBLEMS } from "../../../core/fields/problems";
import { messagesOf } from "../../../core/messages/problem";

export const LOOT_PROBLEMS = {
  ...FIELD_PROBLEMS,
  lootNoGroupHere: {
    en: "{subject} is blank, and no row above names a group.",
    zh: "{subject} 为空，上方也没有行写明掉落组。",
  },
  lootGroupZeroOrBlank: {
    en: "{subject} is blank or 0, and Excel does not say which. Write the row's group, or the text '0 for the group 0.",
    zh: "{subject} 为空或为 0，而 Excel 无法区分两者。请填写本行的掉落组；掉落组 0 请写成文本 '0。",
  },
  lootMaxBelowMin: {
    en: "{subject} is {max}, which is less than min, {min}.",
    zh: "{subject} 是 {max}，小于最小数量 {min}。",
  },
  lootPicksDiffer: {
    en: "{subject} is {picks}, but an earlier row of the group {group} says {other}. A group has one number of picks.",
    zh: "{subject} 是 {picks}，但掉落组 {group} 前面的行写的是 {other}。一个掉落组只能有一个抽取次数。",
  },
  lootWhichGroup: {
    en: "Say which group is rolled, with the setting group. No other group holds these: {groups}.",
    zh: "请用设置 group 指明要计算哪个掉落组。不被其他组包含的有：{groups}。",
  },
  lootNoSuchGroup: {
    en: 'The table has no group named "{name}". Did you mean "{nearest}"?',
    zh: "表中没有名为“{name}”的掉落组。是不是想写“{nearest}”？",
  },
  lootGroupOrItem: {
    en: "{row} has a group's id, but it is numbered like the item {item}, so it may be an item too. Set nested to yes if such entries are groups, or to no if every entry is an item.",
    zh: "{row}与某个掉落组编号相同，但它的号段又与物品 {item} 一致，也可能是物品。如果这类掉落项是掉落组，请把“掉落组嵌套”（nested）设为 yes；如果全是物品，请设为 no。",
  },
  lootCircle: {
    en: "{row} closes a circle of groups that hold each other: {groups}. Remove one link, or rename an item that has a group's name. If every entry is an item, set nested to no.",
    zh: "{row}使掉落组互相包含，形成了循环：{groups}。请去掉其中一环；如果是物品与掉落组同名，请改名。如果掉落项全是物品，请把 nested 设为 no。",
  },
  lootTooDeep: {
    en: "{row} is nested more than {limit} groups deep, which is the limit.",
    zh: "{row}的嵌套层数超过了上限 {limit}。",
  },
  lootTooWide: {
    en: "So many groups share so many items that their chances would take more than {limit} steps. Roll a group further down.",
    zh: "共用物品的掉落组太多，计算量将超过 {limit} 步的上限。请改为计算下层的掉落组。",
  },
  lootWantedNever: {
    en: "{row} is wanted, but never drops from the group {group}. Give it, and each group above it, a chance, or a weight and picks above 0.",
    zh: "想要的{row}永远不会从掉落组 {group} 掉出。请给它及其上层的每个组填写概率，或权重和大于 0 的抽取次数。",
  },
  lootNeverDrops: {
    en: "{row} can never drop: it, or a group above it, has no weight and no chance, an amount of 0 or no picks.",
    zh: "{row}永远不会掉落：它或它上层的组既没有权重也没有概率，或者数量、抽取次数为 0。",
  },
  lootDanglingEntry: {
    en: '{row} is taken for an item, but looks like a group that has no rows. Did you mean "{nearest}"?',
    zh: "{row}被当作物品，但它看起来像一个没有内容的掉落组。是不是想写“{nearest}”？",
  },
  lootDanglingGroup: {
    en: "No row leads to the group {row}, so its items drop only if the game rolls it directly.",
    zh: "没有任何一行指向掉落组 {row}，除非游戏直接使用它，否则其中的物品不会掉落。",
  },
  lootBothWays: {
    en: "{row} has a weight and a chance, so it is tried on its own and also takes part in the draws.",
    zh: "{row}同时有权重和概率，因此它既会独立判定，又会参与权重抽取。",
  },
  lootTreeCut: { en: "The tree lists only its first {limit} branches.", zh: "掉落树只列出了前 {limit} 个分支。" },
  lootChancesRepeatWeights: {
    en: "Column {column} holds each weight's share of its group. Read as chances too, every row would drop twice as often.",
    zh: "{column} 列正好是各权重在掉落组中的占比。如果再把它当作独立概率，每一项都会多掉一倍。",
  },
  lootTotalPassedOver: {
    en: "{subject} is a total, and was passed over.",
    zh: "{subject} 是合计行，已跳过。",
  },
  lootSumOrNothing: {
    en: '{subject} is {weight}, the sum of the weights above it, and the row has no entry. Write "total" there if it is a sum, or "nothing" if it is an empty draw.',
    zh: "{subject} 是 {weight}，恰好是上方权重之和，而这一行没有掉落项。如果它是合计，请填“合计”；如果表示不掉落，请填“无”。",
  },
  lootGroupDisabled: {
    en: "{subject} is blank, and the row above that names its group is switched off. Write the group here, or switch this row off too.",
    zh: "{subject} 为空，而上方写有其掉落组的那一行已被停用。请在这里填上掉落组，或把这一行也停用。",
  },
  lootAmountAsRange: {
    en: '{subject} is "{text}". Put the two ends of a range in the columns min and max, or map each with SPLIT, inside IFERROR if some cells hold one number.',
    zh: "{subject} 是“{text}”。请把范围的两端分别填在最小数量和最大数量列，或用 SPLIT 分别映射；如果有的单元格只有一个数，请再套上 IFERROR。",
  },
  lootChancesAsWeights: {
    en: "In column {column}, the chances of the group {group} add up to just 100%. As weights, exactly one row drops; as chances, each is tried on its own.",
    zh: "{column} 列中，掉落组 {group} 的概率之和恰好是 100%。作为权重，每次只掉其中一项；作为独立概率，每一项单独判定。",
  },
  lootRuleUnread: {
    en: "Column {column} is not read, but it may change how rows drop. Here a row has a weight or a chance of its own, with no guarantee, limit or condition. The settings where, map.weight and map.entry can use it.",
    zh: "{column} 列没有被读取，但它可能影响掉落方式。这里每行只有权重或独立概率，没有保底、限量或条件；可用设置 where、map.weight 或 map.entry 按它区分各行。",
  },
} as const;

export const { phrase, badInput, noAnswer, says } = messagesOf(LOOT_PROBLEMS);
