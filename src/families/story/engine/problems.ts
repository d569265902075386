import { FIELD_PROBLEMS } from "../../../core/fields/problems";
import { messagesOf } from "../../../core/messages/problem";

export const STORY_PROBLEMS = {
  ...FIELD_PROBLEMS,
  storyEmpty: { en: "The story has no rows of data.", zh: "剧情没有数据行。" },
  storyColumnMissing: {
    en: 'The story has no {column} column. Put the headers node, choice, goto, when, effects and ending above it, or name your own header with the setting "map.{column}".',
    zh: '剧情表没有 {column} 列。请在数据上方写上表头：节点、选项、跳转、条件、效果、结局；或用设置 "map.{column}" 指定你自己的表头。',
  },
  storyNoSuchColumn: {
    en: 'map.{column} is "{header}", but the table has no such column. Give the header of one.',
    zh: "map.{column} 是“{header}”，但表格中没有这一列。请填写某一列的表头。",
  },
  storyNoNode: {
    en: "{subject} is blank or 0. Name the node that this row belongs to.",
    zh: "{subject} 为空或为 0。请填写这一行所属的节点。",
  },
  storyNoGoto: {
    en: "{subject} is blank or 0, so the choice leads nowhere. Name a node, or make the row an ending.",
    zh: "{subject} 为空或为 0，这个选项没有去向。请填写一个节点，或把这一行设为结局。",
  },
  storyNoSuchNode: {
    en: '{subject} is "{text}", but there is no such node. Did you mean "{nearest}"?',
    zh: "{subject} 是“{text}”，但没有这个节点。是不是想写“{nearest}”？",
  },
  storyNoSuchStart: {
    en: 'meta.start is "{text}", but there is no such node. Give the id of one.',
    zh: "meta.start 是“{text}”，但没有这个节点。请填写某个节点的 id。",
  },
  storyTwoEndings: {
    en: '{subject} is "{text}", but this node is already the ending "{other}". Give each ending a node of its own.',
    zh: "{subject} 是“{text}”，但这个节点已经是结局“{other}”。请为每个结局单独设一个节点。",
  },
  storyEndingHasWhen: {
    en: "{subject} is a condition on an ending. Put it on the choices that lead there.",
    zh: "{subject} 是写在结局上的条件。请把它移到通向这个结局的选项上。",
  },
  storyChoiceAfterEnding: {
    en: '{subject} is never followed, because "{node}" is an ending. Put the ending on a row of the node that it belongs to.',
    zh: "{subject} 永远不会生效，因为“{node}”已经是结局。请把结局写在它所属节点的那一行。",
  },
  storyBadEffect: {
    en: '{subject}: "{text}" is not an effect. Write a variable, one of = += -= *= /=, and a value, as in trust+=2; key=1.',
    zh: "{subject}：“{text}”不是有效的效果。请依次写变量、= += -= *= /= 之一和取值，例如 好感+=2; 钥匙=1。",
  },
  storyForeignLogic: {
    en: '{subject} is "{text}". Write it as Excel would: AND(a>1, b=0), OR(a, b), NOT(a), a<>b.',
    zh: "{subject} 是“{text}”。请按 Excel 的写法：AND(a>1, b=0)、OR(a, b)、NOT(a)、a<>b。",
  },
  storyNeverSet: {
    en: 'no effect sets "{name}". Set it in the effects of a choice, or give it as a setting.',
    zh: "没有任何效果设置过“{name}”。请在某个选项的效果中设置它，或把它加入设置。",
  },
  storyNeverSetNear: {
    en: 'no effect sets "{name}". Did you mean "{nearest}"?',
    zh: "没有任何效果设置过“{name}”。是不是想写“{nearest}”？",
  },
  storyNoDice: {
    en: "a story cannot roll dice. Make each result a choice of its own.",
    zh: "剧情中不能掷骰。请把每种结果各写成一个选项。",
  },
  storyChoiceCell: { en: "{column} of choice {choice}", zh: "选项 {choice} 的 {column}" },
  storyNotFinite: {
    en: "{subject} divides {name} by zero or makes it too large. Guard the choice with a condition.",
    zh: "{subject} 使 {name} 除以了零或变得过大。请给这个选项加上条件。",
  },
  storyTooManyVariables: {
    en: "The story has {count} variables, past the limit of {limit}. Study a chapter at a time.",
    zh: "剧情有 {count} 个变量，超过了上限 {limit}。请按章节分开分析。",
  },
  storyBadMix: {
    en: '{subject} is "{text}". Use random, greedy or cover, or a mix such as "70% random + 30% greedy" or "70/30/0".',
    zh: '{subject} 是“{text}”。请使用 random、greedy、cover，或写成混合比，例如 "70% random + 30% greedy" 或 "70/30/0"。',
  },
  storyTooManyMixes: {
    en: "There are more than {limit} mixes. Give fewer.",
    zh: "混合比超过了 {limit} 档。请减少一些。",
  },
  storyOneFile: { en: "A story is one JSON file.", zh: "剧情只能是一个 JSON 文件。" },
  storyOneStrategy: {
    en: "strategy lists {count} strategies, but this function takes one. To mix them, join them with +.",
    zh: "strategy 列出了 {count} 种策略，但这个函数只接受一种。如需混合，请用 + 连接。",
  },
  storyJsonLacks: { en: "The story lacks {place}. Add it.", zh: "剧情缺少 {place}。请补上。" },
  storyJsonShape: {
    en: "{place} is {received}, where {expected} belongs.",
    zh: "{place} 是 {received}，但这里应当是 {expected}。",
  },
  storyBadCount: {
    en: '{subject} is "{text}". Counts are numbers of 0 or more; leave headers out of the range.',
    zh: "{subject} 是“{text}”。计数必须是不小于 0 的数字；区域中请不要包含表头。",
  },

  storyBoth: { en: "{one} {other}", zh: "{one}{other}" },
  storyNoGoal: {
    en: "No goal is set, so greedy players go for the sum of all variables.",
    zh: "没有设置 goal，贪心策略以所有变量之和为目标。",
  },
  storyLowCoverage: { en: "Coverage is {value}%, under {target}%.", zh: "覆盖率 {value}%，低于目标 {target}%。" },
  storyLowEntropy: { en: "Entropy is {value} bits, under {target}.", zh: "结局熵 {value} 比特，低于阈值 {target}。" },
  storyUnsampled: { en: "No path reached: {endings}.", zh: "未采样到的结局：{endings}。" },
  storyDeadEnds: { en: "{count} path(s) met a dead end at: {nodes}.", zh: "{count} 条路径走进死路：{nodes}。" },
  storyTooLong: {
    en: "{count} path(s) hit the limit of {limit} steps.",
    zh: "{count} 条路径达到了 {limit} 步的上限。",
  },
  storyWarning: { en: "{strategy}: {warning}", zh: "{strategy}：{warning}" },
  storyTooManyStates: {
    en: "The search stopped at {states} states, so what it could not prove is unknown. Raise max_states to search further.",
    zh: "搜索在 {states} 个状态处停止，未能证明的部分记为未知。调高 max_states 可以继续搜索。",
  },
  storyNegativeWeight: {
    en: "{subject} comes to {value}. A choice cannot weigh less than 0.",
    zh: "{subject} 的值是 {value}。选项的权重不能小于 0。",
  },
  storyZeroOrBlank: {
    en: '{subject} is blank or 0, and Excel does not say which. Enter a number, or "never" for 0.',
    zh: "{subject} 为空或为 0，而 Excel 无法区分两者。请填入数字，或用 never 表示 0。",
  },
  storyBlankChance: {
    en: "{subject} is blank, and the node's other chances are not plain shares of 100%, so what they leave is not known. Fill it in.",
    zh: "{subject} 为空，而该节点的其他概率不是合计不超过 100% 的数值，无法得知剩余多少。请填上它。",
  },
  storyWeightAndChance: {
    en: "{subject} is a weight, but the choices of its node have chances too. Give them one or the other.",
    zh: "{subject} 填了权重，但该节点的选项还填了概率。请只用其中一种。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(STORY_PROBLEMS);
