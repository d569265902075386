import { useMemo, type ReactElement } from "react";
import { formatShare } from "../../../../core/format";
import { useTexts } from "../../../../pane/context";
import { DataTable, Detail } from "../../../../pane/controls/data-table";
import { Hint, Section } from "../../../../pane/controls/layout";
import type { Ranked, LeagueStanding } from "../rank";
import { ROSTER_TEXTS } from "../texts";
import { ScoreMatrix, ShareCell } from "./scores";

export function RankResults({ ranked: { results, standings } }: { readonly ranked: Ranked }): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const order = useMemo(
    () => results.league.rows.toSorted((a, b) => results.scoreOf(b).score - results.scoreOf(a).score),
    [results],
  );
  const named = ({ name, best, worst }: LeagueStanding): ReactElement => (
    <>
      {name}
      {best.score > worst.score && (
        <>
          <Detail>{t("bestAgainst", { name: best.name, score: formatShare(best.score) })}</Detail>
          <Detail>{t("worstAgainst", { name: worst.name, score: formatShare(worst.score) })}</Detail>
        </>
      )}
    </>
  );
  return (
    <>
      <Section title={t("rank")}>
        <DataTable
          label={t("rank")}
          rows={standings.toSorted((a, b) => b.score - a.score)}
          columns={[
            { header: t("unit"), cell: named },
            { header: t("score"), numeric: true, cell: ({ score, error }) => <ShareCell {...{ score, error }} /> },
            {
              header: t("pick"),
              numeric: true,
              cell: ({ pick }) => <ShareCell score={pick.share} error={pick.error} />,
            },
          ]}
        />
        <Hint>{t("pickHelp")}</Hint>
      </Section>
      <ScoreMatrix title={t("scores")} results={results} order={order} />
    </>
  );
}
