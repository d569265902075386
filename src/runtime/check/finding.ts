import type { Phrase } from "../../core/messages/phrase";
import type { Binding } from "../../tables/bind";
import { onSheet, cellAt } from "../../tables/cells";
import { type Table, columnNamed } from "../../tables/table";
import { cellArea } from "../../workbook/areas";

/** `critsheet check --json` gives these names, so none may change. */
export type FindingKind =
  "unclear" | "misspelt_header" | "not_a_number" | "duplicate_id" | "dangling_id" | "impossible" | "outlier";

export interface Finding {
  readonly sheet: string;
  /** Of the sheet, from 0. */
  readonly row: number;
  readonly column: number;
  readonly kind: FindingKind;
  /** A warning may well be intended. */
  readonly severity: "error" | "warning";
  readonly message: Phrase;
}

export function findingAt(
  { grid }: Table,
  row: number,
  column: number,
  kind: FindingKind,
  message: Phrase,
  severity: Finding["severity"] = "error",
): Finding {
  const { top, left } = onSheet(grid, cellArea(row, column));
  return { sheet: grid.sheet, row: top, column: left, kind, severity, message };
}

export function findingAtHeader(
  table: Table,
  name: string,
  kind: FindingKind,
  message: Phrase,
  severity?: Finding["severity"],
): Finding {
  const { column = table.area.left, header } = columnNamed(table, name) ?? {};
  const row = table.headerRows.find((each) => cellAt(table.grid, each, column) === header) ?? table.fieldRow;
  return findingAt(table, row, column, kind, message, severity);
}

/** A table as a family reads it. */
export interface CheckedTable {
  readonly table: Table;
  readonly binding: Binding;
  /** What only the family could find. */
  readonly findings: readonly Finding[];
  /** The family works out the text in a field's cell itself, and reports what is wrong with it. */
  readonly readsText?: boolean;
  readonly hasNoIds?: boolean;
  readonly hasUnlikeRows?: boolean;
}
