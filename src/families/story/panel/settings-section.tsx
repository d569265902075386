import { useState, type ReactElement } from "react";
import { RUNS, SEED } from "../../../core/fields/run";
import { GOAL, MAX_STEPS, STORY_COLUMNS, type StoryColumn } from "../engine/fields";
import { USUAL_RUNS } from "../engine/setup";
import { STORY_PANE_TEXTS } from "../texts";
import { missingColumn, type BoundStory } from "../tables/read-story";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, OtherSettingsField, SelectField } from "../../../pane/controls/fields";
import { Columns, FoldingSection } from "../../../pane/controls/layout";
import { asTyped, digestOf, FormBox, type Form } from "../../../pane/study/form";
import { MORE } from "./report";

export function ColumnsSection({ form, bound }: { readonly form: Form; readonly bound: BoundStory }): ReactElement {
  const { language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const [startsOpen] = useState(() => missingColumn(bound) !== undefined);
  const { columns } = bound.table;
  const headerOf = (name: string): string =>
    columns.find(({ column }) => column === bound.columns[name as StoryColumn])?.header ?? "";
  const digest = Object.keys(STORY_COLUMNS).map(headerOf).filter(Boolean).join(" · ");
  return (
    <FoldingSection title={t("columns")} digest={digest} startsOpen={startsOpen}>
      <Columns>
        {Object.entries(STORY_COLUMNS).map(([name, field]) => (
          <SelectField
            key={name}
            label={field.label[language]}
            value={headerOf(name)}
            choices={[{ value: "", label: t("byHeader") }, ...choicesOf(columns.map(({ header }) => header))]}
            onChange={(header) => form.type(field, header)}
          />
        ))}
      </Columns>
    </FoldingSection>
  );
}

export function SettingsSection({ form }: { readonly form: Form }): ReactElement {
  const { language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const others = form.typed[MORE.name] ?? "";
  const typed = { ...form.typed, [GOAL.name]: form.typed[GOAL.name] || t("allVariables") };
  return (
    <FoldingSection title={t("settings")} digest={digestOf([RUNS, SEED, GOAL, MAX_STEPS], typed, language, others)}>
      <Columns>
        <FormBox form={form} box={{ field: RUNS }} placeholder={asTyped(RUNS, USUAL_RUNS)} />
        <FormBox form={form} box={{ field: SEED }} />
        <FormBox form={form} box={{ field: GOAL }} placeholder={t("allVariables")} />
        <FormBox form={form} box={{ field: MAX_STEPS }} />
      </Columns>
      <OtherSettingsField example={t("otherExample")} value={others} onChange={(text) => form.type(MORE, text)} />
    </FoldingSection>
  );
}
