import { cellAddress } from "../tables/address";
import type { Area } from "../tables/cells";
import { rightOf } from "./areas";
import { writeAndVerify, type Edit } from "./edits";
import { allOrNothing, requireWritableSheet } from "./guards";
import { badInput } from "./problems";
import { undoOn } from "./renames";
import { markRows, requireRowsInPlace } from "./row-marks";
import { areaAround, entryOf, isOccupied, positionsOf, readAround, sameEntry } from "./stored-cells";
import type { CellLookup, Position } from "./stored-cells";
import type { Entry, SheetTable, Workbook } from "./workbook";

/** Puts back what a change replaced, or refuses with a `Problem` if that would lose a later edit. */
export type Undo = () => Promise<void>;

export interface TableGrowth {
  /** As it stands before it grows. */
  readonly table: SheetTable;
  readonly labels: readonly string[];
}

export interface CellChange extends Position {
  readonly entry: Entry;
  /** Left out, the cell keeps its own. */
  readonly numberFormat?: string;
}

/** A change to an existing sheet, together with what it replaces. */
interface Change {
  readonly workbook: Workbook;
  readonly sheet: string;
  readonly growth: TableGrowth | undefined;
  /** Every cell that it may touch. */
  readonly touched: readonly Position[];
  readonly before: CellLookup;
}

function addedArea({ table, labels }: TableGrowth): Area {
  return { ...table.area, left: rightOf(table.area), columns: labels.length };
}

async function currentTable({ workbook, sheet, growth }: Change): Promise<SheetTable | undefined> {
  return (await workbook.sheetState(sheet)).tables.find(({ name }) => name === growth?.table.name);
}

async function restore(change: Change): Promise<void> {
  const { workbook, sheet, growth, touched, before } = change;
  if (growth) {
    const added = ((await currentTable(change))?.area.columns ?? 0) - growth.table.area.columns;
    if (added > 0) await workbook.removeLastTableColumns(sheet, growth.table.name, added);
  }
  const now = await readAround(workbook, sheet, touched);
  const edits = touched
    .map((at): Edit => ({
      row: at.row,
      column: at.column,
      entry: entryOf(before(at)),
      numberFormat: before(at).numberFormat,
    }))
    .filter((edit) => !sameEntry(entryOf(now(edit)), edit.entry) || now(edit).numberFormat !== edit.numberFormat);
  await writeAndVerify(workbook, sheet, edits);
}

async function requireUntouchedSince(change: Change, after: CellLookup): Promise<void> {
  const { workbook, sheet, growth, touched, before } = change;
  const edited = ({ row, column }: Position): Error =>
    badInput("undoCellEdited", { sheet, cell: cellAddress(row, column) });
  const now = await readAround(workbook, sheet, touched);
  // Excel's own Undo may have put some of them back already.
  const changed = touched.find((at) => ![after, before].some((then) => sameEntry(entryOf(now(at)), entryOf(then(at)))));
  if (changed) throw edited(changed);
  if (!growth) return;

  const { area, name } = growth.table;
  const current = (await currentTable(change))?.area;
  if (current?.columns === area.columns) return;
  const columns = area.columns + growth.labels.length;
  if (
    current?.top !== area.top ||
    current.left !== area.left ||
    current.rows !== area.rows ||
    current.columns !== columns
  ) {
    throw badInput("undoTableChanged", { table: name });
  }
  const neighbour = await firstCellRightOf(workbook, sheet, current);
  if (neighbour) throw edited(neighbour);
}

/** Adding or deleting a table's column shifts whatever stands further right in the table's rows. */
export async function firstCellRightOf(workbook: Workbook, sheet: string, area: Area): Promise<Position | undefined> {
  const { used } = await workbook.sheetState(sheet);
  if (!used || rightOf(used) <= rightOf(area)) return undefined;
  const beyond = positionsOf({ ...area, left: rightOf(area), columns: rightOf(used) - rightOf(area) });
  const cellAt = await readAround(workbook, sheet, beyond);
  return beyond.find((position) => isOccupied(cellAt(position)));
}

function distinct(positions: readonly Position[]): Position[] {
  return [...new Map(positions.map((at) => [`${at.row},${at.column}`, at])).values()];
}

/** Makes all of the changes, each to a different cell, or none. Whether they may be made is for the caller to settle first. */
export async function changeCells(
  workbook: Workbook,
  sheet: string,
  changes: readonly CellChange[],
  growth?: TableGrowth,
): Promise<Undo> {
  const grown = growth ? positionsOf(addedArea(growth)) : [];
  const touched = growth ? distinct([...changes, ...grown]) : changes;
  const area = areaAround(touched);
  if (!area) return () => Promise.resolve();
  const before = await readAround(workbook, sheet, touched);
  const change: Change = { workbook, sheet, growth, touched, before };
  const edits = changes.map((edit): Edit => ({
    row: edit.row,
    column: edit.column,
    entry: edit.entry,
    numberFormat: edit.numberFormat ?? before(edit).numberFormat,
  }));
  const replacing = changes.filter((at) => isOccupied(before(at)) && !sameEntry(entryOf(before(at)), at.entry));
  const marks = await markRows(workbook, sheet, replacing, touched);

  const after = await allOrNothing({
    sheet,
    area,
    apply: async () => {
      if (growth) await workbook.appendTableColumns(sheet, growth.table.name, growth.labels);
      const written = await writeAndVerify(workbook, sheet, edits);
      return growth ? readAround(workbook, sheet, touched) : written;
    },
    rollBack: () => restore(change),
  });

  return undoOn(workbook, sheet, async (name) => {
    await requireWritableSheet(workbook, name);
    await requireUntouchedSince({ ...change, sheet: name }, after);
    await requireRowsInPlace(workbook, name, marks);
    await restore({ ...change, sheet: name });
  });
}
