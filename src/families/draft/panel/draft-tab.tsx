import { Button } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { draftBatchesAmong } from "../jobs/batch";
import { DRAFT_PANE_TEXTS } from "../texts";
import { attempt, isFailure } from "../../../core/messages/problem";
import { insertSheet } from "../../../workbook/insert-sheet";
import { usePane, useTexts } from "../../../pane/context";
import { Buttons } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { Welcome } from "../../../pane/controls/welcome";
import { draftSheet } from "../example";
import { useStoredBatches } from "../../../pane/study/use-stored-batches";
import { PoolPanel } from "./pool-panel";
import { usePool } from "./use-pool";

export default function DraftTab(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const stored = useStoredBatches();
  const batches = useMemo(() => {
    const drafts = stored && attempt(() => draftBatchesAmong(stored));
    // Saving says what is wrong with a damaged one.
    return isFailure(drafts) ? [] : drafts;
  }, [stored]);
  const { hasRead, pool, other, failure, read, adopt } = usePool(batches);
  const insertExample = (): Promise<void> => insertSheet(workbook, draftSheet(language)).then(() => read());
  const isReport = batches?.some(({ written }) => written?.report.sheet === other?.grid.sheet);
  const adoption = other && !isReport && (
    <Buttons>
      <Button size="small" onClick={() => adopt(other)}>
        {t("useSheet", { sheet: other.grid.sheet })}
      </Button>
    </Buttons>
  );

  return pool && batches ? (
    <PoolPanel key={pool.grid.sheet} table={pool} batches={batches.filter(({ sheet }) => sheet === pool.grid.sheet)}>
      {failure && <Message problem={failure} intent="warning" />}
      {adoption}
    </PoolPanel>
  ) : (
    <Welcome
      title={t("welcome")}
      help={t("welcomeHelp")}
      hasRead={hasRead && !!batches}
      {...{ failure, insertExample }}
    >
      {adoption}
    </Welcome>
  );
}
