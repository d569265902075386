import { useMemo, type ReactElement } from "react";
import type { Match } from "../engine/model";
import type { LogEntry } from "../engine/play/log";
import { timelineOf, type Timeline } from "../engine/timeline";
import { FIGHT_PANE_TEXTS } from "../texts";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors, type ChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { Hint } from "../../../pane/controls/layout";
import { formatNumber, formatPercent } from "../../../core/format";
import { FULL_PERCENT_AXIS } from "../../../pane/charts/axes";
import { useTimeText } from "./figures";

/** As many as there are colours. */
const MOST_UNITS = 8;
const MOST_STATUSES = 16;
const [TOP, HP_HEIGHT, AXIS_HEIGHT, STATUS_HEIGHT] = [12, 130, 26, 14];
const PLOT = { left: 76, right: 10, outerBoundsMode: "none" } as const;

/** A status is drawn in its holder's colour, as thick lines on a row of its own. */
function timelineOption(timeline: Timeline, colors: ChartColors): ChartOption {
  const { length, hp, statuses } = timeline;
  const timeAxis = { type: "value", min: 0, max: length || 1, axisLabel: { showMaxLabel: false } } as const;
  const colorOf = (unit: string): string =>
    colors.series[hp.findIndex((line) => line.unit === unit)] ?? colors.faintText;
  return {
    grid: [
      { ...PLOT, top: TOP, height: HP_HEIGHT },
      { ...PLOT, top: TOP + HP_HEIGHT + AXIS_HEIGHT, height: STATUS_HEIGHT * statuses.length },
    ],
    xAxis: [timeAxis, { ...timeAxis, gridIndex: 1, axisLabel: { show: false } }],
    yAxis: [
      FULL_PERCENT_AXIS,
      {
        type: "category",
        gridIndex: 1,
        inverse: true,
        data: statuses.map(({ status }) => status),
        axisLabel: { interval: 0, hideOverlap: false, width: PLOT.left - 10, overflow: "truncate" },
      },
    ],
    series: [
      ...hp.map(({ unit, points }) => ({
        type: "line" as const,
        name: unit,
        step: "end" as const,
        color: colorOf(unit),
        lineStyle: { width: 1.5 },
        data: points,
      })),
      ...statuses.map(({ unit, spans }, row) => ({
        type: "line" as const,
        xAxisIndex: 1,
        yAxisIndex: 1,
        color: colorOf(unit),
        lineStyle: { width: 7 },
        data: spans.flatMap(([from, to]) => [
          [from, row],
          [to, row],
          [to, "-"],
        ]),
      })),
    ],
  };
}

export function TimelineChart({
  match,
  entries,
}: {
  readonly match: Match;
  readonly entries: readonly LogEntry[];
}): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [colors, timeText] = [useChartColors(), useTimeText(match)];
  const whole = useMemo(() => timelineOf(entries), [entries]);
  const shown = useMemo(
    () => ({ ...whole, hp: whole.hp.slice(0, MOST_UNITS), statuses: whole.statuses.slice(0, MOST_STATUSES) }),
    [whole],
  );
  const option = useMemo(() => timelineOption(shown, colors), [shown, colors]);
  const { hp, statuses, length } = shown;
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const [time, share] = hp[seriesIndex]?.points[dataIndex] ?? [];
    if (share !== undefined)
      return [`${hp[seriesIndex]?.unit}: ${formatPercent(share, 0)} · ${timeText(formatNumber(time))}`];
    const line = statuses[seriesIndex - hp.length];
    const span = line?.spans[Math.floor(dataIndex / 3)];
    return line && span && dataIndex % 3 < 2
      ? [`${line.unit} · ${line.status}: ${span.map(formatNumber).join(" – ")}`]
      : [];
  };
  return (
    <>
      <Chart
        description={t("timelineDescription", { units: hp.length, length: timeText(formatNumber(length)) })}
        option={option}
        height={TOP + HP_HEIGHT + AXIS_HEIGHT + STATUS_HEIGHT * statuses.length + 4}
        tooltip={tooltip}
      />
      {statuses.length > 0 && <Hint>{t("barColours")}</Hint>}
      {hp.length + statuses.length < whole.hp.length + whole.statuses.length && (
        <Hint>{t("timelineCut", { units: hp.length, statuses: statuses.length })}</Hint>
      )}
    </>
  );
}
