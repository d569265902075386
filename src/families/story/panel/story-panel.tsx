import { useMemo, useState, type ReactElement } from "react";
import { STORY_PANE_TEXTS } from "../texts";
import type { Grid } from "../../../tables/cells";
import { missingColumn } from "../tables/read-story";
import { useTexts } from "../../../pane/context";
import { Footer } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { Status, useForm } from "../../../pane/study/form";
import { useStudy } from "../../../pane/study/use-study";
import { Remarks } from "./cell-links";
import { EndingsSection } from "./endings-section";
import { GraphSection } from "./graph/graph-section";
import { LengthsSection } from "./lengths-section";
import { MixesSection } from "./mixes-section";
import { firstTyped, studyStory, tableOf } from "./report";
import { ColumnsSection, SettingsSection } from "./settings-section";
import { StrategiesSection } from "./strategies-section";

interface StoryPanelProps {
  readonly grid: Grid;
  readonly readAgain: () => Promise<void>;
}

export function StoryPanel({ grid, readAgain }: StoryPanelProps): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  const [initial] = useState(() => firstTyped(grid));
  const form = useForm(initial);
  const asked = useMemo(() => ({ grid, typed: form.typed }), [grid, form.typed]);
  const bound = useMemo(() => tableOf(asked), [asked]);
  const outcome = useStudy(studyStory, asked);
  const { result, isCurrent } = outcome;
  const lacksColumns = bound !== undefined && missingColumn(bound) !== undefined;

  return (
    <>
      {bound && <ColumnsSection form={form} bound={bound} />}
      <SettingsSection form={form} />
      <Footer>
        {lacksColumns ? <Message>{t("chooseColumns")}</Message> : <Status outcome={outcome} />}
        {result && "faults" in result && <Remarks bound={result.bound} remarks={result.faults} intent="error" />}
      </Footer>
      {result && "samples" in result && (
        <>
          <StrategiesSection report={result} />
          <EndingsSection report={result} />
          <LengthsSection report={result} />
          <GraphSection report={result} isCurrent={isCurrent} readAgain={readAgain} />
          <MixesSection report={result} />
        </>
      )}
    </>
  );
}
