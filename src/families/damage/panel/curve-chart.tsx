import { useMemo, type ReactElement } from "react";
import type { ResultCell } from "../../../runtime/functions/hosting";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors } from "../../../pane/charts/theme";
import { usePane, useTexts } from "../../../pane/context";
import { FieldGroup } from "../../../pane/controls/layout";
import { formatNumber, formatPercent } from "../../../core/format";
import { PERCENT_LABELS } from "../../../pane/study/plot";
import { AXES, STEPS, type Curves, type Figure } from "./curves";

/** Rules often agree over a stretch, and a dashed line still shows on top of a solid one. */
const DASHES = ["solid", "dashed", "dotted"] as const;

interface CurveChartProps {
  readonly curves: Curves;
  readonly figure: Figure;
  readonly lines: readonly (readonly ResultCell[])[];
  readonly isLogarithmic: boolean;
}

export function CurveChart({ curves, figure, lines, isLogarithmic }: CurveChartProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const { series: colors } = useChartColors();
  const { xs, from, to, scenario } = curves;
  const axis = AXES[curves.axis].label[language];
  const isShare = figure.id === "reduction";
  const option = useMemo((): ChartOption => {
    const isLog = isLogarithmic && !isShare;
    const plotted = (cell: ResultCell | undefined): number | null =>
      typeof cell === "number" && (cell > 0 || !isLog) ? cell : null;
    const reachesAll = lines.flat().some((cell) => typeof cell === "number" && cell > 0.8);
    const percents = { ...(reachesAll && { max: 1 }), ...PERCENT_LABELS };
    return {
      xAxis: { type: "value", name: axis, min: from, max: to, splitLine: { show: false } },
      yAxis: isLog ? { type: "log" } : { type: "value", ...(isShare && percents) },
      series: scenario.rules.map(({ name, index }, line) => ({
        type: "line",
        name,
        color: colors[index],
        lineStyle: { type: DASHES[index % DASHES.length] },
        data: xs.map((x, step) => [x, plotted(lines[line]?.[step])]),
      })),
    };
  }, [axis, colors, from, to, xs, scenario, lines, isShare, isLogarithmic]);

  const reading = (line: number, step: number): string => {
    const cell = lines[line]?.[step];
    return `${scenario.rules[line]?.name} ${(isShare ? formatPercent : formatNumber)(typeof cell === "number" ? cell : NaN)}`;
  };
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => [
    ...(seriesIndex === 0 ? [`${axis} ${formatNumber(xs[dataIndex])}`] : []),
    reading(seriesIndex, dataIndex),
  ];
  const middle = STEPS / 2;
  const readings = lines.map((_, line) => reading(line, middle)).join("; ");
  const description = t("curveReading", { figure: t(figure.id), axis, x: formatNumber(xs[middle]), readings });
  return (
    <FieldGroup title={t(figure.id)}>
      <Chart description={description} option={option} height={170} tooltip={tooltip} />
    </FieldGroup>
  );
}
