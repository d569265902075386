import { messagesOf } from "../../../core/messages/problem";
import { SKILL_PROBLEMS } from "../../skill/engine/problems";

export const FIGHT_PROBLEMS = {
  ...SKILL_PROBLEMS,
  unitsTable: { en: "Units", zh: "单位表" },
  skillsTable: { en: "Skills", zh: "技能表" },
  effectsTable: { en: "Effects", zh: "效果表" },
  statusesTable: { en: "Statuses", zh: "状态表" },
  rowOfTable: { en: '{table} "{id}"', zh: "{table}“{id}”" },
  itemPlace: { en: "item {number}", zh: "第 {number} 项" },
  mappingWithoutSheet: {
    en: "The setting {name} maps a column, which only a sheet has. Put the formula in the row itself.",
    zh: "设置 {name} 用于映射表格的列，只适用于工作表。请把公式直接写在对应的行里。",
  },
  badFightJson: {
    en: "{file} holds no fight tables, entity or skill: at {path} it has {found}, where {expected} belongs.",
    zh: "{file} 不是战斗数据表、实体或技能：{path} 处是 {found}，应为 {expected}。",
  },
  penetrationInJson: {
    en: "{file}: armor_penetration is {value}, which may be flat or a share. Name it pen or pen_pct.",
    zh: "{file}：armor_penetration 是 {value}，既可能是固定值也可能是比例。请改名为 pen 或 pen_pct。",
  },
  noUnits: {
    en: "The {table} table has no rows. Give it a header, such as id, team, hp, atk and skills, and a row for each unit.",
    zh: "{table}没有数据。请写上表头（例如 编号、队伍、生命、攻击、技能），每个单位一行。",
  },
  noSkillsColumn: {
    en: "Units has no column headed skills or passives, so no one would act. Add one, or mend its header.",
    zh: "单位表没有表头为 skills（技能）或 passives（被动）的列，所有单位都不会行动。请添加一列，或修正表头。",
  },
  idNeeded: {
    en: "{table}: a row has no id ({place}). Give it one.",
    zh: "{table}：有一行没有编号（{place}）。请填写。",
  },
  idTwice: {
    en: "Two rows have the same id: {one} and {other}. Rename one.",
    zh: "有两行的编号相同：{one} 和 {other}。请修改其中一个。",
  },
  danglingId: {
    en: '{subject} names "{id}", which is no id in {table}. Did you mean "{nearest}"?',
    zh: "{subject} 引用了“{id}”，但{table}中没有这个编号。是不是想写“{nearest}”？",
  },
  idWithoutTable: {
    en: '{subject} names "{id}", but the {table} table is empty or was not given.',
    zh: "{subject} 引用了“{id}”，但{table}为空或没有给出。",
  },
  cellNeeded: {
    en: "{subject} is blank. Enter one, such as: {examples}.",
    zh: "{subject} 为空。请填写，例如：{examples}。",
  },
  statusNeeded: {
    en: "{subject} is blank. Enter the id of the status to apply.",
    zh: "{subject} 为空。请填写要施加的状态的编号。",
  },
  statusUnused: {
    en: '{subject} is "{text}", but a {kind} effect applies no status. Clear it, and add an effect whose kind is status.',
    zh: "{subject} 是“{text}”，但 {kind} 效果不会施加状态。请清空它，另加一个种类为 status 的效果。",
  },
  durationUnused: {
    en: "{subject} would not be used, since a {kind} effect has no duration of its own. Only a status has: give it there alone. To pass the column over, name its header in the setting ignore.effects.",
    zh: "{subject} 不会生效，因为 {kind} 效果没有自己的持续时间。持续时间只应填在状态上。如要忽略这一列，请把它的表头写进设置 ignore.effects。",
  },
  skillUnused: {
    en: '{subject} is "{text}", but every skill would set the effect off. To tie it to one, list it among the effects of that skill instead. Otherwise clear the cell.',
    zh: "{subject} 是“{text}”，但任何技能都会触发这个效果。如果只应由某个技能触发，请改为把它列入该技能的效果；否则请清空这个单元格。",
  },
  castsOnce: {
    en: "{subject} is {value}, but a cast effect casts once. Clear it, and list the skill as many times as it is cast.",
    zh: "{subject} 是 {value}，但施放效果只施放一次。请清空它，要施放几次就把技能列几次。",
  },
  percentOfNothing: {
    en: '{subject} is "{text}", but does not say of what. Write a formula such as {text}*{whole}.',
    zh: "{subject} 是“{text}”，但没有说明是什么的百分比。请写成公式，例如 {text}*{whole}。",
  },
  percentAddedFlat: {
    en: '{subject} is "{text}", which would be added to {stat} as a plain number. For a share of {stat}, set mode to add or more.',
    zh: "{subject} 是“{text}”，它会被当作普通数值加到 {stat} 上。如果是 {stat} 的百分比，请把方式（mode）设为 加算 或 乘算。",
  },
  kindNeeded: {
    en: "Effects has no column for the kind of {row}. Head one kind, or name yours with map.effects.kind. The kinds are: {kinds}.",
    zh: "效果表没有哪一列给出 {row} 的种类。请把某列的表头改为“种类”，或用 map.effects.kind 指明。可用的种类：{kinds}。",
  },
  teamDisagrees: {
    en: "{one} and {other} are in one team, but give different values for {name}: {values}. Make them the same, or leave one blank.",
    zh: "{one} 和 {other} 在同一个队伍，但给出的 {name} 不同：{values}。请改成相同的值，或把其中一个留空。",
  },
  amountNeeded: {
    en: "A {kind} effect needs an amount, but has no such column: {row}. Add a column headed amount.",
    zh: "{kind} 效果需要数值，但没有这一列：{row}。请添加表头为 amount（数值）的列。",
  },
  resourceModified: {
    en: '{subject} is "{text}", which is a resource, not a stat. Set kind to resource.',
    zh: "{subject} 是“{text}”，它是资源而不是属性。请把种类改为 resource。",
  },
  shareAgainstPercent: {
    en: "hp_pct runs from 0 to 1. Did you mean {value}%?",
    zh: "hp_pct 的范围是 0 到 1。是不是想写 {value}%？",
  },
  tooMuchAtOnce: {
    en: "More than {limit} hits and effects land in one instant, the last from {row}. Lower hits, targets or count.",
    zh: "同一时刻生效的命中和效果超过了 {limit} 个，最后一个来自 {row}。请减少 hits、targets 或 count。",
  },
  statTooLarge: {
    en: "{subject} has made its stat too large to be a number. Lower it, or put it in a status with a limit on its stacks.",
    zh: "{subject} 使属性增长到超出数值范围。请调低它，或把它放进有层数上限的状态里。",
  },
  tickNeeded: {
    en: "{subject} is blank, so the effect {effect} would never happen. Enter the time between ticks.",
    zh: "{subject} 为空，效果 {effect} 永远不会生效。请填写生效间隔。",
  },
  notAStat: {
    en: '{subject} is "{text}", which is neither a stat nor a column of Units. Did you mean "{nearest}"?',
    zh: "{subject} 是“{text}”，它既不是属性，也不是单位表中的列。是不是想写“{nearest}”？",
  },
  notAResource: {
    en: '{subject} is "{text}", which is a stat, not a resource. Use mana or a name of your own, such as rage.',
    zh: "{subject} 是“{text}”，它是属性而不是资源。请使用 mana 或自定义的名字，例如 怒气。",
  },
  resourceNameTaken: {
    en: '{subject} is "{text}", which formulas already use for something else. Give the resource another name, such as rage.',
    zh: "{subject} 是“{text}”，这个名字在公式中已有别的含义。请给资源换一个名字，例如 怒气。",
  },
  triggerDoesNotSuit: {
    en: "{subject} is {trigger}, which never happens to {user}. Leave it blank, or use one of: {allowed}.",
    zh: "{subject} 是 {trigger}，但 {user} 不会遇到这个时机。请留空，或改用以下之一：{allowed}。",
  },
  endlessChain: {
    en: "Triggers set each other off without end, through {chain}. Give one an icd or a chance, or turn off its procs.",
    zh: "触发效果无限连锁，涉及 {chain}。请给其中一个加上内置冷却（icd）或几率，或关闭它的 procs。",
  },
  endlessActions: {
    en: "Casts or actions follow each other without end, and no time passes: {chain}. Give one a cooldown, a cost, an icd or a number of uses.",
    zh: "施放或行动无限循环，时间却没有前进：{chain}。请给其中一个加上冷却、消耗、内置冷却（icd）或次数上限（uses）。",
  },
  summoningLoop: {
    en: "Summons summon each other until the fight has more than {limit} units: {chain}. Give the effect a condition such as allies<5, or have it summon a unit that summons no more.",
    zh: "召唤物不断召唤，战斗中的单位超过了 {limit} 个：{chain}。请给效果加上条件（例如 allies<5），或改为召唤不会再召唤的单位。",
  },
  tooManySummons: {
    en: "{effect} brings the fight past the limit of {limit} units. Give it a duration, a number of uses or a lower amount.",
    zh: "{effect} 使战斗中的单位超过了上限 {limit}。请给它加上持续时间或次数上限，或减少数量。",
  },
  andAlso: { en: "{one} {next}", zh: "{one}{next}" },
  leadsTo: { en: "{one} → {next}", zh: "{one} → {next}" },
  skillNeeded: {
    en: "{subject} is blank. Enter the id of the skill to cast.",
    zh: "{subject} 为空。请填写要施放的技能的编号。",
  },
  unitNeeded: {
    en: "{subject} is blank. Enter the id of the unit to summon.",
    zh: "{subject} 为空。请填写要召唤的单位的编号。",
  },
  revivalAsShare: {
    en: "{subject} is the HP to rise with, and is less than 1. For a share of the most HP, write {value}%*target.max_hp.",
    zh: "{subject} 是复活后的生命值，却小于 1。如果是最大生命的比例，请写成 {value}%*target.max_hp。",
  },
  advanceAsPercent: {
    en: "{subject} is {value}, where 1 is a whole wait. Did you mean {value}%?",
    zh: "{subject} 是 {value}，而 1 表示一整次等待。是不是想写 {value}%？",
  },
  nothingToRank: {
    en: '{subject} is "{text}", but its row ranks no targets. Set target to highest_enemy, lowest_enemy, highest_ally or lowest_ally.',
    zh: "{subject} 是“{text}”，但这一行的目标不需要排序。请把目标改为 最高敌人、最低敌人、最高队友 或 最低队友。",
  },
  speedNeeded: {
    en: "{subject} must be above 0 under the gauge clock, or the unit never acts and its statuses never tick or end. Enter a speed, such as 100.",
    zh: "使用行动条时，{subject} 必须大于 0，否则该单位永远不会行动，它身上的状态也不会生效或结束。请填写速度，例如 100。",
  },
  onlySummonsLeft: {
    en: "Only one team is in the fight, since an effect summons {unit}, which therefore starts outside. Give it a count to have it there from the start.",
    zh: "战斗中只有一个队伍：{unit} 会被效果召唤，因此开场时不在场。如要让它开场就在，请填写它的数量（count）。",
  },
  positionOfZero: {
    en: "{subject} is 0, which counts as blank and stands last. Number the positions from 1.",
    zh: "{subject} 是 0，会被当作空白而排在最后。站位请从 1 开始编号。",
  },
  oneTeamOnly: {
    en: 'All units are in one team. Give some another team, or add a setting such as "teams", "knight vs orc".',
    zh: '所有单位都在同一个队伍。请把部分单位分到另一队，或添加设置，例如 "teams", "骑士 vs 兽人"。',
  },
  emptyTeam: {
    en: '{subject} is "{text}". Name a unit or a team on each side of "vs".',
    zh: "{subject} 是“{text}”。请在 vs 的两边都写上单位或队伍。",
  },
  notARun: {
    en: '{subject} is "{text}". Use a number from 1 to {limit}, or best, median or worst.',
    zh: "{subject} 是“{text}”。请使用 1 到 {limit} 的编号，或 best、median、worst。",
  },
  tooManyFighters: {
    en: "The fight has {count} units, past the limit of {limit}. Lower count, or pick fewer with teams.",
    zh: "战斗中有 {count} 个单位，超过了上限 {limit}。请减少 count，或用 teams 选出一部分。",
  },
  tooManyContestants: {
    en: 'The matrix has {count} contestants, past the limit of {limit}. Pick some with "teams", "a vs b vs c".',
    zh: '对战矩阵有 {count} 个参赛方，超过了上限 {limit}。请用 "teams", "a vs b vs c" 选出一部分。',
  },
  fightTooBusy: {
    en: "One fight has too many events to play, and has only reached time {time}.{most} Shorten fight_length, or look for an interval or a tick near 0.",
    zh: "单场战斗的事件过多，只进行到时间 {time}。{most}请缩短 fight_length，或检查是否有接近 0 的 interval 或 tick。",
  },
  busiestIs: { en: ' The busiest is "{id}", of {unit}.', zh: "最频繁的是 {unit} 的“{id}”。" },
  overAtOnce: {
    en: "Every fight is over at time 0, so there is no DPS. Raise hp, or give the skills a cast time.",
    zh: "每场战斗都在 0 时刻结束，无法计算 DPS。请提高 hp，或给技能加上施法时间。",
  },
  notInFight: { en: "{id} is on none of the teams that fight.", zh: "{id} 不在任何参战队伍中。" },
  neverWins: {
    en: "This team won no fight, so it has no time to kill.",
    zh: "这个队伍一场也没有获胜，因此没有击杀时间。",
  },
  readAsSeconds: { en: "{reason} It is read as seconds.", zh: "{reason}现按秒读取。" },
  kindTaken: {
    en: "The effect kind {name} is built in. Give yours another name.",
    zh: "效果种类 {name} 是内置的。请为自定义种类换一个名字。",
  },
  badAction: {
    en: "{subject} returned the action {kind} with the amount {amount}. Return damage, heal or shield with an amount of 0 or more, or status.",
    zh: "{subject} 返回了动作 {kind}，数值为 {amount}。请返回数值不小于 0 的 damage、heal、shield，或返回 status。",
  },

  neverCast: { en: "Never cast: whenever its turn came, {reasons}.", zh: "从未施放：每次轮到它时，{reasons}。" },
  lackedCost: { en: "its cost could not be paid", zh: "资源不足" },
  failedWhen: { en: "its condition (when) did not hold", zh: "条件（when）不成立" },
  wasSilenced: { en: "the unit was silenced", zh: "单位被沉默" },
  wasStunned: { en: "the unit was stunned", zh: "单位被眩晕" },
  wasDelayed: { en: "an effect had put it on cooldown", zh: "有效果使它进入了冷却" },
  lackedTarget: { en: "no ally was dead", zh: "没有阵亡的队友" },
  failedChance: { en: "its chance or weight did not come up", zh: "几率或权重没有命中" },
  neverSetOff: {
    en: "Never cast: the effect that casts it was never set off.",
    zh: "从未施放：施放它的效果从未被触发。",
  },
  neverSummoned: { en: "The unit was never summoned.", zh: "该单位从未被召唤。" },
  alwaysResisted: { en: "Never applied: its target was always immune.", zh: "从未被施加：目标每次都免疫。" },
  outranked: {
    en: "Never cast: a skill before it in the list was always ready ({skills}). Move it up.",
    zh: "从未施放：排在它前面的技能（{skills}）总是可用。请把它往前排。",
  },
  neverFree: {
    en: "Never cast: the unit was stunned or dead, or the fight over, before it could act.",
    zh: "从未施放：单位还没来得及行动，就被眩晕、死亡或战斗已经结束。",
  },
  alwaysInterrupted: { en: "Every cast was interrupted.", zh: "每次施放都被打断。" },
  neverApplied: { en: "Never applied.", zh: "从未被施加。" },
  neverTriggered: { en: "Never triggered.", zh: "从未被触发。" },
  chancesOrWeights: {
    en: 'The chances of the skills of {unit} add up to 100%, so they may be weights. To draw one skill by them, set "map.skills.pick_weight={column}". To roll each in turn, set "map.skills.chance={column}".',
    zh: '{unit} 各技能的几率之和正好是 100%，可能是权重。如要按权重抽取一个技能，请设置 "map.skills.pick_weight={column}"；如要依次判定，请设置 "map.skills.chance={column}"。',
  },
  teamIsBlank: {
    en: "{subject} is blank, though other units have a team. As written, all such units make up one more team.",
    zh: "{subject} 为空，而其他单位有队伍。按原值读取时，所有这样的单位会另组成一队。",
  },
  countIsZero: {
    en: "{subject} is 0. As written, that unit fights as one; to leave it out, begin its id with #.",
    zh: "{subject} 为 0。按原值读取时，该单位仍以 1 个参战；如要排除它，请在它的编号前加 #。",
  },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(FIGHT_PROBLEMS);
