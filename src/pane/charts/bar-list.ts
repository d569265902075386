import type { BarSeriesOption, CustomSeriesOption } from "echarts/charts";
import { formatPercent } from "../../core/format";
import type { ChartOption } from "./chart";
import { CHART_FONT, type ChartColors } from "./theme";

export const BAR_LINE_HEIGHT = 18;
const AXIS_HEIGHT = 22;
const LABEL_WIDTH = 58;
const CAP_HALF_HEIGHT = 4;

type Span = readonly [low: number, high: number];

/** A capped line over each horizontal bar. A span of no length, or of an unknown one, draws nothing. */
function errorBars(spans: readonly Span[], color: string): CustomSeriesOption {
  return {
    type: "custom",
    z: 3,
    clip: true,
    renderItem: ({ dataIndex }, api) => {
      const [low = 0, high = 0] = spans[dataIndex] ?? [];
      if (!(high > low)) return undefined;
      const [left = 0, y = 0] = api.coord([low, dataIndex]);
      const [right = 0] = api.coord([high, dataIndex]);
      const cap = (x: number): number[][] => [y, y - CAP_HALF_HEIGHT, y + CAP_HALF_HEIGHT, y].map((at) => [x, at]);
      return {
        type: "polyline",
        shape: { points: [...cap(left), ...cap(right)] },
        style: { stroke: color, fill: "none" },
      };
    },
    data: spans.map(([low, high], index) => [(low + high) / 2 || 0, index]),
    encode: { x: 0, y: 1 },
    tooltip: { show: false },
  };
}

export interface ListedBar {
  readonly name: string;
  /** Stands to the right of the bar. */
  readonly label: string;
  readonly value: number;
  /** The 95% interval. */
  readonly span: Span;
  readonly itemStyle: BarSeriesOption["itemStyle"];
  readonly isBold?: boolean;
}

interface Scale {
  readonly min: number;
  readonly max: number;
  readonly nameWidth: number;
  readonly isShare?: boolean;
}

export function barListHeight(bars: number): number {
  return bars * BAR_LINE_HEIGHT + AXIS_HEIGHT;
}

/** A line for each bar: its name, the bar with whiskers, and its figure. */
export function barList(bars: readonly ListedBar[], scale: Scale, colors: ChartColors): ChartOption {
  const { min, max, nameWidth, isShare } = scale;
  const side = (text: "name" | "label", width: number, margin: number) =>
    ({
      type: "category",
      inverse: true,
      data: bars.map((bar) => ({ value: bar[text], textStyle: { fontWeight: bar.isBold ? 700 : 400 } })),
      axisLabel: {
        ...CHART_FONT,
        color: colors.text,
        interval: 0,
        hideOverlap: false,
        width,
        margin,
        overflow: "truncate",
      },
    }) as const;
  return {
    grid: { left: nameWidth + 8, right: LABEL_WIDTH + 5, top: 0, bottom: AXIS_HEIGHT, outerBoundsMode: "none" },
    xAxis: {
      type: "value",
      min,
      max: min === max ? 1 : max,
      splitNumber: 2,
      axisLabel: {
        showMinLabel: min === 0,
        showMaxLabel: min < 0 && max === 0,
        ...(isShare && { formatter: (share: number) => formatPercent(share) }),
      },
      splitLine: { showMinLine: false, showMaxLine: false },
    },
    yAxis: [
      { ...side("name", nameWidth, 8), axisLine: { lineStyle: { color: colors.faintText } } },
      { ...side("label", LABEL_WIDTH, 5), axisLine: { show: false }, axisPointer: { show: false } },
    ],
    series: [
      { type: "bar", barWidth: BAR_LINE_HEIGHT - 6, data: bars.map(({ value, itemStyle }) => ({ value, itemStyle })) },
      errorBars(
        bars.map(({ span }) => span),
        colors.text,
      ),
    ],
  };
}
