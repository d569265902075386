import { useMemo, type ReactElement } from "react";
import { formatNumber, formatPercent } from "../../../core/format";
import { compareText } from "../../../core/names";
import { FULL_PERCENT_AXIS } from "../../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors, type ChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { Hint } from "../../../pane/controls/layout";
import type { Match } from "../engine/model";
import type { LogEntry } from "../engine/play/log";
import { timelineOf, type ActionLine, type Timeline } from "../engine/timeline";
import { FIGHT_PANE_TEXTS } from "../texts";
import { useTimeText } from "./figures";

/** As many as there are colours. */
const MOST_UNITS = 8;
const MOST_STATUSES = 12;
const MOST_ACTIONS = 16;
const [TOP, HP_HEIGHT, AXIS_HEIGHT, STATUS_HEIGHT] = [12, 130, 26, 14];
const PLOT = { left: 76, right: 10, outerBoundsMode: "none" } as const;

function rowsOf({ statuses, actions }: Timeline): (ActionLine & { readonly isStatus: boolean })[] {
  return [
    ...statuses.map(({ unit, status, spans }) => ({ unit, source: status, spans, isStatus: true })),
    ...actions.map((line) => ({ ...line, isStatus: false })),
  ];
}

/** Each status, skill and effect has a row of its own, in its unit's colour: a status as thick lines, the rest as dots. */
function timelineOption(timeline: Timeline, colors: ChartColors): ChartOption {
  const [{ length, hp }, rows] = [timeline, rowsOf(timeline)];
  const timeAxis = { type: "value", min: 0, max: length || 1, axisLabel: { showMaxLabel: false } } as const;
  const colorOf = (unit: string): string =>
    colors.series[hp.findIndex((line) => line.unit === unit)] ?? colors.faintText;
  return {
    grid: [
      { ...PLOT, top: TOP, height: HP_HEIGHT },
      { ...PLOT, top: TOP + HP_HEIGHT + AXIS_HEIGHT, height: STATUS_HEIGHT * rows.length },
    ],
    xAxis: [timeAxis, { ...timeAxis, gridIndex: 1, axisLabel: { show: false } }],
    yAxis: [
      FULL_PERCENT_AXIS,
      {
        type: "category",
        gridIndex: 1,
        inverse: true,
        data: rows.map(({ source }) => source),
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
      ...rows.map(({ unit, spans, isStatus }, row) => ({
        type: "line" as const,
        xAxisIndex: 1,
        yAxisIndex: 1,
        color: colorOf(unit),
        lineStyle: { width: isStatus ? 7 : 2 },
        ...(!isStatus && { showSymbol: true, showAllSymbol: true, symbol: "circle", symbolSize: 4 }),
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
    () => ({
      ...whole,
      hp: whole.hp.slice(0, MOST_UNITS),
      statuses: whole.statuses.slice(0, MOST_STATUSES),
      actions: whole.actions.slice(0, MOST_ACTIONS).sort((a, b) => compareText(a.unit, b.unit)),
    }),
    [whole],
  );
  const option = useMemo(() => timelineOption(shown, colors), [shown, colors]);
  const [{ hp, statuses, actions, length }, rows] = [shown, rowsOf(shown)];
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const [time, share] = hp[seriesIndex]?.points[dataIndex] ?? [];
    if (share !== undefined)
      return [`${hp[seriesIndex]?.unit}: ${formatPercent(share, 0)} · ${timeText(formatNumber(time))}`];
    const line = rows[seriesIndex - hp.length];
    const span = line?.spans[Math.floor(dataIndex / 3)];
    return line && span && dataIndex % 3 < 2
      ? [`${line.unit} · ${line.source}: ${[...new Set(span)].map(formatNumber).join(" – ")}`]
      : [];
  };
  return (
    <>
      <Chart
        description={t("timelineDescription", { units: hp.length, length: timeText(formatNumber(length)) })}
        option={option}
        height={TOP + HP_HEIGHT + AXIS_HEIGHT + STATUS_HEIGHT * rows.length + 4}
        tooltip={tooltip}
      />
      {rows.length > 0 && <Hint>{t("barColours")}</Hint>}
      {hp.length + rows.length < whole.hp.length + rowsOf(whole).length && (
        <Hint>{t("timelineCut", { units: hp.length, statuses: statuses.length, actions: actions.length })}</Hint>
      )}
    </>
  );
}
