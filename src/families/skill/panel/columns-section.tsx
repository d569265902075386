import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { readAfresh, withHeaderRow } from "../batch/batch";
import type { SavedBatch } from "../batch/saved";
import { SIMULATE_TEXTS } from "../texts";
import { rowsOf } from "../../../workbook/areas";
import { useTexts } from "../../../pane/context";
import { SelectField } from "../../../pane/controls/fields";
import { FoldingSection, WithButton } from "../../../pane/controls/layout";
import { useAction } from "../../../pane/controls/use-action";
import { readingOf, type FormProps } from "./state/job";
import { ColumnEditor } from "../../../pane/reading";

/** A header that was missed is near the one that was found. */
const ROWS_OFFERED_AROUND = 30;

interface ColumnsProps extends FormProps {
  readonly relocate: (next: SavedBatch) => Promise<void>;
}

function HeaderRow({ job: { table, draft }, edit, relocate }: ColumnsProps): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { failure, perform } = useAction();
  const { grid, area } = table;
  const top = Math.max(grid.top, area.top - ROWS_OFFERED_AROUND);
  const bottom = Math.min(grid.top + grid.cells.length, area.top + ROWS_OFFERED_AROUND);
  const rows = rowsOf({ ...area, top, rows: bottom - top });
  const choose = (row: string): void =>
    perform(async () => relocate(withHeaderRow(draft.saved, table, row === "" ? undefined : Number(row))));
  return (
    <WithButton>
      <SelectField
        label={t("headerRow")}
        value={String(draft.saved.headerRow ?? "")}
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

/** `tableKey` tells one table from another, since a half-made choice must not follow the selection there. */
export function ColumnsSection({ tableKey, ...props }: ColumnsProps & { readonly tableKey: string }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  return (
    <FoldingSection title={t("columns")} startsOpen>
      <ColumnEditor key={tableKey} {...readingOf(props)} />
      <HeaderRow {...props} />
    </FoldingSection>
  );
}
