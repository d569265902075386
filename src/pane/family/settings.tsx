import type { ReactElement } from "react";
import type { Field } from "../../core/fields/field";
import { splitList } from "../../core/names";
import type { SettingBox } from "../../runtime/family/family";
import { usePane, useTexts } from "../context";
import { CheckField, OtherSettingsField, SelectField, TextField } from "../controls/fields";
import { Columns, FoldingSection } from "../controls/layout";
import { asTyped, digestOf } from "../work/typed";
import { FAMILY_TEXTS } from "../texts/family";
import { asBox, runBoxesOf, withTyped } from "./form";
import type { FormProps } from "./tables-section";

const isSwitch = ({ field }: SettingBox): boolean => field.kind === "number" && field.words?.yes === 1;

function Box({ family, form, setForm, box }: FormProps & { readonly box: SettingBox }): ReactElement {
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { field, hint, blank, labels } = box;
  const { presets } = family.vocabulary;
  const [label, value] = [field.label[language], form.typed[field.name] ?? ""];
  const onChange = (text: string): void => setForm((now) => withTyped(family, now, field.name, text));
  const ofPreset = presets && family.vocabulary.preset(form.typed[presets.field.name] ?? "")?.values[field.name];
  const usual = ofPreset ?? ("default" in field ? field.default : undefined);
  const fromRules = form.rules.length > 0 ? t("fromRules") : undefined;

  if (isSwitch(box)) {
    const checked = /^(1|yes|on|true|是)$/i.test(value || String(usual));
    return <CheckField label={label} checked={checked} onChange={(on) => onChange(on ? "yes" : "no")} />;
  }
  if (field === presets?.field) {
    const choices = presets.all.map(({ name, label }) => ({ value: name, label: label[language] }));
    return (
      <SelectField
        {...{ label, value, onChange }}
        choices={[{ value: "", label: blank?.[language] ?? t("none") }, ...choices]}
      />
    );
  }
  if (field.kind === "choice") {
    const choices = field.choices.map((choice) => ({ value: choice, label: labels?.[choice]?.[language] ?? choice }));
    const all = fromRules ? [{ value: "", label: fromRules }, ...choices] : choices;
    return <SelectField label={label} value={value || (all[0]?.value ?? "")} choices={all} onChange={onChange} />;
  }
  // A preset that names something in a table gives it in both languages.
  const inLanguage =
    typeof ofPreset === "string" && field.kind === "text" ? splitList(ofPreset)[Number(language === "zh")] : undefined;
  const isNone = usual === undefined || (field.kind === "number" && field.words?.none === usual);
  const placeholder = fromRules ?? inLanguage ?? blank?.[language] ?? (isNone ? t("none") : asTyped(field, usual));
  return <TextField {...{ label, value, placeholder, onChange }} hint={hint?.[language]} />;
}

export function Boxes({
  boxes,
  ...props
}: FormProps & { readonly boxes: readonly (Field | SettingBox)[] }): ReactElement {
  const all = boxes.map(asBox);
  const isWide = (box: SettingBox): boolean => isSwitch(box) || box.hint !== undefined;
  const draw = (box: SettingBox): ReactElement => <Box key={box.field.name} box={box} {...props} />;
  return (
    <>
      {all.some((box) => !isWide(box)) && <Columns>{all.filter((box) => !isWide(box)).map(draw)}</Columns>}
      {all.filter(isWide).map(draw)}
    </>
  );
}

export function SettingSections(props: FormProps): ReactElement {
  const { family, form, setForm } = props;
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { sections = [], otherExample } = family.form;
  const digest = (boxes: readonly (Field | SettingBox)[], others?: string): string => {
    const shown = boxes.map(asBox).filter((box) => !isSwitch(box));
    const typed = shown.map(
      ({ field: { name }, labels }) =>
        [name, labels?.[form.typed[name] ?? ""]?.[language] ?? form.typed[name] ?? ""] as const,
    );
    return digestOf(
      shown.map(({ field }) => field),
      Object.fromEntries(typed),
      language,
      others,
    );
  };
  return (
    <>
      {sections.map(({ title, boxes }) => (
        <FoldingSection key={title.en} title={title[language]} digest={digest(boxes)}>
          <Boxes boxes={boxes} {...props} />
        </FoldingSection>
      ))}
      <FoldingSection title={t("settings")} digest={digest(runBoxesOf(family), form.more)}>
        <Boxes boxes={runBoxesOf(family)} {...props} />
        <OtherSettingsField
          example={otherExample?.[language] ?? "seed=2"}
          value={form.more}
          onChange={(more) => setForm((now) => ({ ...now, more }))}
        />
      </FoldingSection>
    </>
  );
}
