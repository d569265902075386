import * as v from "valibot";
import { widthOf, type Area } from "../../../tables/cells";
import { enclosing } from "../../../workbook/areas";
import type { Undo } from "../../../workbook/change";
import { insertSheet, rewriteSheet, type SheetDescription } from "../../../workbook/insert-sheet";
import { requireReadable } from "../../../workbook/read-rows";
import { entryOf, isOccupied, positionsOf, readAround } from "../../../workbook/stored-cells";
import type { Workbook } from "../../../workbook/workbook";
import { fingerprintOf } from "../../../runtime/batches/fingerprint";

const SIZE = v.pipe(v.number(), v.integer(), v.minValue(1));

export const WRITTEN_REPORT = v.object({
  sheet: v.string(),
  /** From A1. */
  rows: SIZE,
  columns: SIZE,
  /** Fingerprints: of what the cells held once written, and of the charts, which cannot be changed later. */
  cells: v.string(),
  charts: v.string(),
});

type WrittenReport = v.InferOutput<typeof WRITTEN_REPORT>;
type Size = Pick<Area, "rows" | "columns">;

const fromCorner = ({ rows, columns }: Size): Area => ({ top: 0, left: 0, rows, columns });

async function cellsIn(workbook: Workbook, sheet: string, size: Size): Promise<string> {
  requireReadable(sheet, fromCorner(size));
  return fingerprintOf((await workbook.readCells(sheet, fromCorner(size))).map((row) => row.map(entryOf)));
}

export async function isUntouched(workbook: Workbook, report: WrittenReport): Promise<boolean> {
  return (
    (await workbook.sheetNames()).includes(report.sheet) &&
    report.cells === (await cellsIn(workbook, report.sheet, report))
  );
}

/** Whether nothing of the designer's stands in the earlier report, or in the rest of `area`. */
async function isFree(workbook: Workbook, earlier: WrittenReport, area: Area): Promise<boolean> {
  if (!(await isUntouched(workbook, earlier))) return false;
  const added = positionsOf(area).filter(({ row, column }) => row >= earlier.rows || column >= earlier.columns);
  return !added.map(await readAround(workbook, earlier.sheet, added)).some(isOccupied);
}

/** Updates the earlier report if it is as it was left, and its chart still fits. Otherwise adds a sheet. */
export async function writeReport(
  workbook: Workbook,
  description: SheetDescription,
  earlier: WrittenReport | undefined,
  activate: boolean,
): Promise<{ report: WrittenReport; undo: Undo }> {
  const size = { rows: description.cells.length, columns: widthOf(description.cells) };
  const charts = fingerprintOf(description.charts?.map(({ data }) => data));
  const place = async (): Promise<{ sheet: string; undo: Undo }> => {
    const both = enclosing(fromCorner(earlier ?? size), fromCorner(size));
    if (earlier?.charts !== charts || !(await isFree(workbook, earlier, both))) {
      return insertSheet(workbook, description, { activate });
    }
    const undo = await rewriteSheet(workbook, earlier.sheet, both, description);
    if (activate) await workbook.activateSheet(earlier.sheet);
    return { sheet: earlier.sheet, undo };
  };
  const { sheet, undo } = await place();
  return { report: { sheet, ...size, charts, cells: await cellsIn(workbook, sheet, size) }, undo };
}
