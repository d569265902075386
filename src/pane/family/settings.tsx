import type { ReactElement } from "react";
import type { Field } from "../../core/fields/field";
import { attempt, isFailure } from "../../core/messages/problem";
import { splitList } from "../../core/names";
import { readerOf, type SettingBox } from "../../runtime/family/family";
import { rulesOfJob } from "../../runtime/family/job";
import { textOf } from "../../tables/cells";
import { usePane, useTexts } from "../context";
import { CheckField, OtherSettingsField, SelectField, TextField } from "../controls/fields";
import { Columns, FoldingSection } from "../controls/layout";
import { FAMILY_TEXTS } from "../texts/family";
import { asTyped, digestOf } from "../work/typed";
import { asBox, runBoxesOf, withTyped } from "./form";
import type { FormProps } from "./tables-section";

const isSwitch = ({ field }: SettingBox): boolean => field.kind === "number" && field.words?.yes === 1;

/** What the blocks of rules give a field, by its name or through a preset. */
function ruleFor(field: Field, { family, form, sheets }: FormProps): string | undefined {
  const reader = readerOf(family, form.show);
  const rules = sheets && attempt(() => rulesOfJob(reader, sheets, form));
  if (!rules || isFailure(rules)) return undefined;
  const { vocabulary } = reader;
  const textFor = (wanted: Field | undefined): string | undefined => {
    const rule = wanted && rules.findLast(({ name }) => vocabulary.find(name)?.name === wanted.name);
    return rule && textOf(rule.source.at(0, 0));
  };
  return textFor(field) ?? vocabulary.preset(textFor(vocabulary.presets?.field) ?? "")?.values[field.name]?.toString();
}

function Box({ box, ...props }: FormProps & { readonly box: SettingBox }): ReactElement {
  const { family, form, setForm } = props;
  const { language } = usePane();
  const t = useTexts(FAMILY_TEXTS);
  const { field, hint, blank, labels } = box;
  const { presets } = family.vocabulary;
  const [label, value] = [field.label[language], form.typed[field.name] ?? ""];
  const onChange = (text: string): void => setForm((now) => withTyped(family, now, field.name, text));
  const ofPreset = presets && family.vocabulary.preset(form.typed[presets.field.name] ?? "")?.values[field.name];
  const usual = ofPreset ?? ("default" in field ? field.default : undefined);
  const rule = ruleFor(field, props);
  const fromRules = rule === undefined ? undefined : t("fromRules");

  if (isSwitch(box)) {
    const checked = /^(1|yes|on|true|是)$/i.test(value || (rule ?? String(usual)));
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
  const isWide = (box: SettingBox): boolean =>
    isSwitch(box) || box.hint !== undefined || box.field === props.family.vocabulary.presets?.field;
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
