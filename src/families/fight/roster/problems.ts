import { messagesOf } from "../../../core/messages/problem";
import { FIGHT_TABLE_PROBLEMS } from "../problems";

export const ROSTER_PROBLEMS = {
  ...FIGHT_TABLE_PROBLEMS,
  contestantTwice: { en: 'The contestant "{name}" is listed twice.', zh: "参赛方“{name}”出现了两次。" },
  noOpponent: {
    en: '"{name}" has no one else to meet. Add another contestant. In "teams", put vs between them, as in "a vs b vs c".',
    zh: '“{name}”没有对手。请再加一个参赛方。在 "teams" 中，参赛方之间用 vs 分隔，例如 "a vs b vs c"。',
  },
  rosterTooMuchWork: {
    en: 'Playing {matches} matches {runs} times each would take too long. Set "runs" to {limit} or fewer, shorten "fight_length", or pick fewer contestants with "teams".',
    zh: '{matches} 组对局各打 {runs} 场耗时过长。请把 "runs" 设为 {limit} 以内、缩短 "fight_length"，或用 "teams" 少选一些参赛方。',
  },
  notARosterStat: {
    en: '{subject} names "{text}", which is no stat and no column of the table. Did you mean {nearest}?',
    zh: "{subject} 中的“{text}”既不是属性，也不是表中的列。是不是想写 {nearest}？",
  },
  evenButNeverPicked: {
    en: "{name} scores {score}, yet a player who wants to win would never pick it.",
    zh: "{name} 的得分率是 {score}，但想赢的玩家永远不会选它。",
  },

  notAGoal: {
    en: '{subject} is "{text}". A goal is a share between 0 and 100%, such as 50%, or the header of a column of them.',
    zh: "{subject} 是“{text}”。目标应是 0 到 100% 之间的比例（例如 50%），或存放目标的列名。",
  },
  goalsMiscounted: {
    en: "{subject} has {count} goals, but there are {wanted} contestants.",
    zh: "{subject} 有 {count} 个目标，但参赛方有 {wanted} 个。",
  },
  goalsDoNotAddUp: {
    en: 'The goals average {mean}, but the scores of all who meet each other average 50%. Change the goals, "lock" some units, or name opponents with "versus".',
    zh: '各目标的平均值是 {mean}，但互相对战时得分率的平均值必为 50%。请修改目标、用 "lock" 锁定一些单位，或用 "versus" 指定对手。',
  },
  goalsTooHigh: {
    en: "The {count} highest goals average {mean}, but those contestants also meet each other, and can average {most} at most.",
    zh: "最高的 {count} 个目标平均为 {mean}，但这些参赛方也要互相对战，平均最多只能达到 {most}。",
  },
  notAContestant: {
    en: '{subject} names "{text}", which is no contestant. Did you mean {nearest}?',
    zh: "{subject} 中的“{text}”不是参赛方。是不是想写 {nearest}？",
  },
  notATick: {
    en: '{subject} is "{text}", in the column of locks. Write TRUE to lock the unit, or leave the cell blank.',
    zh: "锁定列中的 {subject} 是“{text}”。要锁定请填“是”，否则留空。",
  },
  allLocked: {
    en: "Every contestant is locked or is an opponent, so nothing can be changed.",
    zh: "所有参赛方都被锁定或被指定为对手，没有可调整的单位。",
  },
  notAmongFields: {
    en: "{subject} names {name}, which is not among the fields being scaled: {fields}.",
    zh: "{subject} 中的 {name} 不在要调整的字段之列：{fields}。",
  },
  notAFactor: {
    en: '{subject} is "{text}". "low" and "high" bound the factor on either side of 1, as 80% and 125% do. To bound a value, name its field, as in "atk:50".',
    zh: '{subject} 是“{text}”。"low" 和 "high" 是系数的界限，应在 1 的两侧，例如 80% 和 125%。要限制数值，请写上字段，例如 "atk:50"。',
  },
  unitInTwoTeams: {
    en: 'The unit "{id}" is in two teams, so it cannot be changed for one of them alone.',
    zh: "单位“{id}”同时在两支队伍中，无法只为其中一支调整。",
  },
  nothingToScale: {
    en: 'No unit that may be changed has any {name} to scale. Name other "fields".',
    zh: '可调整的单位都没有可缩放的 {name}。请用 "fields" 指定其他字段。',
  },
  noOwnSkills: {
    en: "No unit has a skill of its own with a value for {name}. A skill that two units share is left alone.",
    zh: "没有任何单位的专属技能填有 {name}。多个单位共用的技能不会被调整。",
  },
  stepPastValues: {
    en: 'The step of {step} is larger than any {name}. Write it with its unit, such as 1%, or give each field its own, as in "atk:5, hp:50".',
    zh: '步长 {step} 比所有 {name} 都大。请带上单位（例如 1%），或为每个字段分别指定，例如 "atk:5, hp:50"。',
  },
  missesGoal: {
    en: "{name} ends at {score}, not {goal}. {reason}",
    zh: "{name} 的结果是 {score}，未达到 {goal}。{reason}",
  },
  missIsLocked: { en: "It is locked.", zh: "它已被锁定。" },
  missHasNoValue: { en: "It has no {fields} of its own to scale.", zh: "它没有可缩放的 {fields}。" },
  missIsHopeless: {
    en: "Even a {limit}-fold change of {fields} does not get it there, so it is left as it was. Scale other fields, or leave it out.",
    zh: "{fields} 即使改变 {limit} 倍也达不到目标，因此保持原样。请调整其他字段，或不让它参赛。",
  },
  missAtBound: {
    en: "It is at its bound. Widen that, or scale more fields.",
    zh: "它已到达界限。请放宽界限，或同时调整更多字段。",
  },
  missJumps: {
    en: "Its fights have no luck, so its score moves in jumps.",
    zh: "它的战斗没有随机因素，得分率只能跳跃式变化。",
  },
  missIsShared: {
    en: "Another contestant cannot reach its goal, so the rest share the difference.",
    zh: "其他单位无法达标，差额由它分担。",
  },
  missBySteps: {
    en: "The step is too coarse to get closer. Take a finer one, or scale more fields.",
    zh: "步长太大，无法更接近。请减小步长，或同时调整更多字段。",
  },
  missUnsettled: {
    en: "Its score jumps past the goal, as happens where one hit more or less decides a fight. Scale more fields, or give the damage a spread.",
    zh: "它的得分率会跳过目标值，胜负取决于多打或少打一下时常会如此。请同时调整更多字段，或给伤害加上浮动。",
  },
  evenByDraws: {
    en: "With the new values {share} of the fights are draws, which count as half a win.",
    zh: "采用新数值后，{share} 的战斗是平局（平局按半场胜利计）。",
  },

  oneUnitNeeded: {
    en: 'Pick the one unit whose choice it is. In a formula, add "only", "{example}".',
    zh: '请选择一个单位。在公式中请加上 "only", "{example}"。',
  },
  noOrderToFind: {
    en: '"{id}" has fewer than two skills, so there is no order to find.',
    zh: "“{id}”的技能少于两个，没有顺序可排。",
  },
  itemsNeeded: {
    en: 'A search for gear needs the table of items: give its range as "items", choose it under Tables, or pass --items.',
    zh: '搜索配装需要装备表：请用设置 "items" 给出区域、在“数据表”中选择，或使用 --items。',
  },
  itemsNeedSlots: {
    en: "The Items table has no column slot. Add one, or say which it is with map.items.slot.",
    zh: "装备表没有“部位”（slot）列。请添加，或用 map.items.slot 指定。",
  },
  itemsNeedCosts: {
    en: "There is a budget, but the Items table has no column cost. Add one, or say which it is with map.items.cost.",
    zh: "设置了预算，但装备表没有“价格”（cost）列。请添加，或用 map.items.cost 指定。",
  },
  itemsAddNothing: {
    en: "No column of the Items table is a stat, such as atk, or a column that Units has too.",
    zh: "装备表中没有任何一列是属性（例如攻击），或单位表也有的列。",
  },
  itemTwice: { en: 'Two items have the id "{id}".', zh: "有两件装备的编号都是“{id}”。" },
  costBelowZero: { en: 'The item "{id}" costs less than 0.', zh: "装备“{id}”的价格小于 0。" },
  notABonus: {
    en: '{subject} is "{text}", which is no number that an item can add.',
    zh: "{subject} 是“{text}”，不是装备可以增加的数值。",
  },
  itemGivesShare: {
    en: '{subject} is "{text}", but an item adds a number to {stat}, and no share of it. Give it a passive that modifies {stat} with the mode add.',
    zh: "{subject} 是“{text}”，但装备只能给 {stat} 加上固定数值，不能按比例增加。请给它一个以“加算”方式修改 {stat} 的被动。",
  },
  itemBonusUnread: {
    en: "Column {column} is not read, but it seems to raise {stat}. An item's column adds a number. For a share, give the item a passive.",
    zh: "{column} 列没有被读取，但它似乎会提高{stat}。装备表的列只能加固定数值；如果是比例，请给装备加上被动。",
  },
  unitsNeedCosts: {
    en: "There is a budget, but Units has no column headed cost or price. Add one, or take the budget away.",
    zh: "设置了预算，但单位表没有“价格”（cost）列。请添加，或去掉预算。",
  },
  notACost: {
    en: '{subject} is "{text}", where a cost of 0 or more belongs.',
    zh: "{subject} 是“{text}”，但这里应当是不小于 0 的价格。",
  },
  noTeamInBudget: {
    en: "The cheapest team of {size} costs {cost}, which is past the budget of {budget}.",
    zh: "最便宜的 {size} 人队伍也要 {cost}，超过了预算 {budget}。",
  },
  searchUnclear: {
    en: '"items" is for a search for gear, and "size" for a team. Say which with "search".',
    zh: '"items" 用于搜索配装，"size" 用于搜索阵容。请用 "search" 指明要搜索哪一种。',
  },
  notAnItem: {
    en: '{subject} names "{text}", which is no item. Did you mean {nearest}?',
    zh: "{subject} 中的“{text}”不是装备。是不是想写 {nearest}？",
  },
  ownIsNoOrder: {
    en: '{subject} must list each skill of "{id}" once.',
    zh: "{subject} 应把“{id}”的每个技能各列出一次。",
  },
  ownSharesSlot: { en: "Two items of your own choice need the same slot.", zh: "现有方案中有两件装备占用同一部位。" },
  teamSearchNeeds: {
    en: 'A search for a team needs its "size" and the enemy, as in "size", 3, "versus", "boss".',
    zh: '搜索阵容需要人数和对手，例如 "size", 3, "versus", "boss"。',
  },
  sizePastRoster: {
    en: "There is no team of {size} to choose from a roster of {count}.",
    zh: "可选单位共 {count} 个，无法从中挑选 {size} 人的队伍。",
  },
  ownIsNoTeam: { en: "{subject} must list {size} units of the roster.", zh: "{subject} 应列出 {size} 个可选单位。" },
  searchTooLarge: {
    en: 'One choice has {count} others next to it, more than the {tries} that would be tried. Take fewer skills, items or units, or raise "tries".',
    zh: '一个方案就有 {count} 个相邻方案，超过了将要尝试的 {tries} 个。请减少技能、装备或单位，或调高 "tries"。',
  },
  searchTooMuchWork: {
    en: 'Trying {matches} choices would take too long. Lower "tries", or shorten "fight_length".',
    zh: '尝试 {matches} 个方案耗时过长。请调低 "tries"，或缩短 "fight_length"。',
  },
  bestIsProved: {
    en: "The first is proved best: all {count} choices were tried, and nothing was left to chance.",
    zh: "第一名已证明最优：全部 {count} 个方案都已尝试，且没有随机因素。",
  },
  bestIsClear: {
    en: "All {count} choices were tried, and the first is ahead by more than the error.",
    zh: "全部 {count} 个方案都已尝试，第一名的领先幅度超过误差。",
  },
  bestIsClose: {
    en: "All {count} choices were tried, but the first is not proved best: others are within the error of it.",
    zh: "全部 {count} 个方案都已尝试，但第一名未被证明最优：有其他方案与它的差距在误差之内。",
  },
  bestIsFound: {
    en: "The first is not proved best: there are too many choices to try, and it is the best of the {count} that a search led to.",
    zh: "第一名未被证明最优：方案太多，无法穷举，它是搜索过的 {count} 个方案中最好的。",
  },
  ownIsBest: { en: "Your own choice is as good as any.", zh: "你的现有方案不比任何方案差。" },
  ownIsClose: {
    en: "Your own choice is within the error of the best: {stat} differs by {gap}.",
    zh: "你的现有方案与最优方案的差距在误差之内：{stat} 相差 {gap}。",
  },
  ownFallsShort: {
    en: "Your own choice falls short by {gap} in {stat}, which is {share} of the best.",
    zh: "你的现有方案的 {stat} 落后 {gap}，相当于最优值的 {share}。",
  },
  seldomWins: {
    en: "It wins under half its fights, so it has no time to compare.",
    zh: "它的胜率不到一半，没有可比较的时长。",
  },
  ownHasNoFigure: { en: "Your own choice has no {stat} to compare.", zh: "你的现有方案没有可比较的 {stat}。" },
  ownIsPastBudget: { en: "Your own choice is past the budget.", zh: "你的现有方案超出了预算。" },
  twoSentences: { en: "{first} {second}", zh: "{first}{second}" },

  tooManyTerms: {
    en: "There are {count} fields, past the limit of {limit}.",
    zh: "共有 {count} 个字段，超过了上限 {limit}。",
  },
  termTellsNothing: {
    en: 'Among these {count} contestants {name} does not vary apart from the fields before it, so its weight cannot be found. Take it out of "fields", or add units that differ in it.',
    zh: '在这 {count} 个参赛方中，{name} 没有独立于前面字段的变化，无法求出权重。请把它从 "fields" 中去掉，或加入该属性不同的单位。',
  },
  noStatVaries: {
    en: 'The contestants differ in none of the usual stats. Name your own with "fields".',
    zh: '各参赛方的常用属性都相同。请用 "fields" 指定自己的列。',
  },
  powerNeeded: { en: '"{id}" has no {name} above 0.', zh: "“{id}”的 {name} 不是大于 0 的数。" },
  powerNotJudged: {
    en: 'The column {name} is not judged, since "{id}" has no number above 0 there.',
    zh: "没有评估 {name} 列，因为“{id}”在该列中不是大于 0 的数。",
  },
  termLacking: {
    en: '"{id}" has no number for {name}, so it has no power. Give it one, or leave it out with "teams".',
    zh: '“{id}”的 {name} 没有数值，无法计算战力。请填写，或用 "teams" 把它排除。',
  },
  formulaIsNoise: {
    en: 'No formula is given, since its weights are mostly noise: that of {field} is {weight}. Add contestants that differ in these stats, name fewer or other "fields", or raise "runs".',
    zh: '权重大多是噪声（{field} 的权重为 {weight}），因此不给出公式。请加入这些属性不同的参赛方、减少或更换 "fields"，或调高 "runs"。',
  },
  termsLeftOut: {
    en: 'The formula leaves out {fields}, with which its weights were mostly noise. To keep a stat, name it in "fields".',
    zh: '加入 {fields} 后权重大多是噪声，因此公式没有包含它。如需保留，请在 "fields" 中写明。',
  },
  formulaUntested: {
    en: 'No formula is given, since {count} weights need {needed} contestants before they can be tested. Add some, or name fewer "fields".',
    zh: '{count} 个权重至少需要 {needed} 个参赛方才能检验，因此不给出公式。请增加参赛方，或减少 "fields"。',
  },
  formulaTellsNothing: {
    en: 'No formula is given, since it names the winner no better than a coin. Name other "fields", or add contestants of unlike strength.',
    zh: '公式判断胜负并不比抛硬币准，因此不给出。请用 "fields" 指定其他字段，或加入强弱不同的参赛方。',
  },
  noPowerFormula: {
    en: 'More of {fields} together does not win more here, so no weights that sum to 1 predict who wins. Name other "fields".',
    zh: '在这里 {fields} 同时增加并不会提高胜率，因此不存在总和为 1 的权重。请用 "fields" 指定其他字段。',
  },
  noClearWinner: { en: "No pair has a clear winner.", zh: "没有任何一对能明确分出胜负。" },
  tooFewForError: {
    en: "An error needs two more contestants than there are fields.",
    zh: "参赛方至少要比字段多两个，才能估计误差。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure } = messagesOf(ROSTER_PROBLEMS);
