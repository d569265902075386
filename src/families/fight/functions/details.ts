import { skillResults } from "../engine/report";
import { readRun } from "../engine/terms";
import { LOG_COLUMNS, logRow, SKILL_COLUMNS } from "../jobs/columns";
import { runLog, runMatch } from "../jobs/run";
import type { Declaration, Runtime, TableCall } from "../../../runtime/functions/declaration";
import { DUEL, matchOf, OVER_A_FIGHT } from "./call";

export const FIGHT_SKILLS: Declaration = {
  ...OVER_A_FIGHT,
  name: "FIGHT.SKILLS",
  help: {
    en: "Breaks fights down by skill, status and passive: casts, damage share, uptime, waste, and why any went unused.",
    zh: "按技能、状态和被动拆分战斗数据：次数、伤害占比、覆盖率、浪费，以及从未生效的原因。",
  },
  columns: SKILL_COLUMNS,
  example: { formula: `=FIGHT.SKILLS(${DUEL})`, column: "casts", gives: 4 },
  async body(call: TableCall, runtime: Runtime) {
    const match = matchOf(call);
    return skillResults(match, await runMatch(match, runtime)).map((result) => ({ ...result }));
  },
};

export const FIGHT_LOG: Declaration = {
  ...OVER_A_FIGHT,
  name: "FIGHT.LOG",
  help: {
    en: 'The combat log of one fight, with each hit worked out. The setting "run" picks it: a number, best, median or worst.',
    zh: '一场战斗的日志，含每次命中的计算过程。用设置 "run" 选择场次：序号，或 best、median、worst。',
  },
  columns: LOG_COLUMNS,
  example: { formula: `=FIGHT.LOG(${DUEL})`, column: "hp", gives: 500 },
  async body(call: TableCall, runtime: Runtime) {
    const match = matchOf(call);
    return (await runLog(match, readRun(match.model), runtime)).map((entry) => ({ ...logRow(entry) }));
  },
};
