import { tablesNamedIn } from "../../../core/formula/lookups";
import { attempt, isFailure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { batchesFor, hintsOfSaved, settingsOf } from "../../../runtime/batches/mapping";
import { badInput } from "../../../runtime/batches/problems";
import { tablePlacesOf } from "../../../runtime/family/job";
import { sheetOfPlace } from "../../../runtime/family/places";
import { breathe } from "../../../runtime/workers/breathe";
import { onSheet, type Grid, NO_CELLS } from "../../../tables/cells";
import { bodyOf, findTable, type Table, type TableHints } from "../../../tables/table";
import { bottomOf } from "../../../workbook/areas";
import { readUsedBlock, visibleRows } from "../../../workbook/read-rows";
import { trackSheet } from "../../../workbook/renames";
import { viewOf } from "../../../workbook/turned";
import type { Selection, Workbook } from "../../../workbook/workbook";
import { COMBAT } from "../engine/vocabulary";
import { SIDES, type LinkedGrids } from "../join/link";
import { blockSettingsOf, formulasOfBatches } from "./batch";
import { resultLabelsOf, type SavedBatch } from "./saved";

/** The table under the selection, and those of its rows that a run would take. */
export interface Located {
  readonly table: Table;
  /** What its sheet is called by then, unless it is deleted. */
  readonly sheetNow: () => Promise<string | undefined>;
  /** Every sheet of the workbook, which tells a renamed sheet from a new one. */
  readonly sheets: readonly string[];
  /** The sheets that the batches of the table take an attacker or a target from, or look into. */
  readonly linked: LinkedGrids;
  readonly rows: readonly number[];
  /** Selected rows that are left out. */
  readonly hiddenCount: number;
  readonly disabledCount: number;
}

function hintsFor({ areas }: Selection, batches: readonly SavedBatch[]): TableHints {
  const [first] = [...areas].sort((a, b) => a.top - b.top);
  return {
    near: first && { row: first.top, column: first.left },
    notes: resultLabelsOf(batches),
  };
}

/** A header row that the designer named counts while it still holds the saved headers, and the selection is under it. */
function tableIn(grid: Grid, hints: TableHints, batches: readonly SavedBatch[], sheets: readonly string[]): Table {
  const found = findTable(grid, COMBAT, hints);
  const overlapsFound = ({ area }: Table): boolean =>
    area.top < bottomOf(found.area) && found.area.top < bottomOf(area);
  for (const batch of batches) {
    const { headerRow } = batch;
    if (headerRow === undefined) continue;
    const named = attempt(() => findTable(grid, COMBAT, { ...hints, headerRow }));
    if (!isFailure(named) && overlapsFound(named) && batchesFor(named, [batch], sheets).length > 0) return named;
  }
  return found;
}

/** The sheets that a table's batches take a side or settings from, and then those that any of their formulas look into. */
export async function readLinked(
  workbook: Workbook,
  table: Table,
  batches: readonly SavedBatch[],
): Promise<LinkedGrids> {
  const [names, grids] = [await workbook.sheetNames(), new Map<string, Grid>()];
  const read = async (wanted: readonly string[]): Promise<void> => {
    for (const sheet of names.filter((name) => wanted.includes(name) && !grids.has(name))) {
      grids.set(sheet, (await readUsedBlock(workbook, sheet))?.grid ?? { ...NO_CELLS, sheet });
    }
  };
  await read(batches.flatMap((batch) => SIDES.flatMap((side) => batch[side]?.sheet ?? [])));
  await read(batches.flatMap(({ rules = [] }) => rules.map(sheetOfPlace)));
  const given = batches.flatMap((batch) => {
    const block = attempt(() => blockSettingsOf(batch, grids));
    return tablePlacesOf([...(isFailure(block) ? [] : block), ...settingsOf(batch.settings)]);
  });
  await read(given.flatMap(([, place]) => names.filter((name) => nameKey(name) === nameKey(sheetOfPlace(place)))));
  await read(tablesNamedIn(formulasOfBatches(table, batches, grids), names));
  return grids;
}

/** A batch's table among those of its sheet, wherever it has moved. Throws a `Problem` if it is not there. */
export function tableOfBatchIn(grid: Grid, saved: SavedBatch, otherLabels: readonly string[] = []): Table {
  const notes = [...resultLabelsOf([saved]), ...otherLabels];
  const marks = { headers: saved.headers, labels: resultLabelsOf([saved]) };
  const own = hintsOfSaved(grid, marks, (hints) => findTable(grid, COMBAT, { ...hints, notes }));
  const table = tableIn(grid, { ...own, notes }, [saved], [grid.sheet]);
  if (batchesFor(table, [saved], [grid.sheet]).length === 0) throw badInput("batchTableGone", { sheet: saved.sheet });
  return table;
}

/** Rejects with a `Problem` if the sheet is gone or empty. */
async function sheetOfBatch(workbook: Workbook, { sheet }: Pick<SavedBatch, "sheet">): Promise<Grid> {
  const block = (await workbook.sheetNames()).includes(sheet) && (await readUsedBlock(workbook, sheet));
  if (!block) throw badInput("batchTableGone", { sheet });
  return block.grid;
}

export async function tableOfBatch(workbook: Workbook, saved: SavedBatch): Promise<Table> {
  return tableOfBatchIn(await sheetOfBatch(workbook, saved), saved);
}

/** `undefined` on an empty sheet. Throws a `Problem` if the sheet holds no table, or is too large. */
export async function locateRows(workbook: Workbook, batches: readonly SavedBatch[]): Promise<Located | undefined> {
  const selection = await workbook.selection();
  const block = await readUsedBlock(workbook, selection.sheet);
  if (!block) return undefined;
  const sheets = await workbook.sheetNames();
  await breathe();
  const table = tableIn(block.grid, hintsFor(selection, batches), batches, sheets);
  await breathe();
  const areas = selection.areas.map((area) => onSheet(table.grid, area));
  const view = viewOf(workbook, table.grid);
  const { rows, hiddenCount } = await visibleRows(view, { ...selection, areas }, bodyOf(table));
  const selected = new Set(rows);
  return {
    table,
    sheets,
    sheetNow: await trackSheet(workbook, selection.sheet),
    linked: await readLinked(workbook, table, batchesFor(table, batches, sheets)),
    rows: table.rows.filter((row) => selected.has(row)),
    hiddenCount,
    disabledCount: table.disabledRows.filter((row) => selected.has(row)).length,
  };
}

/** The table that was located, as it now stands. `saved` is how it was read. Rejects with a `Problem` if it is gone. */
export async function relocate(
  workbook: Workbook,
  then: Located,
  saved: SavedBatch,
  batches: readonly SavedBatch[],
): Promise<Located> {
  const sheet = (await then.sheetNow()) ?? saved.sheet;
  const [grid, sheets] = [await sheetOfBatch(workbook, { sheet }), await workbook.sheetNames()];
  const table = tableOfBatchIn(grid, { ...saved, sheet }, resultLabelsOf(batches));
  const wasWhole = then.rows.length === then.table.rows.length;
  const linked = await readLinked(workbook, table, batchesFor(table, batches, sheets));
  return { ...then, table, sheets, linked, rows: wasWhole ? table.rows : then.rows };
}
