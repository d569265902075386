import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { attempt, type Failure } from "../../core/messages/problem";
import type { Table } from "../../tables/table";
import { rowsOf } from "../../workbook/areas";
import { useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { WithButton } from "../controls/layout";
import { READING_TEXTS } from "../texts/reading";

/** A header that was missed is near the one that was found. */
const ROWS_OFFERED_AROUND = 30;

interface HeaderRowProps {
  readonly table: Table;
  /** The sheet row that the designer named, if any. */
  readonly headerRow: number | undefined;
  /** Throws a `Problem` if the row names no columns. */
  readonly onChoose: (headerRow: number | undefined) => void;
  /** Forgets every choice about the columns. */
  readonly onReset: () => void;
}

export function HeaderRow({ table: { grid, area }, headerRow, onChoose, onReset }: HeaderRowProps): ReactElement {
  const t = useTexts(READING_TEXTS);
  const [failure, setFailure] = useState<Failure>();
  const top = Math.max(grid.top, area.top - ROWS_OFFERED_AROUND);
  const bottom = Math.min(grid.top + grid.cells.length, area.top + ROWS_OFFERED_AROUND);
  const rows = rowsOf({ ...area, top, rows: bottom - top });
  const choose = (row: string): void =>
    setFailure(attempt(() => onChoose(row === "" ? undefined : Number(row))) ?? undefined);
  return (
    <WithButton>
      <SelectField
        label={t("headerRow")}
        value={String(headerRow ?? "")}
        choices={[
          { value: "", label: t("headerFound") },
          ...rows.map((row) => ({ value: String(row), label: t("valueInRow", { row: row + 1 }) })),
        ]}
        error={failure}
        onChange={choose}
      />
      <Button size="small" onClick={onReset}>
        {t("readAfresh")}
      </Button>
    </WithButton>
  );
}
