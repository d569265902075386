import { useCallback, useMemo, useState, type ReactElement } from "react";
import { TEAMS } from "../../families/fight/engine/fields";
import { readerOf, readJob } from "../../families/fight/jobs/job";
import { pairsOf } from "../../runtime/tuning/baseline";
import { fightersOf, tunableUnit } from "../../runtime/tuning/tunable";
import { TUNE_TEXTS } from "../texts/tune";
import { excerpt } from "../../core/messages/phrase";
import { failureOf, isFailure } from "../../core/messages/problem";
import { badInput } from "../../runtime/tuning/problems";
import type { FightInTables } from "../../families/fight/tables/model";
import type { Workbook } from "../../workbook/workbook";
import { usePane, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { Hint, Section } from "../controls/layout";
import { Message, Warnings } from "../controls/message";
import { jobOf } from "../../families/fight/panel/form";
import { fightFormOf } from "../../families/fight/panel/use-form";
import { useFollowed } from "../shell/use-sheet-follower";
import type { Reading } from "./source";
import { Tools } from "./tools";

interface Fight {
  readonly reading: FightInTables;
  readonly fighters: readonly string[];
}

/** A matrix is many fights, so with that chosen the teams are those of the table. */
async function readFightOf(workbook: Workbook): Promise<Fight> {
  const shared = fightFormOf(workbook);
  await shared.search();
  const job = jobOf(shared.state.form);
  if (job.tables.units.trim() === "") throw badInput("noFightToTune");
  const sides = job.matrix ? [] : job.sides.map((units) => units.join(", "));
  const settings = sides.length > 0 ? [...job.settings, [TEAMS.name, sides.join(" vs ")] as const] : job.settings;
  const reading = await readJob(await readerOf(workbook), { ...job, settings });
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
  const { found, read: follow } = useFollowed(useCallback(() => readFightOf(workbook).catch(failureOf), [workbook]));
  const [picked, setPicked] = useState<string>();

  const fight = isFailure(found) ? undefined : found;
  const unit = fight?.fighters.find((id) => id === picked) ?? fight?.fighters[0];
  const shown = useMemo(() => fight && tunableUnit(fight.reading, unit), [fight, unit]);
  const read = async (): Promise<Reading> => {
    const fresh = await readFightOf(workbook);
    await follow(() => Promise.resolve(fresh));
    const hasSameSettings = async (): Promise<boolean> => termsOf(await readFightOf(workbook)) === termsOf(fresh);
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
