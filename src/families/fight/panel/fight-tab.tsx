import type { ReactElement } from "react";
import { findPlaces } from "../jobs/job";
import { FIGHT_PANE_TEXTS } from "../texts";
import { insertSheet } from "../../../workbook/insert-sheet";
import { usePane, useTexts } from "../../../pane/context";
import { Footer } from "../../../pane/controls/layout";
import { Warnings } from "../../../pane/controls/message";
import { Welcome } from "../../../pane/controls/welcome";
import { fightSheets } from "../example/index";
import { RunControls, useRun } from "../../../pane/study/run";
import type { FightForm } from "./form";
import { play } from "./play";
import { Results } from "./results";
import { OpenSaved } from "./saved-fights";
import { SettingsSection } from "./settings-section";
import { TablesSection } from "./tables-section";
import { TeamsSection } from "./teams-section";
import { useFightForm } from "./use-form";

function whatIsMissing({ mode, sides, contestants }: FightForm): "pickBothSides" | "pickContestants" | undefined {
  if (mode === "twoSides" && sides.some((side) => side.length === 0)) return "pickBothSides";
  return mode === "everyone" && contestants && contestants.length < 2 ? "pickContestants" : undefined;
}

export default function FightTab(): ReactElement {
  const { workbook, language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { form, onChange, hasSearched, model } = useFightForm();
  const run = useRun((asked, workplace) => play(workbook, asked, workplace), form);
  const finished = run.finished?.result;
  const [missing, hasUnits] = [whatIsMissing(form), form.tables.units.trim() !== ""];
  const insertExample = async (): Promise<void> => {
    for (const sheet of fightSheets(language, await workbook.sheetNames())) await insertSheet(workbook, sheet);
    onChange(await findPlaces(workbook));
  };
  return (
    <>
      {hasUnits ? (
        <TeamsSection form={form} onChange={onChange} model={model}>
          <OpenSaved onChange={onChange} />
        </TeamsSection>
      ) : (
        <Welcome title={t("welcome")} help={t("welcomeHelp")} hasRead={hasSearched} insertExample={insertExample}>
          <OpenSaved onChange={onChange} />
        </Welcome>
      )}
      <TablesSection form={form} onChange={onChange} />
      {hasUnits && (
        <>
          <SettingsSection form={form} onChange={onChange} />
          <Footer>
            <RunControls label={t("run")} run={run} obstacle={missing && t(missing)} />
            <Warnings warnings={finished?.warnings ?? []} />
          </Footer>
          {finished && <Results run={finished} />}
        </>
      )}
    </>
  );
}
