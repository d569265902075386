import { Button } from "@fluentui/react-components";
import { Fragment, memo, type ReactElement } from "react";
import { SIMULATE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { useAction } from "../../../pane/controls/use-action";
import { BatchPicker } from "./batch-picker";
import { ColumnsSection } from "./columns-section";
import { Questions } from "../../../pane/reading";
import { phrase } from "../problems";
import { JoinSection } from "./join/join-section";
import { OutputSection } from "./output-section";
import { RowsSection } from "./rows-section";
import { SettingsSection } from "./settings/settings-section";
import type { Editor } from "./state/editor";
import { linkedReadingOf, readingOf, tableKeyOf, type Change, type Job } from "./state/job";
import type { Runner } from "./state/runner";

function ResultsSheetNotice({ sheet }: { readonly sheet: string }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { failure, perform } = useAction();
  return (
    <Section title={t("resultsSheet", { sheet })}>
      <Buttons>
        <Button onClick={() => perform(() => workbook.activateSheet(sheet))}>{t("backTo")}</Button>
      </Buttons>
      {failure && <Message problem={failure} />}
    </Section>
  );
}

interface JobFormProps {
  readonly job: Job;
  readonly editor: Editor;
  readonly runner: Runner;
}

/** Memoised, since the tab is drawn again at each step of a run's progress. */
export const JobForm = memo(function JobForm({ job, editor, runner }: JobFormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { readings, questions } = job.draft.batch.binding;
  const knowsNoColumn = readings.length + questions.length === 0;
  const form = { job, edit: (change: Change) => void editor.edit(job, change) };
  if (job.resultsOf !== undefined) return <ResultsSheetNotice sheet={job.resultsOf} />;
  const tableKey = tableKeyOf(job);
  // By place, since a batch gets its name at the first key typed, and the field must keep the focus.
  const batchPlace = Math.max(0, job.batchNames.indexOf(job.draft.saved.name));
  const example = (
    <Button size="small" onClick={() => void runner.insertExample(language)}>
      {t("insertExample")}
    </Button>
  );
  return (
    <>
      <RowsSection job={job}>
        {knowsNoColumn && <Message actions={example}>{t("nothingRecognised")}</Message>}
        <BatchPicker job={job} editor={editor} />
        <Questions {...readingOf(form)} />
        {job.draft.links.map((linked) => (
          <Questions
            key={linked.side}
            {...linkedReadingOf(form, linked)}
            placed={(reason) => phrase("inLinkedSheet", { sheet: linked.link.sheet, reason })}
          />
        ))}
      </RowsSection>
      <ColumnsSection {...form} tableKey={tableKey} relocate={(next) => editor.relocate(next)} />
      <Fragment key={`${tableKey} ${batchPlace}`}>
        <SettingsSection {...form} />
        <JoinSection {...form} />
        <OutputSection {...form} />
      </Fragment>
    </>
  );
});
