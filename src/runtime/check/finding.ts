import type { Phrase } from "../../core/messages/phrase";
import { cellArea } from "../../workbook/areas";
import { onSheet } from "../../tables/cells";
import type { Table } from "../../tables/table";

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
