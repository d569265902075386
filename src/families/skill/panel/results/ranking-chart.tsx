import type { LinearGradientObject } from "echarts";
import { useMemo, type MouseEvent, type ReactElement } from "react";
import type { RankedRow } from "../../batch/ranking";
import { SIMULATE_TEXTS } from "../../texts";
import { BAR_LINE_HEIGHT, barList, barListHeight, type ListedBar } from "../../../../pane/charts/bar-list";
import { Chart, type ChartOption } from "../../../../pane/charts/chart";
import { useChartColors, type ChartColors } from "../../../../pane/charts/theme";
import { useTexts } from "../../../../pane/context";
import { formatBrief, formatEstimate } from "../../../../core/format";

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

export function RankingChart({ rows, titleOf, picked, figure, onPick }: RankingChartProps): ReactElement {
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
