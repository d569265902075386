import { makeStyles, Radio, RadioGroup, typographyStyles } from "@fluentui/react-components";
import { lazy, Suspense, useState, type ReactElement } from "react";
import type { Text } from "../../core/messages/catalog";
import { hasTables, type Family } from "../../runtime/family/family";
import { isTuned } from "../../runtime/tuning/table-study";
import { TabShownContext, usePane, useTabShown, useTexts } from "../context";
import { TUNE_TEXTS } from "../texts/tune";
import { JobSource } from "./job-source";

const useStyles = makeStyles({
  choices: { margin: "4px 0 -4px -8px", flexWrap: "wrap" },
  label: { ...typographyStyles.caption1, lineHeight: "20px" },
});

function sourcesOf(family: Family): { id: string; title: Text; content: ReactElement }[] {
  const { id, title, rowTuning } = family;
  if (hasTables(family) && isTuned(family)) {
    return [{ id, title: family.tuning.title ?? title, content: <JobSource family={family} /> }];
  }
  if (!rowTuning) return [];
  const Source = lazy(rowTuning.source);
  return [{ id, title: rowTuning.title, content: <Source /> }];
}

export default function TuneTab(): ReactElement {
  const { registry, language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const styles = useStyles();
  const isShown = useTabShown();
  const [sources] = useState(() => registry.families.flatMap(sourcesOf));
  const [chosen, setChosen] = useState(sources[0]?.id);
  return (
    <>
      <RadioGroup
        className={styles.choices}
        layout="horizontal"
        aria-label={t("workOn")}
        value={chosen}
        onChange={(_, { value }) => setChosen(value)}
      >
        {sources.map(({ id, title }) => (
          <Radio key={id} value={id} label={{ children: title[language], className: styles.label }} />
        ))}
      </RadioGroup>
      {sources.map(({ id, content }) => (
        <div key={id} hidden={id !== chosen}>
          <TabShownContext value={isShown && id === chosen}>
            <Suspense>{content}</Suspense>
          </TabShownContext>
        </div>
      ))}
    </>
  );
}
