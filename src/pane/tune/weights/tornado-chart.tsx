import { useMemo, type ReactElement } from "react";
import { TUNE_TEXTS } from "../../texts/tune";
import { barList, barListHeight, type ListedBar } from "../../charts/bar-list";
import { Chart, type ChartOption } from "../../charts/chart";
import { useChartColors, type ChartColors } from "../../charts/theme";
import { useTexts } from "../../context";

const NAME_WIDTH = 112;
const HEADROOM = 1.03;

export interface Bar {
  readonly name: string;
  readonly value: number;
  readonly error: number;
  /** Stands beside the bar. */
  readonly label: string;
  /** The figure in full, for the tooltip and for a screen reader. */
  readonly reading: string;
  readonly isClear: boolean;
}

function tornadoOption(bars: readonly Bar[], isShare: boolean, colors: ChartColors): ChartOption {
  const listed = bars.map(({ name, label, value, error, isClear }): ListedBar => ({
    name,
    label,
    value,
    span: [value - (error || 0), value + (error || 0)],
    itemStyle: { color: isClear ? colors.series[value > 0 ? 0 : 1] : colors.gridLine },
  }));
  const ends = listed.flatMap(({ span }) => span.map((end) => HEADROOM * end));
  return barList(
    listed,
    { min: Math.min(0, ...ends), max: Math.max(0, ...ends), nameWidth: NAME_WIDTH, isShare },
    colors,
  );
}

interface TornadoChartProps {
  readonly title: string;
  /** The longest first. */
  readonly bars: readonly Bar[];
  readonly isShare: boolean;
}

/** Gains to the right and losses to the left, each with its error. One within its error is grey. */
export function TornadoChart({ title, bars, isShare }: TornadoChartProps): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const colors = useChartColors();
  const option = useMemo(() => tornadoOption(bars, isShare, colors), [bars, isShare, colors]);
  const readings = bars.map(({ name, reading }) => t("labelled", { name, text: reading }));
  return (
    <Chart
      description={[title, ...readings].join(t("clauses"))}
      option={option}
      height={barListHeight(bars.length)}
      tooltip={({ dataIndex }) => readings.slice(dataIndex, dataIndex + 1)}
    />
  );
}
