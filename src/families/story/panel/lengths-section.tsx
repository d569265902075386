import { useMemo, type ReactElement } from "react";
import { itemAt } from "../engine/script";
import { STORY_PANE_TEXTS } from "../texts";
import { Chart, type ChartOption, type ChartPoint } from "../../../pane/charts/chart";
import { useTexts } from "../../../pane/context";
import { Section } from "../../../pane/controls/layout";
import { formatPercent } from "../../../core/format";
import { frame, percentAxisFor } from "../../../pane/charts/axes";
import type { ReportProps } from "./report";
import { mixLabel } from "./wording";

/** Random and cover often coincide, and one solid line would hide the other. */
const DASHES = ["solid", "solid", "dashed"] as const;
const CHART_HEIGHT = 150;

export function LengthsSection({ report: { samples } }: ReportProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const min = Math.max(0, Math.min(...samples.map(({ measures }) => measures.shortest)) - 1);
  const max = Math.max(...samples.map(({ measures }) => measures.longest)) + 1;
  const option = useMemo(
    (): ChartOption => ({
      ...frame(t("choicesMade"), { min, max }),
      yAxis: percentAxisFor(samples.flatMap(({ tally }) => tally.lengths.map((count) => count / tally.runs))),
      series: samples.map(({ mix, tally: { lengths, runs } }, index) => ({
        type: "line",
        name: mixLabel(mix, t),
        lineStyle: { type: DASHES[index] },
        data: Array.from({ length: max - min + 1 }, (_, past) => [min + past, (lengths[min + past] ?? 0) / runs]),
      })),
    }),
    [samples, min, max, t],
  );
  const tooltip = ({ seriesIndex, dataIndex }: ChartPoint): string[] => {
    const [{ mix, tally }, length] = [itemAt(samples, seriesIndex), min + dataIndex];
    const reading = `${mixLabel(mix, t)} ${formatPercent((tally.lengths[length] ?? 0) / tally.runs)}`;
    return seriesIndex === 0 ? [`${t("choicesMade")} ${length}`, reading] : [reading];
  };
  return (
    <Section title={t("lengths")}>
      <Chart description={t("lengthsChart")} option={option} height={CHART_HEIGHT} tooltip={tooltip} />
    </Section>
  );
}
