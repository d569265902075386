import { attempt, isFailure } from "../../../core/messages/problem";
import { batchesFor } from "../../../runtime/batches/mapping";
import type { StoredBatch } from "../../../runtime/batches/store";
import type { Finding } from "../../../runtime/check/finding";
import { type CheckedTable, findingAt } from "../../../runtime/check/finding";
import type { Grid } from "../../../tables/cells";
import { startsAnotherTable } from "../../../tables/layout/header-block";
import { findTable, type Table, columnNamed } from "../../../tables/table";
import { bottomOf } from "../../../workbook/areas";
import { COMBAT } from "../engine/vocabulary";
import { SIDES } from "../join/link";
import { pairingByColumn } from "../join/side-settings";
import { says } from "../problems";
import { resolveBatch, type ResolvedBatch } from "./batch";
import { tableOfBatchIn } from "./locate";
import { resultLabelsOf, skillBatchesAmong, type SavedBatch } from "./saved";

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

function checkLinks({ batch: { table }, links }: ResolvedBatch): Finding[] {
  return links.flatMap((linked) => {
    const { pick } = linked.link;
    const of = pick !== "all" && "column" in pick ? columnNamed(table, pick.column) : undefined;
    const pairing = of && attempt(() => pairingByColumn(table, linked, of.header));
    if (!of || !pairing || isFailure(pairing)) return [];
    return table.rows.flatMap((row, position) => {
      const paired = pairing[position];
      return isFailure(paired) ? findingAt(table, row, of.column, "dangling_id", paired.phrase) : [];
    });
  });
}

/** Where no batch says that a table is of skill rows, it may well be of units, and one with no pace of anything else. */
function withoutIdleHunches(checked: CheckedTable): CheckedTable {
  const { readings, questions } = checked.binding;
  const hasPace = [...readings, ...questions].some(({ field }) => field?.group === "time");
  const kept = questions.filter(({ isHunch, reason }) => !isHunch || (hasPace && !says(reason, "mayBeOwnStat")));
  return { ...checked, binding: { ...checked.binding, questions: kept } };
}

export function checkedTableOf(resolved: ResolvedBatch): CheckedTable {
  return { table: resolved.batch.table, binding: resolved.batch.binding, findings: checkLinks(resolved) };
}

/** Every table of some sheets, each read as its saved batch reads it, or one that links to it. */
export function skillTablesIn(grids: readonly Grid[], stored: readonly StoredBatch[]): CheckedTable[] {
  const batches = skillBatchesAmong(stored);
  const sheets = grids.map(({ sheet }) => sheet);
  const linked = new Map(grids.map((grid) => [grid.sheet, grid]));
  const links = batches.flatMap((batch) => SIDES.flatMap((side) => batch[side] ?? []));
  return grids
    .flatMap((grid) => tablesIn(grid, batches))
    .map((table) => {
      const [saved] = batchesFor(table, batches, sheets);
      const link = links.find(({ sheet }) => sheet === table.grid.sheet);
      const asLinked = link && { ...resolveBatch(table).saved, mapping: link.mapping, headers: link.headers };
      const checked = checkedTableOf(resolveBatch(table, saved ?? asLinked, linked));
      return (saved ?? link) ? checked : withoutIdleHunches(checked);
    });
}
