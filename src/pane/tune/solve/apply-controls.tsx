import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { applicable, applyProposals } from "../../../runtime/tuning/apply";
import type { Proposals } from "../../../runtime/tuning/proposals";
import { TUNE_TEXTS } from "../../texts/tune";
import { badInput } from "../../../runtime/tuning/problems";
import type { Undo } from "../../../workbook/change";
import { usePane, useTexts } from "../../context";
import { InsertSheetButton } from "../../controls/insert-sheet-button";
import { Buttons, Footer, Hint } from "../../controls/layout";
import { Message } from "../../controls/message";
import { formatNumber } from "../../../core/format";
import { useAction } from "../../controls/use-action";
import { solveSheet } from "../sheets";
import type { Tuned } from "../source";

interface ApplyControlsProps {
  readonly solved: Tuned<Proposals> | undefined;
  readonly isRunning: boolean;
}

/** Outlasts the results, so that every Apply can be undone in turn, whatever was solved since. */
export function ApplyControls({ solved, isRunning }: ApplyControlsProps): ReactElement | null {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { busy, failure, perform } = useAction();
  const [applied, setApplied] = useState<readonly { proposals: Proposals; undo: Undo }[]>([]);
  const [last, setLast] = useState<{ under: Proposals | undefined; action: "apply" | "undo" }>();
  const proposals = solved?.found;
  if (!proposals && !last) return null;

  const act = (action: "apply" | "undo", work: () => Promise<typeof applied>) => (): void => {
    setLast({ under: proposals, action });
    perform(async () => setApplied(await work()));
  };
  const apply = act("apply", async () => {
    if (!solved) return applied;
    if (!(await solved.reading.hasSameSettings())) throw badInput("settingsChangedSinceSolve");
    return [...applied, { proposals: solved.found, undo: await applyProposals(workbook, solved.found) }];
  });
  const undo = act("undo", async () => {
    await applied.at(-1)?.undo();
    return applied.slice(0, -1);
  });
  const count = proposals ? applicable(proposals).length : 0;
  const isApplied = applied.some((each) => each.proposals === proposals);
  const ended = !busy && last?.under === proposals ? last?.action : undefined;
  return (
    <Footer>
      <Buttons>
        <Button appearance="primary" disabledFocusable={busy || isRunning || isApplied || count === 0} onClick={apply}>
          {t("apply", { count: formatNumber(count) })}
        </Button>
        {last && (
          <Button disabledFocusable={busy || applied.length === 0} onClick={undo}>
            {t("undoApply")}
          </Button>
        )}
      </Buttons>
      {proposals && count === 0 && <Hint>{t("nothingToApply")}</Hint>}
      {ended && failure && <Message problem={failure} />}
      {ended === "undo" && !failure && <Message>{t("undone")}</Message>}
      {ended === "apply" && !failure && proposals && (
        <Message intent="success">
          {t("applied", { count: formatNumber(count), sheet: proposals.bound.table.grid.sheet })}
        </Message>
      )}
      {proposals && <InsertSheetButton describe={() => solveSheet(proposals, language)} />}
    </Footer>
  );
}
