import { Button, makeStyles } from "@fluentui/react-components";
import { Fragment, memo, useEffect, useRef, type ReactElement } from "react";
import type { Failure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons, Lockable, Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { useAction } from "../../../pane/controls/use-action";
import { Welcome } from "../../../pane/controls/welcome";
import { Questions } from "../../../pane/reading";
import { phrase } from "../problems";
import { SIMULATE_TEXTS } from "../texts";
import { ColumnsSection } from "./columns-section";
import { JoinSection } from "./join-section";
import { OutputSection } from "./output-section";
import { ResultsOfRun } from "./results";
import { BatchPicker, RowsSection } from "./rows-section";
import { RunBar } from "./run-bar";
import { SettingsSection } from "./settings-section";
import { linkedReadingOf, readingOf, tableKeyOf, useEditor, type Editor, type Setup } from "./use-editor";
import { useSimulation } from "./use-simulation";

function SaveNotice({ failure, editor }: { readonly failure: Failure; readonly editor: Editor }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const isUnreadable = ["savedByLaterRelease", "savedDamaged"].includes(failure.phrase.code);
  const replace = (
    <Button size="small" onClick={editor.overwriteSaved}>
      {t("replaceSaved")}
    </Button>
  );
  return (
    <Section title={t("notSaved")}>
      <Message problem={failure} intent="warning" actions={isUnreadable && replace} />
    </Section>
  );
}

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

interface SetupFormProps {
  readonly setup: Setup;
  readonly editor: Editor;
  readonly insertExample: () => void;
}

/** Memoised, since the tab is drawn again at each step of a run's progress. */
const SetupForm = memo(function SetupForm({ setup, editor, insertExample }: SetupFormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { readings, questions } = setup.resolved.batch.binding;
  const knowsNoColumn = readings.length + questions.length === 0;
  const form = { setup, edit: editor.edit };
  if (setup.resultsOf !== undefined) return <ResultsSheetNotice sheet={setup.resultsOf} />;
  // By place, since a batch gets its name at the first key typed, and the field must keep the focus.
  const batchPlace = Math.max(0, setup.batchNames.indexOf(setup.resolved.saved.name));
  const example = (
    <Button size="small" onClick={insertExample}>
      {t("insertExample")}
    </Button>
  );
  return (
    <>
      <RowsSection setup={setup}>
        {knowsNoColumn && <Message actions={example}>{t("nothingRecognised")}</Message>}
        <BatchPicker setup={setup} editor={editor} />
        <Questions {...readingOf(form)} />
        {setup.resolved.links.map((linked) => (
          <Questions
            key={linked.side}
            {...linkedReadingOf(form, linked)}
            placed={(reason) => phrase("inLinkedSheet", { sheet: linked.link.sheet, reason })}
          />
        ))}
      </RowsSection>
      <ColumnsSection {...form} />
      <Fragment key={`${tableKeyOf(setup)} ${batchPlace}`}>
        <SettingsSection {...form} />
        <JoinSection {...form} />
        <OutputSection {...form} />
      </Fragment>
    </>
  );
});

const useStyles = makeStyles({
  tab: { display: "flex", flexDirection: "column", height: "100%", margin: "0 -12px" },
  scroller: { position: "relative", flexGrow: 1, minHeight: 0, overflowY: "auto", padding: "0 12px" },
});

export default function SimulateTab(): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const simulation = useSimulation();
  const { phase, ran, insertExample } = simulation;
  const editor = useEditor(phase !== "idle");
  const { found, setup, readFailure, saveFailure } = editor;
  const scroller = useRef<HTMLDivElement>(null);
  const tableKey = setup && setup.resultsOf === undefined ? tableKeyOf(setup) : undefined;

  // A run scrolls to its results, which would hide the next table's questions.
  useEffect(() => {
    if (tableKey !== undefined) scroller.current?.scrollTo({ top: 0 });
  }, [tableKey]);

  return (
    <div className={styles.tab}>
      <div ref={scroller} className={styles.scroller}>
        <Lockable isLocked={phase !== "idle"}>
          {saveFailure && <SaveNotice failure={saveFailure} editor={editor} />}
          {setup ? (
            <SetupForm setup={setup} editor={editor} insertExample={insertExample} />
          ) : (
            <Welcome
              title={t("welcome")}
              help={t("welcomeHelp")}
              hasRead={!!(found ?? readFailure)}
              failure={readFailure}
              insertExample={insertExample}
            />
          )}
        </Lockable>
        {ran && <ResultsOfRun ran={ran} editor={editor} isRunning={phase !== "idle"} />}
      </div>
      <RunBar editor={editor} simulation={simulation} />
    </div>
  );
}
