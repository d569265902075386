import type { ReactElement } from "react";
import { USUAL_MIX_RUNS } from "../engine/setup";
import { StoryStudy, type Sample } from "../jobs/study";
import { STORY_PANE_TEXTS } from "../texts";
import { useTexts } from "../../../pane/context";
import { DataTable, type TableColumn } from "../../../pane/controls/data-table";
import { Hint, Section } from "../../../pane/controls/layout";
import { formatNumber } from "../../../core/format";
import { Status } from "../../../pane/study/form";
import { useStudy, type Workplace } from "../../../pane/study/use-study";
import type { Report, ReportProps } from "./report";
import { MEASURES } from "./strategies-section";
import { mixLabel, SampleWarnings } from "./wording";

function sweep({ setup, mixes }: Report, workplace: Workplace): Promise<Sample[]> {
  const study = new StoryStudy(setup, workplace);
  return Promise.all(mixes.map((mix) => study.sample(mix, USUAL_MIX_RUNS)));
}

/** Worked out after the rest of the report, which then need not wait for it. */
export function MixesSection({ report }: ReportProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const outcome = useStudy(sweep, report);
  const columns: TableColumn<Sample>[] = [
    { header: t("mix"), cell: ({ mix }) => mixLabel(mix, t).replace(/ ?\+ ?/g, " + ") },
    { header: t("coverage"), numeric: true, cell: MEASURES.coverage },
    { header: t("entropy"), numeric: true, cell: MEASURES.entropy },
    { header: t("unsampled"), numeric: true, cell: ({ measures }) => measures.unsampled.length },
  ];
  return (
    <Section title={t("mixes")}>
      <Hint>{t("mixesHint", { runs: formatNumber(report.setup.runs ?? USUAL_MIX_RUNS) })}</Hint>
      <Status outcome={outcome} />
      {outcome.result && <DataTable label={t("mixes")} rows={outcome.result} columns={columns} />}
      {outcome.result && <SampleWarnings samples={outcome.result} />}
    </Section>
  );
}
