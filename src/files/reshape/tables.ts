import { bottomOf, rightOf } from "../../workbook/areas";
import type { FileTable } from "../book";
import { followCell, followRange, isCut, isSameName, type Step } from "./steps";

export interface PlacedTable extends FileTable {
  readonly sheet: string;
}

/** A table, or one column of it, that is now called `to`, or else is gone. */
export interface TableChange {
  readonly table: string;
  readonly column?: string;
  readonly to?: string;
}

/** The first of `stem1`, `stem2` and so on that is not taken. */
function freeName(stem: string, taken: readonly (string | undefined)[]): string {
  let number = 1;
  while (taken.some((name) => isSameName(name, `${stem}${number}`))) number++;
  return `${stem}${number}`;
}

function followTable<Table extends PlacedTable>(table: Table, step: Step): Table | undefined {
  // Pasting over a table only changes its cells.
  if (step.kind === "move" && !isCut(table, step)) return table;
  const after = followRange(table, step);
  if (!after) return undefined;
  const { sheet, area } = table;
  const moved = { ...table, sheet: after.sheet, area: after.area };
  if (!("axis" in step)) return moved;
  if (step.axis === "rows") {
    const survives = (row: number): boolean =>
      after.area.rows === area.rows || followCell({ sheet, row, column: area.left }, step) !== undefined;
    const hasHeader = table.hasHeader && survives(area.top);
    // A table has at least one row of data.
    const fewest = Number(hasHeader) + 1;
    const hasTotals = table.hasTotals && survives(bottomOf(area) - 1) && after.area.rows > fewest;
    return { ...moved, hasHeader, hasTotals, area: { ...after.area, rows: Math.max(fewest, after.area.rows) } };
  }
  if (step.kind !== "drag" && after.area.columns === area.columns) return moved;
  const columns = new Array<string | undefined>(after.area.columns).fill(undefined);
  table.columns.forEach((name, offset) => {
    const column = followCell({ sheet, row: area.top, column: area.left + offset }, step)?.column ?? -1;
    if (column >= after.area.left && column < rightOf(after.area)) columns[column - after.area.left] = name;
  });
  return {
    ...moved,
    columns: columns.map((name, at) => (columns[at] = name ?? freeName("Column", [...columns, ...table.columns]))),
  };
}

/**
 * The tables after the step, and what formulas must know of that. The changes of a copy count only on the new sheet,
 * whose tables come last.
 */
export function followTables<Table extends PlacedTable>(
  tables: readonly Table[],
  step: Step,
): { tables: Table[]; changes: TableChange[] } {
  const [after, changes]: [Table[], TableChange[]] = [[], []];
  for (const table of tables) {
    const followed = followTable(table, step);
    const lost = table.columns.filter((column) => !followed?.columns.includes(column));
    if (followed) after.push(followed);
    changes.push(...(followed ? lost.map((column) => ({ table: table.name, column })) : [{ table: table.name }]));
  }
  if (step.kind !== "copy") return { tables: after, changes };
  for (const table of tables.filter(({ sheet }) => isSameName(sheet, step.sheet))) {
    const name = freeName(
      `${table.name}_`,
      after.map((each) => each.name),
    );
    after.push({ ...table, sheet: step.name, name });
    changes.push({ table: table.name, to: name });
  }
  return { tables: after, changes };
}
