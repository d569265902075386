import { useMemo, useState, type ReactElement } from "react";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../../core/messages/problem";
import { openQuestions } from "../batch/batch";
import type { SavedBatch } from "../batch/saved";
import { BatchPicker, SetupWarnings, RowsSection } from "./rows-section";
import { insertSkillExample } from "./example";
import { readingOf, useEditor, type Editor } from "./use-editor";
import { badInput, phrase } from "../../../runtime/tuning/problems";
import type { SheetTunable } from "../../../runtime/tuning/tunable";
import { tunableSkills } from "../tuning/tunable";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Hint } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { Welcome } from "../../../pane/controls/welcome";
import { Questions } from "../../../pane/reading";
import { TUNE_TEXTS } from "../../../pane/texts/tune";
import type { Reading } from "../../../pane/tune/source";
import { Tools } from "../../../pane/tune/tools";

function tunableIn({ setup, readFailure }: Pick<Editor, "setup" | "readFailure">, label: string): SheetTunable {
  if (readFailure) throw new Problem(readFailure);
  if (!setup || setup.resolved.batch.binding.readings.length + openQuestions(setup.resolved).length === 0)
    throw badInput("nothingToTune");
  const reason = openQuestions(setup.resolved)[0]?.reason ?? setup.resolved.failure?.phrase;
  if (reason) throw badInput("mendInSimulate", { reason });
  return tunableSkills(setup.resolved, setup.rows, label);
}

/** All of a batch that bears on a figure. */
function termsOf({ mapping, settings, attacker, target, across }: SavedBatch): string {
  const typed = settings.filter(([, value]) => value.trim() !== "");
  const links = [attacker, target].map((link) => link && [link.sheet, link.pick, Object.entries(link.mapping).sort()]);
  return JSON.stringify([Object.entries(mapping).sort(), typed, links, across]);
}

/** The selected rows, read as the Simulate tab reads them. */
export default function SkillSource(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const editor = useEditor();
  const { setup, readFailure } = editor;
  const [label, setLabel] = useState("");

  const found = useMemo(() => attempt(() => tunableIn({ setup, readFailure }, label)), [setup, readFailure, label]);
  const shown = isFailure(found) ? undefined : found;
  const read = async (): Promise<Reading> => {
    const now = await editor.read();
    const isSame = (): boolean => !!now && termsOf(editor.batchNowOf(now)) === termsOf(now.resolved.saved);
    return { tunable: tunableIn({ setup: now }, label), hasSameSettings: () => Promise.resolve().then(isSame) };
  };
  const form = setup && { setup, edit: editor.edit };
  const cases = choicesOf(setup?.resolved.cases.map((each) => each.label) ?? []);
  const obstacle = isFailure(found) && <Message intent="info" problem={found} />;
  return (
    <>
      {form ? (
        <RowsSection setup={form.setup}>
          <BatchPicker setup={form.setup} editor={editor} />
          {shown && cases.length > 1 && (
            <SelectField label={t("case")} value={label} choices={cases} onChange={setLabel} />
          )}
          {form.setup.resolved.batch.binding.questions.length > 0 ? <Questions {...readingOf(form)} /> : obstacle}
          {shown && <SetupWarnings {...form} />}
          {shown && <Hint>{t("asSimulated")}</Hint>}
        </RowsSection>
      ) : (
        <Welcome
          title={t("welcome")}
          help={word(phrase("nothingToTune"), language)}
          hasRead={!!(editor.found ?? readFailure)}
          failure={readFailure}
          insertExample={() => insertSkillExample(workbook, language).then(() => editor.read())}
        />
      )}
      <Tools shown={shown} read={read} />
    </>
  );
}
