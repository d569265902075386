import { useState, type ReactElement } from "react";
import { PRESETS } from "../../../damage/engine/presets";
import { FORMULA } from "../../../../core/fields/combat";
import { COMBAT } from "../../engine/vocabulary";
import { settingOf, withSetting } from "../../batch/batch";
import { SIMULATE_TEXTS } from "../../texts";
import { usePane, useTexts } from "../../../../pane/context";
import { FormulaField, SelectField } from "../../../../pane/controls/fields";
import { Hint } from "../../../../pane/controls/layout";
import type { FormProps } from "../state/job";

const OWN_RULE = "";

export function RuleFields({ job, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const rule = settingOf(job.draft.saved, FORMULA.name) ?? FORMULA.default ?? "";
  // Otherwise the box would vanish under someone typing a formula that begins like a preset's name.
  const [wantsOwn, setWantsOwn] = useState(false);
  const preset = wantsOwn ? undefined : COMBAT.preset(rule);
  const presetFormula = String(preset?.values[FORMULA.name] ?? "");
  const setRule = (text: string): void => edit((saved) => withSetting(saved, FORMULA.name, text));
  const choose = (name: string): void => {
    setWantsOwn(name === OWN_RULE);
    setRule(name === OWN_RULE ? presetFormula : name);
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
