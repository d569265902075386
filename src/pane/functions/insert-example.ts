import type { WorkerPool } from "../../runtime/workers/pool";
import { Problem } from "../../core/messages/problem";
import { areaAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import { widthOf, type Area, type Matrix } from "../../tables/cells";
import { bottomOf, overlaps, rightOf } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { requireWritableSheet } from "../../workbook/guards";
import { insertSheet } from "../../workbook/insert-sheet";
import { isOccupied } from "../../workbook/stored-cells";
import { GENERAL_FORMAT, type Workbook } from "../../workbook/workbook";
import { formulaOf, isSingle, resultOf, type LocalExample } from "./example";
import { exampleSheet } from "./example-sheet";

export interface InsertedExample {
  /** `noRoom` is a new sheet too, for an example that would have gone to the selection. */
  readonly place: "selection" | "sheet" | "noRoom";
  readonly sheet: string;
  /** The formula's address. */
  readonly cell: string;
  readonly undo: Undo;
}

/** Excel extends a table over what is written just below or beside it. */
function withMargin(area: Area): Area {
  return { ...area, rows: area.rows + 1, columns: area.columns + 1 };
}

async function isFree(workbook: Workbook, sheet: string, area: Area): Promise<boolean> {
  if (bottomOf(area) > SHEET_ROWS || rightOf(area) > SHEET_COLUMNS) return false;
  const { tables } = await requireWritableSheet(workbook, sheet);
  if (tables.some((table) => overlaps(withMargin(table.area), area))) return false;
  if ((await workbook.merges(sheet, area)).length > 0) return false;
  if ((await workbook.hiddenRows(sheet, area)).length > 0) return false;
  return !(await workbook.readCells(sheet, area)).flat().some((cell) => isOccupied(cell) || cell.spilled);
}

/** The selected cell, if it is one cell and `result` fits there. A selected chart or a protected sheet has no room. */
async function roomAtSelection(
  workbook: Workbook,
  result: Matrix<unknown>,
): Promise<{ sheet: string; cell: Area } | undefined> {
  try {
    const { sheet, areas } = await workbook.selection();
    const [cell] = areas;
    if (!cell || areas.length > 1 || cell.rows * cell.columns > 1) return undefined;
    const spill = { ...cell, rows: result.length, columns: widthOf(result) };
    return (await isFree(workbook, sheet, spill)) ? { sheet, cell } : undefined;
  } catch (thrown) {
    if (thrown instanceof Problem) return undefined;
    throw thrown;
  }
}

/** At the selected cell if the example needs no table and would cover nothing; otherwise on a new sheet. */
export async function insertExample(
  workbook: Workbook,
  pool: WorkerPool,
  example: LocalExample,
): Promise<InsertedExample> {
  const result = await resultOf(example, pool);
  const needsTables = !example.args.every(isSingle);
  const room = needsTables ? undefined : await roomAtSelection(workbook, result);
  if (room) {
    const { sheet, cell } = room;
    const entry = { formula: formulaOf(example) };
    const change = { row: cell.top, column: cell.left, entry, numberFormat: GENERAL_FORMAT };
    return { place: "selection", sheet, cell: areaAddress(cell), undo: await changeCells(workbook, sheet, [change]) };
  }
  const description = exampleSheet(example, result);
  const { sheet, undo } = await insertSheet(workbook, description);
  await workbook.select(sheet, description.formulaCell);
  return { place: needsTables ? "sheet" : "noRoom", sheet, cell: areaAddress(description.formulaCell), undo };
}
