import { useMemo, type ReactElement } from "react";
import { formatNumber, formatPercent, formatShare, formatShareEstimate } from "../../../../core/format";
import { HeatTable, tint, type HeatCell } from "../../../../pane/charts/heat-table";
import { useChartColors } from "../../../../pane/charts/theme";
import { useTexts } from "../../../../pane/context";
import { WithError } from "../../../../pane/controls/data-table";
import { Hint, Section } from "../../../../pane/controls/layout";
import { sentences } from "../../../../pane/controls/sentences";
import type { LeagueResults, Score } from "../league";
import { ROSTER_TEXTS } from "../texts";

export function ShareCell({ score, error }: Score): ReactElement {
  return <WithError mean={score} error={error} format={formatShare} />;
}

interface ScoreMatrixProps {
  readonly title: string;
  readonly results: LeagueResults;
  /** Of the teams, where it is not the designer's. */
  readonly order?: readonly number[];
}

export function ScoreMatrix({ title, results, order }: ScoreMatrixProps): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const { series } = useChartColors();
  const { league, isCertain, runs } = results;
  const rows = order ?? league.rows;
  const columns = league.isClosed ? rows : league.columns;
  const cells = useMemo(() => {
    const cellOf = (row: number, column: number): HeatCell => {
      const meeting = results.between(row, column);
      if (!meeting) return { text: "" };
      const { score, error, draws } = meeting;
      const figures = { score: formatShareEstimate({ mean: score, error }), draws: formatShare(draws) };
      return {
        text: formatPercent(score, 0),
        title: t("scoreCell", { a: league.nameOf(row), b: league.nameOf(column), ...figures }),
        color: tint(series[score > 0.5 ? 0 : 1], Math.abs(2 * score - 1)),
      };
    };
    return rows.map((row) => columns.map((column) => cellOf(row, column)));
  }, [results, league, rows, columns, series, t]);
  const namesOf = (teams: readonly number[]): string[] => teams.map((team) => league.nameOf(team));
  return (
    <Section title={title}>
      <HeatTable
        label={title}
        figure={t("labelled", { name: title, text: t("score") })}
        rows={namesOf(rows)}
        columns={namesOf(columns)}
        cells={cells}
      />
      <Hint>{sentences(t("scoreHelp"), !isCertain && t("runsAPair", { runs: formatNumber(runs) }))}</Hint>
    </Section>
  );
}
