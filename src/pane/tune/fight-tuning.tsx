import { FIGHT_FAMILY } from "../../families/fight/family";
import { useCallback, useMemo, useState, type ReactElement } from "react";
import { TEAMS } from "../../families/fight/engine/fields";
import { pairsOf } from "../../runtime/tuning/baseline";
import { fightersOf, tunableUnit, type FightInTables, fightIn } from "../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../texts/tune";
import { excerpt } from "../../core/messages/phrase";
import { failureOf, isFailure } from "../../core/messages/problem";
import { badInput } from "../../runtime/tuning/problems";
import type { Workbook } from "../../workbook/workbook";
import { usePane, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { Hint, Section } from "../controls/layout";
import { Message, Warnings } from "../controls/message";
import { useFollowed } from "../shell/use-sheet-follower";
import type { Reading } from "./source";
import { Tools } from "./tools";
import { jobOf, type JobForm, withTyped } from "../family/form";
import { useShared } from "../shell/use-shared";
import { placesOf, bindJob, sheetsOf } from "../../runtime/family/job";
import { formFor } from "../family/use-job";

interface Fight {
  readonly reading: FightInTables;
  readonly fighters: readonly string[];
}

/** A matrix is many fights, so with that chosen the teams are those of the table. */
async function readFightOf(workbook: Workbook, form: JobForm | undefined): Promise<Fight> {
  const found = form ?? (await formFor(FIGHT_FAMILY, workbook));
  if (!found) throw badInput("noFightToTune");
  const job = jobOf(FIGHT_FAMILY, found.show === "matrix" ? withTyped(FIGHT_FAMILY, found, TEAMS.name, "") : found);
  const reading = fightIn(bindJob(FIGHT_FAMILY, await sheetsOf(workbook, placesOf(job)), job));
  return { reading, fighters: fightersOf(reading) };
}

/** Which tables are read, and under what rules and settings. */
function termsOf({ reading: { tables, model } }: Fight): string {
  return JSON.stringify([tables.map(({ grid, area }) => [grid.sheet, area.top, area.left]), pairsOf(model.settings)]);
}

/** One unit of the fight that the Fight tab has set up, or would find. */
export function FightTuning(): ReactElement {
  const { workbook } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const [, , getForm] = useShared<JobForm | undefined>("job of fight", undefined);
  const { found, read: follow } = useFollowed(
    useCallback(() => readFightOf(workbook, getForm()).catch(failureOf), [workbook, getForm]),
  );
  const [picked, setPicked] = useState<string>();

  const fight = isFailure(found) ? undefined : found;
  const unit = fight?.fighters.find((id) => id === picked) ?? fight?.fighters[0];
  const shown = useMemo(() => fight && tunableUnit(fight.reading, unit), [fight, unit]);
  const read = async (): Promise<Reading> => {
    const fresh = await readFightOf(workbook, getForm());
    await follow(() => Promise.resolve(fresh));
    const hasSameSettings = async (): Promise<boolean> =>
      termsOf(await readFightOf(workbook, getForm())) === termsOf(fresh);
    return { tunable: tunableUnit(fresh.reading, unit), hasSameSettings };
  };
  return (
    <>
      <Section title={shown ? t("fightOf", { sheet: shown.table.grid.sheet }) : t("fight")}>
        {isFailure(found) && <Message intent="warning" problem={found} />}
        {fight && (
          <>
            <Hint>{t("asFought")}</Hint>
            <Warnings warnings={fight.reading.warnings} />
            <SelectField
              label={t("unit")}
              value={unit ?? ""}
              choices={fight.fighters.map((id) => ({ value: id, label: excerpt(id) }))}
              onChange={setPicked}
            />
          </>
        )}
      </Section>
      <Tools source={{ kind: "fight", shown, read }} />
    </>
  );
}
