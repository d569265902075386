import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PRESETS } from "../engine/presets";
import { COMBAT } from "../../skill/engine/vocabulary";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { SelectField, TextField } from "../../../pane/controls/fields";
import { Buttons, FoldingSection, Hint, Stack, WithButton } from "../../../pane/controls/layout";
import type { Checked, Fault } from "./check";
import { FaultMessage } from "./fault-message";
import { namesOfRules, ruleOfPreset, type TypedRule } from "./scenario";

/** More lines than this cannot be told apart in a pane. */
const MOST_RULES = 6;
const OWN_RULE: TypedRule = { preset: "", formula: "", settings: "" };

interface RuleFormProps {
  readonly number: number;
  readonly rule: TypedRule;
  readonly fault: Fault | undefined;
  readonly onChange: (rule: TypedRule) => void;
  readonly onRemove: (() => void) | undefined;
}

function RuleForm({ number, rule, fault, onChange, onRemove }: RuleFormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const presets = PRESETS.map(({ name, label }) => ({
    value: name,
    label: t("named", { label: label[language], name }),
  }));
  const pick = (name: string): void => {
    const preset = COMBAT.preset(name);
    onChange(preset ? ruleOfPreset(preset) : { ...rule, preset: "" });
  };
  return (
    <Stack>
      <WithButton>
        <SelectField
          label={t("rule", { number })}
          value={rule.preset}
          choices={[...presets, { value: "", label: t("ownFormula") }]}
          onChange={pick}
        />
        <Button size="small" aria-label={t("removeRule", { number })} disabled={!onRemove} onClick={onRemove}>
          {t("remove")}
        </Button>
      </WithButton>
      <TextField
        label={t("formulaOf", { number })}
        value={rule.formula}
        hint={rule.formula.trim() === "" ? t("formulaMissing") : undefined}
        onChange={(formula) => onChange({ ...rule, formula })}
      />
      <TextField
        label={t("settingsOf", { number })}
        value={rule.settings}
        placeholder="min_dmg=10%; round=floor"
        onChange={(settings) => onChange({ ...rule, settings })}
      />
      <FaultMessage fault={fault} />
    </Stack>
  );
}

interface RulesSectionProps {
  readonly rules: readonly TypedRule[];
  readonly faults: Checked["ruleFaults"];
  readonly onChange: (rules: readonly TypedRule[]) => void;
}

export function RulesSection({ rules, faults, onChange }: RulesSectionProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  return (
    <FoldingSection title={t("rules")} digest={namesOfRules(rules, language).join(" · ")} startsOpen>
      <Hint>{t("rulesHint")}</Hint>
      {rules.map((rule, index) => (
        <RuleForm
          key={index}
          number={index + 1}
          rule={rule}
          fault={faults[index]}
          onChange={(changed) => onChange(rules.with(index, changed))}
          onRemove={rules.length > 1 ? () => onChange(rules.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Buttons>
        <Button size="small" disabled={rules.length >= MOST_RULES} onClick={() => onChange([...rules, OWN_RULE])}>
          {t("addRule")}
        </Button>
      </Buttons>
    </FoldingSection>
  );
}
