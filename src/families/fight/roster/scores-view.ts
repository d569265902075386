import type { Text } from "../../../core/messages/catalog";
import type { Simulation, View } from "../../../runtime/family/family";
import { ID_COLUMN } from "../../../tables/result-columns";
import type { FightModel } from "../engine/model";
import { againstEach, opponentColumns } from "../line-up";
import type { LeagueResults } from "./league";

/** The matrix of scores. No one meets itself. */
export function scoresView<Result>(
  of: Simulation<FightModel, Result>,
  title: Text,
  resultsIn: (result: Result) => LeagueResults,
): View<FightModel, Result> {
  return {
    of,
    title,
    columns: [ID_COLUMN],
    corner: () => ({ name: title.en, zh: title.zh }),
    columnsOfRows: opponentColumns,
    rows(result) {
      const results = resultsIn(result);
      const { league } = results;
      const opponents = league.columns.map((column) => league.nameOf(column));
      return league.rows.map((row) => {
        const scores = league.columns.map((column) => results.between(row, column)?.score);
        return { id: league.nameOf(row), ...againstEach(opponents, scores, "share") };
      });
    },
    records(result) {
      const results = resultsIn(result);
      const { league } = results;
      return league.rows.flatMap((row) =>
        results.meetingsOf(row).map(({ opponent, score, error, draws }) => {
          return { id: league.nameOf(row), versus: league.nameOf(opponent), score, err: error, draw_rate: draws };
        }),
      );
    },
  };
}
