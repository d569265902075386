import type { ReactElement } from "react";
import { formatNumber, formatShare } from "../../../core/format";
import { useTexts } from "../../../pane/context";
import { DataTable } from "../../../pane/controls/data-table";
import { Hint, Section } from "../../../pane/controls/layout";
import type { Sample } from "../simulate";
import { STORY_PANE_TEXTS } from "../texts";
import type { ReportProps } from "./report";
import { mixLabel } from "./wording";

export const MEASURES = {
  coverage: ({ measures }: Sample) => formatShare(measures.coverage),
  entropy: ({ measures }: Sample) => formatNumber(measures.entropy),
  gini: ({ measures }: Sample) => formatNumber(measures.gini),
  trails: ({ tally }: Sample) => formatNumber(tally.trails),
  meanLength: ({ measures }: Sample) => formatNumber(measures.meanLength),
  lengthRange: ({ measures }: Sample) => `${measures.shortest}–${measures.longest}`,
  stuck: ({ measures, tally }: Sample) => formatNumber(measures.deadEnds + tally.tooLong),
} as const;

type Measure = keyof typeof MEASURES;

export function StrategiesSection({ report: { setup, samples } }: ReportProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const { nodes, edges, endings } = setup.script;
  const size = {
    nodes: formatNumber(nodes.length),
    edges: formatNumber(edges.length),
    endings: formatNumber(endings.length),
    runs: formatNumber(samples[0]?.tally.runs),
  };
  const figures = samples.map((sample) => ({
    header: mixLabel(sample.mix, t),
    numeric: true,
    cell: (measure: Measure) => MEASURES[measure](sample),
  }));
  return (
    <Section title={t("strategies")}>
      <Hint>{t("size", size)}</Hint>
      <DataTable
        label={t("strategies")}
        rows={Object.keys(MEASURES) as Measure[]}
        columns={[{ header: t("figure"), cell: (measure) => t(measure) }, ...figures]}
      />
    </Section>
  );
}
