import { viewFunction } from "../../runtime/family/functions";
import { VERSUS } from "./line-up";
import { withRangesAsLists } from "./roster/stats";
import { FIGHT_READER, settingsOfCall } from "./tables/model";
import { LOG, matrixOf, SKILLS, UNITS } from "./views";

/** The tables of the examples. */
const DUEL =
  '{"id","hp","atk","skills";"knight",500,100,"slash";"orc",400,90,"slash"}, {"id","mult","cooldown";"slash",1,0}';

export const FIGHT_FUNCTIONS = [
  viewFunction(FIGHT_READER, UNITS, {
    name: "FIGHT",
    help: {
      en: "Simulates many fights between teams, and lists each unit's win rate, DPS, damage and healing.",
      zh: "模拟队伍之间的多场战斗，列出每个单位的胜率、DPS、伤害和治疗。",
    },
    example: { formula: `=FIGHT(${DUEL})`, column: "win_rate", gives: 1 },
    settingsOf: settingsOfCall,
  }),
  viewFunction(FIGHT_READER, SKILLS, {
    name: "FIGHT.SKILLS",
    help: {
      en: "Breaks fights down by skill, status and passive: casts, damage share, uptime, waste, and why any went unused.",
      zh: "按技能、状态和被动拆分战斗数据：次数、伤害占比、覆盖率、浪费，以及从未生效的原因。",
    },
    example: { formula: `=FIGHT.SKILLS(${DUEL})`, column: "casts", gives: 4 },
    settingsOf: settingsOfCall,
  }),
  viewFunction(FIGHT_READER, LOG, {
    name: "FIGHT.LOG",
    help: {
      en: 'The combat log of one fight, with each hit worked out. The setting "run" picks it: a number, best, median or worst.',
      zh: '一场战斗的日志，含每次命中的计算过程。用设置 "run" 选择场次：序号，或 best、median、worst。',
    },
    example: { formula: `=FIGHT.LOG(${DUEL})`, column: "hp", gives: 500 },
    settingsOf: settingsOfCall,
  }),
  viewFunction(FIGHT_READER, matrixOf(), {
    name: "FIGHT.MATRIX",
    help: {
      en: 'A matchup grid: how often each row\'s unit beats each column\'s. Add "stat","win_err" for the errors.',
      zh: '胜率矩阵：所有单位两两对战，给出行对列的胜率。加上 "stat","win_err" 可得误差。',
    },
    example: { formula: `=FIGHT.MATRIX(${DUEL})`, column: "orc", gives: 1 },
    settingsOf: withRangesAsLists([VERSUS]),
  }),
];
