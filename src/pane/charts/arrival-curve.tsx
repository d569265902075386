import { useMemo, type ReactElement } from "react";
import { formatNumber, formatPercent } from "../../core/format";
import type { Curve } from "../../core/stats/curve";
import { useTexts } from "../context";
import { ARRIVAL_TEXTS } from "../texts/charts";
import { frame, FULL_PERCENT_AXIS } from "./axes";
import { Chart, type ChartOption, type ChartPoint } from "./chart";
import { CHART_FONT, useChartColors } from "./theme";

/** Each label is on a side that the curve does not cross. The last two are often close together. */
const MARKS = [
  { name: "P50", share: 0.5, position: "left" },
  { name: "P90", share: 0.9, position: "bottom" },
  { name: "P99", share: 0.99, position: "top" },
] as const;

interface ArrivalCurveProps {
  readonly curve: Curve;
  readonly mean: number;
  /** What is spent, such as tries. */
  readonly axis: string;
  /** Who is counted. */
  readonly name: string;
}

/** The share of players who have what they came for, by what they have spent. */
export function ArrivalCurve({ curve, mean, axis, name }: ArrivalCurveProps): ReactElement {
  const t = useTexts(ARRIVAL_TEXTS);
  const { faintText, text } = useChartColors();
  const option = useMemo((): ChartOption => {
    const marks = MARKS.map(({ name: formatter, share, position }) => ({
      value: [...(curve.find(([, done]) => done >= share) ?? curve.at(-1) ?? [])],
      label: { ...CHART_FONT, show: true, color: text, formatter, position },
    }));
    const meanLine = {
      silent: true,
      symbol: "none",
      lineStyle: { color: faintText },
      label: { ...CHART_FONT, color: faintText, formatter: t("meanMark"), position: "end" as const },
      data: [{ xAxis: mean }],
    };
    const data = curve.map((point) => [...point]);
    return {
      ...frame(axis, { min: 0, max: curve.at(-1)?.[0] || 1 }),
      grid: { top: 22 },
      yAxis: FULL_PERCENT_AXIS,
      series: [
        { type: "line", name, areaStyle: { opacity: 0.12 }, data, markLine: meanLine },
        { type: "scatter", symbolSize: 7, z: 4, tooltip: { show: false }, data: marks },
      ],
    };
  }, [axis, curve, mean, name, faintText, text, t]);
  const said = ([spent, share]: Curve[number] = [0, 0]): string =>
    t("doneWithin", { axis, spent: formatNumber(spent), share: formatPercent(share) });
  const tooltip = ({ dataIndex }: ChartPoint): string[] => [said(curve[dataIndex])];
  const description = t("arrivalReading", {
    name,
    half: said(curve.find(([, done]) => done >= 0.5)),
    end: said(curve.at(-1)),
  });
  return <Chart description={description} option={option} height={200} tooltip={tooltip} />;
}
