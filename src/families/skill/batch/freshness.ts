import { FINGERPRINT_LENGTH } from "../../../core/fingerprint";
import { fingerprintOfInputs } from "../../../runtime/batches/fingerprint";
import { Pace } from "../../../runtime/workers/breathe";
import { cellAt, isBlank, textOf, type Cell, type Grid } from "../../../tables/cells";
import { readUsedBlock } from "../../../workbook/read-rows";
import { readAround } from "../../../workbook/stored-cells";
import { viewOf } from "../../../workbook/turned";
import type { StoredCell, Workbook } from "../../../workbook/workbook";
import type { Written } from "../../../workbook/write-back";
import type { ResolvedBatch } from "./batch";
import { columnsLabelled, earlierLabelsOf, withWritten, type Output } from "./output";
import { trialsIn } from "./run";
import type { SavedBatch } from "./saved";

/** A cell for each of an output's columns, by the table's row. */
export type ResultCells = ReadonlyMap<number, readonly Cell[]>;

/** Covers what a row's simulation is given and what stands in its result cells, so it changes if either does. */
function fingerprintOfRow({ saved, batch, cases, stats }: ResolvedBatch, row: number, cells: readonly Cell[]): string {
  // A spreadsheet may keep only 15 digits of a number.
  const kept = cells.map((cell) => (typeof cell === "number" ? Math.fround(cell) : textOf(cell)));
  const listedAs = saved.destination === "sheet" ? [row, batch.idOf(row), batch.titleOf(row)] : [];
  const names = stats.map(({ name }) => name);
  return fingerprintOfInputs([cases.map((each) => trialsIn(each, row, stats)), names, listedAs, kept]);
}

async function fingerprintsOf(
  resolved: ResolvedBatch,
  cells: ResultCells,
  signal?: AbortSignal,
): Promise<Map<number, string>> {
  const pace = new Pace(signal);
  const fingerprints = new Map<number, string>();
  for (const [row, values] of cells) {
    if (pace.isDue()) await pace.rest();
    fingerprints.set(row, fingerprintOfRow(resolved, row, values));
  }
  return fingerprints;
}

/** The rows whose results were written from the inputs that they have now, with their fingerprints. */
export async function freshRows(
  resolved: ResolvedBatch,
  cells: ResultCells,
  signal?: AbortSignal,
): Promise<Map<number, string>> {
  const written = new Set(resolved.saved.written.last?.fingerprints.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, "g")));
  return new Map(
    [...(await fingerprintsOf(resolved, cells, signal))].filter(([, fingerprint]) => written.has(fingerprint)),
  );
}

function resultReader(
  grid: Grid,
  labelRow: number,
  saved: SavedBatch,
  { columns }: Output,
): (row: number) => Cell[] | undefined {
  const header = grid.cells[labelRow - grid.top] ?? [];
  const labels = earlierLabelsOf(saved);
  const placeOf = (label: string | undefined): number =>
    grid.left + (label && header.includes(label) ? header.indexOf(label) : -Infinity);
  const [wanted, all] = [columns.map(({ key }) => placeOf(labels[key])), Object.values(labels).map(placeOf)];
  return (row) =>
    all.every((column) => isBlank(cellAt(grid, row, column)))
      ? undefined
      : wanted.map((column) => cellAt(grid, row, column));
}

/** What the last runs left beside the table, for the rows that have anything. */
export function resultsBeside({ saved, batch: { table } }: ResolvedBatch, output: Output): ResultCells {
  const read = resultReader(table.grid, table.labelRow, saved, output);
  const cells = new Map<number, Cell[]>();
  for (const row of table.rows) {
    const values = read(row);
    if (values) cells.set(row, values);
  }
  return cells;
}

/** How many idle rows a run would clear. It leaves formulas, and a label that was copied is no longer ours. */
export async function countLeftOver(
  workbook: Workbook,
  { batch }: ResolvedBatch,
  { request }: Output,
): Promise<number> {
  const { grid, labelRow } = batch.table;
  const header = grid.cells[labelRow - grid.top] ?? [];
  const own = request.earlierLabels.filter((label) => header.indexOf(label) === header.lastIndexOf(label));
  const columns = columnsLabelled(batch.table, own);
  const lines = (request.idleRows ?? []).map((row) => columns.map((column) => ({ row, column })));
  const stored = await readAround(viewOf(workbook, grid), grid.sheet, lines.flat());
  const isValue = ({ formula, spilled, value }: StoredCell): boolean =>
    formula === undefined && !spilled && !isBlank(value);
  return lines.filter((line) => line.map(stored).some(isValue)).length;
}

/** The lines of the batch's sheet of results, each beginning with its row and its id. */
export async function listedResults(workbook: Workbook, { saved }: ResolvedBatch, output: Output): Promise<Cell[][]> {
  const sheet = (await workbook.sheetNames()).find((name) => name === saved.written.sheet?.name);
  const grid = sheet === undefined ? undefined : (await readUsedBlock(workbook, sheet))?.grid;
  if (!grid) return [];
  const read = resultReader(grid, 0, saved, output);
  return grid.cells.slice(1).flatMap((_, offset) => {
    const line = read(grid.top + offset + 1);
    return line ? [line] : [];
  });
}

/** The batch's record after a write of `cells`. Rows that were fresh and were not written stay fresh. */
export async function recordOfRun(
  resolved: ResolvedBatch,
  output: Output,
  written: Written,
  cells: ResultCells,
): Promise<SavedBatch["written"]> {
  const { saved, batch } = resolved;
  const isBeside = saved.destination === "beside";
  const others = isBeside ? [...resultsBeside(resolved, output)].filter(([row]) => !cells.has(row)) : [];
  const fingerprints = [
    ...(await freshRows(resolved, new Map(others))).values(),
    ...(await fingerprintsOf(resolved, cells)).values(),
  ];
  const last = {
    language: output.language,
    wholeTable: cells.size === batch.table.rows.length || (isBeside && (saved.written.last?.wholeTable ?? false)),
    fingerprints: [...new Set(fingerprints)].join(""),
  };
  return { ...withWritten(saved, output, written).written, last };
}
