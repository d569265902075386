import { cellAddress } from "../tables/address";
import type { Area, Cell, Grid } from "../tables/cells";
import { bottomOf, cellArea, columnsOf, rightOf, rowsOf } from "./areas";
import { changeCells, type CellChange, type Undo } from "./change";
import { firstChangedCell } from "./changed-cell";
import { storable } from "./edits";
import { growFilter } from "./filter";
import { formatFor, widthNeeded } from "./formats";
import { insertSheet } from "./insert-sheet";
import type { PlacedColumn } from "./place-columns";
import { planWriteBack, type WritePlan } from "./plan";
import { badInput } from "./problems";
import { hiddenAmong } from "./read-rows";
import { readAround, type Position } from "./stored-cells";
import { addressed, viewOf } from "./turned";
import type { Workbook } from "./workbook";

export interface RunResults {
  /** The sheet as the run read it. */
  readonly snapshot: Grid;
  /** For each sheet row of the request, a value for each of its columns. What is missing is written as a blank. */
  readonly values: ReadonlyMap<number, readonly Cell[]>;
  /** The sheet columns that the run depends on; by default the whole table. Naming them lets a NOW() tick elsewhere. */
  readonly inputColumns?: readonly number[];
  /** The designer agreed to lose the plan's `occupied` cells, and only those. */
  readonly overwrite?: boolean;
  /** Hidden rows get their results too, since nobody chose the rows by what was in view. */
  readonly includeHidden?: boolean;
}

export interface Written {
  readonly sheet: string;
  readonly area: Area;
  /** One for each column, then those of spare columns. Save these, and pass them as `earlierLabels` next time. */
  readonly labels: readonly string[];
  /** Rows that were hidden or filtered out after the run began, and so got no results. */
  readonly hiddenCount: number;
  readonly undo: Undo;
}

const OCCUPIED_CELLS_NAMED = 3;
const NARROWEST_COLUMN = 12;

function addressOf({ row, column }: Position): string {
  return cellAddress(row, column);
}

/** For each column's label and figures. A note is cut short, or runs on. */
function widthsOf({ columns }: WritePlan, { values }: RunResults): number[] {
  const rows = [...values.values()];
  return columns.map(({ label, numberFormat }, index) =>
    rows.reduce(
      (widest, { [index]: cell }) => Math.max(widest, typeof cell === "number" ? widthNeeded(cell, numberFormat) : 0),
      Math.max(NARROWEST_COLUMN, widthNeeded(label)),
    ),
  );
}

async function requireSameInputs(workbook: Workbook, plan: WritePlan, results: RunResults): Promise<void> {
  const { sheet, table, headerRow, rows } = plan.request;
  const ours = plan.sheet === sheet ? [...plan.columns, ...plan.staleColumns].map(({ column }) => column) : [];
  const columns = (results.inputColumns ?? columnsOf(table)).filter((column) => !ours.includes(column));
  const changed = await firstChangedCell(workbook, { ...results.snapshot, sheet }, [headerRow, ...rows], columns);
  if (changed)
    throw badInput("inputsChangedDuringRun", {
      cell: addressOf(changed),
      before: changed.before,
      after: changed.after,
    });
}

/** Time has passed since the designer saw the plan, so it is made again and must come out the same. */
async function confirmed(workbook: Workbook, shown: WritePlan, overwrite: boolean): Promise<WritePlan> {
  const plan = await planWriteBack(workbook, shown.request);
  const isSameSheet = plan.createsSheet || plan.sheet === shown.sheet;
  if (!isSameSheet || plan.columns.some(({ column }, index) => column !== shown.columns[index]?.column)) {
    throw badInput("destinationMoved");
  }
  const agreed = new Set(overwrite ? shown.occupied.map(addressOf) : []);
  const unasked = plan.occupied.map(addressOf).filter((address) => !agreed.has(address));
  if (unasked.length > 0) {
    throw badInput("destinationOccupied", { cells: unasked.slice(0, OCCUPIED_CELLS_NAMED), count: unasked.length });
  }
  return plan;
}

function labelChanges({ columns, staleColumns }: WritePlan, row: number): CellChange[] {
  return [
    ...columns.map(({ column, label }) => ({ row, column, entry: label })),
    ...staleColumns.map(({ column, newLabel }) => ({ row, column, entry: newLabel })),
  ];
}

function rowChanges({ columns }: WritePlan, row: number, values: readonly Cell[] = []): CellChange[] {
  return columns.map(({ column, numberFormat }, index) => {
    const entry = storable({ row, column }, values[index] ?? null);
    return { row, column, entry, numberFormat: numberFormat && formatFor(entry, numberFormat) };
  });
}

/** Empties the `rows` of columns that are stale, or were another's until now. A formula is the designer's, and stays. */
async function oldFigures(
  workbook: Workbook,
  { sheet, columns, staleColumns }: WritePlan,
  rows: readonly number[],
  written: ReadonlySet<number>,
  isOutdated: (column: PlacedColumn) => boolean | undefined,
): Promise<CellChange[]> {
  const positions: (Position & { readonly from?: number })[] = rows.flatMap((row) => [
    ...staleColumns.map(({ column }) => ({ row, column })),
    ...(written.has(row) ? [] : columns.filter(isOutdated)).map(({ column, movedFrom }) => ({
      row,
      column,
      from: movedFrom,
    })),
  ]);
  const stored = await readAround(workbook, sheet, positions);
  const valueAt = (at: Position): Cell =>
    stored(at).formula === undefined && !stored(at).spilled ? stored(at).value : null;
  return positions
    .map(({ row, column, from }) => ({
      row,
      column,
      entry: from === undefined ? null : valueAt({ row, column: from }),
    }))
    .filter((change) => stored(change).formula === undefined && valueAt(change) !== change.entry);
}

async function applyPlan(workbook: Workbook, plan: WritePlan, changes: readonly CellChange[]): Promise<Undo> {
  const undo = await changeCells(workbook, plan.sheet, changes, plan.growth);
  return plan.filterGrowth ? growFilter(workbook, plan.sheet, plan.filterGrowth, undo) : undo;
}

function labelsOf({ columns, staleColumns }: WritePlan): string[] {
  return [...columns.map(({ label }) => label), ...staleColumns.flatMap(({ newLabel }) => newLabel ?? [])];
}

function rowsBetween(headerRow: number, area: Area): number[] {
  return rowsOf({ ...area, top: headerRow + 1, rows: Math.max(0, bottomOf(area) - headerRow - 1) });
}

async function writeBeside(workbook: Workbook, plan: WritePlan, results: RunResults): Promise<Written> {
  const { values, includeHidden } = results;
  const { sheet, area, columns, staleColumns, request } = plan;
  const marks = request.destination.kind === "beside" ? (request.destination.headerMarks ?? []) : [];
  const hidden = await hiddenAmong(workbook, sheet, includeHidden ? [] : request.rows);
  const rows = request.rows.filter((row) => !hidden.has(row));
  const idle = new Set(request.idleRows);
  const body = rowsBetween(request.headerRow, request.table).filter(
    (row) => !idle.has(row) && !marks.some((mark) => mark.row === row),
  );
  const unmoved = { ...plan, columns: columns.map((column) => ({ ...column, movedFrom: undefined })) };
  const changes = [
    ...marks.flatMap(({ row, text }) => [
      ...columns.map(({ column }) => ({ row, column, entry: text })),
      ...staleColumns.map(({ column, newLabel }) => ({ row, column, entry: newLabel && text })),
    ]),
    ...labelChanges(plan, request.headerRow),
    ...rows.flatMap((row) => rowChanges(plan, row, values.get(row))),
    ...(await oldFigures(workbook, plan, body, new Set(rows), ({ replacing }) => replacing)),
    ...(await oldFigures(workbook, unmoved, [...idle], new Set(), ({ reused }) => reused)),
  ];
  const undo = await applyPlan(workbook, plan, changes);
  return { sheet, area, labels: labelsOf(plan), hiddenCount: request.rows.length - rows.length, undo };
}

/** On a sheet of results the rows are listed afresh, so what an earlier run left would stand beside the wrong rows. */
async function updateSheet(workbook: Workbook, plan: WritePlan, { values }: RunResults): Promise<Undo> {
  const { used = plan.area } = await workbook.sheetState(plan.sheet);
  const columns = plan.columns.map((column) => ({ ...column, movedFrom: undefined }));
  const listed = new Set(rowsBetween(0, plan.area));
  return applyPlan(workbook, plan, [
    ...labelChanges(plan, 0),
    ...plan.request.rows.flatMap((row, index) => rowChanges(plan, index + 1, values.get(row))),
    ...(await oldFigures(workbook, { ...plan, columns }, rowsBetween(0, used), listed, ({ reused }) => reused)),
  ]);
}

async function createSheet(workbook: Workbook, plan: WritePlan, { values }: RunResults): Promise<Undo> {
  const { sheet, area, columns, request } = plan;
  const body = columns.map(({ column, numberFormat }) => ({
    area: { top: 1, left: column, rows: request.rows.length, columns: 1 },
    numberFormat,
  }));
  const description = {
    name: sheet,
    cells: [
      columns.map(({ label }) => label),
      ...request.rows.map((row) => columns.map((_, index) => values.get(row)?.[index] ?? null)),
    ],
    styles: [{ area: { ...area, rows: 1 }, bold: true }, ...(request.rows.length > 0 ? body : [])],
    columnWidths: columns.map(() => NARROWEST_COLUMN),
  };
  return (await insertSheet(workbook, description, { activate: false })).undo;
}

/**
 * A width can be set but not read, so it cannot be put back. On the designer's sheet, only columns past all that it held
 * are given one. On a sheet of results, so is a column that now holds something else.
 */
async function widenNewColumns(
  workbook: Workbook,
  plan: WritePlan,
  results: RunResults,
  usedBefore: Area | undefined,
): Promise<void> {
  const [{ sheet, columns, request }, widths] = [plan, widthsOf(plan, results)];
  const isNew = ({ column, replacing = false }: PlacedColumn): boolean =>
    column >= (usedBefore ? rightOf(usedBefore) : 0) || (request.destination.kind === "sheet" && replacing);
  const patches = columns.flatMap((placed, index) =>
    isNew(placed) ? [{ area: cellArea(0, placed.column), columnWidth: widths[index] }] : [],
  );
  // The results are in place by now, and a failure here must not cost the designer their Undo.
  if (patches.length > 0) await workbook.write(sheet, patches).catch(() => undefined);
}

/** Carries out a plan. Every refusal is a `Problem` thrown before anything is written; a failed write is rolled back. */
export async function writeBack(workbook: Workbook, shown: WritePlan, results: RunResults): Promise<Written> {
  const view = viewOf(workbook, shown.request);
  await addressed(shown.request, requireSameInputs(view, shown, results));
  const plan = await confirmed(workbook, shown, results.overwrite ?? false);
  const listed = { sheet: plan.sheet, area: plan.area, labels: labelsOf(plan), hiddenCount: 0 };
  if (plan.createsSheet) return { ...listed, undo: await createSheet(workbook, plan, results) };

  const { request } = plan;
  const { used } = await workbook.sheetState(plan.sheet);
  if (request.destination.kind === "sheet") {
    const undo = await updateSheet(workbook, plan, results);
    if (request.fitsLabels) await widenNewColumns(workbook, plan, results, used);
    return { ...listed, undo };
  }
  const written = await addressed(request, writeBeside(view, plan, results));
  if (request.fitsLabels && !request.turned) await widenNewColumns(workbook, plan, results, used);
  return { ...written, undo: () => addressed(request, written.undo()) };
}
