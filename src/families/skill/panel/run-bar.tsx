import { Button, Link, makeStyles, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { formatNumber } from "../../../core/format";
import { word } from "../../../core/messages/phrase";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField } from "../../../pane/controls/fields";
import { Hint, Stack } from "../../../pane/controls/layout";
import { CellsInTheWay } from "../../../pane/controls/lists";
import { Message } from "../../../pane/controls/message";
import { Progress } from "../../../pane/controls/progress";
import { RunButtons } from "../../../pane/controls/run-buttons";
import { sentences } from "../../../pane/controls/sentences";
import { useAction } from "../../../pane/controls/use-action";
import type { Standing } from "../../../runtime/batches/kind";
import { areaAddress } from "../../../tables/address";
import type { WritePlan } from "../../../workbook/plan";
import { samePlace } from "../batch/output";
import { JOIN_TEXTS, SIMULATE_TEXTS } from "../texts";
import { SetupWarnings } from "./rows-section";
import type { Editor, FormProps } from "./use-editor";
import { obstacleTo, useLeftBehind, usePlan, useStanding, type Notice, type Simulation } from "./use-simulation";

interface DestinationProps extends FormProps {
  readonly plan: WritePlan | Failure | undefined;
  readonly mayOverwrite: boolean;
  readonly onConsent: (given: boolean) => void;
}

/** Where a run would write, and what is in the way. */
function Destination({ setup, edit, plan, mayOverwrite, onConsent }: DestinationProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const toNewSheet = setup.resolved.saved.destination === "beside" && (
    <Button size="small" onClick={() => edit((saved) => ({ ...saved, destination: "sheet" }))}>
      {t("useNewSheet")}
    </Button>
  );
  if (!plan) return <Hint>{t("checkingDestination")}</Hint>;
  if (isFailure(plan)) return <Message problem={plan} intent="warning" actions={toNewSheet} />;

  const { sheet, area, columns, staleColumns, occupied, createsSheet } = plan;
  const verb = columns.every(({ reused }) => reused) ? "willUpdate" : "willWrite";
  const stale = staleColumns
    .filter(({ label, newLabel }) => label !== "" && label !== newLabel)
    .map(({ label }) => label);
  const consent = (
    <CheckField label={t("overwrite", { count: occupied.length })} checked={mayOverwrite} onChange={onConsent} />
  );
  return (
    <>
      <Hint>
        {sentences(
          createsSheet ? t("willCreate", { sheet }) : t(verb, { sheet, area: areaAddress(area) }),
          stale.length > 0 && t("staleColumns", { labels: word(stale, language) }),
        )}
      </Hint>
      {occupied.length > 0 && (
        <Message
          intent="warning"
          actions={
            <>
              {consent}
              {toNewSheet}
            </>
          }
        >
          <CellsInTheWay plan={plan} />
        </Message>
      )}
    </>
  );
}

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
  if (isFailure(notice)) return <Message problem={notice} />;
  if (typeof notice === "string")
    return <Message intent={notice === "sheetChanged" ? "warning" : "info"}>{t(notice)}</Message>;
  const { sheet, area, hiddenCount } = notice;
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
  readonly editor: Editor;
  readonly simulation: Simulation;
}

/** Always in view: what Run would do, what speaks against it, and how the last run ended. */
export function RunBar({ editor, simulation }: RunBarProps): ReactElement | null {
  const t = useTexts(SIMULATE_TEXTS);
  const styles = useStyles();
  const [consented, setConsented] = useState<WritePlan>();
  const [planned, standing] = [usePlan(editor), useStanding(editor)];
  const { clearing, warning } = useLeftBehind(editor) ?? {};
  const { phase, share, notice, cancel, undo } = simulation;
  const setup = editor.setup?.resultsOf === undefined ? editor.setup : undefined;
  const isIdle = phase === "idle";
  if (!setup && isIdle && !notice && !undo) return null;

  const obstacle = setup && obstacleTo(setup);
  const plan = isFailure(planned) ? undefined : planned;
  const mayOverwrite = !!plan && !!consented && samePlace(plan, consented);
  const isReady = !!setup && !obstacle && isIdle;
  const isRefused = !obstacle && isFailure(planned);
  const form = setup && { setup, edit: editor.edit };
  const run = (): void => {
    setConsented(undefined);
    simulation.run(editor, plan);
  };
  const mayRun = isReady && (isRefused || mayOverwrite || plan?.occupied.length === 0);

  return (
    <div className={styles.bar}>
      <div className={styles.messages}>
        <Stack>
          {notice && <NoticeMessage notice={notice} />}
          {phase === "simulating" && <Progress label={t("simulating")} share={share} />}
          {phase === "writing" && <Progress label={t("writing")} />}
          {isIdle && setup && !!standing?.stale && <StaleNotice {...standing} />}
          {isIdle && form && <SetupWarnings {...form} />}
          {isIdle && obstacle && <Hint>{t(obstacle)}</Hint>}
          {isIdle && form && clearing && <Hint>{t("leftBehind", { sheet: clearing.sheet })}</Hint>}
          {isIdle && form && warning && <Message intent="warning" problem={warning} />}
          {isIdle && form && !obstacle && (
            <Destination
              {...form}
              plan={planned}
              mayOverwrite={mayOverwrite}
              onConsent={(given) => setConsented(given ? plan : undefined)}
            />
          )}
        </Stack>
      </div>
      <RunButtons
        label={t(isRefused ? "runOnly" : "run")}
        onRun={mayRun ? run : undefined}
        onCancel={phase === "simulating" ? cancel : undefined}
        onUndo={isIdle ? undo : undefined}
      />
    </div>
  );
}
