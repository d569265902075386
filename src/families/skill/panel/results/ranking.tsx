import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import type { RankedRow } from "../../batch/ranking";
import { SIMULATE_TEXTS } from "../../texts";
import { Histogram } from "../../../../pane/charts/histogram";
import { useTexts } from "../../../../pane/context";
import { SelectField } from "../../../../pane/controls/fields";
import { Buttons, Hint } from "../../../../pane/controls/layout";
import { formatNumber } from "../../../../core/format";
import { sentences } from "../../../../pane/controls/sentences";
import { RankingChart } from "./ranking-chart";

const ROWS_A_PAGE = 15;

interface RankingProps {
  readonly ranked: readonly RankedRow[];
  readonly figure: string;
  readonly titleOf: (row: number) => string;
}

/** The page shown is the one that holds the picked row, which a later run keeps. */
export function Ranking({ ranked, figure, titleOf }: RankingProps): ReactElement | null {
  const t = useTexts(SIMULATE_TEXTS);
  const [pickedRow, setPickedRow] = useState<number>();
  const rank = Math.max(
    0,
    ranked.findIndex(({ row }) => row === pickedRow),
  );
  const first = rank - (rank % ROWS_A_PAGE);
  const page = useMemo(() => ranked.slice(first, first + ROWS_A_PAGE), [ranked, first]);
  const picked = ranked[rank];
  if (!picked) return null;

  const countOf = (side: RankedRow["outlier"]): number => ranked.filter(({ outlier }) => outlier === side).length;
  const [high, low] = [countOf("high"), countOf("low")];
  const turnTo = (label: string, target: number): ReactElement => (
    <Button
      size="small"
      disabledFocusable={target === first || !ranked[target]}
      onClick={() => setPickedRow(ranked[target]?.row)}
    >
      {label}
    </Button>
  );
  const lastPage = ranked.length - 1 - ((ranked.length - 1) % ROWS_A_PAGE);
  return (
    <>
      <RankingChart rows={page} figure={figure} titleOf={titleOf} picked={picked} onPick={setPickedRow} />
      {lastPage > 0 && (
        <Buttons>
          {turnTo(t("first"), 0)}
          {turnTo(t("previous"), first - ROWS_A_PAGE)}
          {turnTo(t("next"), first + ROWS_A_PAGE)}
          {turnTo(t("last"), lastPage)}
        </Buttons>
      )}
      <Hint>
        {sentences(
          lastPage > 0 &&
            t("page", { first: first + 1, last: first + page.length, count: formatNumber(ranked.length) }),
          page.some(({ summary }) => summary.error > 0) && t("rankingKey"),
        )}
      </Hint>
      {high + low > 0 && (
        <Hint>{sentences(high > 0 && t("highKey", { count: high }), low > 0 && t("lowKey", { count: low }))}</Hint>
      )}
      <SelectField
        label={t("histogramOf")}
        value={String(picked.row)}
        choices={page.map(({ row }, index) => ({
          value: String(row),
          label: t("rankedRow", { rank: first + index + 1, name: titleOf(row), row: row + 1 }),
        }))}
        onChange={(row) => setPickedRow(Number(row))}
      />
      <Histogram summary={picked.summary} figure={figure} name={titleOf(picked.row)} />
    </>
  );
}
