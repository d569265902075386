import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import * as v from "valibot";
import { usePane, useTexts } from "../../../pane/context";
import { OtherSettingsField, SelectField, TextField } from "../../../pane/controls/fields";
import { Buttons, Columns, FoldingSection, Hint, Section, Stack, WithButton } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import { TYPED } from "../../../pane/work/form";
import { textsNamed, useKeptForm } from "../../../pane/work/kept-forms";
import { COMBAT } from "../../skill/engine/vocabulary";
import { PRESETS } from "../engine/presets";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { CloseUpSection } from "./close-up-section";
import { CurvesSection } from "./curves-section";
import {
  check,
  COMBATANT_BOXES,
  FIRST_COMBATANTS,
  FIRST_RULES,
  isUnedited,
  namesOfRules,
  ruleOfPreset,
  type Checked,
  type Fault,
  type TypedRule,
} from "./scenario";

/** Characters shown on each side of the fault. */
const CONTEXT = 40;
/** A whole name or number, one other character, or nothing at the formula's end. */
const TOKEN = /^(?:[\p{L}\p{N}_.]+|.?)/su;

const useStyles = makeStyles({
  formula: { display: "block", marginTop: "4px", fontFamily: tokens.fontFamilyMonospace, whiteSpace: "pre-wrap" },
  mark: { backgroundColor: tokens.colorStatusDangerBackground3, color: tokens.colorNeutralForegroundStaticInverted },
});

function Marked({ formula, position }: NonNullable<Fault["place"]>): ReactElement {
  const styles = useStyles();
  const start = position - 1;
  const token = TOKEN.exec(formula.slice(start, start + CONTEXT))?.[0] ?? "";
  const end = start + token.length;
  return (
    <code className={styles.formula}>
      {start > CONTEXT && "…"}
      {formula.slice(Math.max(0, start - CONTEXT), start)}
      <mark className={styles.mark}>{token || " "}</mark>
      {formula.slice(end, end + CONTEXT)}
      {formula.length > end + CONTEXT && "…"}
    </code>
  );
}

function FaultMessage({ fault }: { readonly fault: Fault | undefined }): ReactElement | undefined {
  return fault && <Message problem={fault.failure}>{fault.place && <Marked {...fault.place} />}</Message>;
}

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
    const [preset, current] = [COMBAT.preset(name), COMBAT.preset(rule.preset)];
    const isTyped = rule.formula.trim() !== "" && !(current && isUnedited(rule, current));
    const own = isTyped ? { formula: rule.formula, settings: rule.settings } : rule.own;
    onChange(preset ? { ...ruleOfPreset(preset), own } : { ...rule, ...own, preset: "" });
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

function RulesSection({ rules, faults, onChange }: RulesSectionProps): ReactElement {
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

const RULE = v.object({
  preset: v.string(),
  formula: v.string(),
  settings: v.string(),
  own: v.optional(textsNamed("formula", "settings")),
});
const RULES = v.pipe(v.array(RULE), v.minLength(1), v.maxLength(MOST_RULES));
const COMBATANTS = v.object({ boxes: TYPED, settings: v.string() });

export default function DamageTab(): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const [rules, setRules] = useKeptForm<readonly TypedRule[]>("damage rules", RULES, FIRST_RULES);
  const [combatants, setCombatants] = useKeptForm("damage combatants", COMBATANTS, FIRST_COMBATANTS);
  const { scenario, sharedFault, ruleFaults } = useMemo(
    () => check(combatants, rules, language),
    [combatants, rules, language],
  );
  return (
    <>
      <RulesSection rules={rules} faults={ruleFaults} onChange={setRules} />
      <Section title={t("fight")}>
        <Columns>
          {COMBATANT_BOXES.map(({ name, label }) => (
            <TextField
              key={name}
              label={label[language]}
              value={combatants.boxes[name] ?? ""}
              onChange={(text) => setCombatants({ ...combatants, boxes: { ...combatants.boxes, [name]: text } })}
            />
          ))}
        </Columns>
        <OtherSettingsField
          value={combatants.settings}
          example="crit_rate=20%; pen=10; spread=5%"
          onChange={(settings) => setCombatants({ ...combatants, settings })}
        />
        <FaultMessage fault={sharedFault} />
      </Section>
      <CurvesSection scenario={scenario} />
      <CloseUpSection scenario={scenario} />
    </>
  );
}
