import { useMemo, type ReactElement } from "react";
import { formatBrief, formatNumber } from "../../../core/format";
import { frame } from "../../../pane/charts/axes";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { PERCENTS, type UpgradeResult } from "../simulate";
import { UPGRADE_TEXTS } from "../texts";

/** Past this ratio of the dearest level to the cheapest, a linear axis would flatten all but the last few. */
const WIDE_RANGE = 200;

/** The mean to each level, in a band from the median to the 99th percentile. */
export function Band({
  toLevels,
  measure,
}: Pick<UpgradeResult, "toLevels"> & { readonly measure: string }): ReactElement {
  const t = useTexts(UPGRADE_TEXTS);
  const [color, meanColor] = useChartColors().series;
  const option = useMemo((): ChartOption => {
    const points = toLevels.map(({ level, mean, percentiles: [p50, , p99] }) => ({
      level,
      mean,
      low: p50?.value ?? 0,
      high: p99?.value ?? 0,
    }));
    const spent = points.filter(({ low }) => low > 0);
    const isWide = (spent.at(-1)?.high ?? 0) > WIDE_RANGE * (spent[0]?.low ?? 0);
    // A logarithmic axis has no place for 0.
    const drawn = isWide ? spent : points;
    const edge = (side: "low" | "high"): number[][] => drawn.map((point) => [point.level, point[side]]);
    const line = {
      type: "line",
      color,
      lineStyle: { width: 1 },
      tooltip: { show: false },
      showSymbol: drawn.length === 1,
    } as const;
    const outline = [...edge("low"), ...edge("high").reverse()];
    return {
      ...frame(t("level"), { min: points[0]?.level ?? 0, max: points.at(-1)?.level ?? 1 }),
      yAxis: { type: isWide ? "log" : "value" },
      series: [
        { ...line, name: t("band"), data: edge("high") },
        { ...line, data: edge("low") },
        {
          type: "custom",
          color,
          silent: true,
          tooltip: { show: false },
          data: outline.slice(0, 1),
          renderItem: (_, chart) => ({
            type: "polygon",
            shape: { points: outline.map((point) => chart.coord(point)) },
            style: { fill: color, opacity: 0.2 },
          }),
        },
        {
          type: "line",
          name: t("mean"),
          color: meanColor,
          showSymbol: drawn.length === 1,
          data: points.map(({ level, mean }) => [level, isWide && mean === 0 ? "-" : mean]),
        },
      ],
    };
  }, [toLevels, color, meanColor, t]);
  const tooltip = ({ dataIndex }: ChartPoint): string[] => {
    const { level, mean, percentiles = [] } = toLevels[dataIndex] ?? {};
    const lines = percentiles.map(({ value }, at) => `P${PERCENTS[at]}  ${formatBrief(value)}`);
    return [`+${level}`, `${t("mean")}  ${formatNumber(mean)}`, ...lines];
  };
  const { level = 0, percentiles = [] } = toLevels.at(-1) ?? {};
  const [p50 = "", , p99 = ""] = percentiles.map(({ value }) => formatBrief(value));
  return (
    <Chart
      description={t("bandReading", { measure, level, p50, p99 })}
      option={option}
      height={200}
      tooltip={tooltip}
    />
  );
}
