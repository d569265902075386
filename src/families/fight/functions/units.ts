import { unitResults } from "../engine/report";
import type { Tally } from "../engine/tally";
import { UNIT_COLUMNS } from "../jobs/columns";
import { runMatch } from "../jobs/run";
import { readTimeStat, timeStatNamed } from "../engine/figures";
import { missingFigure } from "../engine/problems";
import { oneOf } from "../../../tables/result-columns";
import type { Column, Declaration, Row, Runtime, TableCall } from "../../../runtime/functions/declaration";
import { DUEL, matchOf, OVER_A_FIGHT } from "./call";

const FURTHER_COLUMNS = [
  { name: "time_err", zh: "时长误差" },
  { name: "ttk", zh: "获胜用时" },
];

function furtherColumn(name: string): Column | undefined {
  const { of, percent } = timeStatNamed(name) ?? {};
  return of === "ttk" && percent !== undefined ? { name, zh: `获胜用时 P${percent}` } : oneOf(FURTHER_COLUMNS)(name);
}

function timesToWin(tally: Tally, team: number, columns: readonly string[]): Row {
  const cells = columns.flatMap((name) => {
    const stat = timeStatNamed(name);
    return stat?.of === "ttk"
      ? [[name, readTimeStat(stat, tally, team)?.value ?? missingFigure("neverWins")] as const]
      : [];
  });
  return Object.fromEntries(cells);
}

async function unitRows(call: TableCall, runtime: Runtime): Promise<Row[]> {
  const match = matchOf(call);
  const tally = await runMatch(match, runtime);
  const ttks = new Map(match.teams.map(({ name }, team) => [name, timesToWin(tally, team, call.columns)]));
  return unitResults(match, tally).map((unit) => ({
    ...unit,
    ...ttks.get(unit.team),
    time_err: unit.time_err ?? missingFigure("oneRunOnly"),
    dps: unit.dps ?? missingFigure("overAtOnce"),
    dps_err: unit.dps_err ?? missingFigure(unit.dps === null ? "overAtOnce" : "oneRunOnly"),
  }));
}

export const FIGHT_UNITS: Declaration = {
  ...OVER_A_FIGHT,
  name: "FIGHT",
  help: {
    en: "Simulates many fights between teams, and lists each unit's win rate, DPS, damage and healing.",
    zh: "模拟队伍之间的多场战斗，列出每个单位的胜率、DPS、伤害和治疗。",
  },
  columns: UNIT_COLUMNS,
  extraColumn: furtherColumn,
  example: { formula: `=FIGHT(${DUEL})`, column: "win_rate", gives: 1 },
  body: unitRows,
};
