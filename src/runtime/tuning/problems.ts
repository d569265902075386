import { messagesOf } from "../../core/messages/problem";
import { SAMPLING_PROBLEMS } from "../../core/stats/problems";
import { WORKBOOK_PROBLEMS } from "../../workbook/problems";
import { FAMILY_PROBLEMS } from "../family/problems";
import { WORKER_PROBLEMS } from "../workers/problems";

export const TUNING_PROBLEMS = {
  ...WORKBOOK_PROBLEMS,
  ...SAMPLING_PROBLEMS,
  ...WORKER_PROBLEMS,
  ...FAMILY_PROBLEMS,
  tooManyValuesAcross: {
    en: "There are {count} values to run at, past the limit of {limit}. Take fewer, as in level=1..600 by 10.",
    zh: "共有 {count} 个取值，超过了上限 {limit}。请减少取值，例如 level=1..600 by 10。",
  },
  atValue: { en: "At {name}={value}: {what}", zh: "{name}={value} 时：{what}" },
  notTunable: {
    en: '"{name}" is not a numeric field that can be changed here. Did you mean {nearest}?',
    zh: "“{name}”不是可以调整的数值字段。是不是想写 {nearest}？",
  },
  blankNotTuned: {
    en: '"{name}" is a blank cell, which cannot be changed here. Type its present value into it first.',
    zh: "“{name}”是空白单元格，无法在这里调整。请先填上它现在的值。",
  },
  fieldReplaced: {
    en: '"{name}" would change nothing, since the rows of another table give their own. Name one of those, as in {example}.',
    zh: "调整“{name}”不会有任何效果，因为另一张表的各行自己给出了这个字段。请指明其中一行，例如 {example}。",
  },
  rowDropsOut: {
    en: 'With this value the row at {place} no longer meets "{condition}", and so has no figure. Change where, or pick the row by a setting of your own and change that.',
    zh: "取这个值时，{place} 所在的行不再满足“{condition}”，因此没有结果。请修改 where，或改用自定义设置项来选行，再调整该设置项。",
  },
  picksOtherRows: {
    en: 'With this value of {name}, "{condition}" picks other rows, which cannot stand for the present ones. Run each value by itself.',
    zh: "{name} 取这个值时，“{condition}”选中的是另一些行，无法与现在的行一一对应。请对每个取值分别运行。",
  },
  namesOtherSide: {
    en: 'Column "{column}" names each row\'s attacker or target, so it cannot be changed here. Pick several attackers or targets instead.',
    zh: "“{column}”列指定了每行的攻击方或目标，无法在这里调整。请改为选择多个攻击方或目标。",
  },
  slotNotRead: {
    en: "{place} belongs to a numbered entry that is not read, so it cannot be changed here. Fill the entry in first, or name a field with its id, as in sword.weight.",
    zh: "{place} 所属的编号项未被读取，无法在这里调整。请先填写该项，或按 sword.weight 的形式用编号指定字段。",
  },
  noRowToTune: {
    en: 'No row of any table has the id "{id}". Name a field as in slash.cooldown, or without an id.',
    zh: "各表中都没有编号为“{id}”的行。请按 slash.cooldown 的形式指定字段，或不写编号。",
  },
  notOfARow: {
    en: "{field} belongs to a row, and this figure has no one row. Put the row's id before it, with a dot.",
    zh: "{field} 属于某一行，而这个统计量没有唯一对应的行。请在它前面加上行的编号和一个点。",
  },
  noSuchFamily: {
    en: 'The setting family is "{text}". Use one of: {choices}.',
    zh: "设置项 family 是“{text}”。可选：{choices}。",
  },
  noSuchFigure: { en: "No run gave {stat} a value. Raise runs.", zh: "没有哪一次模拟得出了 {stat}。请增大 runs。" },
  noValueToWeigh: {
    en: "{field} has no value to add to. Give it one in its table, or as a setting.",
    zh: "{field} 目前没有取值，无法在此基础上增加。请先在表中或设置中填写。",
  },
  noSuchId: {
    en: 'The setting "only" names "{id}", but the table has no such id.',
    zh: "设置项 only 中的“{id}”不是表格中的编号。",
  },
  idRepeats: {
    en: 'The id "{id}" stands in rows {rows}, so the versions cannot be matched. Make it unique, or name another column with map.id.',
    zh: "编号“{id}”同时出现在第 {rows} 行，无法对应两个版本。请让编号唯一，或用 map.id 指定其他列。",
  },
  tooManyCases: {
    en: "That is {count} simulations, past the limit of {limit}. Use fewer rows or values.",
    zh: "共需 {count} 次模拟，超过了上限 {limit}。请减少行数或取值。",
  },
  emptyRange: {
    en: "{field} can take no value from {low} to {high}. Change low or high.",
    zh: "{field} 在 {low} 到 {high} 之间没有可取的值。请修改 low 或 high。",
  },
  goalBetween: {
    en: "No value that can be used gives {goal}, and this is the nearer side. On the other, {value} gives {achieved}.",
    zh: "没有可用的取值恰好得到 {goal}，这里给出较接近的一侧。另一侧取 {value} 时为 {achieved}。",
  },
  goalMissed: {
    en: "No value that can be used gives {goal}. This is the nearest.",
    zh: "没有可用的取值恰好得到 {goal}，这是最接近的一个。",
  },
  attackMissing: {
    en: "Attack is missing, so {field} changes nothing. Give {attack} in a column, as a setting or from an attacker.",
    zh: "缺少攻击力，所以调整 {field} 不起作用。请通过列、设置项或攻击方给出 {attack}。",
  },
  amountOfRate: {
    en: 'Column "{column}" is a rate, so one amount of it moves {field} differently in each row. Type a time, such as 0.1s.',
    zh: "“{column}”列是频率，同样的增量对各行 {field} 的影响不同。请填写时间，例如 0.1s。",
  },
  goalOutOfReach: {
    en: "No value of {field} gives {goal}. The nearest is {achieved}, at {value}.",
    zh: "{field} 取任何值都达不到 {goal}。最接近的是取 {value} 时的 {achieved}。",
  },
  goalPastLimit: {
    en: "{field} gets no nearer to {goal} than {achieved}, at {value}. Beyond that: {reason}",
    zh: "{field} 取 {value} 时为 {achieved}，仍达不到 {goal}。再继续调整则：{reason}",
  },
  goalNotAShare: {
    en: "{stat} runs from 0 to 1, so it never reaches {goal}. Write a percentage with its sign, as in 50%.",
    zh: "{stat} 的范围是 0 到 1，不可能达到 {goal}。如果是百分数，请带上百分号，例如 50%。",
  },
  goalEndless: {
    en: "No value of {field} gives this figure. {reason}",
    zh: "{field} 取任何值都得不到这个结果。{reason}",
  },
  noValuesToSweep: { en: "No values are given for {field}.", zh: "没有给出 {field} 的取值。" },
  sweptTwice: {
    en: "Both fields are {field}. Choose another as field2.",
    zh: "两个字段都是 {field}。请为 field2 另选一个。",
  },
  pointIsZero: {
    en: "The amount of {field} to weigh is 0. Give another, as in {field}:10.",
    zh: "{field} 的增量是 0。请改用其他数量，例如 {field}:10。",
  },
  badLimit: {
    en: '--fail-above is "{text}". Give a share with its sign, such as 5%.',
    zh: "--fail-above 是“{text}”。请给出带百分号的比例，例如 5%。",
  },
  diffOfOneCase: {
    en: "diff compares against one attacker and one target. Name a single row of each.",
    zh: "diff 只能针对一个攻击方和一个目标进行对比。请各指定一行。",
  },
  notForThisDiff: {
    en: "{option} does not go with {kind}. Leave it out, or say with a flag such as --fight what the files hold.",
    zh: "{option} 不适用于 {kind}。请去掉它，或用 --fight 这样的选项说明文件的内容。",
  },
  skillRows: { en: "skill rows", zh: "技能行" },
  inVersion: { en: "{file}: {reason}", zh: "{file}：{reason}" },
  reportIsInput: {
    en: "--report names {file}, which is being compared. Choose another name.",
    zh: "--report 指向了正在对比的 {file}。请换一个文件名。",
  },
  errorUnknown: {
    en: "Too few runs have this figure for its error to be known. Raise runs.",
    zh: "有这个统计量的模拟次数太少，无法估计误差。请增大 runs。",
  },
  attackPricesNothing: {
    en: "Attack has no clear effect on this stat, so nothing can be priced in it. Read the gain instead, or raise runs.",
    zh: "攻击力对这个统计量没有明确影响，无法折算。请直接看收益，或增大 runs。",
  },
  nothingToTune: { en: "Select some rows of a skill table first.", zh: "请先选中技能表中的数据行。" },
  mendInSimulate: { en: "{reason} Settle this in the Simulate tab.", zh: "{reason}请在“模拟”页中处理。" },
  noTableToTune: {
    en: "No table was found. Set one up in the {tab} tab.",
    zh: "没有找到配置表。请先在“{tab}”页中设置。",
  },
  theGoal: { en: "the goal", zh: "目标值" },
  typeANumber: {
    en: 'A number is needed for {subject}, which is "{text}".',
    zh: "{subject} 需要填写数字，现在是“{text}”。",
  },
  goalNeeded: { en: "Type a goal, or choose a column of goals.", zh: "请填写目标值，或选择目标值所在的列。" },
  goalOfNoRow: {
    en: "This figure belongs to no row, so no column holds its goal. Type one number.",
    zh: "这个统计量不属于任何一行，无法从列中读取目标值。请填写一个数值。",
  },
  goalColumnGone: {
    en: 'This table has no column "{column}". Choose the goal again.',
    zh: "这张表中没有“{column}”列。请重新选择目标值。",
  },
  badStep: {
    en: 'The step "{text}" is not a number above 0. Type one such as 5 or 0.01, or leave it empty.',
    zh: "步长“{text}”不是大于 0 的数字。请填写 5 或 0.01 这样的数，或者留空。",
  },
  stepTooCoarse: {
    en: "{field} can take no multiple of the step near the answer. Choose a smaller step.",
    zh: "在反推结果附近，{field} 无法取到步长的整数倍。请改用更小的步长。",
  },
  fieldNotInTable: {
    en: "No column of this table gives {field} its own value, so there is no cell to write. Type the value where {field} is set.",
    zh: "这张表中没有哪一列直接给出 {field}，因此没有可写入的单元格。请在设置 {field} 的地方手动填写。",
  },
  cannotInvert: {
    en: '{field} is read by the formula "{formula}", which cannot be turned back into one cell. The values shown are those of {field} itself.',
    zh: "{field} 由公式“{formula}”得出，无法换算回某个单元格。这里显示的是 {field} 本身的值。",
  },
  cellIsFormula: { en: "{cell} holds a formula, and is left as it is.", zh: "{cell} 中是公式，不会被改动。" },
  cellIsMerged: {
    en: "{cell} is merged with other cells, and is left as it is.",
    zh: "{cell} 是合并单元格，不会被改动。",
  },
  cellFeedsOther: {
    en: "{other} also reads {cell} and would change with it, so the cell is left as it is.",
    zh: "{other} 也读取 {cell}，改动会连带影响它，因此该单元格不会被改动。",
  },
  changedSinceSolve: {
    en: '{cell} of "{sheet}" has changed from "{before}" to "{after}" since these values were found. Nothing was written. Solve again.',
    zh: "反推之后，“{sheet}”的 {cell} 由“{before}”变为“{after}”，未写入任何内容。请重新反推。",
  },
  obstacleSinceSolve: { en: "{reason} Nothing was written. Solve again.", zh: "{reason}未写入任何内容，请重新反推。" },
  rangeNeeded: {
    en: "The rows have no value of {field} to take a range from. Type both ends.",
    zh: "这些行没有 {field} 的现值，无法推算范围。请填写起点和终点。",
  },
  rangeRunsBack: {
    en: "{field} would run from {from} to {to}. Put the end above the start.",
    zh: "{field} 的范围是 {from} 到 {to}。终点必须大于起点。",
  },
  badPoints: {
    en: '"{text}" is not a number of points. Type a whole number from 2 to {limit}.',
    zh: "点数“{text}”无效。请填写 2 到 {limit} 之间的整数。",
  },
  nothingToWeigh: { en: "Add at least one field to weigh.", zh: "请至少添加一个要计算权重的字段。" },
  amountIsZero: { en: "The amount of {field} is 0. Type another.", zh: "{field} 的增量是 0。请改用其他数量。" },
  noBaseline: { en: '"{sheet}" has no baseline yet. Keep one first.', zh: "“{sheet}”还没有基准。请先保存基准。" },
  baselineIsAnother: {
    en: 'Another baseline of "{sheet}" was kept meanwhile. Nothing was changed.',
    zh: "其间已为“{sheet}”保存了另一个基准，未做任何更改。",
  },
  inBaseline: { en: "In the baseline: {reason}", zh: "基准中：{reason}" },
  noSuchCase: {
    en: 'There is no case "{name}". Choose another, or replace the baseline.',
    zh: "没有“{name}”这种组合。请另选一种，或替换基准。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(TUNING_PROBLEMS);
