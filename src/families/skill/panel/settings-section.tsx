import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import * as v from "valibot";
import { ATK, CRIT_MULT, CRIT_RATE, DEF, FORMULA, HP, INTERVAL } from "../../../core/fields/combat";
import { parseSettingName } from "../../../core/fields/inputs";
import { RUNS, SEED, STAT } from "../../../core/fields/run";
import { isFailure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, FormulaField, SelectField, TextField } from "../../../pane/controls/fields";
import { Columns, FieldGroup, FoldingSection, Hint, WithButton } from "../../../pane/controls/layout";
import { useFieldWords } from "../../../pane/reading";
import { useKeptForm } from "../../../pane/work/kept-forms";
import { PRESETS } from "../../damage/engine/presets";
import { ruleParameters, settingOf, withSetting } from "../batch/batch";
import { COMBAT } from "../engine/vocabulary";
import { SIMULATE_TEXTS } from "../texts";
import { sampleRow, type FormProps } from "./use-editor";

interface SettingFieldProps extends FormProps {
  readonly name: string;
  /** Stays in the batch while it is blank, as one that the designer added must. */
  readonly keptBlank?: boolean;
  readonly autoFocus?: boolean;
}

/** While it is blank, it shows what is used instead. */
function SettingField({ setup, edit, name, keptBlank, autoFocus }: SettingFieldProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel, valueText } = useFieldWords(COMBAT);
  const { batch, saved } = setup.resolved;
  const { field, adds } = parseSettingName(name, COMBAT);
  const value = settingOf(saved, name) ?? "";
  const row = sampleRow(setup);
  const used = field && row !== undefined ? batch.preview(row, field) : undefined;
  const isFromTable = batch.binding.readings.some(({ target }) => target === name);
  const common = {
    label: targetLabel(name),
    value,
    autoFocus,
    error: value !== "" && !isFromTable && isFailure(used) ? used : undefined,
    onChange: (text: string) => edit((now) => withSetting(now, name, text === "" && !keptBlank ? undefined : text)),
  };
  if (field?.kind === "choice") {
    const choices = ["", ...field.choices].map((choice) => ({ value: choice, label: choice || t("choose") }));
    return <SelectField {...common} choices={choices} />;
  }
  let placeholder = field === HP ? t("forTimeToKill") : undefined;
  if (isFromTable) placeholder = t("fromTable");
  else if (field && !adds && used !== undefined && !isFailure(used)) placeholder = valueText(field, used);
  return <TextField {...common} placeholder={placeholder} />;
}

const OWN_RULE = "";

function RuleFields({ setup, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const rule = settingOf(setup.resolved, FORMULA.name) ?? FORMULA.default ?? "";
  // Otherwise the box would vanish under someone typing a formula that begins like a preset's name.
  const [wantsOwn, setWantsOwn] = useState(false);
  // What was typed comes back after a look at a preset.
  const [own, setOwn] = useKeptForm("own rule", v.string(), "");
  const preset = wantsOwn ? undefined : COMBAT.preset(rule);
  const presetFormula = String(preset?.values[FORMULA.name] ?? "");
  const setRule = (text: string): void => edit((saved) => withSetting(saved, FORMULA.name, text));
  const choose = (name: string): void => {
    setWantsOwn(name === OWN_RULE);
    if (!preset) setOwn(rule);
    setRule(name === OWN_RULE ? own || presetFormula : name);
  };
  const type = (text: string): void => {
    setWantsOwn(true);
    setRule(text);
  };
  return (
    <>
      <SelectField
        label={FORMULA.label[language]}
        value={preset?.name ?? OWN_RULE}
        choices={[
          ...PRESETS.map(({ name, label }) => ({ value: name, label: label[language] })),
          { value: OWN_RULE, label: t("ownFormula") },
        ]}
        onChange={choose}
      />
      {preset ? (
        <Hint>{presetFormula}</Hint>
      ) : (
        <FormulaField
          label={t("ownRuleField")}
          hint={t("ownRuleHelp")}
          value={rule}
          placeholder={FORMULA.default}
          onChange={type}
        />
      )}
    </>
  );
}

const OWN_NAME = "*";

/** Every setting but those `elsewhere` in the form, and a way to add more. */
function ExtraSettings({
  setup,
  edit,
  elsewhere,
}: FormProps & { readonly elsewhere: readonly string[] }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel, fieldChoices } = useFieldWords(COMBAT);
  const [wanted, setWanted] = useState("");
  const [ownName, setOwnName] = useState("");
  const [added, setAdded] = useState<string>();
  const names = setup.resolved.saved.settings.map(([name]) => name).filter((name) => !elsewhere.includes(name));
  const offered = COMBAT.fields.filter((field) => field !== STAT && ![...elsewhere, ...names].includes(field.name));
  const name = wanted === OWN_NAME ? (COMBAT.find(ownName)?.name ?? nameKey(ownName)) : wanted;
  const add = (): void => {
    edit((saved) => withSetting(saved, name, settingOf(saved, name) ?? ""));
    setAdded(name);
    setWanted("");
    setOwnName("");
  };
  const addButton = (
    <Button size="small" disabled={name === ""} onClick={add}>
      {t("addSetting")}
    </Button>
  );
  return (
    <>
      {names.map((extra) => (
        <WithButton key={extra}>
          <SettingField setup={setup} edit={edit} name={extra} keptBlank autoFocus={extra === added} />
          <Button
            size="small"
            aria-label={t("removeNamed", { name: targetLabel(extra) })}
            onClick={() => edit((saved) => withSetting(saved, extra, undefined))}
          >
            {t("remove")}
          </Button>
        </WithButton>
      ))}
      <WithButton>
        <SelectField
          label={t("anotherSetting")}
          value={wanted}
          choices={[
            { value: "", label: t("choose") },
            { value: OWN_NAME, label: t("ownName") },
            ...fieldChoices(offered),
          ]}
          onChange={setWanted}
        />
        {wanted !== OWN_NAME && addButton}
      </WithButton>
      {wanted === OWN_NAME && (
        <WithButton>
          <TextField label={t("settingName")} hint={t("settingNameHelp")} value={ownName} onChange={setOwnName} />
          {addButton}
        </WithButton>
      )}
    </>
  );
}

function BlockField({ setup: { sheets, table, resolved }, edit }: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { rules = [] } = resolved.saved;
  const offered = new Set([...sheets.filter((sheet) => sheet !== table.grid.sheet), ...rules]);
  return (
    <SelectField
      label={t("block")}
      hint={t("blockHelp")}
      value={rules[0] ?? ""}
      choices={[{ value: "", label: t("none") }, ...choicesOf([...offered])]}
      onChange={(place) => edit((saved) => ({ ...saved, rules: place === "" ? undefined : [place] }))}
    />
  );
}

const ATTACKER = [ATK.name, INTERVAL.name, CRIT_RATE.name, CRIT_MULT.name];
const TARGET = [DEF.name, HP.name];
const RUN = [RUNS.name, SEED.name];
const ALWAYS_SHOWN = [...ATTACKER, ...TARGET, FORMULA.name, ...RUN];

export function SettingsSection(form: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const parameters = ruleParameters(form.setup.resolved).filter((name) => !ALWAYS_SHOWN.includes(name));
  const fields = (names: readonly string[]): ReactElement => (
    <Columns>
      {names.map((name) => (
        <SettingField key={name} name={name} {...form} />
      ))}
    </Columns>
  );
  return (
    <FoldingSection title={t("combatants")} startsOpen>
      <Hint>{t("settingsHelp")}</Hint>
      <FieldGroup title={t("attacker")}>{fields(ATTACKER)}</FieldGroup>
      <FieldGroup title={t("groupTarget")}>{fields(TARGET)}</FieldGroup>
      <FieldGroup title={t("groupRule")}>
        <RuleFields {...form} />
        {parameters.length > 0 && fields(parameters)}
      </FieldGroup>
      <FieldGroup title={t("groupRun")}>{fields(RUN)}</FieldGroup>
      <ExtraSettings {...form} elsewhere={[...ALWAYS_SHOWN, ...parameters]} />
      <BlockField {...form} />
    </FoldingSection>
  );
}
