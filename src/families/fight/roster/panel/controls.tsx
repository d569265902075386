// The parts of the form that offer what the tables hold.
import type { ReactElement } from "react";
import { MULT } from "../../../../core/fields/combat";
import { STAT } from "../../../../core/fields/run";
import { splitList } from "../../../../core/names";
import { usePane, useTexts } from "../../../../pane/context";
import { choicesOf, SelectField, type Choice } from "../../../../pane/controls/fields";
import { Columns, Hint } from "../../../../pane/controls/layout";
import { settingOf, type ControlsProps } from "../../../../pane/family/panel";
import { FIGHT, SKILLS, STAT_FIELDS } from "../../engine/fields";
import type { Entry, FightModel } from "../../engine/model";
import { spellSides } from "../../engine/terms";
import { VERSUS } from "../../line-up";
import { SettingText, type SettingProps } from "../../panel/setting-text";
import { UnitPicker } from "../../panel/unit-picker";
import { OF_UNITS } from "../../tuning";
import { OF_SKILLS, USUAL_FIELD } from "../balance/dials";
import { AIM, BUDGET, ONLY, OWN, SEARCH, SIZE, TRIES } from "../best/contest";
import { entryOf, listIn } from "../edits";
import { POWER } from "../power/terms";
import { FIELDS } from "../stats";
import { ROSTER_TEXTS } from "../texts";

type Props = ControlsProps<FightModel> & { readonly model: FightModel };

/** The designer's own columns of numbers, each under its first name. */
function ownColumnsOf({ units }: FightModel): string[] {
  const columns = units[0]?.columns ?? [];
  const cellOf = ({ place, name }: Entry): string => JSON.stringify(place ?? name);
  return columns
    .filter((entry) => columns.find((other) => cellOf(other) === cellOf(entry)) === entry)
    .map(({ name }) => name)
    .filter((name) => units.some((unit) => typeof entryOf(unit, name)?.value === "number"));
}

function FieldPicker({
  job,
  model,
  onSetting,
  title,
  usual = [],
  more = [],
}: Props & { title: string; usual?: string[]; more?: string[] }): ReactElement {
  const { language } = usePane();
  const t = useTexts(ROSTER_TEXTS);
  const typed = splitList(settingOf(job, FIELDS.name));
  const stats = STAT_FIELDS.filter((field) => model.units.some((unit) => entryOf(unit, field)?.value)).map(
    ({ name }) => name,
  );
  const labelOf = (name: string): string =>
    name.startsWith(OF_SKILLS)
      ? t("ofOwnSkills", { field: labelOf(name.slice(OF_SKILLS.length)) })
      : (FIGHT.named(name)?.label[language] ?? name);
  return (
    <UnitPicker
      {...{ title, labelOf }}
      ids={[...new Set([...stats, ...usual, ...ownColumnsOf(model), ...more, ...typed])]}
      picked={typed.length > 0 ? typed : usual}
      onChange={(names) => onSetting(FIELDS.name, names.join(", "))}
    />
  );
}

export function BalanceControls(props: Props): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const more = props.model.skills.some((skill) => entryOf(skill, MULT)) ? [OF_SKILLS + MULT.name] : [];
  return <FieldPicker {...props} title={t("scaled")} usual={[USUAL_FIELD]} more={more} />;
}

/** What was typed elsewhere is among the choices too. */
function SettingList({
  job,
  onSetting,
  field,
  label,
  choices,
}: SettingProps & { readonly choices: readonly Choice<string>[] }): ReactElement {
  const { language } = usePane();
  const value = settingOf(job, field.name) || (choices[0]?.value ?? "");
  return (
    <SelectField
      label={label ?? field.label[language]}
      value={value}
      choices={choices.some((choice) => choice.value === value) ? choices : [...choices, ...choicesOf([value])]}
      onChange={(chosen) => onSetting(field.name, chosen)}
    />
  );
}

export function PowerControls(props: Props): ReactElement {
  const t = useTexts(ROSTER_TEXTS);
  const own = ownColumnsOf(props.model);
  return (
    <>
      <FieldPicker {...props} title={t("weighed")} />
      <Hint>{t("weighedHelp")}</Hint>
      {own.length > 0 && (
        <SettingList {...props} field={POWER} choices={[{ value: "", label: t("automatic") }, ...choicesOf(own)]} />
      )}
    </>
  );
}

const SEARCHES = { order: "ofOrder", gear: "ofGear", team: "ofTeam" } as const;
const AIMS = { usual: "automatic", most: "higher", least: "lower" } as const;

export function BestControls(props: Props): ReactElement {
  const { job, model, onSetting, tableBox } = props;
  const { language } = usePane();
  const t = useTexts(ROSTER_TEXTS);
  const search = SEARCH.choices.find((choice) => choice === settingOf(job, SEARCH.name)) ?? "order";
  const choose = (chosen: typeof search): void => {
    onSetting(SEARCH.name, chosen);
    for (const { name } of [OWN, BUDGET, ...(chosen === "team" || search === "team" ? [ONLY] : [])])
      onSetting(name, "");
    onSetting(STAT.name, chosen === "team" ? "win_rate" : "");
  };
  const units = model.units
    .filter((unit) => listIn(unit, SKILLS).length > 0)
    .map(({ id }) => ({ value: spellSides([[id]]), label: id }));
  const { dps, ...others } = OF_UNITS;
  const stats = Object.entries({ dps, ...others }).map(([value, label]) => ({ value, label: label[language] }));
  const aims = AIM.choices.map((value) => ({ value, label: t(AIMS[value]) }));
  return (
    <>
      <Columns>
        <SelectField
          label={SEARCH.label[language]}
          value={search}
          choices={SEARCH.choices.map((value) => ({ value, label: t(SEARCHES[value]) }))}
          onChange={choose}
        />
        <SettingList {...props} field={STAT} label={t("figure")} choices={stats} />
        {search === "team" ? (
          <SettingText {...props} field={SIZE} />
        ) : (
          <SettingList {...props} field={ONLY} choices={[{ value: "", label: t("choose") }, ...units]} />
        )}
        <SettingText {...props} field={VERSUS} placeholder={t(search === "team" ? "enemyNeeded" : "asInTable")} />
        {search === "team" && <SettingText {...props} field={ONLY} label={t("inEveryTeam")} placeholder={t("none")} />}
        {search !== "order" && <SettingText {...props} field={BUDGET} placeholder={t("unbounded")} />}
        {search !== "order" && <SettingText {...props} field={OWN} placeholder={t("none")} />}
        <SettingList {...props} field={AIM} choices={aims} />
        <SettingText {...props} field={TRIES} placeholder={t("automatic")} />
      </Columns>
      {search === "gear" && tableBox("items")}
    </>
  );
}
