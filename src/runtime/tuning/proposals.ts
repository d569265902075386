// Solved values, rounded for their cells, and the writing of them.
import type { NumberField } from "../../core/fields/field";
import { wordIn } from "../../core/fields/layer-reader";
import { numberInText } from "../../core/fields/numbers";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { attempt, failureOf, isFailure, Problem, type Failure } from "../../core/messages/problem";
import { atLeast, ceilForgiving, floorForgiving, nearlyEqual } from "../../core/tolerance";
import { eachOf, partOfRun } from "./each";
import { AS_WRITTEN, columnOfKnob, otherReaderOf, type Conversion, type FieldColumn } from "./field-column";
import { fieldOf, type Bound } from "./knobs";
import { badInput, phrase } from "./problems";
import { solve, type Solved, type SolveRequest } from "./solve";
import type { Figure, Knob, Running, StudiedStat, Subject } from "./subject";
import { chosenStudy, type ReadRows, type SheetTunable } from "./tunable";
import { tidy, typedNumber, typedValue } from "./typed";
import { placeIn } from "../../tables/bind";
import { cellAt, isBlank, textOf } from "../../tables/cells";
import { cellArea, overlaps } from "../../workbook/areas";
import { changeCells, type Undo } from "../../workbook/change";
import { firstChangedCell } from "../../workbook/changed-cell";
import { requireWritableSheet } from "../../workbook/guards";
import { areaAround, readAround } from "../../workbook/stored-cells";
import { addressed, viewOf } from "../../workbook/turned";
import type { StoredCell, Workbook } from "../../workbook/workbook";

const DIGITS_WITHOUT_A_STEP = 6;

export interface Step {
  readonly size: number;
  /** It was typed with a unit, as 5% or 50ms, and so measures the field and not the cell. */
  readonly isOfField: boolean;
}

/** What a cell would hold, and what the field would then be. */
export interface Rounded {
  readonly cell: number;
  readonly value: number;
}

/** `undefined` for an empty box. */
function typedStep(text: string, { quantity }: NumberField): Step | undefined {
  if (text.trim() === "") return undefined;
  const { value = 0, hasUnit = false } = numberInText(text, quantity) ?? {};
  if (value <= 0) throw badInput("badStep", { text: excerpt(text) });
  return { size: value, isOfField: hasUnit };
}

function finestStep(amount: number): number {
  return Math.min(1, 10 ** (Math.floor(Math.log10(Math.abs(amount) || 1)) + 1 - DIGITS_WITHOUT_A_STEP));
}

/** The multiples of the step on either side of a value, the nearer first, less those that the field cannot take. */
function neighboursOf(
  exact: number,
  step: Step | undefined,
  conversion: Conversion,
  { field, low = -Infinity, high = Infinity }: Omit<SolveRequest, "goalOf">,
): Rounded[] {
  const measure = step?.isOfField ? AS_WRITTEN : conversion;
  const amount = measure.toCell(exact);
  const size = step?.size ?? finestStep(amount);
  const isUsable = ({ cell, value }: Rounded): boolean => {
    // A 0 in a cell is never converted, and in some fields means "not given".
    const readsAsMeant = cell !== 0 || (value === 0 && field.zero !== "unset");
    const isWithin = atLeast(value, Math.max(low, field.min)) && atLeast(Math.min(high, field.max), value);
    const isWholeEnough = field.quantity !== "count" || Number.isInteger(tidy(value));
    return Number.isFinite(cell + value) && readsAsMeant && isWithin && isWholeEnough;
  };
  return [...new Set([floorForgiving(amount / size), ceilForgiving(amount / size)])]
    .sort((a, b) => Math.abs(a * size - amount) - Math.abs(b * size - amount))
    .map((count) => tidy(step?.isOfField ? conversion.toCell(count * size) : count * size))
    .map((cell) => ({ cell, value: conversion.toField(cell) }))
    .filter(isUsable);
}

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
  /** The old value and the new are in the column's unit, where there is a column. */
  readonly old?: number;
  /** Missing where `note` says why there is none. */
  readonly proposed?: number;
  /** What the proposed value gives, rounded as it is. */
  readonly achieved?: Figure;
  readonly note?: Phrase;
  /** Why this row's cell must not be written. */
  readonly obstacle?: Phrase;
}

export interface Proposals {
  readonly tunable: SheetTunable;
  readonly field: Knob;
  /** The table that the field is of. */
  readonly bound: Bound;
  readonly stat: StudiedStat;
  readonly goalColumn: string;
  /** Or why no row can be applied. */
  readonly target: FieldColumn | Phrase;
  readonly rows: readonly Proposal[];
}

/** Rounding takes two trials, and a search about eight. */
const SHARE_OF_SEARCH = 0.8;

function goalsOf({ table: { grid, columns } }: Bound, { goal, goalColumn }: SolveForm): SolveRequest["goalOf"] {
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

interface Rounding {
  readonly request: SolveRequest;
  readonly conversion: Conversion;
  readonly step: Step | undefined;
}

/** Of the two neighbours, the one whose figure is nearer: next to a jump, the nearer value may lie on its wrong side. */
async function rounded(
  subject: Subject,
  solved: Solved,
  { request, conversion, step }: Rounding,
  running: Running,
): Promise<Rounded & { readonly achieved: Figure }> {
  const { field } = request;
  const stays = !step && solved.current !== undefined && nearlyEqual(solved.value, solved.current);
  const candidates = stays
    ? [{ value: solved.value, cell: tidy(conversion.toCell(solved.value)) }]
    : neighboursOf(solved.value, step, conversion, request);
  const figures = await Promise.all(
    candidates.map(({ value }) => subject.measure([{ field, to: value }], running).catch(failureOf)),
  );
  const miss = ({ value }: Figure): number => Math.abs(value - solved.achieved);
  const [best] = candidates
    .flatMap((candidate, index) => {
      const achieved = figures[index];
      return achieved && !isFailure(achieved) ? { ...candidate, achieved } : [];
    })
    .sort((a, b) => miss(a.achieved) - miss(b.achieved));
  if (best) return best;
  const failure = figures.find(isFailure);
  throw failure ? new Problem(failure) : badInput("stepTooCoarse", { field: field.name });
}

function oldValueOf(subject: Subject, { request, conversion }: Rounding): number | undefined {
  const current = attempt(() => subject.current(request.field));
  const cell = typeof current === "number" ? conversion.toCell(current) : NaN;
  return Number.isFinite(cell) ? tidy(cell) : undefined;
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
  const [low, high] = [form.low, form.high].map((text) => typedValue(text, field));
  const request = { field, low, high, goalOf: goalsOf(tunable.main, form) };
  const named = field.at?.rows;
  const bound = (named && tunable.tables[named.table]) ?? tunable.main;
  const rowsOf = ({ row }: Subject): number[] =>
    (named?.positions.map((position) => bound.table.rows[position]) ?? [row]).filter((each) => each !== undefined);
  const target = columnOfKnob(bound, field);
  const rounding = { request, conversion: "column" in target ? target : AS_WRITTEN, step: typedStep(form.step, field) };

  const solutions = await solve(study, request, partOfRun(running, 0, SHARE_OF_SEARCH));
  const found = await eachOf(
    study.subjects.map((subject, index) => ({ subject, solved: solutions[index] as Solved | Failure })),
    partOfRun(running, SHARE_OF_SEARCH, 1),
    async ({ subject, solved }): Promise<Partial<Proposal>> => {
      if (isFailure(solved)) throw new Problem(solved);
      const { goal, note, outcome } = solved;
      if (outcome === "unreached") return { goal, note };
      const { cell, achieved } = await rounded(subject, solved, rounding, running);
      return { goal, note, proposed: cell, achieved };
    },
  );
  const all = study.subjects.flatMap(rowsOf);
  const obstacles = "column" in target ? await obstaclesTo(workbook, bound, field, target, all) : undefined;
  const rows = study.subjects.map((subject, index): Proposal => {
    const result = found[index];
    const lead = { subject, rows: rowsOf(subject), old: oldValueOf(subject, rounding) };
    if (isFailure(result)) return { ...lead, note: result.phrase };
    const obstacle = lead.rows.map((row) => obstacles?.get(row)).find(Boolean);
    return { ...lead, ...result, obstacle: result?.proposed === undefined ? undefined : obstacle };
  });
  return { tunable, field, bound, stat: study.stat, goalColumn: form.goalColumn, target, rows };
}

/** The sheet's own, or one of Critsheet's written as text. */
function holdsFormula({ formula, spilled, value }: StoredCell, field: NumberField): boolean {
  if (formula !== undefined || spilled) return true;
  if (typeof value !== "string" || isBlank(value)) return false;
  return numberInText(value, field.quantity) === undefined && wordIn(field, value) === undefined;
}

/** The rows whose cell in a field's column must not be written, and why. */
async function obstaclesTo(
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
