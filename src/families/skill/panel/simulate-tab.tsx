import { makeStyles } from "@fluentui/react-components";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { SIMULATE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { Lockable } from "../../../pane/controls/layout";
import { Welcome } from "../../../pane/controls/welcome";
import { useSheetFollower } from "../../../pane/shell/use-sheet-follower";
import { useObserved } from "../../../pane/study/observable";
import { JobForm } from "./job-form";
import { Results } from "./results/results";
import { RunBar } from "./run-bar";
import { SaveNotice } from "./save-notice";
import { tableKeyOf } from "./state/job";
import { Runner } from "./state/runner";
import { useEditor } from "./state/use-editor";

const useStyles = makeStyles({
  tab: { display: "flex", flexDirection: "column", height: "100%", margin: "0 -12px" },
  scroller: { position: "relative", flexGrow: 1, minHeight: 0, overflowY: "auto", padding: "0 12px" },
});

export default function SimulateTab(): ReactElement {
  const { workbook, pool, language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const editor = useEditor();
  const [runner] = useState(() => new Runner(workbook, pool, editor));
  const shown = useObserved(editor);
  const running = useObserved(runner);
  const isIdle = running.phase === "idle";
  const scroller = useRef<HTMLDivElement>(null);
  const tableKey = shown.job && shown.job.resultsOf === undefined ? tableKeyOf(shown.job) : undefined;

  // A run scrolls to its results, which would hide the next table's questions.
  useEffect(() => {
    if (tableKey !== undefined) scroller.current?.scrollTo({ top: 0 });
  }, [tableKey]);
  useSheetFollower(editor.read, { isPaused: !isIdle });
  useEffect(() => () => runner.cancel(), [runner]);

  return (
    <div className={styles.tab}>
      <div ref={scroller} className={styles.scroller}>
        <Lockable isLocked={!isIdle}>
          {shown.saveFailure && <SaveNotice failure={shown.saveFailure} editor={editor} />}
          {shown.job ? (
            <JobForm job={shown.job} editor={editor} runner={runner} />
          ) : (
            <Welcome
              title={t("welcome")}
              help={t("welcomeHelp")}
              hasRead={shown.hasRead}
              failure={shown.readFailure}
              insertExample={() => runner.insertExample(language)}
            />
          )}
        </Lockable>
        {running.outcome && <Results outcome={running.outcome} />}
      </div>
      <RunBar shown={shown} running={running} editor={editor} runner={runner} />
    </div>
  );
}
