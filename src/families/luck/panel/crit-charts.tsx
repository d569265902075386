import { useMemo, type ReactElement } from "react";
import type { DealtAttack } from "../engine/sequence";
import type { GapBar, GapReport } from "../crit-tasks";
import { LUCK_PANE_TEXTS, METHOD_TEXTS } from "../texts";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useChartColors } from "../../../pane/charts/theme";
import { useTexts } from "../../../pane/context";
import { formatNumber, formatPercent } from "../../../core/format";
import type { LuckName } from "./crits";
import { frame, percentAxisFor } from "../../../pane/charts/axes";

interface SequenceProps {
  readonly sequence: readonly DealtAttack[];
}

const pointsOf = (sequence: readonly DealtAttack[], key: keyof DealtAttack): number[][] =>
  sequence.map((dealt) => [dealt.attack, dealt[key]]);

const RATE_LINES = [
  { key: "rate", name: "runningRate", lineStyle: { width: 2 }, z: 4 },
  { key: "drift", name: "drift", lineStyle: { width: 1.5 }, z: 3 },
  { key: "chance", name: "chance", lineStyle: { width: 1, opacity: 0.55 }, z: 2 },
] as const;

export function RatePlot({ sequence }: SequenceProps): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const option = useMemo(
    (): ChartOption => ({
      ...frame(t("attack"), { min: 1, max: sequence.length }),
      yAxis: percentAxisFor(sequence.map(({ chance, rate }) => Math.max(chance, rate))),
      series: RATE_LINES.map(({ key, name, ...look }) => ({
        ...look,
        type: "line",
        name: t(name),
        sampling: "minmax",
        data: pointsOf(sequence, key),
      })),
    }),
    [sequence, t],
  );
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const [line, dealt] = [RATE_LINES[seriesIndex], sequence[dataIndex]];
    if (!line || !dealt) return [];
    const reading = `${t(line.name)} ${formatPercent(dealt[line.key])}`;
    return seriesIndex === 0 ? [`${t("attack")} ${dealt.attack}`, reading] : [reading];
  };
  const reading = { rate: formatPercent(sequence.at(-1)?.rate ?? 0), attacks: sequence.length };
  return <Chart description={t("ratePlotReading", reading)} option={option} tooltip={tooltip} />;
}

/** More marks than this merge into a line, and only slow the drawing. */
const MOST_CRIT_MARKS = 500;

export function StreakPlot({ sequence }: SequenceProps): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const crits = useMemo(() => sequence.filter(({ crit }) => crit), [sequence]);
  const option = useMemo(
    (): ChartOption => ({
      ...frame(t("attack"), { min: 1, max: sequence.length }),
      yAxis: { type: "value", minInterval: 1 },
      series: [
        {
          type: "line",
          name: t("streak"),
          lineStyle: { width: 1 },
          sampling: "minmax",
          data: pointsOf(sequence, "streak"),
        },
        {
          type: "scatter",
          name: t("crit"),
          symbolSize: 4,
          large: true,
          largeThreshold: MOST_CRIT_MARKS,
          tooltip: { show: false },
          data: pointsOf(crits, "streak"),
        },
      ],
    }),
    [sequence, crits, t],
  );
  const reading = { crits: crits.length, streak: Math.max(...sequence.map(({ streak }) => streak)) };
  return <Chart description={t("streakPlotReading", reading)} option={option} height={130} />;
}

const labelOf = ({ from, to }: GapBar): string => (from === to ? String(to) : `${from}–${to}`);

export function GapPlot({ gaps, luck }: { readonly gaps: GapReport; readonly luck: LuckName }): ReactElement {
  const [t, nameOf] = [useTexts(LUCK_PANE_TEXTS), useTexts(METHOD_TEXTS)];
  const { faintText } = useChartColors();
  const { bars } = gaps;
  const option = useMemo(
    (): ChartOption => ({
      xAxis: { type: "category", name: t("gap"), data: bars.map(labelOf) },
      yAxis: percentAxisFor(bars.map(({ share, random }) => Math.max(share, random))),
      series: [
        { type: "bar", name: nameOf(luck), data: bars.map(({ share }) => share) },
        { type: "line", name: nameOf("random"), color: faintText, data: bars.map(({ random }) => random) },
      ],
    }),
    [bars, luck, faintText, t, nameOf],
  );
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const bar = bars[dataIndex];
    if (!bar) return [];
    if (seriesIndex > 0) return [`${nameOf("random")} ${formatPercent(bar.random)}`];
    return [labelOf(bar), `${nameOf(luck)} ${formatPercent(bar.share)}`];
  };
  const description = t("gapPlotReading", { sd: formatNumber(gaps.sd) });
  return <Chart description={description} option={option} height={150} tooltip={tooltip} />;
}
