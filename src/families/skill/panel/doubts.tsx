import type { ReactElement } from "react";
import { word } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { Message } from "../../../pane/controls/message";
import { BindingWarnings } from "../../../pane/reading";
import { openQuestions, warningsOf } from "../batch/batch";
import { faultIn } from "../batch/run";
import { SIMULATE_TEXTS } from "../texts";
import { readingOf, sampleRow, type FormProps } from "./state/job";

/** A setting that cannot be used or is shadowed, and what is wrong with the first row. */
export function JobWarnings({ job, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { cases, stats, failure } = job.draft;
  const row = sampleRow(job);
  const fault = row !== undefined && openQuestions(job.draft).length === 0 && faultIn(cases, row, stats);
  return (
    <>
      {failure && <Message problem={failure} />}
      {!failure && fault && (
        <Message intent="warning">{t("rowFault", { row: row + 1, reason: word(fault.phrase, language) })}</Message>
      )}
      <BindingWarnings {...readingOf({ job, edit })} warnings={warningsOf(job.draft)} />
    </>
  );
}
