import { useMemo, useState, type ReactElement } from "react";
import { formatEstimate, formatNumber, formatShare, formatShareEstimate } from "../../../core/format";
import { Histogram } from "../../../pane/charts/histogram";
import { useTexts } from "../../../pane/context";
import { DataTable, WithError, type TableColumn } from "../../../pane/controls/data-table";
import { SelectField } from "../../../pane/controls/fields";
import { Hint, Section } from "../../../pane/controls/layout";
import { USUAL_PERCENTS } from "../../skill/engine/stats";
import { timeToWin } from "../engine/figures";
import { teamResult, unitResults, type UnitResult } from "../engine/report";
import { readTerms } from "../engine/terms";
import { FIGHT_PANE_TEXTS } from "../texts";
import { ShareBar, useTimeText, type MatchProps } from "./figures";

export function Standings({ match, tally }: MatchProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const timeText = useTimeText(match);
  const teams = match.teams.map(({ name }, team) => ({ name, ...teamResult(tally, team) }));
  const { time, time_err, draw_rate } = teamResult(tally, 0);
  const length = timeText(formatEstimate({ mean: time, error: time_err ?? 0 }));
  const columns: TableColumn<UnitResult>[] = [
    { header: t("unit"), cell: ({ id }) => id },
    {
      header: t(
        ({ seconds: "dps", turns: "damageATurn", gauge: "damageOnGauge" } as const)[readTerms(match.model).clock],
      ),
      numeric: true,
      cell: ({ dps, dps_err }) => <WithError mean={dps} error={dps_err} />,
    },
    { header: t("taken"), numeric: true, cell: ({ taken }) => formatNumber(taken) },
    { header: t("healing"), numeric: true, cell: ({ healing }) => formatNumber(healing) },
    { header: t("survival"), numeric: true, cell: ({ survival }) => formatShare(survival) },
  ];
  return (
    <Section title={t("results")}>
      <DataTable
        label={t("winRate")}
        rows={teams}
        columns={[
          {
            header: t("team"),
            cell: ({ name, win_rate }) => (
              <>
                {name}
                <ShareBar share={win_rate} />
              </>
            ),
          },
          {
            header: t("winRate"),
            numeric: true,
            cell: ({ win_rate, win_err }) => formatShareEstimate({ mean: win_rate, error: win_err }),
          },
        ]}
      />
      <Hint>
        {tally.hasLuck
          ? t("summary", { draws: formatShare(draw_rate), length, runs: formatNumber(tally.times.length) })
          : t("certain", { length })}
      </Hint>
      <DataTable label={t("units")} rows={unitResults(match, tally)} columns={columns} />
    </Section>
  );
}

export function TimeToKill({ match, tally }: MatchProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [picked, setPicked] = useState("");
  const winners = useMemo(
    () =>
      match.teams.flatMap(({ name }, team) => {
        const summary = timeToWin(tally, team, USUAL_PERCENTS);
        return summary ? { value: String(team), label: name, summary } : [];
      }),
    [match, tally],
  );
  const shown = winners.find(({ value }) => value === picked) ?? winners[0];
  return (
    <Section title={t("ttk")}>
      {shown ? (
        <>
          <SelectField label={t("winner")} value={shown.value} choices={winners} onChange={setPicked} />
          <Histogram summary={shown.summary} figure={t("ttk")} name={shown.label} />
        </>
      ) : (
        <Hint>{t("nobodyWins")}</Hint>
      )}
    </Section>
  );
}
