import type { ReactElement } from "react";
import type { Text } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField } from "../../../pane/controls/fields";
import { Columns, Hint } from "../../../pane/controls/layout";
import { settingOf, type ControlsProps } from "../../../pane/family/panel";
import type { Job } from "../../../runtime/family/job";
import { TEAMS } from "../engine/fields";
import type { FightModel } from "../engine/model";
import { readTeams, sidesIn, spellSides, teamsInTable, unitsAlone } from "../engine/terms";
import { lineUpOf, MOST_CONTESTANTS, VERSUS } from "../line-up";
import { BalanceControls, BestControls, PowerControls } from "../roster/panel/controls";
import { FIELDS } from "../roster/stats";
import { FIGHT_PANE_TEXTS } from "../texts";
import { UnitPicker } from "./unit-picker";

const TEAMS_SHOWN = 8;

/** The questions about a whole roster, each with the view that answers it. */
const OF_ROSTER = { everyone: "matrix", rank: "rank", balance: "balance", power: "power", findBest: "best" } as const;
type Mode = "byTable" | "twoSides" | keyof typeof OF_ROSTER;

const ROSTER_MODES = Object.keys(OF_ROSTER) as (keyof typeof OF_ROSTER)[];
/** In these every contestant meets every other. */
const isInPairs = (mode: Mode): boolean => mode in OF_ROSTER && mode !== "findBest";

/** `sides` are those ticked, and there are none until the designer ticks any. */
function matchOf(job: Job): { mode: Mode; sides: string[][] } {
  const teams = settingOf(job, TEAMS.name);
  const sides = teams === "" ? [] : sidesIn(` ${teams} `);
  const ofRoster = ROSTER_MODES.find((mode) => job.show.split("_")[0] === OF_ROSTER[mode]);
  return { mode: ofRoster ?? (teams === "" ? "byTable" : "twoSides"), sides };
}

export function whatIsMissing(job: Job): Text | undefined {
  const { mode, sides } = matchOf(job);
  const lacksOpponent = sides.length === 1 && settingOf(job, VERSUS.name) === "";
  if (!sides.some((side) => side.length === 0) && !lacksOpponent) return undefined;
  return FIGHT_PANE_TEXTS[isInPairs(mode) ? "pickContestants" : "pickBothSides"];
}

interface ContestantsProps {
  readonly model: FightModel;
  readonly sides: readonly (readonly string[])[];
  readonly onPick: (sides: readonly (readonly string[])[]) => void;
}

/** Units, or the teams of the table. */
function Contestants({ model, sides, onPick }: ContestantsProps): ReactElement {
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [ids, inTable, lineUp] = [idsIn(model), attempt(() => teamsInTable(model)), attempt(() => lineUpOf(model))];
  const teams = (isFailure(inTable) ? [] : inTable.map(({ name }) => name)).filter((name) => !ids.includes(name));
  const usual = isFailure(lineUp) ? [] : lineUp.rows.map(({ name }) => name);
  const picked = sides.length > 0 ? sides.flat() : usual;
  const areTeams = picked.length > 0 && picked.every((name) => teams.includes(name));
  const pick = (names: readonly string[]): void => onPick(names.map((name) => [name]));
  return (
    <>
      {teams.length > 1 && (
        <CheckField label={t("teamsCompete")} checked={areTeams} onChange={(on) => pick(on ? teams : ids)} />
      )}
      <UnitPicker title={t("contestants")} ids={areTeams ? teams : ids} picked={picked} onChange={pick} />
    </>
  );
}

function idsIn(model: FightModel | undefined): string[] {
  return [...new Set(model && unitsAlone(model).map(({ name }) => name))].slice(0, MOST_CONTESTANTS);
}

function TeamsInTable({ model }: { readonly model: FightModel }): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const teams = attempt(() => readTeams(model));
  if (isFailure(teams)) return false;
  const shown = teams.slice(0, TEAMS_SHOWN).map(({ units }) => word(units, language));
  return <Hint>{[...shown, ...(teams.length > TEAMS_SHOWN ? ["…"] : [])].join(t("versus"))}</Hint>;
}

export function Teams(props: ControlsProps<FightModel>): ReactElement {
  const { job, lastModel: model, onSetting, onShow } = props;
  const t = useTexts(FIGHT_PANE_TEXTS);
  const [{ mode, sides }, ids] = [matchOf(job), idsIn(model)];
  const [a = [], b = []] = sides;
  const pick = (picked: readonly (readonly string[])[]): void =>
    onSetting(TEAMS.name, spellSides(picked.length > 0 ? picked : [[], []]));
  const choose = (chosen: Mode): void => {
    onShow(chosen === "byTable" || chosen === "twoSides" ? "units" : OF_ROSTER[chosen]);
    // What one tool scales is seldom what another should weigh.
    onSetting(FIELDS.name, "");
    if (!isInPairs(mode) || !isInPairs(chosen))
      onSetting(TEAMS.name, chosen === "twoSides" ? spellSides([[], []]) : "");
  };
  const choices = [
    ...(["byTable", "twoSides"] as const).map((value) => ({ value, label: t(value), group: t("oneMatch") })),
    ...ROSTER_MODES.map((value) => ({ value, label: t(value), group: t("wholeRoster") })),
  ];
  return (
    <>
      <SelectField<Mode>
        label={t("match")}
        hint={mode === "byTable" ? t("moreQuestions") : undefined}
        value={mode}
        choices={choices}
        onChange={choose}
      />
      {mode === "byTable" && model && <TeamsInTable model={model} />}
      {mode === "twoSides" && (
        <Columns>
          <UnitPicker title={t("sideA")} ids={ids} picked={a} onChange={(picked) => pick([picked, b])} />
          <UnitPicker title={t("sideB")} ids={ids} picked={b} onChange={(picked) => pick([a, picked])} />
        </Columns>
      )}
      {isInPairs(mode) && model && <Contestants model={model} sides={sides} onPick={pick} />}
      {(mode === "twoSides" || isInPairs(mode)) && (model?.units.length ?? 0) > MOST_CONTESTANTS && (
        <Hint>{t("unitsLeftOut", { count: ids.length })}</Hint>
      )}
      {model && mode === "balance" && <BalanceControls {...props} model={model} />}
      {model && mode === "power" && <PowerControls {...props} model={model} />}
      {model && mode === "findBest" && <BestControls {...props} model={model} />}
    </>
  );
}
