import type { NumberField } from "../../core/fields/field";
import { wordIn } from "../../core/fields/layer-reader";
import { numberInText } from "../../core/fields/numbers";
import { nearlyEqual } from "../../core/tolerance";
import type { Phrase } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import { badInput, phrase } from "./problems";
import { placeIn } from "../../tables/bind";
import { isBlank } from "../../tables/cells";
import { cellArea, overlaps } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { firstChangedCell } from "../../workbook/changed-cell";
import { requireWritableSheet } from "../../workbook/guards";
import { areaAround, readAround } from "../../workbook/stored-cells";
import { addressed, viewOf } from "../../workbook/turned";
import type { StoredCell, Workbook } from "../../workbook/workbook";
import { otherReaderOf, type FieldColumn } from "./field-column";
import type { Proposal, Proposals } from "./proposals";
import type { ReadRows, Tunable } from "./tunable";

/** The sheet's own, or one of Critsheet's written as text. */
function holdsFormula({ formula, spilled, value }: StoredCell, field: NumberField): boolean {
  if (formula !== undefined || spilled) return true;
  if (typeof value !== "string" || isBlank(value)) return false;
  return numberInText(value, field.quantity) === undefined && wordIn(field, value) === undefined;
}

/** The rows whose cell in a field's column must not be written, and why. */
export async function obstaclesTo(
  workbook: Workbook,
  tunable: Tunable,
  field: NumberField,
  { column: source }: FieldColumn,
): Promise<Map<number, Phrase>> {
  const { grid, rows } = tunable.table;
  const view = viewOf(workbook, grid);
  const positions = tunable.rows.map((row) => ({ row, column: source.column }));
  const around = areaAround(positions);
  const merges = around ? await view.merges(grid.sheet, around) : [];
  const stored = await readAround(view, grid.sheet, positions);
  const positionOf = new Map(rows.map((row, position) => [row, position]));
  const obstacles = new Map<number, Phrase>();
  for (const { row, column } of positions) {
    const cell = placeIn(grid, row, column);
    const other = otherReaderOf(tunable, field, source, positionOf.get(row) ?? 0);
    if (holdsFormula(stored({ row, column }), field)) obstacles.set(row, phrase("cellIsFormula", { cell }));
    else if (merges.some((area) => overlaps(area, cellArea(row, column))))
      obstacles.set(row, phrase("cellIsMerged", { cell }));
    else if (other) obstacles.set(row, phrase("cellFeedsOther", { cell, other }));
  }
  return obstacles;
}

/** The proposals that Apply would write. */
export function applicable({ target, rows }: Proposals): Proposal[] {
  const differs = ({ old, proposed }: Proposal): boolean =>
    proposed !== undefined && (old === undefined || !nearlyEqual(old, proposed));
  return "column" in target ? rows.filter((each) => differs(each) && !each.obstacle) : [];
}

/** Columns of notes may change freely, except those in `notesRead`. */
async function requireAsRead(
  workbook: Workbook,
  { table, rows }: ReadRows,
  notesRead: readonly string[] = [],
): Promise<void> {
  const { grid, headerRows } = table;
  const columns = table.columns
    .filter(({ isNote, header }) => !isNote || notesRead.includes(header))
    .map(({ column }) => column);
  const changed = await firstChangedCell(viewOf(workbook, grid), grid, [...headerRows, ...rows], columns);
  if (!changed) return;
  const { row, column, before, after } = changed;
  throw badInput("changedSinceSolve", { sheet: grid.sheet, cell: placeIn(grid, row, column), before, after });
}

/** Writes every applicable proposal, or none. Rejects with a `Problem` if what they were solved from has changed. */
export async function applyProposals(workbook: Workbook, proposals: Proposals): Promise<Undo> {
  const { tunable, field, target, goalColumn } = proposals;
  if (!("column" in target)) throw new Problem({ kind: "#VALUE!", phrase: target });
  const { grid } = tunable.table;
  const { column, header } = target.column;
  await requireWritableSheet(workbook, grid.sheet);
  await requireAsRead(workbook, tunable, [header, goalColumn]);
  for (const other of tunable.others) await requireAsRead(workbook, other);

  const wanted = applicable(proposals);
  // A formula typed meanwhile may well give the value that stood there.
  const obstacles = await obstaclesTo(workbook, tunable, field, target);
  const reason = wanted.map(({ row }) => obstacles.get(row)).find(Boolean);
  if (reason) throw badInput("obstacleSinceSolve", { reason });

  const changes = wanted.map(({ row, proposed = null }) => ({ row, column, entry: proposed }));
  const undo = await addressed(grid, changeCells(viewOf(workbook, grid), grid.sheet, changes));
  return () => addressed(grid, undo());
}
