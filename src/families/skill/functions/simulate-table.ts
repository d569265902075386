import type { Source } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import type { Row, Runtime, TableCall } from "../../../runtime/functions/declaration";
import { breathe } from "../../../runtime/workers/breathe";
import { refuseQuestions } from "../../../tables/bind";
import { NO_CELLS, type Grid } from "../../../tables/cells";
import type { Setting } from "../../../tables/settings";
import { findTable, withoutEmptyTail, type Table } from "../../../tables/table";
import { Batch, ofSkillRows } from "../batch/prepare";
import { runBatch } from "../batch/run";
import { statNamed } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { badInput } from "../problems";

/** Each step of reading a longer table takes long enough to be given a turn of the user's thread to itself. */
const MOST_ROWS_AT_ONCE = 2000;

/** A setting may be a column that stands beside the table, as tall as all of it or as its rows below the header. */
function alignedWith(table: Table, height: number, name: string, source: Source): Source {
  if (source.rows * source.columns === 1) return source;
  const { top } = table.grid;
  const belowHeader = top + height - (table.headerRows.at(-1) ?? top) - 1;
  if (source.columns > 1 || (source.rows !== height && source.rows !== belowHeader)) {
    throw badInput("settingMissesTable", { name: excerpt(name), rows: source.rows, columns: source.columns, height });
  }
  const rowAt = (position: number): number => (table.rows[position] ?? 0) - (top + height - source.rows);
  const { place } = source;
  return {
    ...source,
    at: (position) => source.at(rowAt(position), 0),
    place: place && ((position) => place(rowAt(position), 0)),
  };
}

function alignedSetting(table: Table, height: number, setting: Setting): Setting {
  if ("name" in setting) return { ...setting, source: alignedWith(table, height, setting.name, setting.source) };
  const columns = setting.columns.map((each) => ({
    ...each,
    source: alignedWith(table, height, each.header, each.source),
  }));
  return { ...setting, columns };
}

function tableIn(grid: Grid): Table {
  return findTable(withoutEmptyTail(grid), COMBAT);
}

/** The table of a call, bound to the call's settings. */
export function batchOf(
  grid: Grid,
  { settings, values }: Pick<TableCall, "settings" | "values">,
  vocabulary = COMBAT,
  table = tableIn(grid),
): Batch {
  const { blanksArriveAsZero } = values.inputs;
  const request = ofSkillRows({ table, vocabulary, settings, blanksArriveAsZero });
  const aligned = request.settings.map((setting) => alignedSetting(request.table, grid.cells.length, setting));
  const batch = new Batch({ ...request, settings: aligned });
  refuseQuestions(batch.binding);
  return batch;
}

/** One row for each of the table's but its first, beside which the header of the results stands. */
export async function simulateTable(call: TableCall, runtime: Runtime): Promise<Row[]> {
  const grid = call.ranges.table ?? NO_CELLS;
  const rest = (): Promise<void> | undefined => (grid.cells.length > MOST_ROWS_AT_ONCE ? breathe() : undefined);
  await rest();
  const table = tableIn(grid);
  await rest();
  const batch = batchOf(grid, call, COMBAT, table);
  await rest();
  const stats = call.columnsWerePicked ? call.columns.flatMap((name) => statNamed(name) ?? []) : batch.usualStats;
  const { top, cells } = batch.table.grid;
  const rows = new Array<Row>(cells.length).fill({});
  for (const { row, id, failure, stats: figures } of await runBatch(batch, { ...runtime, stats })) {
    const isWhollyBad = Object.keys(figures).length === 0;
    rows[row - top] = { ...(isWhollyBad ? Object.fromEntries(stats.map(({ name }) => [name, failure])) : figures), id };
  }
  await rest();
  return rows.slice(1);
}
