import { useState, type ReactElement } from "react";
import { statNamed, STATS } from "../engine/stats";
import { withStats } from "../batch/batch";
import { SIMULATE_TEXTS } from "../texts";
import { excerpt, word } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField, SelectField, TextField } from "../../../pane/controls/fields";
import { Columns, FieldGroup, FoldingSection, Hint } from "../../../pane/controls/layout";
import type { FormProps } from "./use-editor";

function isListed(name: string): boolean {
  return STATS.some((stat) => stat.name === name);
}

function namesIn(list: string): string[] {
  return list.split(/[\s,;|，；、]+/).filter((name) => name !== "");
}

export function OutputSection({ setup, edit }: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const { saved, batch, stats } = setup.resolved;
  const [percentiles, setPercentiles] = useState(saved.stats.filter((name) => !isListed(name)).join(", "));
  const unknown = namesIn(percentiles).find((name) => !statNamed(name));
  const toggle = (name: string, on: boolean): void =>
    edit((now) => withStats(now, on ? [...now.stats, name] : now.stats.filter((other) => other !== name)));
  const type = (list: string): void => {
    setPercentiles(list);
    // On the way to dps_p50.5 lies dps_p5, which must not stay ticked.
    const typed = namesIn(list).flatMap((name) => statNamed(name)?.name ?? []);
    edit((now) => withStats(now, [...now.stats.filter(isListed), ...typed.filter((name) => !isListed(name))]));
  };
  const labels = stats.map(({ label }) => label[language]);

  return (
    <FoldingSection title={t("output")} digest={word(labels, language)}>
      <FieldGroup title={t("stats")}>
        <Columns>
          {batch.usualStats.map(({ name, label }) => (
            <CheckField
              key={name}
              label={label[language]}
              checked={saved.stats.includes(name)}
              onChange={(on) => toggle(name, on)}
            />
          ))}
        </Columns>
        {batch.usualStats !== STATS && <Hint>{t("needsHp")}</Hint>}
      </FieldGroup>
      <TextField
        label={t("morePercentiles")}
        value={percentiles}
        placeholder="dps_p1, dps_p99"
        error={unknown && t("notAStat", { name: excerpt(unknown) })}
        onChange={type}
      />
      <SelectField
        label={t("destination")}
        value={saved.destination}
        choices={[
          { value: "beside", label: t("beside") },
          { value: "sheet", label: t("newSheet") },
        ]}
        onChange={(destination) => edit((now) => ({ ...now, destination }))}
      />
    </FoldingSection>
  );
}
