import type { ReactElement } from "react";
import type { Text } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { attempt, isFailure } from "../../../core/messages/problem";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField } from "../../../pane/controls/fields";
import { Columns, FieldGroup, Hint } from "../../../pane/controls/layout";
import { settingOf, type ControlsProps } from "../../../pane/family/panel";
import type { Job } from "../../../runtime/family/job";
import { TEAMS } from "../engine/fields";
import type { FightModel } from "../engine/model";
import { readTeams, sidesIn, spellSides } from "../engine/terms";
import { contestantsOf, MOST_CONTESTANTS } from "../simulate";
import { FIGHT_PANE_TEXTS } from "../texts";

const TEAMS_SHOWN = 8;

const MODES = ["byTable", "twoSides", "everyone"] as const;

/** `sides` are those ticked, and there are none until the designer ticks any. */
function matchOf(job: Job): { mode: (typeof MODES)[number]; sides: string[][] } {
  const teams = settingOf(job, TEAMS.name);
  const sides = teams === "" ? [] : sidesIn(` ${teams} `);
  return { mode: job.show === "matrix" ? "everyone" : teams === "" ? "byTable" : "twoSides", sides };
}

export function whatIsMissing(job: Job): Text | undefined {
  const { mode, sides } = matchOf(job);
  if (!sides.some((side) => side.length === 0) && sides.length !== 1) return undefined;
  return FIGHT_PANE_TEXTS[mode === "everyone" ? "pickContestants" : "pickBothSides"];
}

interface UnitPickerProps {
  readonly title: string;
  readonly ids: readonly string[];
  readonly picked: readonly string[];
  readonly onChange: (picked: readonly string[]) => void;
}

export function UnitPicker({ title, ids, picked, onChange }: UnitPickerProps): ReactElement {
  const toggle = (id: string, isPicked: boolean): void =>
    onChange(ids.filter((each) => (each === id ? isPicked : picked.includes(each))));
  return (
    <FieldGroup title={title}>
      <div
        style={{
          display: "grid",
          gridTemplateColumns: "repeat(auto-fill, minmax(110px, 1fr))",
          overflowWrap: "anywhere",
        }}
      >
        {ids.map((id) => (
          <CheckField key={id} label={id} checked={picked.includes(id)} onChange={(checked) => toggle(id, checked)} />
        ))}
      </div>
    </FieldGroup>
  );
}

export function Teams({ job, lastModel: model, onSetting, onShow }: ControlsProps<FightModel>): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const { mode, sides } = matchOf(job);
  const [a = [], b = []] = sides;
  const ids = [...new Set(model?.units.map(({ id }) => id))].slice(0, MOST_CONTESTANTS);
  const teams = model && attempt(() => (mode === "everyone" ? contestantsOf : readTeams)(model));
  const usual = teams && !isFailure(teams) ? teams : [];
  const shown = usual.slice(0, TEAMS_SHOWN).map(({ units }) => word(units, language));
  const lineUp = [...shown, ...(usual.length > TEAMS_SHOWN ? ["…"] : [])].join(t("versus"));
  const pick = (picked: readonly (readonly string[])[]): void =>
    onSetting(TEAMS.name, spellSides(picked.length > 0 ? picked : [[], []]));
  const choose = (chosen: typeof mode): void => {
    onShow(chosen === "everyone" ? "matrix" : "units");
    onSetting(TEAMS.name, chosen === "twoSides" ? spellSides([[], []]) : "");
  };
  return (
    <>
      <SelectField
        label={t("match")}
        value={mode}
        choices={MODES.map((value) => ({ value, label: t(value) }))}
        onChange={choose}
      />
      {mode === "byTable" && lineUp && <Hint>{lineUp}</Hint>}
      {mode === "twoSides" && (
        <Columns>
          <UnitPicker title={t("sideA")} ids={ids} picked={a} onChange={(picked) => pick([picked, b])} />
          <UnitPicker title={t("sideB")} ids={ids} picked={b} onChange={(picked) => pick([a, picked])} />
        </Columns>
      )}
      {mode === "everyone" && (
        <UnitPicker
          title={t("contestants")}
          ids={ids}
          picked={sides.length > 0 ? sides.flat() : usual.flatMap(({ units }) => units)}
          onChange={(picked) => pick(picked.map((id) => [id]))}
        />
      )}
      {mode !== "byTable" && (model?.units.length ?? 0) > MOST_CONTESTANTS && (
        <Hint>{t("unitsLeftOut", { count: ids.length })}</Hint>
      )}
    </>
  );
}
