import packageInfo from "../../../package.json";
import { fingerprintOf } from "../../core/fingerprint";
import { cellAt } from "../../tables/cells";
import type { Table, TableColumn } from "../../tables/table";

/** Tells whether results are stale. It changes with the release too, whose digits may be others. */
export function fingerprintOfInputs(data: unknown): string {
  return fingerprintOf([packageInfo.version, data]);
}

/**
 * Of some rows of tables, and of the `terms` that they are read under. A column of notes, where results go too, counts
 * only if the terms or the other cells may name it.
 */
export function fingerprintOfRows(read: readonly { table: Table; rows: readonly number[] }[], terms: string): string {
  const cellsIn = (isWanted: (column: TableColumn) => boolean): string =>
    JSON.stringify(
      read.map(({ table: { grid, columns }, rows }) =>
        columns.filter(isWanted).map(({ names, column }) => [names, rows.map((row) => cellAt(grid, row, column))]),
      ),
    );
  const data = terms + JSON.stringify(read.map(({ rows }) => rows)) + cellsIn(({ isNote }) => !isNote);
  return fingerprintOf([data, cellsIn(({ isNote, header }) => isNote && data.includes(header))]);
}
