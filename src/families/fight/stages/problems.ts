import { FIELD_PROBLEMS } from "../../../core/fields/problems";
import { messagesOf } from "../../../core/messages/problem";

export const STAGE_PROBLEMS = {
  stagesTable: { en: "Stages", zh: "关卡表" },
  cellOfStages: { en: "{cell} of Stages", zh: "关卡表的 {cell}" },
  stagesLackColumn: {
    en: 'Stages has no column "{column}". Name yours with the setting map.{column}. A # stands for a number, as in [monster#_id].',
    zh: "关卡表没有“{column}”列。请用设置 map.{column} 指明。# 代表编号，例如 [monster#_id]。",
  },
  stagesNeedUnits: {
    en: "No Units table is chosen for these stages. Choose it under Tables, or pass --units.",
    zh: "还没有为这些关卡选择单位表。请在“数据表”中选择，或使用 --units。",
  },
  noStages: { en: "Stages has no rows.", zh: "关卡表没有任何行。" },
  tooManyStageRows: {
    en: "Stages has {count} rows, past the limit of {limit}. Pick some with the setting where.stages.",
    zh: "关卡表有 {count} 行，超过了上限 {limit}。请用设置 where.stages 选出一部分。",
  },
  stageIsBlank: {
    en: "{subject} is blank. Say which stage the row is of.",
    zh: "{subject} 为空。请填上这一行所属的关卡。",
  },
  enemyIsBlank: { en: "{subject} is blank. Name a row of Units.", zh: "{subject} 为空。请填上单位表中的一个单位。" },
  stageNeedsNumber: {
    en: '{subject} is "{text}", where a number belongs.',
    zh: "{subject} 是“{text}”，但这里应当是数字。",
  },
  stageIsEmpty: { en: "Stage {stage} has no enemy: every count is 0.", zh: "关卡 {stage} 没有敌人：数量全是 0。" },
  stagesMerged: {
    en: 'Rows of stage {stage} differ in the column {column}, so they may be of several stages. Tell them apart with a setting such as map.stage={name}&"-"&[stage], or add ignore.stages={column} if they are one.',
    zh: '关卡 {stage} 的各行在 {column} 列的值不同，可能属于不同的关卡。请用 map.stage={name}&"-"&[关卡] 这样的设置区分；如果确实是同一关，请添加 ignore.stages={column}。',
  },
  stageFactorUnread: {
    en: 'The column {column} of Stages is not read, but it seems to scale the enemies. Use it with settings such as "map.units.{stat}={stat}*{name}; {column}=1", where the 1 is the party\'s, or add ignore.stages={column}.',
    zh: '关卡表的 {column} 列没有被读取，但它似乎用来缩放敌人的属性。请用 "map.units.{stat}={stat}*{name}; {column}=1" 这样的设置使用它（1 是我方队伍的值），或添加 ignore.stages={column}。',
  },
  stageGivesShare: {
    en: '{subject} is "{text}", but it takes the place of the unit\'s {stat}, and is no share of it. Write the number itself, or head the column {stat}_mult and add "map.units.{stat}={stat}*{stat}_mult; {stat}_mult=1".',
    zh: '{subject} 是“{text}”，但它会替换单位的 {stat}，而不是按比例缩放。请直接填写数值，或把这一列的表头改为 {stat}_mult，并添加 "map.units.{stat}={stat}*{stat}_mult; {stat}_mult=1"。',
  },
  twoTimeLimits: {
    en: "{subject} is {value}, but another row of stage {stage} says {other}. A stage has one time limit.",
    zh: "{subject} 是 {value}，但关卡 {stage} 的另一行是 {other}。一个关卡只能有一个时限。",
  },
  stageZeroOrBlank: {
    en: '{subject} is blank or 0, and Excel does not say which. Pass the table as IF(range="","",range), and write a true 0 as the text "0".',
    zh: '{subject} 为空或为 0，而 Excel 无法区分两者。请把表格写成 IF(区域="","",区域) 传入，真正的 0 请写成文本 "0"。',
  },
  noParty: {
    en: 'Say who goes in with the setting party, as in "party=knight, priest".',
    zh: '请用设置 party 指明出战的单位，例如 "party=骑士, 牧师"。',
  },
  tooManyParties: {
    en: "There are {count} parties, past the limit of {limit}.",
    zh: "有 {count} 支队伍，超过了上限 {limit}。",
  },
  oneParty: {
    en: "party lists {count} parties, but only one can be tuned.",
    zh: "party 列出了 {count} 支队伍，但一次只能调整一支。",
  },
  inStage: { en: "Stage {stage}: {what}", zh: "关卡 {stage}：{what}" },
  stagesRanOut: {
    en: "Fights end in a draw in {count} of the stages, first in {stage}, and a draw is no win. If time runs out, set fight_length or a time_limit column.",
    zh: "有 {count} 个关卡出现平局（首先是 {stage}），平局不算获胜。如果是时间耗尽，请设置 fight_length 或添加时限列。",
  },
} as const;

export const { phrase, badInput } = messagesOf({ ...FIELD_PROBLEMS, ...STAGE_PROBLEMS });
