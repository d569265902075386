import type { ReactElement } from "react";
import { ATK, CRIT_MULT, CRIT_RATE, DEF, FORMULA, HP, INTERVAL } from "../../../../core/fields/combat";
import { RUNS, SEED } from "../../../../core/fields/run";
import { ruleParameters } from "../../batch/batch";
import { SIMULATE_TEXTS } from "../../texts";
import { useTexts } from "../../../../pane/context";
import { Columns, FieldGroup, FoldingSection, Hint } from "../../../../pane/controls/layout";
import type { FormProps } from "../state/job";
import { ExtraSettings } from "./extra-settings";
import { RuleFields } from "./rule-fields";
import { SettingField } from "./setting-field";

const ATTACKER = [ATK.name, INTERVAL.name, CRIT_RATE.name, CRIT_MULT.name];
const TARGET = [DEF.name, HP.name];
const RUN = [RUNS.name, SEED.name];
const ALWAYS_SHOWN = [...ATTACKER, ...TARGET, FORMULA.name, ...RUN];

export function SettingsSection(form: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const parameters = ruleParameters(form.job.draft).filter((name) => !ALWAYS_SHOWN.includes(name));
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
    </FoldingSection>
  );
}
