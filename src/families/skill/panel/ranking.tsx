import { Button } from "@fluentui/react-components";
import type { LinearGradientObject } from "echarts";
import { useMemo, useState, type MouseEvent, type ReactElement } from "react";
import { formatBrief, formatEstimate, formatNumber } from "../../../core/format";
import { BAR_LINE_HEIGHT, barList, barListHeight, type ListedBar } from "../../../pane/charts/bar-list";
import { Chart, type ChartOption } from "../../../pane/charts/chart";
import { Histogram } from "../../../pane/charts/histogram";
import { useChartColors, type ChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { SelectField } from "../../../pane/controls/fields";
import { Buttons, Hint } from "../../../pane/controls/layout";
import { sentences } from "../../../pane/controls/sentences";
import type { RankedRow } from "../batch/ranking";
import { SIMULATE_TEXTS } from "../texts";

const NAME_WIDTH = 74;
const HEADROOM = 1.02;
/** In lengths of the longest ordinary bar. */
const LONGEST_OUTLIER = 3;
/** Colour alone would not mark an outlier for everyone. */
const OUTLIER_MARKS = { high: " ▲", low: " ▼" };

interface Drawn {
  readonly rows: readonly RankedRow[];
  readonly titleOf: (row: number) => string;
  readonly picked: RankedRow;
}

/** One absurd row, such as a debug weapon, would otherwise shrink every other bar to nothing. */
function axisEnd(rows: readonly RankedRow[]): number {
  const reachOf = (some: readonly RankedRow[]): number =>
    Math.max(0, ...some.map(({ summary }) => summary.mean + (summary.error || 0)));
  const ordinary = reachOf(rows.filter(({ outlier }) => outlier !== "high"));
  return Math.min(reachOf(rows) * HEADROOM, ordinary * LONGEST_OUTLIER || Infinity) || 1;
}

/** For a bar that runs off the scale. */
function fading(color: string): LinearGradientObject {
  const colorStops = [
    { offset: 0.8, color },
    { offset: 1, color: `${color}00` },
  ];
  return { type: "linear", x: 0, y: 0, x2: 1, y2: 0, colorStops };
}

function rankingOption({ rows, titleOf, picked }: Drawn, colors: ChartColors): ChartOption {
  const [ordinary, outlying] = colors.series;
  const max = axisEnd(rows);
  const bars = rows.map(({ row, summary: { mean, error }, outlier }): ListedBar => ({
    name: titleOf(row),
    label: formatBrief(mean) + (outlier ? OUTLIER_MARKS[outlier] : ""),
    value: Math.min(mean, max),
    span: [Math.max(0, mean - error), mean + error],
    itemStyle: {
      color: mean > max ? fading(outlying) : outlier ? outlying : ordinary,
      opacity: row === picked.row ? 1 : 0.7,
    },
    isBold: row === picked.row,
  }));
  return barList(bars, { min: 0, max, nameWidth: NAME_WIDTH }, colors);
}

interface RankingChartProps extends Drawn {
  /** The name of what the bars show. */
  readonly figure: string;
  readonly onPick: (row: number) => void;
}

function RankingChart({ rows, titleOf, picked, figure, onPick }: RankingChartProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const colors = useChartColors();
  const option = useMemo(() => rankingOption({ rows, titleOf, picked }, colors), [rows, titleOf, picked, colors]);
  const reading = ({ row, summary, outlier }: RankedRow): string =>
    `${titleOf(row)}: ${formatEstimate(summary)}${outlier ? ` (${t(outlier)})` : ""}`;
  // The whole line takes the click, since a short bar is hard to hit.
  const pick = ({ clientY, currentTarget }: MouseEvent): void => {
    const clicked = rows[Math.floor((clientY - currentTarget.getBoundingClientRect().top) / BAR_LINE_HEIGHT)];
    if (clicked) onPick(clicked.row);
  };
  return (
    <div onClick={pick}>
      <Chart
        description={t("rankingDescription", { figure, rows: rows.map(reading).join("; ") })}
        option={option}
        height={barListHeight(rows.length)}
        tooltip={({ dataIndex }) => rows.slice(dataIndex, dataIndex + 1).map(reading)}
      />
    </div>
  );
}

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
