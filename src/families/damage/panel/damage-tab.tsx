import { useMemo, useState, type ReactElement } from "react";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { usePane, useTexts } from "../../../pane/context";
import { OtherSettingsField, TextField } from "../../../pane/controls/fields";
import { Columns, Section } from "../../../pane/controls/layout";
import { check } from "./check";
import { CloseUpSection } from "./close-up-section";
import { CurvesSection } from "./curves-section";
import { FaultMessage } from "./fault-message";
import { RulesSection } from "./rules-section";
import { FIGHT_BOXES, FIRST_FIGHT, FIRST_RULES, type TypedRule } from "./scenario";

export default function DamageTab(): ReactElement {
  const { language } = usePane();
  const t = useTexts(DAMAGE_PANE_TEXTS);
  const [rules, setRules] = useState<readonly TypedRule[]>(FIRST_RULES);
  const [fight, setFight] = useState(FIRST_FIGHT);
  const { scenario, fightFault, ruleFaults } = useMemo(() => check(fight, rules, language), [fight, rules, language]);
  return (
    <>
      <RulesSection rules={rules} faults={ruleFaults} onChange={setRules} />
      <Section title={t("fight")}>
        <Columns>
          {FIGHT_BOXES.map(({ name, label }) => (
            <TextField
              key={name}
              label={label[language]}
              value={fight.boxes[name] ?? ""}
              onChange={(text) => setFight({ ...fight, boxes: { ...fight.boxes, [name]: text } })}
            />
          ))}
        </Columns>
        <OtherSettingsField
          value={fight.settings}
          example="crit_rate=20%; pen=10; spread=5%"
          onChange={(settings) => setFight({ ...fight, settings })}
        />
        <FaultMessage fault={fightFault} />
      </Section>
      <CurvesSection scenario={scenario} />
      <CloseUpSection scenario={scenario} />
    </>
  );
}
