import { useMemo, type ReactElement } from "react";
import { ITEM_FIELDS } from "../engine/fields";
import { requestOf } from "../jobs/reading";
import { DRAFT_PANE_TEXTS } from "../texts";
import { bindPool } from "../tables/read-draft";
import { idColumnOf } from "../../../tables/id-column";
import type { Table } from "../../../tables/table";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Columns, FoldingSection } from "../../../pane/controls/layout";
import { MAP_ID, withTyped, type FormProps } from "./draft-form";

/** Which column gives each field, for a table whose headers do not say. */
export function ColumnsSection({ table, form, onChange }: FormProps & { readonly table: Table }): ReactElement {
  const { language } = usePane();
  const t = useTexts(DRAFT_PANE_TEXTS);
  const { mapping, headers } = form;
  const { readings } = useMemo(
    () => bindPool(requestOf(table, { mapping, headers, settings: [] })),
    [table, mapping, headers],
  );
  const choices = choicesOf(table.columns.map(({ header }) => header));
  const columnOf = (name: string): string => {
    const choice = readings.find(({ target }) => target === name)?.choice;
    return choice && "column" in choice ? choice.column : "";
  };
  const choose = (name: string, column: string): void =>
    onChange({ ...form, mapping: { ...mapping, [name]: column ? { column, unit: "plain" } : null } });
  return (
    <FoldingSection title={t("columns")} digest={ITEM_FIELDS.flatMap(({ name }) => columnOf(name) || []).join(" · ")}>
      <Columns>
        <SelectField
          label={t("idColumn")}
          value={form.typed[MAP_ID] ?? idColumnOf(table, [])?.header ?? ""}
          choices={choices}
          onChange={(column) => onChange(withTyped(form, MAP_ID, column))}
        />
        {ITEM_FIELDS.map(({ name, label }) => (
          <SelectField
            key={name}
            label={label[language]}
            value={columnOf(name)}
            choices={[{ value: "", label: t("noColumn") }, ...choices]}
            onChange={(column) => choose(name, column)}
          />
        ))}
      </Columns>
    </FoldingSection>
  );
}
