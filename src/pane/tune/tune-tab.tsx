import { makeStyles, Radio, RadioGroup, typographyStyles } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { TUNE_TEXTS } from "../texts/tune";
import { TabShownContext, useTabShown, useTexts } from "../context";
import { FightTuning } from "./fight-tuning";
import { SkillTuning } from "./skill-tuning";

const SOURCES = [
  { kind: "skills", Tuning: SkillTuning },
  { kind: "fight", Tuning: FightTuning },
] as const;

const useStyles = makeStyles({
  choices: { margin: "4px 0 -4px -8px" },
  label: { ...typographyStyles.caption1, lineHeight: "20px" },
});

export default function TuneTab(): ReactElement {
  const t = useTexts(TUNE_TEXTS);
  const styles = useStyles();
  const isShown = useTabShown();
  const [chosen, setChosen] = useState("skills");
  return (
    <>
      <RadioGroup
        className={styles.choices}
        layout="horizontal"
        aria-label={t("workOn")}
        value={chosen}
        onChange={(_, { value }) => setChosen(value)}
      >
        {SOURCES.map(({ kind }) => (
          <Radio key={kind} value={kind} label={{ children: t(kind), className: styles.label }} />
        ))}
      </RadioGroup>
      {SOURCES.map(({ kind, Tuning }) => (
        <div key={kind} hidden={kind !== chosen}>
          <TabShownContext value={isShown && kind === chosen}>
            <Tuning />
          </TabShownContext>
        </div>
      ))}
    </>
  );
}
