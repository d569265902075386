import { useMemo, useState, type ReactElement } from "react";
import { openQuestions } from "../../families/skill/batch/batch";
import type { SavedBatch } from "../../families/skill/batch/saved";
import { tunableSkills, type Tunable } from "../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../texts/tune";
import { word } from "../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../core/messages/problem";
import { badInput, phrase } from "../../runtime/tuning/problems";
import { usePane, useTexts } from "../context";
import { choicesOf, SelectField } from "../controls/fields";
import { Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { Welcome } from "../controls/welcome";
import { useSheetFollower } from "../shell/use-sheet-follower";
import { BatchPicker } from "../../families/skill/panel/batch-picker";
import { Questions } from "../reading";
import { JobWarnings } from "../../families/skill/panel/doubts";
import { insertSkillExample } from "../../families/skill/panel/example";
import { RowsSection } from "../../families/skill/panel/rows-section";
import type { EditorState } from "../../families/skill/panel/state/editor";
import { readingOf, type Change } from "../../families/skill/panel/state/job";
import { useEditor } from "../../families/skill/panel/state/use-editor";
import { useObserved } from "../study/observable";
import type { Reading } from "./source";
import { Tools } from "./tools";

function tunableIn({ job, readFailure }: Pick<EditorState, "job" | "readFailure">, label: string): Tunable {
  if (readFailure) throw new Problem(readFailure);
  if (!job || job.draft.batch.binding.readings.length + openQuestions(job.draft).length === 0)
    throw badInput("nothingToTune");
  const reason = openQuestions(job.draft)[0]?.reason ?? job.draft.failure?.phrase;
  if (reason) throw badInput("mendInSimulate", { reason });
  return tunableSkills(job.draft, job.rows, label);
}

/** All of a batch that bears on a figure. */
function termsOf({ mapping, settings, attacker, target, across }: SavedBatch): string {
  const typed = settings.filter(([, value]) => value.trim() !== "");
  const links = [attacker, target].map((link) => link && [link.sheet, link.pick, Object.entries(link.mapping).sort()]);
  return JSON.stringify([Object.entries(mapping).sort(), typed, links, across]);
}

/** The selected rows, read as the Simulate tab reads them. */
export function SkillTuning(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const editor = useEditor();
  const { job, readFailure, hasRead } = useObserved(editor);
  const [label, setLabel] = useState("");
  useSheetFollower(editor.read);

  const found = useMemo(() => attempt(() => tunableIn({ job, readFailure }, label)), [job, readFailure, label]);
  const shown = isFailure(found) ? undefined : found;
  const read = async (): Promise<Reading> => {
    await editor.read();
    const { state } = editor;
    const isSame = (): boolean =>
      !!state.job && termsOf(editor.batchNowOf(state.job)) === termsOf(state.job.draft.saved);
    return { tunable: tunableIn(state, label), hasSameSettings: () => Promise.resolve().then(isSame) };
  };
  const form = job && { job, edit: (change: Change) => void editor.edit(job, change) };
  const cases = choicesOf(job?.draft.cases.map((each) => each.label) ?? []);
  const obstacle = isFailure(found) && <Message intent="info" problem={found} />;
  return (
    <>
      {form ? (
        <RowsSection job={form.job}>
          <BatchPicker job={form.job} editor={editor} />
          {shown?.kind === "skills" && cases.length > 1 && (
            <SelectField label={t("case")} value={shown.chosen.label} choices={cases} onChange={setLabel} />
          )}
          {form.job.draft.batch.binding.questions.length > 0 ? <Questions {...readingOf(form)} /> : obstacle}
          {shown && <JobWarnings {...form} />}
          {shown && <Hint>{t("asSimulated")}</Hint>}
        </RowsSection>
      ) : (
        <Welcome
          title={t("welcome")}
          help={word(phrase("nothingToTune"), language)}
          hasRead={hasRead}
          failure={readFailure}
          insertExample={() => insertSkillExample(workbook, language).then(() => editor.read())}
        />
      )}
      <Tools source={{ kind: "skills", shown, read }} />
    </>
  );
}
