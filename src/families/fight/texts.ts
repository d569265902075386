import type { Catalog } from "../../core/messages/catalog";
import { COMMON_TEXTS } from "../../pane/texts/common";

export const FIGHT_PANE_TEXTS = {
  ...COMMON_TEXTS,
  tab: { en: "Fight", zh: "战斗" },
  welcome: { en: "Who wins the fight?", zh: "这场战斗谁会赢？" },
  welcomeHelp: {
    en: "A fight needs a Units table: a row a unit, under headers such as id, team, hp, atk and skills. If yours is not found, choose its sheet below.",
    zh: "战斗需要一张单位表：每行一个单位，表头如编号、队伍、生命、攻击、技能。如果没有自动找到，请在下方选择它所在的工作表。",
  },

  units: { en: "Units", zh: "单位表" },

  byTable: { en: "Teams as in the table", zh: "按表中的队伍" },
  twoSides: { en: "Two sides that I pick", zh: "自选双方" },
  everyone: { en: "All against all", zh: "两两对战" },
  match: { en: "Match", zh: "方式" },
  sideA: { en: "Side A", zh: "甲方" },
  sideB: { en: "Side B", zh: "乙方" },
  contestants: { en: "Contestants", zh: "参赛单位" },
  versus: { en: " vs ", zh: " 对 " },
  pickBothSides: { en: "Tick at least one unit on each side.", zh: "请在双方各勾选至少一个单位。" },
  pickContestants: { en: "Tick at least two units.", zh: "请至少勾选两个单位。" },
  unitsLeftOut: {
    en: 'Only the first {count} units are listed. Pick others with the setting teams, as in "teams=a vs b".',
    zh: "只列出了前 {count} 个单位。其他单位请用设置 teams 选择，例如“teams=甲 vs 乙”。",
  },

  seconds: { en: "Seconds", zh: "即时（秒）" },
  turns: { en: "Turns", zh: "回合" },

  team: { en: "Team", zh: "队伍" },
  winRate: { en: "Win rate", zh: "胜率" },
  summary: {
    en: "Draws: {draws}. Mean length: {length}. Runs: {runs}.",
    zh: "平局 {draws}，平均时长 {length}，共 {runs} 场。",
  },
  certain: {
    en: "Nothing is left to chance, so one run tells all. Length: {length}.",
    zh: "没有任何随机因素，一场即可说明全部。时长 {length}。",
  },
  inTurns: { en: "{time} turns", zh: "{time} 回合" },
  unit: { en: "Unit", zh: "单位" },
  dps: { en: "DPS", zh: "DPS" },
  damageATurn: { en: "A turn", zh: "每回合" },
  taken: { en: "Taken", zh: "承伤" },
  healing: { en: "Healing", zh: "治疗" },
  survival: { en: "Alive", zh: "存活" },

  ttk: { en: "Time to kill", zh: "击杀时间" },
  winner: { en: "Fights won by", zh: "获胜方" },
  nobodyWins: { en: "Every fight is a draw.", zh: "每一场都是平局。" },

  bySkill: { en: "Damage by skill", zh: "技能伤害" },
  source: { en: "Source", zh: "来源" },
  share: { en: "Share", zh: "占比" },
  casts: { en: "Count", zh: "次数" },
  waste: { en: "Waste", zh: "溢出" },
  uptime: { en: "up {share}", zh: "覆盖 {share}" },
  heals: { en: "heals {amount}", zh: "治疗 {amount}" },
  shields: { en: "absorbs {amount}", zh: "吸收 {amount}" },
  hasNothing: { en: "This unit has no skills or passives.", zh: "这个单位没有技能或被动。" },

  oneFight: { en: "One fight", zh: "单场回放" },
  whichRun: { en: "Run to show", zh: "场次" },
  best: { en: "Best for {team}", zh: "{team}最好的一场" },
  median: { en: "Median", zh: "居中的一场" },
  worst: { en: "Worst for {team}", zh: "{team}最差的一场" },
  numbered: { en: "By number", zh: "指定场次" },
  runNumber: { en: "Number", zh: "第几场" },
  timelineDescription: {
    en: "The HP of {units} units over {length}, and when each status was held.",
    zh: "{units} 个单位在 {length}内的生命变化，以及各状态的持续区间。",
  },
  barColours: { en: "A status has the colour of whoever holds it.", zh: "状态条的颜色与持有它的单位相同。" },
  timelineCut: {
    en: "Shown: {units} units, and the {statuses} statuses held longest.",
    zh: "只显示 {units} 个单位，以及持续最久的 {statuses} 个状态。",
  },
  log: { en: "Log", zh: "日志" },
  logDigest: { en: "{count} events", zh: "{count} 条事件" },
  time: { en: "Time", zh: "时间" },
  event: { en: "Event", zh: "事件" },
  hp: { en: "HP", zh: "生命" },
  logOnSheet: { en: "Put the log on a sheet", zh: "把日志输出到工作表" },

  matrix: { en: "How often the row beats the column", zh: "行对列的胜率" },
  matrixCell: { en: "{a} beats {b}: {rate}. Draws: {draws}.", zh: "{a} 胜 {b}：{rate}，平局 {draws}。" },
  matrixError: {
    en: "Each rate is within {error}, with 95% confidence. What a pair lacks of 100% is draws.",
    zh: "每个胜率的 95% 误差不超过 {error}。双方胜率之和不足 100% 的部分是平局。",
  },
  cycles: { en: "Counter cycles", zh: "克制环" },
  cycle: { en: "{a} beats {b} beats {c} beats {a}", zh: "{a} 克 {b}，{b} 克 {c}，{c} 克 {a}" },
  noCycle: { en: "No three counter each other in a circle.", zh: "没有三者循环克制。" },

  logSheet: { en: "Fight log", zh: "战斗日志" },
} as const satisfies Catalog;

/** A line of the log, by its event. */
export const FIGHT_LOG_TEXTS = {
  start: { en: "{target} enters", zh: "{target} 入场" },
  cast: { en: "{unit} casts {source} on {target}", zh: "{unit} 对 {target} 施放 {source}" },
  interrupt: { en: "{unit}'s {source} is interrupted", zh: "{unit} 的 {source} 被打断" },
  damage: {
    en: "{unit}'s {source} deals {amount} to {target}",
    zh: "{unit} 的 {source} 对 {target} 造成 {amount} 伤害",
  },
  avoided: { en: "{unit}'s {source} fails to land on {target}", zh: "{unit} 的 {source} 未能命中 {target}" },
  heal: { en: "{unit}'s {source} heals {target} for {amount}", zh: "{unit} 的 {source} 治疗 {target} {amount}" },
  shield: { en: "{unit}'s {source} shields {target} for {amount}", zh: "{unit} 的 {source} 给 {target} {amount} 护盾" },
  resource: { en: "{source} changes {target}'s resource by {amount}", zh: "{source} 使 {target} 的资源变化 {amount}" },
  modify: { en: "{effect} modifies {target} by {amount}", zh: "{effect} 修改 {target} 的属性 {amount}" },
  max_hp: { en: "{target}'s most HP is now {amount}", zh: "{target} 的生命上限变为 {amount}" },
  apply: { en: "{target} gains {source} ×{stacks}", zh: "{target} 获得 {source} ×{stacks}" },
  expire: { en: "{source} ends on {target}", zh: "{target} 的 {source} 结束" },
  dispel: { en: "{source} is dispelled from {target}", zh: "{target} 的 {source} 被驱散" },
  death: { en: "{target} dies", zh: "{target} 死亡" },
  end: { en: "{source} wins", zh: "{source} 获胜" },
  draw: { en: "A draw", zh: "平局" },
  cut: { en: "The log is too long, and stops here", zh: "日志过长，到此为止" },
  steps: { en: "raw {raw} → {after} past {def} defence", zh: "原始 {raw} → 经 {def} 防御后 {after}" },
  absorbed: { en: "{amount} absorbed", zh: "吸收 {amount}" },
  wasted: { en: "{amount} wasted", zh: "溢出 {amount}" },
} as const satisfies Catalog;
