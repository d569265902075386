import { ATK, DEF, HP } from "../../core/fields/combat";
import { FIGHT_LENGTH } from "../../core/fields/run";
import { mainTableOf, type TableFamily, type TableShape } from "../../runtime/family/family";
import {
  CLOCK,
  DURATION,
  MOST_FIGHTERS,
  PASSIVES,
  REAPPLY,
  SKILLS as SKILLS_LISTED,
  SPEED,
  STACKS,
  TEAM,
  TEAMS,
  TICK,
  TIES,
} from "./engine/fields";
import type { FightModel } from "./engine/model";
import { Arena } from "./engine/play/arena";
import { fightSheets } from "./example";
import { FIGHT_FUNCTIONS } from "./functions";
import { ROSTER_TASKS, ROSTER_TOPIC, ROSTER_VIEWS } from "./roster";
import { FIGHT_TASKS } from "./simulate";
import { FIGHT_READER } from "./tables/model";
import { FIGHT_PANE_TEXTS as TEXTS } from "./texts";
import { FIGHT_TUNING } from "./tuning";
import { CYCLES, LOG, matrixOf, SKILLS, UNITS } from "./views";

export const FIGHT_FAMILY: TableFamily<FightModel> = {
  ...FIGHT_READER,
  id: "fight",
  title: TEXTS.tab,
  help: { en: "simulate a fight from Units, Skills, Effects and Statuses", zh: "按单位、技能、效果和状态表模拟战斗" },
  rank: 4,
  group: "combat",
  kinds: [
    {
      name: { en: "units", zh: "单位表" },
      shape: mainTableOf(FIGHT_READER)[1],
      toldBy: [[HP], [SKILLS_LISTED, PASSIVES, TEAM, ATK, DEF, SPEED]],
      inquiries: [
        { ask: { en: "Who wins the fight?", zh: "这场战斗谁会赢？" }, show: "units" },
        { ask: { en: "Which units are too strong or too weak?", zh: "哪些单位过强或过弱？" }, show: "rank" },
        { ask: { en: "What would balance the roster?", zh: "怎样让所有单位平衡？" }, show: "balance" },
      ],
    },
    {
      name: { en: "buffs or other statuses", zh: "状态表（增益与减益）" },
      shape: FIGHT_READER.tables.statuses as TableShape,
      toldBy: [
        [DURATION, STACKS, TICK, REAPPLY],
        [STACKS, REAPPLY],
      ],
      inquiries: [
        { ask: { en: "What do buffs do in a fight?", zh: "增益和减益在战斗中有什么作用？" }, tab: "fight" },
        { ask: { en: "What has my last change done?", zh: "这次改动带来了什么变化？" }, tab: "fight", tune: "compare" },
      ],
    },
  ],
  topics: [
    {
      title: { en: "Fights", zh: "战斗" },
      words: {
        en: "battle combat pvp boss summon taunt revive charges channel atb gauge",
        zh: "对战 胜率 职业平衡 召唤 嘲讽 复活 充能 引导 行动条 追击",
      },
      answers: {
        FIGHT: "win rate, 胜率",
        "FIGHT.MATRIX": "matchup, counter, 克制",
      },
      functions: FIGHT_FUNCTIONS,
      // A log lists units by id, so the orc must sort after the knight, as it does in English.
      exampleNames: { slash: "劈砍", knight: "骑士", orc: "魔兽" },
    },
    ROSTER_TOPIC,
  ],
  tasks: [FIGHT_TASKS.runs, FIGHT_TASKS.log, ...ROSTER_TASKS],
  views: {
    units: UNITS,
    skills: SKILLS,
    log: LOG,
    matrix: matrixOf(),
    matrix_err: matrixOf("win_err", { en: "The error of each win rate", zh: "胜率误差" }),
    matrix_draws: matrixOf("draw_rate", { en: "How often they draw", zh: "平局率" }),
    matrix_time: matrixOf("time", { en: "The mean length of their fights", zh: "平均时长" }),
    cycles: CYCLES,
    ...ROSTER_VIEWS,
  },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    ofControls: [TEAMS],
    runBoxes: [
      { field: FIGHT_LENGTH, blank: TEXTS.usualLength },
      { field: CLOCK, labels: { seconds: TEXTS.seconds, turns: TEXTS.turns, gauge: TEXTS.gauge } },
      { field: TIES, labels: { together: TEXTS.together, in_order: TEXTS.inOrder } },
    ],
    otherExample: { en: "lol; luck=prd; add.reduction=20%", zh: "lol; luck=prd; add.减伤=20%" },
  },
  check(model) {
    const teams = model.units.slice(0, MOST_FIGHTERS).map(({ id }) => ({ name: id, units: [id] }));
    new Arena({ model, teams, checksEveryRow: true });
  },
  tuning: FIGHT_TUNING,
  example: fightSheets,
  panel: () => import("./panel"),
};
