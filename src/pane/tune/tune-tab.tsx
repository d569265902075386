import { lazy, Suspense, useState, type ReactElement } from "react";
import type { Text } from "../../core/messages/catalog";
import { hasTables, type Family } from "../../runtime/family/family";
import { isTuned } from "../../runtime/tuning/table-study";
import { TabShownContext, usePane, useTabShown, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { TUNED, usePlace } from "../shell/use-place";
import { TUNE_TEXTS } from "../texts/tune";
import { JobSource } from "./job-source";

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
  const isShown = useTabShown();
  const [sources] = useState(() => registry.families.flatMap(sourcesOf));
  const [place, goTo] = usePlace();
  const chosen = (sources.find(({ id }) => id === place[TUNED]) ?? sources[0])?.id ?? "";
  return (
    <>
      <div style={{ paddingTop: 8 }}>
        <SelectField
          label={t("workOn")}
          value={chosen}
          choices={sources.map(({ id, title }) => ({ value: id, label: title[language] }))}
          onChange={(id) => goTo({ [TUNED]: id })}
        />
      </div>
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
