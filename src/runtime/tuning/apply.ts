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
import { fieldOf, type Bound } from "./knobs";
import type { Knob } from "./subject";
import type { ReadRows } from "./tunable";

/** The sheet's own, or one of Critsheet's written as text. */
function holdsFormula({ formula, spilled, value }: StoredCell, field: NumberField): boolean {
  if (formula !== undefined || spilled) return true;
  if (typeof value !== "string" || isBlank(value)) return false;
  return numberInText(value, field.quantity) === undefined && wordIn(field, value) === undefined;
}

/** The rows whose cell in a field's column must not be written, and why. */
export async function obstaclesTo(
  workbook: Workbook,
  bound: Bound,
  knob: Knob,
  { column: source }: FieldColumn,
  wanted: readonly number[],
): Promise<Map<number, Phrase>> {
  const [{ grid, rows }, field] = [bound.table, fieldOf(knob)];
  const view = viewOf(workbook, grid);
  const positions = wanted.map((row) => ({ row, column: source.column }));
  const around = areaAround(positions);
  const merges = around ? await view.merges(grid.sheet, around) : [];
  const stored = await readAround(view, grid.sheet, positions);
  const positionOf = new Map(rows.map((row, position) => [row, position]));
  const obstacles = new Map<number, Phrase>();
  for (const { row, column } of positions) {
    const cell = placeIn(grid, row, column);
    const other = typeof field !== "string" && otherReaderOf(bound, field, source, positionOf.get(row) ?? 0);
    if (holdsFormula(stored({ row, column }), knob)) obstacles.set(row, phrase("cellIsFormula", { cell }));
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
  notesRead: readonly string[],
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
  const { tunable, bound, field, target, goalColumn } = proposals;
  if (!("column" in target)) throw new Problem({ kind: "#VALUE!", phrase: target });
  const { grid } = bound.table;
  const { column, header } = target.column;
  await requireWritableSheet(workbook, grid.sheet);
  for (const read of tunable.read) await requireAsRead(workbook, read, [header, goalColumn]);

  const changes = applicable(proposals).flatMap(({ rows, proposed = null }) =>
    rows.map((row) => ({ row, column, entry: proposed })),
  );
  // A formula typed meanwhile may well give the value that stood there.
  const rows = changes.map(({ row }) => row);
  const [reason] = (await obstaclesTo(workbook, bound, field, target, rows)).values();
  if (reason) throw badInput("obstacleSinceSolve", { reason });

  const undo = await addressed(grid, changeCells(viewOf(workbook, grid), grid.sheet, changes));
  return () => addressed(grid, undo());
}
