import type { ReactElement } from "react";
import { FIGHT_LENGTH, RUNS, SEED } from "../../../core/fields/run";
import { CLOCK } from "../engine/fields";
import { FIGHT_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { OtherSettingsField, SelectField, TextField } from "../../../pane/controls/fields";
import { Columns, FoldingSection } from "../../../pane/controls/layout";
import { digestOf } from "../../../pane/study/form";
import type { FightForm, FormProps } from "./form";

const TEXT_BOXES = [
  ["runs", RUNS],
  ["seed", SEED],
  ["fight_length", FIGHT_LENGTH],
] as const;

export function SettingsSection({ form: { boxes, otherSettings }, onChange }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(FIGHT_PANE_TEXTS);
  const set = (name: keyof FightForm["boxes"]) => (value: string) => onChange({ boxes: { ...boxes, [name]: value } });
  const clock = CLOCK.choices.find((choice) => choice === boxes.clock);
  const typed = { ...boxes, clock: clock ? t(clock) : boxes.clock };
  return (
    <FoldingSection
      title={t("settings")}
      digest={digestOf([RUNS, SEED, FIGHT_LENGTH, CLOCK], typed, language, otherSettings) || t("fromRules")}
    >
      <Columns>
        {TEXT_BOXES.map(([name, { label }]) => (
          <TextField
            key={name}
            label={label[language]}
            value={boxes[name]}
            placeholder={t("fromRules")}
            onChange={set(name)}
          />
        ))}
        <SelectField
          label={CLOCK.label[language]}
          value={boxes.clock}
          choices={[
            { value: "", label: t("fromRules") },
            ...CLOCK.choices.map((value) => ({ value, label: t(value) })),
          ]}
          onChange={set("clock")}
        />
      </Columns>
      <OtherSettingsField
        example="lol; luck=prd; add.reduction=20%"
        value={otherSettings}
        onChange={(value) => onChange({ otherSettings: value })}
      />
    </FoldingSection>
  );
}
