import { webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { usePane } from "../context";
import { formatCompact } from "../../core/format";

export interface ChartColors {
  /** In the order that series take them. The first two differ for colour-blind readers too. */
  readonly series: readonly [string, string, string, string, ...string[]];
  readonly text: string;
  readonly faintText: string;
  readonly gridLine: string;
  readonly background: string;
}

function colorsOf(dark: boolean, series: ChartColors["series"]): ChartColors {
  const theme = dark ? webDarkTheme : webLightTheme;
  return {
    series,
    text: theme.colorNeutralForeground1,
    faintText: theme.colorNeutralForeground3,
    gridLine: theme.colorNeutralStroke2,
    background: theme.colorNeutralBackground1,
  };
}

const LIGHT = colorsOf(false, ["#2886de", "#da6a0b", "#13876b", "#a347ba", "#c50f1f", "#8a7400", "#038fa8", "#707070"]);
const DARK = colorsOf(true, ["#479ef5", "#f7a04b", "#4cc2a0", "#cf87da", "#f1707b", "#dcc43c", "#56cfe1", "#adadad"]);

export function useChartColors(): ChartColors {
  return usePane().dark ? DARK : LIGHT;
}

export const CHART_FONT = { fontFamily: webLightTheme.fontFamilyBase, fontSize: 11 };

/** Defaults for every chart, as an ECharts theme. */
export function chartTheme({ series, text, faintText, gridLine, background }: ChartColors): object {
  const axis = {
    axisLine: { lineStyle: { color: gridLine } },
    axisTick: { show: false },
    axisLabel: { ...CHART_FONT, color: faintText, hideOverlap: true },
    splitLine: { lineStyle: { color: gridLine } },
    nameLocation: "middle",
    nameGap: 22,
    nameTextStyle: { ...CHART_FONT, color: faintText },
  };
  const valueAxis = { ...axis, splitNumber: 4, axisLabel: { ...axis.axisLabel, formatter: formatCompact } };
  return {
    color: series,
    textStyle: { ...CHART_FONT, color: text },
    grid: { left: 4, right: 12, top: 12, bottom: 4, outerBoundsMode: "same" },
    categoryAxis: axis,
    valueAxis,
    logAxis: valueAxis,
    tooltip: { backgroundColor: background, borderColor: gridLine, textStyle: { ...CHART_FONT, color: text } },
    line: { showSymbol: false },
  };
}
