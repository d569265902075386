import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { formatNumber } from "../../core/format";
import { applicable, applyProposals, type Proposals } from "../../runtime/tuning/proposals";
import type { Undo } from "../../workbook/change";
import { usePane, useTexts } from "../context";
import { InsertSheetButton } from "../controls/insert-sheet-button";
import { Buttons, Footer, Hint } from "../controls/layout";
import { Message } from "../controls/message";
import { TUNE_TEXTS } from "../texts/tune";
import { useUndoable } from "../work/use-undo";
import { solveSheet } from "./sheets";
import type { Tool } from "./source";

interface Applied {
  readonly proposals: Proposals;
  readonly undo: Undo;
}

/** Outlasts the results, so that every Apply can be undone in turn, whatever was solved since. */
export function ApplyControls({ tool }: { readonly tool: Tool<unknown, Proposals> }): ReactElement | null {
  const { workbook, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const { busy, failure, standing, isStale, perform, undo } = useUndoable<Applied>();
  const [last, setLast] = useState<{ under: Proposals | undefined; action: "apply" | "undo" }>();
  const proposals = tool.finished?.result.found;
  if (!proposals && !last) return null;

  const apply = (): void => {
    if (!proposals) return;
    setLast({ under: proposals, action: "apply" });
    perform(async () => {
      const applied = { proposals, undo: await applyProposals(workbook, proposals) };
      await tool.acceptTables();
      return applied;
    });
  };
  const takeBack = (): void => {
    setLast({ under: proposals, action: "undo" });
    undo();
  };

  const count = proposals ? applicable(proposals).length : 0;
  const isApplied = standing.some((each) => each.proposals === proposals);
  const mayApply = !busy && tool.share === undefined && !isStale && !isApplied && count > 0;
  const ended = !busy && last?.under === proposals ? last?.action : undefined;
  return (
    <Footer>
      <Buttons>
        <Button appearance="primary" disabledFocusable={!mayApply} onClick={apply}>
          {t("apply", { count: formatNumber(count) })}
        </Button>
        {last && (
          <Button disabledFocusable={busy || standing.length === 0} onClick={takeBack}>
            {t("undoApply")}
          </Button>
        )}
      </Buttons>
      {proposals && count === 0 && <Hint>{t("nothingToApply")}</Hint>}
      {ended && failure && <Message problem={failure} />}
      {ended === "undo" && !failure && !isApplied && <Message>{t("undone")}</Message>}
      {ended && !failure && isApplied && proposals && (
        <Message intent="success">
          {t("applied", { count: formatNumber(count), sheet: proposals.bound.table.grid.sheet })}
        </Message>
      )}
      {proposals && <InsertSheetButton describe={() => solveSheet(proposals, language)} />}
    </Footer>
  );
}
