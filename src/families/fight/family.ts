import { FIGHT_LENGTH } from "../../core/fields/run";
import type { TableFamily } from "../../runtime/family/family";
import { CLOCK, TEAMS, MOST_FIGHTERS } from "./engine/fields";
import type { FightModel } from "./engine/model";
import { fightSheets } from "./example";
import { FIGHT_FUNCTIONS } from "./functions";
import { FIGHT_TASKS } from "./simulate";
import { FIGHT_READER } from "./tables/model";
import { FIGHT_PANE_TEXTS as TEXTS } from "./texts";
import { FIGHT_TUNING } from "./tuning";
import { CYCLES, LOG, matrixOf, SKILLS, UNITS } from "./views";
import { Arena } from "./engine/play/arena";
import { unitsAlone, USUAL_LENGTH } from "./engine/terms";

export const FIGHT_FAMILY: TableFamily<FightModel> = {
  ...FIGHT_READER,
  id: "fight",
  title: TEXTS.tab,
  help: { en: "simulate a fight from Units, Skills, Effects and Statuses", zh: "按单位、技能、效果和状态表模拟战斗" },
  rank: 4,
  topics: [
    {
      title: { en: "Fights", zh: "战斗" },
      words: { en: "battle combat pvp boss", zh: "对战 胜率 职业平衡" },
      functions: FIGHT_FUNCTIONS,
      // A log lists units by id, so the orc must sort after the knight, as it does in English.
      exampleNames: { slash: "劈砍", knight: "骑士", orc: "魔兽" },
    },
  ],
  tasks: [FIGHT_TASKS.runs, FIGHT_TASKS.log],
  views: {
    units: UNITS,
    skills: SKILLS,
    log: LOG,
    matrix: matrixOf(),
    matrix_err: matrixOf("win_err", { en: "The error of each win rate", zh: "胜率误差" }),
    matrix_draws: matrixOf("draw_rate", { en: "How often they draw", zh: "平局率" }),
    matrix_time: matrixOf("time", { en: "The mean length of their fights", zh: "平均时长" }),
    cycles: CYCLES,
  },
  form: {
    welcome: TEXTS.welcome,
    welcomeHelp: TEXTS.welcomeHelp,
    ofControls: [TEAMS],
    runBoxes: [
      { field: FIGHT_LENGTH, blank: { en: String(USUAL_LENGTH), zh: String(USUAL_LENGTH) } },
      { field: CLOCK, labels: { seconds: TEXTS.seconds, turns: TEXTS.turns } },
    ],
    otherExample: { en: "lol; luck=prd; add.reduction=20%", zh: "lol; luck=prd; add.减伤=20%" },
  },
  check: (model) => void new Arena({ model, teams: unitsAlone(model).slice(0, MOST_FIGHTERS), checksEveryRow: true }),
  tuning: FIGHT_TUNING,
  example: fightSheets,
  panel: () => import("./panel"),
};
