import { memo, type ReactElement } from "react";
import { resultSheet } from "../jobs/sheets";
import { FIGHT_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { InsertSheetButton } from "../../../pane/controls/insert-sheet-button";
import { Section } from "../../../pane/controls/layout";
import { HeatMap } from "./heat-map";
import { OneFight } from "./one-fight";
import { SaveBatch } from "./saved-fights";
import { SkillShares } from "./skill-shares";
import { Standings, TimeToKill } from "./standings";
import type { FinishedRun } from "./play";

export const Results = memo(function Results({ run }: { readonly run: FinishedRun }): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { outcome } = run;
  return (
    <>
      {"matrix" in outcome ? (
        <HeatMap matrix={outcome.matrix} />
      ) : (
        <>
          <Standings {...outcome} />
          <TimeToKill {...outcome} />
          <SkillShares {...outcome} />
          <OneFight {...outcome} />
        </>
      )}
      <Section title={t("keep")}>
        <SaveBatch run={run} />
        <InsertSheetButton describe={() => resultSheet(outcome, language)} />
      </Section>
    </>
  );
});
