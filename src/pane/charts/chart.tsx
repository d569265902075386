import {
  BarChart,
  CustomChart,
  LineChart,
  ScatterChart,
  type BarSeriesOption,
  type CustomSeriesOption,
  type LineSeriesOption,
  type ScatterSeriesOption,
} from "echarts/charts";
import {
  GridComponent,
  MarkLineComponent,
  TooltipComponent,
  type GridComponentOption,
  type MarkLineComponentOption,
} from "echarts/components";
import { init, use as register, type ComposeOption, type ECharts } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from "react";
import { formatNumber } from "../../core/format";
import { breathe } from "../../runtime/workers/breathe";
import { useTabFault } from "../shell/tab-boundary";
import { DASHES, Legend, type LegendEntry } from "./legend";
import { chartTheme, useChartColors } from "./theme";
import { warmUp } from "./warm-up";

register([BarChart, CustomChart, LineChart, ScatterChart]);
register([GridComponent, MarkLineComponent, TooltipComponent, SVGRenderer]);

export type ChartOption = ComposeOption<
  | BarSeriesOption
  | CustomSeriesOption
  | LineSeriesOption
  | ScatterSeriesOption
  | GridComponentOption
  | MarkLineComponentOption
>;

export interface ChartPoint {
  readonly seriesIndex: number;
  readonly dataIndex: number;
}

interface ChartProps {
  /** What the chart shows, for someone who cannot see it. */
  readonly description: string;
  /** Memoise it, since a new object redraws the chart. Colours, fonts and margins have defaults, and named series get a legend. */
  readonly option: ChartOption;
  readonly height?: number;
  /** "axis" lists every series at the pointer's place; "item" tells of the mark under the pointer. */
  readonly tooltipTrigger?: "axis" | "item";
  /** The tooltip's lines for one point, as plain text. By default the series' name and its value. */
  readonly tooltip?: (point: ChartPoint) => readonly string[];
}

/** Built from nodes, since ECharts would read a string as HTML and a row's name is anyone's text. */
function tooltipElement(lines: readonly string[]): HTMLElement {
  const element = document.createElement("div");
  element.style.cssText = "white-space: pre-line; overflow-wrap: anywhere; max-width: 220px";
  element.textContent = lines.join("\n");
  return element;
}

const SHAPES: Readonly<Record<string, LegendEntry["shape"]>> = { bar: "bar", scatter: "dot" };

/** An entry for each named series. A click hides it, and whatever else is drawn in its colour. */
function useLegend(option: ChartOption): { readonly entries: LegendEntry[]; readonly drawn: ChartOption } {
  const { series: palette } = useChartColors();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  return useMemo(() => {
    const all = [option.series ?? []].flat().map((series, index) => ({
      ...series,
      color: typeof series.color === "string" ? series.color : (palette[index] ?? palette[0]),
    }));
    const named = all.filter(({ name }) => name !== undefined);
    const offColors = named.filter(({ name }) => hidden.includes(String(name))).map(({ color }) => color);
    const entries = named.map((series): LegendEntry => {
      const [label, isOff] = [String(series.name), offColors.includes(series.color)];
      const line = series.type === "line" ? series.lineStyle?.type : undefined;
      return {
        label,
        color: series.color,
        shape: SHAPES[series.type ?? ""],
        dashes: typeof line === "string" ? DASHES[line] : undefined,
        isOff,
        onToggle: () => setHidden(isOff ? hidden.filter((other) => other !== label) : [...hidden, label]),
      };
    });
    const series = all.map((each) => (offColors.includes(each.color) ? { ...each, data: [] } : each));
    return { entries, drawn: { ...option, series } };
  }, [option, palette, hidden]);
}

export function Chart(props: ChartProps): ReactElement {
  const { description, option, height = 180, tooltipTrigger = "axis", tooltip } = props;
  const colors = useChartColors();
  const { entries, drawn } = useLegend(option);
  const fail = useTabFault();
  const container = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<ECharts>();
  const linesOf = useEffectEvent((point: ChartPoint) => tooltip?.(point) ?? []);
  const hasOwnTooltip = tooltip !== undefined;

  useEffect(() => {
    const element = container.current;
    if (!element) return;
    let created: ECharts | undefined;
    // ECharts cannot lay out without a width, and a hidden tab or a folded section has none.
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === 0) return;
      if (created) return created.resize();
      created = init(element, chartTheme(colors), { renderer: "svg" });
      setChart(created);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      created?.dispose();
    };
  }, [colors]);

  useEffect(() => {
    if (!chart) return;
    const formatter = (points: ChartPoint | ChartPoint[]): HTMLElement =>
      tooltipElement([points].flat().flatMap((point) => linesOf(point)));
    const content = hasOwnTooltip ? { formatter } : { valueFormatter: (value: number) => formatNumber(value) };
    const tip = { trigger: tooltipTrigger, confine: true, ...content };
    let isCurrent = true;
    // A task for each chart, since several would hold the page together.
    warmUp()
      .then(breathe)
      .then(() => {
        if (isCurrent && !chart.isDisposed()) chart.setOption({ animation: false, ...drawn, tooltip: tip }, true);
      })
      .catch(fail);
    return () => void (isCurrent = false);
  }, [chart, drawn, tooltipTrigger, hasOwnTooltip, fail]);

  return (
    <div>
      {entries.length > 0 && <Legend entries={entries} />}
      <div ref={container} role="img" aria-label={description} style={{ height, overflow: "hidden" }} />
    </div>
  );
}
