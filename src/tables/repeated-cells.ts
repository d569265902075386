// A group, a stage or a node that is written once, and holds for the rows below it.
import type { Field } from "../core/fields/field";
import { namesIn } from "../core/fields/inputs";
import { nameKey } from "../core/names";
import type { Reading } from "./binding/mapping";
import { dataAt, isBlank, textOf, type Cell } from "./cells";
import { filledCount, isNumeric } from "./layout/row-kinds";
import { columnNamed, type Table, type TableColumn } from "./table";

export interface Repeats {
  /** Those in which a blank repeats the row above, each until one before it in this list changes. */
  readonly fields: readonly Field[];
  /** Whether that holds past an empty row too. */
  readonly crossesGaps?: boolean;
}

function columnOf(table: Table, readings: readonly Reading[], { name }: Field): TableColumn | undefined {
  const choice = readings.find(({ target }) => target === name)?.choice;
  if (!choice) return undefined;
  if ("column" in choice) return columnNamed(table, choice.column);
  const named = new Set(namesIn(choice.formula).flatMap((each) => columnNamed(table, each) ?? []));
  return columnNamed(table, choice.formula) ?? (named.size === 1 ? [...named][0] : undefined);
}

/**
 * The rows that come first after a row which is switched off, and which began something else under this field. A blank
 * there repeats that row, and not the last one that is read.
 */
export function rowsAfterDisabledStart(table: Table, readings: readonly Reading[], field: Field): Set<number> {
  const column = columnOf(table, readings, field)?.column ?? -1;
  const begins = (row: number): boolean =>
    /[^\s#_]/.test(textOf(dataAt(table.grid, row, column))) &&
    filledCount(table.grid.cells[row - table.grid.top] ?? []) > 1;
  const starts = table.disabledRows.filter(begins).reverse();
  return new Set(
    table.rows.filter((row) => {
      const count = starts.length;
      while ((starts.at(-1) ?? row) < row) starts.pop();
      return starts.length < count;
    }),
  );
}

/**
 * The table with each such blank pointing to the cell that it repeats. A family reads blanks so by itself, but once
 * `where` has dropped a row, the row above is another.
 */
export function withCellsRepeated(
  table: Table,
  readings: readonly Reading[],
  { fields, crossesGaps = false }: Repeats,
  blanksArriveAsZero = false,
): Table {
  const rows = [...new Set(table.rows)];
  const starts = new Set(crossesGaps ? [] : rows.filter((row, index) => rows[index - 1] !== row - 1));
  const repeated = new Map<TableColumn, Map<number, number>>();
  for (const field of fields) {
    const column = columnOf(table, readings, field);
    if (!column || column.numbered) continue;
    for (const row of rowsAfterDisabledStart(table, readings, field)) starts.add(row);
    const writtenAt = new Map<number, number>();
    let above: { row: number; cell: Cell } | undefined;
    // Where numbers are written out row after row, a 0 is no likelier to be a blank than a number.
    let zeroIsBlank = blanksArriveAsZero;
    for (const row of rows) {
      const cell = dataAt(table.grid, row, column.column);
      if (starts.has(row)) above = undefined;
      if (isBlank(cell) || (cell === 0 && zeroIsBlank)) {
        if (above) writtenAt.set(row, above.row);
        continue;
      }
      if (!above || nameKey(textOf(cell)) !== nameKey(textOf(above.cell))) starts.add(row);
      else if (isNumeric(cell)) zeroIsBlank = false;
      above = { row, cell };
    }
    repeated.set(column, writtenAt);
  }
  return { ...table, columns: table.columns.map((column) => ({ ...column, writtenAt: repeated.get(column) })) };
}
