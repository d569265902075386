import { useMemo, type ReactElement } from "react";
import { formatBrief, formatNumber, formatShare } from "../../core/format";
import { isFailure } from "../../core/messages/problem";
import type { MarkedLine } from "../../runtime/tuning/curves";
import type { StudiedStat } from "../../runtime/tuning/subject";
import type { Axis } from "../../runtime/tuning/sweep";
import { PERCENT_LABELS } from "../charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../charts/chart";
import { HeatTable, tint, type HeatCell } from "../charts/heat-table";
import { useChartColors } from "../charts/theme";
import { usePane, useTexts } from "../context";
import { Hint } from "../controls/layout";
import { worded } from "../controls/message";
import { sentences } from "../controls/sentences";
import { TUNE_TEXTS } from "../texts/tune";
import { formatStat, nameOf } from "./results";
import { useScaleWords } from "./tool-form";

/** As many as there are colours. */
export const MOST_CURVES = 8;
const DASHES = ["solid", "dashed"] as const;

/** The swept points, and the curve's height on either side of each breakpoint, so that a jump is drawn upright. */
function pointsOf({ values }: Axis, { figures, breakpoints }: MarkedLine): [number, number | null][] {
  const found = breakpoints.flatMap(({ value, before, after }): [number, number][] => [
    [value, before],
    [value, after],
  ]);
  const swept = values.flatMap((value, index): [number, number | null][] => {
    const figure = figures[index];
    return found.some(([at]) => at === value) ? [] : [[value, !figure || isFailure(figure) ? null : figure.value]];
  });
  return [...swept, ...found].sort(([a], [b]) => a - b);
}

interface SweepChartProps {
  readonly title: string;
  readonly axis: Axis;
  readonly lines: readonly MarkedLine[];
  readonly stat: StudiedStat;
}

export function SweepChart({ title, axis, lines, stat }: SweepChartProps): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const [colors, words] = [useChartColors(), useScaleWords()];
  const { scale, values } = axis;
  const name = words.label(scale);
  const points = useMemo(() => lines.map((line) => pointsOf(axis, line)), [axis, lines]);
  const names = useMemo(() => lines.map(({ subject }) => nameOf(subject)), [lines]);
  const option = useMemo((): ChartOption => {
    const isRatio = !scale.column && ["chance", "multiplier"].includes(scale.knob.quantity);
    const range = { min: values[0], max: values.at(-1) };
    return {
      grid: { right: 16 },
      xAxis: {
        type: "value",
        name,
        ...range,
        splitLine: { show: false },
        ...(isRatio && PERCENT_LABELS),
        ...(scale.suffix !== "" && { axisLabel: { formatter: (shown: number) => scale.text(shown) } }),
      },
      yAxis: { type: "value", scale: true, ...(stat.isShare && PERCENT_LABELS) },
      series: [
        ...points.map((data, index) => ({
          type: "line" as const,
          name: names[index],
          data,
          color: colors.series[index],
          lineStyle: { type: DASHES[index % DASHES.length] },
        })),
        ...lines.map(({ breakpoints }, index) => ({
          type: "scatter" as const,
          symbol: "diamond",
          symbolSize: 8,
          z: 3,
          color: colors.series[index],
          itemStyle: { borderColor: colors.text, borderWidth: 1, opacity: 1 },
          data: breakpoints.map(({ value, after }) => [value, after]),
          tooltip: { show: false },
        })),
      ],
    };
  }, [scale, values, name, stat, names, points, lines, colors]);

  const heightAt = (line: number, index: number): string => formatStat(stat, points[line]?.at(index)?.[1] ?? undefined);
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const [row, at] = [names[seriesIndex], points[seriesIndex]?.[dataIndex]?.[0]];
    return row
      ? [t("labelled", { name: `${row} (${words.text(scale, at)})`, text: heightAt(seriesIndex, dataIndex) })]
      : [];
  };
  const readings = names.map((name, line) =>
    t("curveReading", { name, first: heightAt(line, 0), last: heightAt(line, -1) }),
  );
  return (
    <Chart
      description={t("labelled", { name: title, text: readings.join(t("clauses")) })}
      option={option}
      height={220}
      tooltip={tooltip}
    />
  );
}

interface SweepHeatMapProps {
  readonly label: string;
  readonly first: Axis;
  readonly second: Axis;
  /** One row's, for each value of the second field. */
  readonly lines: readonly MarkedLine[];
  readonly stat: StudiedStat;
}

/** The first field runs down, where a narrow pane has room for many values. */
export function SweepHeatMap({ label, first, second, lines, stat }: SweepHeatMapProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const [{ series }, words] = [useChartColors(), useScaleWords()];
  const heights = lines.flatMap(({ figures }) => figures.flatMap((figure) => (isFailure(figure) ? [] : figure.value)));
  const [least, most] = [Math.min(...heights), Math.max(...heights)];
  const cellOf = ({ figures, breakpoints }: MarkedLine, index: number): HeatCell => {
    const figure = figures[index];
    if (!figure || isFailure(figure))
      return { text: formatNumber(undefined), title: figure && worded(figure, language) };
    const [above = Infinity, here = -Infinity] = [first.values[index - 1], first.values[index]];
    return {
      text: stat.isShare ? formatShare(figure.value) : formatBrief(figure.value),
      title: formatStat(stat, figure.value, figure.error),
      color: tint(series[0], (figure.value - least) / (most - least) || 0),
      isRuledAbove: breakpoints.some(({ value }) => value > above && value <= here),
    };
  };
  const cells = first.values.map((_, index) => lines.map((line) => cellOf(line, index)));
  const headersOf = ({ scale, values }: Axis): string[] => values.map((value) => words.text(scale, value));
  return (
    <>
      <Hint>
        {sentences(
          t("heatAxes", { first: words.label(first.scale), second: words.label(second.scale) }),
          cells.flat().some(({ isRuledAbove }) => isRuledAbove) && t("heatMark"),
        )}
      </Hint>
      <HeatTable
        label={label}
        figure={stat.label[language]}
        rows={headersOf(first)}
        columns={headersOf(second)}
        cells={cells}
      />
    </>
  );
}
