import { Link, makeStyles, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { samePlace } from "../batch/output";
import type { Standing } from "../../../runtime/batches/kind";
import { JOIN_TEXTS } from "./join/texts";
import { SIMULATE_TEXTS } from "../texts";
import { isFailure } from "../../../core/messages/problem";
import { areaAddress } from "../../../tables/address";
import type { WritePlan } from "../../../workbook/plan";
import { usePane, useTexts } from "../../../pane/context";
import { Hint, Stack } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { formatNumber } from "../../../core/format";
import { Progress } from "../../../pane/controls/progress";
import { RunButtons } from "../../../pane/controls/run-buttons";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import { Destination } from "./destination";
import { JobWarnings } from "./doubts";
import type { Editor, EditorState } from "./state/editor";
import type { Change } from "./state/job";
import { obstacleTo, type Notice, type Runner, type RunnerState } from "./state/runner";

const useStyles = makeStyles({
  bar: {
    display: "grid",
    gridTemplate: "minmax(0, auto) auto / minmax(0, 1fr)",
    gap: "8px",
    flexShrink: 0,
    maxHeight: "55%",
    padding: "8px 12px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  link: { fontSize: "inherit" },
  messages: { overflowY: "auto" },
});

function NoticeMessage({ notice }: { readonly notice: Notice }): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const { failure, perform } = useAction();
  if (failure) return <Message problem={failure} />;
  if (notice.kind === "failed") return <Message problem={notice.failure} />;
  if (notice.kind !== "wrote") {
    return <Message intent={notice.kind === "sheetChanged" ? "warning" : "info"}>{t(notice.kind)}</Message>;
  }
  const { sheet, area, hiddenCount } = notice.written;
  return (
    <Message intent="success">
      {sentences(
        t("wrote", { sheet, area: areaAddress(area) }),
        hiddenCount > 0 && t("hiddenSkipped", { count: hiddenCount }),
      )}{" "}
      <Link inline className={styles.link} onClick={() => perform(() => workbook.select(sheet, area))}>
        {t("show")}
      </Link>
    </Message>
  );
}

function StaleNotice({ stale, rows }: Standing): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  return <Message intent="warning">{t("staleRows", { stale: formatNumber(stale), rows: formatNumber(rows) })}</Message>;
}

interface RunBarProps {
  readonly shown: EditorState;
  readonly running: RunnerState;
  readonly editor: Editor;
  readonly runner: Runner;
}

/** Always in view: what Run would do, what speaks against it, and how the last run ended. */
export function RunBar({ shown, running, editor, runner }: RunBarProps): ReactElement | null {
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const [consented, setConsented] = useState<WritePlan>();
  const { phase, share, notice, canUndo } = running;
  const job = shown.job?.resultsOf === undefined ? shown.job : undefined;
  const isIdle = phase === "idle";
  if (!job && isIdle && !notice && !canUndo) return null;

  const obstacle = job && obstacleTo(job);
  const plan = isFailure(shown.plan) ? undefined : shown.plan;
  const mayOverwrite = !!plan && !!consented && samePlace(plan, consented);
  const isReady = !!job && !obstacle && isIdle;
  const isRefused = !obstacle && isFailure(shown.plan);
  const form = job && { job, edit: (change: Change) => void editor.edit(job, change) };
  const run = (): void => {
    setConsented(undefined);
    runner.run(plan);
  };
  const mayRun = isReady && (isRefused || mayOverwrite || plan?.occupied.length === 0);

  return (
    <div className={styles.bar}>
      <div className={styles.messages}>
        <Stack>
          {notice && <NoticeMessage notice={notice} />}
          {phase === "simulating" && <Progress label={t("simulating")} share={share} />}
          {phase === "writing" && <Progress label={t("writing")} />}
          {isIdle && job && !!shown.standing?.stale && <StaleNotice {...shown.standing} />}
          {isIdle && form && <JobWarnings {...form} />}
          {isIdle && obstacle && <Hint>{t(obstacle)}</Hint>}
          {isIdle && form && !obstacle && (
            <Destination
              {...form}
              plan={shown.plan}
              mayOverwrite={mayOverwrite}
              onConsent={(given) => setConsented(given ? plan : undefined)}
            />
          )}
        </Stack>
      </div>
      <RunButtons
        label={t(isRefused ? "runOnly" : "run")}
        onRun={mayRun ? run : undefined}
        onCancel={phase === "simulating" ? () => runner.cancel() : undefined}
        onUndo={isIdle && canUndo ? () => runner.undo() : undefined}
      />
    </div>
  );
}
