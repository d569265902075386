import type { TeamResult } from "../engine/report";
import { contestantsOf, runMatrix } from "../jobs/matrix";
import { missingFigure } from "../engine/problems";
import { ID_COLUMN } from "../../../tables/result-columns";
import { askedStat } from "../../../runtime/functions/asked-stat";
import type { Declaration, Row, Runtime, TableCall } from "../../../runtime/functions/declaration";
import { DUEL, modelOf, OVER_A_FIGHT } from "./call";

const MATRIX_STATS: readonly (keyof TeamResult)[] = ["win_rate", "win_err", "draw_rate", "time", "time_err"];

async function matrix(call: TableCall, runtime: Runtime): Promise<Row[]> {
  const [model, asked] = [modelOf(call), askedStat(call.values, "win_rate")];
  const stat = MATRIX_STATS.find((name) => name === asked.name);
  if (!stat) throw asked.notAmong(MATRIX_STATS);
  const { names, cells } = await runMatrix(model, contestantsOf(model), runtime);
  return cells.map((results, row) => ({
    id: names[row],
    ...Object.fromEntries(
      results.map((result, column) => [`vs ${column}`, result[stat] ?? missingFigure("oneRunOnly")]),
    ),
  }));
}

export const FIGHT_MATRIX: Declaration = {
  ...OVER_A_FIGHT,
  name: "FIGHT.MATRIX",
  help: {
    en: 'A matchup grid: how often each row\'s unit beats each column\'s. Add "stat","win_err" for the errors.',
    zh: '胜率矩阵：所有单位两两对战，给出行对列的胜率。加上 "stat","win_err" 可得误差。',
  },
  columns: [ID_COLUMN],
  columnsOfRows: (rows) =>
    rows.map(({ id }, index) => ({ name: `vs ${index}`, header: typeof id === "string" ? id : "" })),
  example: { formula: `=FIGHT.MATRIX(${DUEL})`, column: "orc", gives: 1 },
  body: matrix,
};
