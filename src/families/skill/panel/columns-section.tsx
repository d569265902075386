import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { attempt, type Failure } from "../../../core/messages/problem";
import { useTexts } from "../../../pane/context";
import { SelectField } from "../../../pane/controls/fields";
import { FoldingSection, WithButton } from "../../../pane/controls/layout";
import { ColumnEditor, WriteReading } from "../../../pane/reading";
import { settingsOf } from "../../../runtime/batches/mapping";
import { rowsOf } from "../../../workbook/areas";
import { readAfresh, resolveBatch, withHeaderRow } from "../batch/batch";
import { SKILL_ROWS } from "../batch/prepare";
import { SIMULATE_TEXTS } from "../texts";
import { readingOf, tableKeyOf, type FormProps } from "./use-editor";

/** A header that was missed is near the one that was found. */
const ROWS_OFFERED_AROUND = 30;

function HeaderRow({ setup: { table, resolved }, edit }: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const [failure, setFailure] = useState<Failure>();
  const { grid, area } = table;
  const top = Math.max(grid.top, area.top - ROWS_OFFERED_AROUND);
  const bottom = Math.min(grid.top + grid.cells.length, area.top + ROWS_OFFERED_AROUND);
  const rows = rowsOf({ ...area, top, rows: bottom - top });
  const choose = (row: string): void =>
    setFailure(
      attempt(() => edit((saved) => withHeaderRow(saved, table, row === "" ? undefined : Number(row)))) ?? undefined,
    );
  return (
    <WithButton>
      <SelectField
        label={t("headerRow")}
        value={String(resolved.saved.headerRow ?? "")}
        choices={[
          { value: "", label: t("headerFound") },
          ...rows.map((row) => ({ value: String(row), label: t("valueInRow", { row: row + 1 }) })),
        ]}
        error={failure}
        onChange={choose}
      />
      <Button size="small" onClick={() => edit((saved) => readAfresh(saved, table))}>
        {t("readAfresh")}
      </Button>
    </WithButton>
  );
}

export function ColumnsSection(props: FormProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { saved, batch } = props.setup.resolved;
  // The value that a grid runs across is a mapping too, but no part of the reading.
  const { table, binding } = saved.across
    ? resolveBatch(batch.table, { ...saved, across: undefined }, props.setup.linked).batch
    : batch;
  return (
    <FoldingSection title={t("columns")} startsOpen>
      <ColumnEditor key={tableKeyOf(props.setup)} {...readingOf(props)} />
      <HeaderRow {...props} />
      <WriteReading tables={[{ name: SKILL_ROWS, table, binding }]} settings={settingsOf(saved.settings)} />
    </FoldingSection>
  );
}
