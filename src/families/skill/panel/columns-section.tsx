import type { ReactElement } from "react";
import { useTexts } from "../../../pane/context";
import { FoldingSection } from "../../../pane/controls/layout";
import { ColumnEditor, HeaderRow, WriteReading } from "../../../pane/reading";
import { settingsOf } from "../../../runtime/batches/mapping";
import { readAfresh, resolveBatch, withHeaderRow } from "../batch/batch";
import { SKILL_ROWS } from "../batch/prepare";
import { SIMULATE_TEXTS } from "../texts";
import { readingOf, tableKeyOf, type FormProps } from "./use-editor";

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
      <HeaderRow
        table={props.setup.table}
        headerRow={saved.headerRow}
        onChoose={(row) => props.edit((now) => withHeaderRow(now, props.setup.table, row))}
        onReset={() => props.edit((now) => readAfresh(now, props.setup.table))}
      />
      <WriteReading
        tables={[{ name: SKILL_ROWS, table, binding }]}
        settings={settingsOf(props.setup.resolved.settings)}
      />
    </FoldingSection>
  );
}
