import { useMemo, useState, type ReactElement, type ReactNode } from "react";
import type { DraftBatch } from "../jobs/batch";
import { draftIn } from "../jobs/reading";
import { DRAFT_PANE_TEXTS } from "../texts";
import { attempt, isFailure } from "../../../core/messages/problem";
import type { Table } from "../../../tables/table";
import { useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { Section } from "../../../pane/controls/layout";
import { Status } from "../../../pane/study/form";
import { useStudy } from "../../../pane/study/use-study";
import { ColumnsSection } from "./columns-section";
import { FIRST_FORM, formOf, MAP_ID } from "./draft-form";
import { KeepSection } from "./keep-section";
import { ItemsSection, Results } from "./results";
import { MainSettings, RuleSettings, RunSettings } from "./settings";
import { studyForm } from "./study-form";

interface PoolPanelProps {
  readonly table: Table;
  /** Those of this pool. The form starts from the last. */
  readonly batches: readonly DraftBatch[];
  readonly children: ReactNode;
}

export function PoolPanel({ table, batches, children }: PoolPanelProps): ReactElement {
  const t = useTexts(DRAFT_PANE_TEXTS);
  const last = batches.at(-1);
  const [form, setForm] = useState(last ? formOf(last) : FIRST_FORM);
  const [opened, setOpened] = useState(last?.name);
  const [name, setName] = useState(last?.name ?? table.grid.sheet);
  const request = useMemo(() => ({ table, form }), [table, form]);
  const outcome = useStudy(studyForm, request);
  const study = outcome.result?.study;

  const { mapping, headers } = form;
  const idColumn = form.typed[MAP_ID] ?? "";
  // Read apart from the rules, so that the list is there to mend a mistyped build with.
  const upgrades = useMemo(() => {
    const bound = attempt(() =>
      draftIn(table, {
        mapping,
        headers,
        settings: [
          [MAP_ID, idColumn],
          ["offer", "1"],
        ],
      }),
    );
    if (isFailure(bound)) return [];
    const { items, rowOrder } = bound.draft.pool;
    return rowOrder.flatMap((item) => (items[item]?.requires.length ? String(items[item].id) : []));
  }, [table, mapping, headers, idColumn]);

  const onSaved = (saved: string): void => {
    setOpened(saved);
    setName(saved);
  };
  const open = (chosen: string): void => {
    const batch = batches.find((each) => each.name === chosen);
    if (!batch) return;
    setForm(formOf(batch));
    onSaved(chosen);
  };

  return (
    <>
      <Section title={t("poolOn", { count: table.rows.length, sheet: table.grid.sheet })}>
        {children}
        {batches.some((batch) => batch.name !== opened) && (
          <SelectField
            label={t("savedBatches")}
            value={opened ?? ""}
            choices={choicesOf([...new Set([opened ?? "", ...batches.map((batch) => batch.name)])])}
            onChange={open}
          />
        )}
        <MainSettings form={form} onChange={setForm} upgrades={upgrades} />
      </Section>
      <ColumnsSection table={table} form={form} onChange={setForm} />
      <RuleSettings form={form} onChange={setForm} />
      <RunSettings form={form} onChange={setForm} />
      <Section title={t("curveTitle")}>
        <Status outcome={outcome} />
        {study && <Results study={study} />}
      </Section>
      {study && <ItemsSection study={study} />}
      <KeepSection
        studied={outcome.isCurrent ? outcome.result : undefined}
        {...{ name, opened, onSaved }}
        onName={setName}
      />
    </>
  );
}
