import type { ReactElement } from "react";
import { BUILD, GUARANTEE, OFFER, OWNED, PICKS, PLAYER, SCHOOL, SOURCES } from "../engine/fields";
import { SCHOOLS } from "../engine/presets";
import type { Field } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import { splitList } from "../../../core/names";
import { DRAFT_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, choicesOf, OtherSettingsField, SelectField, TextField } from "../../../pane/controls/fields";
import { Columns, FoldingSection } from "../../../pane/controls/layout";
import { asTyped, digestOf } from "../../../pane/study/form";
import { SAFEGUARDS, usualValue, WEIGHTING, withSchool, withTyped, type FormProps } from "./draft-form";

type BoxProps = FormProps & { readonly field: Field; readonly hint?: string; readonly placeholder?: string };

function Box({ form, onChange, field, hint, placeholder }: BoxProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const usual = usualValue(form, field);
  const isNone = usual === undefined || (field === SOURCES && usual === 0);
  return (
    <TextField
      label={field.label[language]}
      hint={hint}
      value={form.typed[field.name] ?? ""}
      placeholder={placeholder ?? (isNone ? t("none") : asTyped(field, usual))}
      onChange={(text) => onChange(withTyped(form, field.name, text))}
    />
  );
}

function Boxes({
  boxes,
  switches = [],
  ...props
}: FormProps & { boxes: readonly Field[]; switches?: readonly Field[] }): ReactElement {
  const { language } = usePane();
  const { form, onChange } = props;
  return (
    <>
      <Columns>
        {boxes.map((field) => (
          <Box key={field.name} field={field} {...props} />
        ))}
      </Columns>
      {switches.map((field) => (
        <CheckField
          key={field.name}
          label={field.label[language]}
          checked={/^(1|yes|on|true|是)$/i.test(form.typed[field.name] || String(usualValue(form, field)))}
          onChange={(checked) => onChange(withTyped(form, field.name, checked ? "yes" : "no"))}
        />
      ))}
    </>
  );
}

/** `upgrades` are the pool's items that require others. */
export function MainSettings({
  upgrades,
  ...props
}: FormProps & { readonly upgrades: readonly string[] }): ReactElement {
  const { language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { form, onChange } = props;
  const build = form.typed[BUILD.name] ?? "";
  return (
    <>
      <Columns>
        <SelectField
          label={SCHOOL.label[language]}
          value={form.typed[SCHOOL.name] ?? ""}
          choices={[
            { value: "", label: t("noSchool") },
            ...SCHOOLS.map(({ name, label }) => ({ value: name, label: label[language] })),
          ]}
          onChange={(school) => onChange(withSchool(form, school))}
        />
        <SelectField
          label={PLAYER.label[language]}
          value={form.typed[PLAYER.name] ?? "auto"}
          choices={PLAYER.choices.map((value) => ({ value, label: t(value) }))}
          onChange={(player) => onChange(withTyped(form, PLAYER.name, player))}
        />
        <Box field={BUILD} placeholder={t("anyUpgrade")} hint={t("buildHint")} {...props} />
        <SelectField
          label={t("upgrades")}
          value={upgrades.includes(build) ? build : ""}
          disabled={upgrades.length === 0}
          choices={[{ value: "", label: t("choose") }, ...choicesOf(upgrades)]}
          onChange={(upgrade) => onChange(withTyped(form, BUILD.name, upgrade))}
        />
      </Columns>
      <Boxes boxes={[PICKS, OFFER]} {...props} />
    </>
  );
}

export function RuleSettings(props: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { form } = props;
  // A school lists its guarantee in both languages.
  const promised = splitList(String(usualValue(form, GUARANTEE) ?? ""))[Number(language === "zh")];
  return (
    <>
      <FoldingSection title={t("weighting")} digest={digestOf(WEIGHTING.boxes, form.typed, language)}>
        <Boxes {...WEIGHTING} {...props} />
      </FoldingSection>
      <FoldingSection title={t("safeguards")} digest={digestOf([GUARANTEE, ...SAFEGUARDS.boxes], form.typed, language)}>
        <Box field={GUARANTEE} hint={t("guaranteeHint")} placeholder={promised} {...props} />
        <Boxes {...SAFEGUARDS} {...props} />
      </FoldingSection>
    </>
  );
}

export function RunSettings(props: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { form, onChange } = props;
  return (
    <FoldingSection title={t("settings")} digest={digestOf([RUNS, SEED, OWNED], form.typed, language, form.more)}>
      <Boxes boxes={[RUNS, SEED]} {...props} />
      <Box field={OWNED} {...props} />
      <OtherSettingsField
        example={t("otherExample")}
        value={form.more}
        onChange={(more) => onChange({ ...form, more })}
      />
    </FoldingSection>
  );
}
