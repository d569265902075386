// Solved values, rounded for their cells, and the writing of them.
import type { NumberField } from "../../core/fields/field";
import { wordIn } from "../../core/fields/layer-reader";
import { numberInText } from "../../core/fields/numbers";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { attempt, isFailure, Problem, type Failure } from "../../core/messages/problem";
import { nearlyEqual } from "../../core/tolerance";
import { placeIn } from "../../tables/bind";
import { cellAt, isBlank, textOf, type Grid } from "../../tables/cells";
import { cellArea, overlaps } from "../../workbook/areas";
import { changeCells, type CellChange, type Undo } from "../../workbook/change";
import { firstChangedCell } from "../../workbook/changed-cell";
import { requireWritableSheet } from "../../workbook/guards";
import { areaAround, readAround } from "../../workbook/stored-cells";
import { addressed, viewOf } from "../../workbook/turned";
import type { StoredCell, Workbook } from "../../workbook/workbook";
import { eachOf, partOfRun } from "./each";
import { columnOfKnob, otherReaderOf, type FieldColumn } from "./field-column";
import { fieldOf } from "./knobs";
import { badInput, phrase } from "./problems";
import { rounded, searchIn, SHARE_OF_SEARCH, stepIn, type Candidate } from "./rounding";
import { readScale, rowsOfKnob, tableOfKnob, type Scale } from "./scale";
import { solve, type Solved, type SolveRequest } from "./solve";
import type { Figure, Knob, ReadTable, Running, StudiedStat, Subject } from "./subject";
import { chosenStudy, type ReadRows, type SheetTunable } from "./tunable";
import { typedNumber } from "./typed";

/** As the designer typed it. */
export interface SolveForm {
  readonly field: string;
  readonly stat: string;
  /** The header of the column that holds each row's goal, or "" for `goal`. */
  readonly goalColumn: string;
  readonly goal: string;
  readonly step: string;
  readonly low: string;
  readonly high: string;
}

export interface Proposal {
  readonly subject: Subject;
  /** Those of the grid that the value would be written to. */
  readonly rows: readonly number[];
  readonly goal?: number;
  /** The old value and the new are as the column shows them, where there is a column. */
  readonly old?: number;
  /** Missing where `note` says why there is none. */
  readonly proposed?: number;
  /** What the proposed value gives, rounded as it is. */
  readonly achieved?: Figure;
  /** The nearest value on the other side of the goal. */
  readonly other?: Candidate;
  readonly note?: Phrase;
  /** Why this row's cell must not be written. */
  readonly obstacle?: Phrase;
}

export interface Proposals {
  readonly tunable: SheetTunable;
  readonly field: Knob;
  /** The table that the field is of. */
  readonly bound: ReadTable;
  readonly scale: Scale;
  readonly stat: StudiedStat;
  readonly goalColumn: string;
  /** Or why no row can be applied. */
  readonly target: FieldColumn | Phrase;
  readonly rows: readonly Proposal[];
}

function goalsOf({ table: { grid, columns } }: ReadTable, { goal, goalColumn }: SolveForm): SolveRequest["goalOf"] {
  if (goalColumn === "") {
    if (goal.trim() === "") throw badInput("goalNeeded");
    const value = typedNumber(goal, phrase("theGoal"), "seconds");
    return () => value;
  }
  const { column } = columns.find(({ header }) => header === goalColumn) ?? {};
  if (column === undefined) throw badInput("goalColumnGone", { column: excerpt(goalColumn) });
  return ({ row }) => {
    if (row === undefined) throw badInput("goalOfNoRow");
    return typedNumber(textOf(cellAt(grid, row, column)), placeIn(grid, row, column), "seconds");
  };
}

function oldValueOf(subject: Subject, scale: Scale): number | undefined {
  const current = attempt(() => subject.current(scale.knob));
  const shown = typeof current === "number" ? scale.toShown(current) : NaN;
  return Number.isFinite(shown) ? shown : undefined;
}

/** Solves each row, and rounds what it finds. Nothing is written. */
export async function propose(
  workbook: Workbook,
  tunable: SheetTunable,
  form: SolveForm,
  running: Running,
): Promise<Proposals> {
  const field = tunable.knob(form.field);
  const study = chosenStudy(tunable, form.stat, [field]);
  const scale = await readScale(workbook, tunable, field, study.subjects);
  const limits = scale.limitsIn(form.low, form.high);
  const request = { ...searchIn(scale), ...limits, goalOf: goalsOf(tunable.main, form) };
  const rounding = { ...limits, scale, step: stepIn(form.step, scale) };
  const bound = tableOfKnob(tunable, field);
  const rowsOf = (subject: Subject): number[] => rowsOfKnob(bound, field, subject);
  const target = columnOfKnob(bound, field);

  const solutions = await solve(study, request, partOfRun(running, 0, SHARE_OF_SEARCH));
  const found = await eachOf(
    study.subjects.map((subject, index) => ({ subject, solved: solutions[index] as Solved | Failure })),
    partOfRun(running, SHARE_OF_SEARCH, 1),
    async ({ subject, solved }): Promise<Partial<Proposal>> => {
      if (isFailure(solved)) throw new Problem(solved);
      const { goal, note, outcome } = solved;
      if (outcome === "unreached") return { goal, note };
      const { shown, ...rest } = await rounded(subject, solved, rounding, running);
      return { goal, proposed: shown, ...rest };
    },
  );
  const all = study.subjects.flatMap(rowsOf);
  const obstacles = "column" in target ? await obstaclesTo(workbook, bound, field, target, all) : undefined;
  const rows = study.subjects.map((subject, index): Proposal => {
    const result = found[index];
    const lead = { subject, rows: rowsOf(subject), old: oldValueOf(subject, scale) };
    if (isFailure(result)) return { ...lead, note: result.phrase };
    const obstacle = lead.rows.map((row) => obstacles?.get(row)).find(Boolean);
    return { ...lead, ...result, obstacle: result?.proposed === undefined ? undefined : obstacle };
  });
  return { tunable, field, bound, scale, stat: study.stat, goalColumn: form.goalColumn, target, rows };
}

/** The sheet's own, or one of Critsheet's written as text. */
function holdsFormula({ formula, spilled, value }: StoredCell, field: NumberField): boolean {
  if (formula !== undefined || spilled) return true;
  if (typeof value !== "string" || isBlank(value)) return false;
  return numberInText(value, field.quantity) === undefined && wordIn(field, value) === undefined;
}

function positionsIn({ table }: ReadTable): Map<number, number> {
  return new Map(table.rows.map((row, position) => [row, position]));
}

/** The rows whose cell in a field's column must not be written, and why. */
export async function obstaclesTo(
  workbook: Workbook,
  bound: ReadTable,
  knob: Knob,
  { column: source }: FieldColumn,
  wanted: readonly number[],
): Promise<Map<number, Phrase>> {
  const [{ grid }, field] = [bound.table, fieldOf(knob)];
  const view = viewOf(workbook, grid);
  const positions = wanted.map((row) => ({ row, column: source.column }));
  const around = areaAround(positions);
  const merges = around ? await view.merges(grid.sheet, around) : [];
  const stored = await readAround(view, grid.sheet, positions);
  const positionOf = positionsIn(bound);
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
  const { tunable, bound, scale, target, goalColumn } = proposals;
  if (!("column" in target)) throw new Problem({ kind: "#VALUE!", phrase: target });
  await requireWritableSheet(workbook, bound.table.grid.sheet);
  for (const read of tunable.read) await requireAsRead(workbook, read, [target.column.header, goalColumn]);
  const values = applicable(proposals).flatMap(({ rows, proposed = 0 }) =>
    rows.map((row) => ({ row, shown: proposed })),
  );
  return writeColumns(workbook, [{ bound, scale, target, values }]);
}

/** New values for some rows of the grid in one field's column, as its scale shows them. */
export interface ColumnValues {
  readonly bound: ReadTable;
  readonly scale: Scale;
  readonly target: FieldColumn;
  readonly values: readonly { readonly row: number; readonly shown: number }[];
}

async function changesOf(workbook: Workbook, { bound, scale, target, values }: ColumnValues): Promise<CellChange[]> {
  const { grid } = bound.table;
  // A formula typed meanwhile may well give the value that stood there.
  const rows = values.map(({ row }) => row);
  const [reason] = (await obstaclesTo(workbook, bound, scale.knob, target, rows)).values();
  if (reason) throw badInput("obstacleSinceSolve", { reason });
  const cells = values.map((value) => ({ ...value, column: target.column.column }));
  const [stored, positionOf] = [await readAround(viewOf(workbook, grid), grid.sheet, cells), positionsIn(bound)];
  return cells.map(({ shown, ...at }) => ({
    ...at,
    entry: scale.entryOf(shown, stored(at), positionOf.get(at.row) ?? 0),
  }));
}

/** Writes all of them, or none. */
export async function writeColumns(workbook: Workbook, columns: readonly ColumnValues[]): Promise<Undo> {
  const byGrid = new Map<Grid, CellChange[]>();
  for (const each of columns) {
    const { grid } = each.bound.table;
    await requireWritableSheet(workbook, grid.sheet);
    byGrid.set(grid, [...(byGrid.get(grid) ?? []), ...(await changesOf(workbook, each))]);
  }
  const undos: Undo[] = [];
  const undoAll = async (): Promise<void> => {
    for (const undo of undos.toReversed()) await undo();
  };
  try {
    for (const [grid, changes] of byGrid) {
      const undo = await addressed(grid, changeCells(viewOf(workbook, grid), grid.sheet, changes));
      undos.push(() => addressed(grid, undo()));
    }
  } catch (thrown) {
    await undoAll();
    throw thrown;
  }
  return undoAll;
}
