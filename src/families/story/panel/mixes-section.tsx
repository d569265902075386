import type { ReactElement } from "react";
import { formatNumber } from "../../../core/format";
import { useTexts } from "../../../pane/context";
import { DataTable, type TableColumn } from "../../../pane/controls/data-table";
import { Hint, Section } from "../../../pane/controls/layout";
import { LiveResults, Status } from "../../../pane/work/form";
import { useLive, type Workplace } from "../../../pane/work/use-work";
import { USUAL_MIXES } from "../engine/mix";
import { USUAL_MIX_RUNS } from "../engine/setup";
import { walk, type Sample, type Walks } from "../simulate";
import type { StoryModel } from "../tables/model";
import { STORY_PANE_TEXTS } from "../texts";
import { MEASURES } from "./strategies-section";
import { mixLabel, SampleWarnings } from "./wording";

const sweep = (model: StoryModel, workplace: Workplace): Promise<Walks> =>
  walk(model, USUAL_MIXES, USUAL_MIX_RUNS, workplace);

/** Worked out after the rest of the report, which then need not wait for it. */
export function MixesSection({ model }: { readonly model: StoryModel }): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const live = useLive(sweep, model);
  const columns: TableColumn<Sample>[] = [
    { header: t("mix"), cell: ({ mix }) => mixLabel(mix, t).replace(/ ?\+ ?/g, " + ") },
    { header: t("coverage"), numeric: true, cell: MEASURES.coverage },
    { header: t("entropy"), numeric: true, cell: MEASURES.entropy },
    { header: t("unsampled"), numeric: true, cell: ({ measures }) => measures.unsampled.length },
  ];
  return (
    <Section title={t("mixes")}>
      <Hint>
        {t("mixesHint", {
          runs: formatNumber(live.result?.samples[0]?.tally.runs ?? model.setup.runs ?? USUAL_MIX_RUNS),
        })}
      </Hint>
      <Status live={live} />
      {live.result && (
        <LiveResults live={live}>
          <DataTable label={t("mixes")} rows={live.result.samples} columns={columns} />
          <SampleWarnings samples={live.result.samples} />
        </LiveResults>
      )}
    </Section>
  );
}
