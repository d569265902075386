import { useEffect, useMemo, useRef, useState, type ReactElement } from "react";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Hint } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { Welcome } from "../../../pane/controls/welcome";
import { Questions } from "../../../pane/reading";
import { TUNE_TEXTS } from "../../../pane/texts/tune";
import type { ToolInput, RepeatableToolInput } from "../../../pane/tune/source";
import { Tools } from "../../../pane/tune/tools";
import { badInput, phrase } from "../../../runtime/tuning/problems";
import { openQuestions } from "../batch/batch";
import { tunableSkills } from "../tuning/tunable";
import { insertSkillExample } from "./example";
import { BatchPicker, SetupWarnings, RowsSection } from "./rows-section";
import { readingOf, termsOf, useEditor, type Editor } from "./use-editor";

function readingIn({ setup, readFailure }: Pick<Editor, "setup" | "readFailure">, label: string): ToolInput {
  if (readFailure) throw new Problem(readFailure);
  if (!setup || setup.resolved.batch.binding.readings.length + openQuestions(setup.resolved).length === 0)
    throw badInput("nothingToTune");
  const reason = openQuestions(setup.resolved)[0]?.reason ?? setup.resolved.failure?.phrase;
  if (reason) throw badInput("mendInSimulate", { reason });
  return { tunable: tunableSkills(setup.resolved, setup.rows, label), terms: `${label} ${termsOf(setup.resolved)}` };
}

/** The selected rows, read as the Simulate tab reads them. */
export default function SkillSource(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const editor = useEditor();
  const { setup, readFailure } = editor;
  const [label, setLabel] = useState("");

  const found = useMemo(() => attempt(() => readingIn({ setup, readFailure }, label)), [setup, readFailure, label]);
  const shown = isFailure(found) ? undefined : found;
  const latestLabel = useRef(label);
  useEffect(() => void (latestLabel.current = label), [label]);

  const read = async (): Promise<RepeatableToolInput> => {
    const then = await editor.read();
    const again = async (): Promise<ToolInput> =>
      readingIn({ setup: then && (await editor.reread(then)) }, latestLabel.current);
    return { ...readingIn({ setup: then }, label), again };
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
      <Tools fault={isFailure(found) ? found : undefined} shown={shown} read={read} />
    </>
  );
}
