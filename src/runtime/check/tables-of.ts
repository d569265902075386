import { FIGHT_FAMILY } from "../../families/fight/family";
import * as v from "valibot";
import { COMBAT } from "../../families/skill/engine/vocabulary";
import { attempt, isFailure } from "../../core/messages/problem";
import type { Grid } from "../../tables/cells";
import { startsAnotherTable } from "../../tables/layout/header-block";
import { findTable, type Table } from "../../tables/table";
import { bottomOf } from "../../workbook/areas";
import { resolveBatch, type ResolvedBatch } from "../../families/skill/batch/batch";
import { tableOfBatchIn } from "../batches/locate";
import { resultLabelsOf, skillBatchesAmong, type SavedBatch } from "../../families/skill/batch/saved";
import { SIDES } from "../../families/skill/join/link";
import { type StoredBatch, resultSheetsOf } from "../batches/store";
import { holdsRules } from "../family/places";
import { batchesFor } from "../batches/mapping";

/** Every table of a sheet that has rows of data, from the top. */
function tablesIn(grid: Grid, batches: readonly SavedBatch[]): Table[] {
  const named = batches.filter(({ sheet, headerRow }) => sheet === grid.sheet && headerRow !== undefined);
  const byHand = named.map((batch) => attempt(() => tableOfBatchIn(grid, batch))).find((table) => !isFailure(table));
  const notes = resultLabelsOf(batches);
  const tables: Table[] = [];
  let table = byHand ?? attempt(() => findTable(grid, COMBAT, { notes }));
  while (!isFailure(table) && table.area.top > (tables.at(-1)?.area.top ?? -1)) {
    tables.push(table);
    const { cells, top } = table.grid;
    let next = bottomOf(table.area) - top;
    while (next < cells.length && !startsAnotherTable(cells, next, COMBAT)) next++;
    const [found, near] = [table.grid, { row: top + next, column: -1 }];
    if (next < cells.length) table = attempt(() => findTable(found, COMBAT, { notes, near }));
  }
  return tables.filter(({ rows }) => rows.length > 0);
}

/** The tables of a workbook, each read as its saved batch reads it, or one that links to it. Sheets of results are left out. */
export function resolveWorkbook(grids: readonly Grid[], stored: readonly StoredBatch[]): ResolvedBatch[] {
  const [batches, results] = [skillBatchesAmong(stored), resultSheetsOf(stored)];
  const sheets = grids.map(({ sheet }) => sheet);
  const linked = new Map(grids.map((grid) => [grid.sheet, grid]));
  const links = batches.flatMap((batch) => SIDES.flatMap((side) => batch[side] ?? []));
  return grids
    .filter(({ sheet }) => !results.includes(sheet))
    .filter((grid) => !holdsRules(FIGHT_FAMILY, grid))
    .flatMap((grid) => tablesIn(grid, batches))
    .map((table) => {
      const [saved] = batchesFor(table, batches, sheets);
      const link = links.find(({ sheet }) => sheet === table.grid.sheet);
      const asLinked = link && { ...resolveBatch(table).saved, mapping: link.mapping, headers: link.headers };
      return resolveBatch(table, saved ?? asLinked, linked);
    });
}
