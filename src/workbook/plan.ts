import { textOf, turnedArea, type Area, type Cell } from "../tables/cells";
import { bottomOf, cellArea, overlaps, rightOf } from "./areas";
import type { TableGrowth } from "./change";
import { filterGrowthOf, type FilterGrowth } from "./filter";
import { requireOpenStructure, requireWritableSheet } from "./guards";
import { freeSheetName } from "./insert-sheet";
import { placeColumns, type Placement, type ResultColumn, type WantedColumns } from "./place-columns";
import type { Position } from "./stored-cells";
import { areaOf, occupiedCells, requireRoom, type HeaderMark, type Target } from "./target";
import { addressed, viewOf } from "./turned";
import type { SheetState, SheetTable, Workbook } from "./workbook";

export type Destination =
  | { readonly kind: "beside"; readonly headerMarks?: readonly HeaderMark[] }
  /** `earlierSheet` is where the last run wrote. It is updated if it still exists. */
  | { readonly kind: "sheet"; readonly name: string; readonly earlierSheet?: string };

export interface WriteRequest extends WantedColumns {
  readonly sheet: string;
  /** The designer's table, header rows included. It may or may not include our earlier columns. */
  readonly table: Area;
  readonly headerRow: number;
  /** The sheet rows that get results. */
  readonly rows: readonly number[];
  /** Rows beside the table that no run gives results any more. What an earlier one left there is cleared. */
  readonly idleRows?: readonly number[];
  /** With none, the earlier ones are only cleared. For a sheet of results, include one that identifies the row. */
  readonly columns: readonly ResultColumn[];
  /** Where new columns begin, if not right beside the table. */
  readonly firstFree?: number;
  readonly destination: Destination;
  /** The table is transposed: rows here are the sheet's columns. A plan's `area` and `occupied` are the sheet's own. */
  readonly turned?: boolean;
  /** New columns of an existing sheet are made as wide as their labels and figures. */
  readonly fitsLabels?: boolean;
}

export interface WritePlan extends Placement {
  readonly request: WriteRequest;
  readonly sheet: string;
  readonly createsSheet: boolean;
  /** Around the labels and the results. */
  readonly area: Area;
  /** The designer's cells in the result columns. Writing needs consent unless there are none. */
  readonly occupied: readonly Position[];
  readonly growth?: TableGrowth;
  readonly filterGrowth?: FilterGrowth;
}

async function rowFrom(workbook: Workbook, sheet: string, start: Position, used?: Area): Promise<readonly Cell[]> {
  const columns = used ? rightOf(used) - start.column : 0;
  if (columns <= 0) return [];
  return (await workbook.readValues(sheet, { top: start.row, left: start.column, rows: 1, columns }))[0] ?? [];
}

/** The Excel table whose right edge is the edge of the designer's table. */
function tableAtEdge({ table, rows }: Target, state: SheetState): SheetTable | undefined {
  return state.tables.find(
    ({ area }) =>
      overlaps(area, table) &&
      rightOf(area) >= rightOf(table) &&
      rows.some((row) => overlaps(area, cellArea(row, area.left))),
  );
}

async function planOnto(
  workbook: Workbook,
  request: WriteRequest,
  target: Target,
  state: SheetState,
): Promise<WritePlan> {
  const { sheet, table, headerRow } = target;
  const edge = tableAtEdge(target, state);
  const edgeNames = edge
    ? await rowFrom(workbook, sheet, { row: edge.area.top, column: edge.area.left }, edge.area)
    : [];
  const header = {
    cells: await rowFrom(workbook, sheet, { row: headerRow, column: table.left }, state.used),
    left: table.left,
    firstFree: request.firstFree ?? rightOf(edge?.area ?? table),
    tableColumns: edgeNames.map((name, offset) => ({ label: textOf(name), column: (edge?.area.left ?? 0) + offset })),
  };
  const placement = placeColumns(header, request);
  const labels = placement.columns.filter(({ reused }) => !reused).map(({ label }) => label);
  const growth =
    edge && labels.length > 0 && header.firstFree === rightOf(edge.area) ? { table: edge, labels } : undefined;
  await requireRoom(workbook, target, state, placement, growth);
  const inUse = placement.columns.filter(({ column }) => state.used && column < rightOf(state.used));
  const occupied = await occupiedCells(workbook, target, inUse);
  return {
    ...placement,
    request,
    sheet,
    createsSheet: false,
    area: areaOf(target, placement.columns),
    occupied,
    growth,
    filterGrowth: await filterGrowthOf(workbook, target, state, placement),
  };
}

async function planTurned(workbook: Workbook, request: WriteRequest, target: Target): Promise<WritePlan> {
  const view = viewOf(workbook, request);
  const plan = await addressed(request, planOnto(view, request, target, await view.sheetState(request.sheet)));
  const occupied = plan.occupied.map(({ row, column }) => ({ row: column, column: row }));
  return { ...plan, area: turnedArea(plan.area), occupied };
}

/** Says where results would go and what is in the way, changing nothing. Throws a `Problem` if they cannot go there. */
export async function planWriteBack(workbook: Workbook, request: WriteRequest): Promise<WritePlan> {
  const { destination } = request;
  if (destination.kind === "beside") {
    const state = await requireWritableSheet(workbook, request.sheet);
    const target = { ...request, marks: destination.headerMarks ?? [] };
    return request.turned ? planTurned(workbook, request, target) : planOnto(workbook, request, target, state);
  }

  const list = { headerRow: 0, rows: request.rows.map((_, index) => index + 1), marks: [] };
  const names = await workbook.sheetNames();
  const sheet = names.find((name) => name === destination.earlierSheet && name !== request.sheet);
  if (sheet !== undefined) {
    const state = await requireWritableSheet(workbook, sheet);
    const { used } = state;
    const table = { top: 0, left: 0, rows: used ? bottomOf(used) : 0, columns: used ? rightOf(used) : 0 };
    return planOnto(workbook, request, { ...list, sheet, table }, state);
  }

  await requireOpenStructure(workbook);
  const placement = placeColumns({ cells: [], left: 0, firstFree: 0, tableColumns: [] }, request);
  const area = areaOf(list, placement.columns);
  return {
    ...placement,
    request,
    sheet: freeSheetName(destination.name, names),
    createsSheet: true,
    area,
    occupied: [],
  };
}
