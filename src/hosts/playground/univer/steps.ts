/** Univer's commands that move cells or sheets, as steps. */
import * as sheets from "@univerjs/preset-sheets-core";
import type { ICommandInfo, IRange, Workbook, Worksheet } from "@univerjs/presets";
import { along, AXIS_LENGTH, wholeLines, type Axis, type Shift, type Step } from "../../../files/reshape/steps";
import type { Area } from "../../../tables/cells";
import { rowsOf, runsOf } from "../../../workbook/areas";
import { areaOf } from "../../calculation/univer/ranges";

/** Each command has only some of these. */
interface Params {
  readonly subUnitId?: string;
  readonly fromSubUnitId?: string;
  readonly toSubUnitId?: string;
  readonly range: IRange;
  readonly fromRange: IRange;
  readonly toRange: IRange;
  /** From the new row to the old. */
  readonly order: Record<number, number>;
  readonly name: string;
  readonly targetSubUnitName: string;
}

type Reader = (params: Params, worksheet: Worksheet, workbook: Workbook) => Step | Step[];

/** The grid's sheets are smaller than a file's, so what spans one is whole rows or columns. */
function widened(range: IRange, worksheet: Worksheet): Area {
  const area = areaOf(range);
  return {
    ...area,
    ...(area.rows >= worksheet.getRowCount() && { rows: AXIS_LENGTH.rows }),
    ...(area.columns >= worksheet.getColumnCount() && { columns: AXIS_LENGTH.columns }),
  };
}

function linesOf(axis: Axis, range: IRange): Area {
  const { top, rows } = along(axis, areaOf(range));
  return wholeLines(axis, top, rows);
}

function lines(kind: Shift["kind"], axis: Axis): Reader {
  return ({ range }, worksheet) => ({ kind, axis, sheet: worksheet.getName(), area: linesOf(axis, range) });
}

function cells(kind: Shift["kind"], axis: Axis): Reader {
  return ({ range }, worksheet) => ({ kind, axis, sheet: worksheet.getName(), area: widened(range, worksheet) });
}

function drag(axis: Axis): Reader {
  return ({ fromRange, toRange }, worksheet) => ({
    kind: "drag",
    axis,
    sheet: worksheet.getName(),
    area: linesOf(axis, fromRange),
    before: along(axis, areaOf(toRange)).top,
  });
}

const READERS: Readonly<Record<string, Reader>> = {
  // Univer declares no type for this one.
  "sheet.command.insert-row": lines("insert", "rows"),
  [sheets.InsertColCommand.id]: lines("insert", "columns"),
  // The rows that a filter hides stay.
  [sheets.RemoveRowCommand.id]: ({ range }, worksheet) =>
    runsOf(rowsOf(areaOf(range)).filter((row) => !worksheet.getRowFiltered(row)))
      .reverse()
      .map(({ first, length }) => ({
        kind: "delete",
        axis: "rows",
        sheet: worksheet.getName(),
        area: wholeLines("rows", first, length),
      })),
  [sheets.RemoveColCommand.id]: lines("delete", "columns"),
  [sheets.InsertRangeMoveDownCommand.id]: cells("insert", "rows"),
  [sheets.InsertRangeMoveRightCommand.id]: cells("insert", "columns"),
  [sheets.DeleteRangeMoveUpCommand.id]: cells("delete", "rows"),
  [sheets.DeleteRangeMoveLeftCommand.id]: cells("delete", "columns"),
  [sheets.MoveRowsCommand.id]: drag("rows"),
  [sheets.MoveColsCommand.id]: drag("columns"),
  [sheets.MoveRangeCommand.id]: ({ fromRange, toRange, toSubUnitId = "" }, worksheet, workbook) => {
    const sheet = (workbook.getSheetBySheetId(toSubUnitId) ?? worksheet).getName();
    const to = { sheet, row: toRange.startRow, column: toRange.startColumn };
    return { kind: "move", sheet: worksheet.getName(), area: widened(fromRange, worksheet), to };
  },
  [sheets.ReorderRangeCommand.id]: ({ range, order }, worksheet) => {
    const rows = new Map(Object.entries(order).map(([to, from]) => [from, Number(to)]));
    // The range may begin with a header, which stays.
    const startRow = [...rows.keys()].reduce((first, row) => Math.min(first, row), range.endRow);
    return { kind: "sort", sheet: worksheet.getName(), area: widened({ ...range, startRow }, worksheet), rows };
  },
  [sheets.SetWorksheetNameCommand.id]: ({ name }, worksheet) => ({ kind: "rename", sheet: worksheet.getName(), name }),
  [sheets.CopySheetCommand.id]: ({ targetSubUnitName: name }, worksheet) => ({
    kind: "copy",
    sheet: worksheet.getName(),
    name,
  }),
  [sheets.RemoveSheetCommand.id]: (_, worksheet, workbook) => ({
    kind: "remove",
    sheet: worksheet.getName(),
    sheets: workbook.getSheets().map((each) => each.getName()),
  }),
};

/** Of a command that is about to be carried out. */
export function stepsOf({ id, params }: ICommandInfo, workbook: Workbook): Step[] {
  const [read, given] = [READERS[id], params as Params | undefined];
  if (!read || !given) return [];
  const worksheet =
    workbook.getSheetBySheetId(given.fromSubUnitId ?? given.subUnitId ?? "") ?? workbook.getActiveSheet();
  return [read(given, worksheet, workbook)].flat();
}
