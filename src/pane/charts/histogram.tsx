import { useMemo, type ReactElement } from "react";
import type { Summary } from "../../core/stats/summary";
import { HISTOGRAM_TEXTS } from "../texts/charts";
import { PERCENT_LABELS } from "./axes";
import { Chart, type ChartOption, type ChartPoint } from "./chart";
import { DASHES, Legend } from "./legend";
import { useChartColors, type ChartColors } from "./theme";
import { useTexts } from "../context";
import { Hint } from "../controls/layout";
import { formatEstimate, formatNumber, formatPercent } from "../../core/format";

const HEIGHT = 120;

interface Marker {
  readonly value: number;
  readonly color: string;
  readonly type: "solid" | "dashed";
}

function markersOf({ mean, percentiles }: Summary, colors: ChartColors): Record<"mean" | "median", Marker> {
  return {
    mean: { value: mean, color: colors.series[1], type: "solid" },
    median: { value: percentiles[50] ?? NaN, color: colors.text, type: "dashed" },
  };
}

function histogramOption(summary: Summary, colors: ChartColors): ChartOption {
  const { from, width, counts } = summary.histogram;
  const lines = Object.values(markersOf(summary, colors)).map(({ value, color, type }) => ({
    xAxis: value,
    lineStyle: { color, type, width: 1.5 },
  }));
  return {
    grid: { top: 6 },
    xAxis: {
      type: "value",
      min: from,
      max: from + width * counts.length,
      splitLine: { show: false },
      axisLabel: { showMinLabel: false, showMaxLabel: false },
    },
    yAxis: {
      type: "value",
      splitNumber: 2,
      axisLine: { show: false },
      ...PERCENT_LABELS,
    },
    series: {
      type: "bar",
      barCategoryGap: "8%",
      itemStyle: { opacity: 0.7 },
      data: counts.map((count, bin) => [from + (bin + 0.5) * width, count / summary.runs]),
      markLine: { silent: true, symbol: "none", precision: -1, label: { show: false }, data: lines },
    },
  };
}

interface HistogramProps {
  readonly summary: Summary;
  readonly figure: string;
  readonly name: string;
}

export function Histogram({ summary, figure, name }: HistogramProps): ReactElement {
  const t = useTexts(HISTOGRAM_TEXTS);
  const colors = useChartColors();
  const option = useMemo(() => histogramOption(summary, colors), [summary, colors]);
  const { histogram, percentiles, runs } = summary;
  const { from, width, counts } = histogram;
  if (width === 0) return <Hint>{t("noSpread", { value: formatNumber(summary.mean) })}</Hint>;

  const markers = markersOf(summary, colors);
  const figures = { mean: formatEstimate(summary), median: formatNumber(markers.median.value) };
  const range = { min: formatNumber(summary.min), max: formatNumber(summary.max) };
  const entries = (["mean", "median"] as const).map((kind) => ({
    label: t(kind, { value: figures[kind] }),
    color: markers[kind].color,
    dashes: DASHES[markers[kind].type],
  }));
  const binLines = ({ dataIndex: bin }: ChartPoint): string[] => [
    `${formatNumber(from + bin * width)} – ${formatNumber(from + (bin + 1) * width)}`,
    t("shareOfRuns", { share: formatPercent((counts[bin] ?? 0) / runs) }),
  ];
  return (
    <>
      <Legend entries={entries} />
      <Chart
        description={t("description", { figure, name, ...range, ...figures })}
        option={option}
        height={HEIGHT}
        tooltip={binLines}
      />
      <Hint>
        {t("spreadOfRuns", {
          runs: formatNumber(runs),
          low: formatNumber(percentiles[5]),
          high: formatNumber(percentiles[95]),
        })}
      </Hint>
    </>
  );
}
