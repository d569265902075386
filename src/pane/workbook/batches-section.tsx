import { makeStyles } from "@fluentui/react-components";
import { useEffect, useState, type ReactElement } from "react";
import type { BatchReport } from "../../runtime/batches/rerun-all";
import { BATCHES_TEXTS } from "../texts/batches";
import { phrase } from "../../runtime/batches/problems";
import { usePane, useTexts } from "../context";
import { Hint, Lockable, Section } from "../controls/layout";
import { Message } from "../controls/message";
import { formatNumber } from "../../core/format";
import { Progress } from "../controls/progress";
import { RunButtons } from "../controls/run-buttons";
import { sentences } from "../controls/sentences";
import { useSheetFollower } from "../shell/use-sheet-follower";
import { useObserved } from "../study/observable";
import { BatchItem } from "./batch-item";
import { BatchList } from "./batch-list";

/** Each look reads every batch's sheets, so it waits until the designer pauses. */
const SELECTION_SETTLES_MS = 400;

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, listStyle: "none" },
});

function Outcome({
  reports,
  wasCancelled,
}: {
  readonly reports: readonly BatchReport[];
  readonly wasCancelled?: boolean;
}): ReactElement {
  const t = useTexts(BATCHES_TEXTS);
  const done = reports.filter((report) => report.status === "done");
  const total = (key: "rows" | "rerun" | "failed"): number => done.reduce((sum, report) => sum + report[key], 0);
  const counts = { rerun: formatNumber(total("rerun")), skipped: formatNumber(total("rows") - total("rerun")) };
  return (
    <>
      <Message intent={wasCancelled || total("failed") > 0 ? "warning" : "success"}>
        {sentences(
          wasCancelled && t("cancelled"),
          t("reran", counts),
          total("failed") > 0 && t("rowsFailed", { count: formatNumber(total("failed")) }),
        )}
      </Message>
      {reports.map(
        ({ name, ...report }) =>
          report.status === "refused" && (
            <Message key={name} problem={phrase("batchRefused", { name, reason: report.failure.phrase })} />
          ),
      )}
    </>
  );
}

export function BatchesSection(): ReactElement {
  const { workbook, pool } = usePane();
  const t = useTexts(BATCHES_TEXTS);
  const styles = useStyles();
  const [list] = useState(() => new BatchList(workbook, pool));
  const { batches, statuses, share, reports, wasCancelled, failure, undo } = useObserved(list);
  const isRunning = share !== undefined;
  useSheetFollower(list.read, { settlesMs: SELECTION_SETTLES_MS });
  useEffect(() => () => list.cancel(), [list]);

  return (
    <Section title={t("batches")}>
      <Hint>{t(batches?.length === 0 ? "noBatches" : "batchesHelp")}</Hint>
      <RunButtons
        label={t("rerunAll")}
        onRun={isRunning || !batches?.length ? undefined : () => list.rerun()}
        onCancel={isRunning ? () => list.cancel() : undefined}
        onUndo={undo && !isRunning ? () => list.undo() : undefined}
      />
      {isRunning && <Progress label={t("rerunning")} share={share} />}
      {failure && <Message problem={failure} />}
      {reports && <Outcome reports={reports} wasCancelled={wasCancelled} />}
      <Lockable isLocked={isRunning}>
        <ul className={styles.list}>
          {batches?.map((batch) => (
            <BatchItem key={batch.name} batch={batch} status={statuses.get(batch.name)} list={list} />
          ))}
        </ul>
      </Lockable>
    </Section>
  );
}
