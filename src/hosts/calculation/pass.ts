/**
 * The order of calculation. Every formula is taken from a queue. If it reads a cell whose formula is not settled yet,
 * or asks for a simulation, it waits and is tried again. What it reads is thus seen as it reads it, which holds for
 * INDIRECT and OFFSET too; no chain is too deep; and all the simulations that can run do so together.
 */
import { excerpt, word } from "../../core/messages/phrase";
import { attempt, failureOf, isFailure } from "../../core/messages/problem";
import { UNCALCULABLE, type Formula } from "../../files/book";
import type { FileSheet } from "../../files/file-sheet";
import { cellAddress } from "../../tables/address";
import { isCellError, textOf, type Area, type Cell, type Matrix } from "../../tables/cells";
import { bottomOf, enclosing, intersection, mapArea, rightOf } from "../../workbook/areas";
import { sameValue } from "../../workbook/stored-cells";
import { VOLATILE } from "./arguments";
import type { Outcome, CellMarks, Scope, Calculating } from "./outcomes";
import { Obstacle, phrase } from "./problems";
import { shownResult } from "./results";
import { translate, type Range, type Translation } from "./translate";
import type { calculate } from "./univer/engine";
import {
  definitionsOf,
  Interruption,
  isSheetError,
  viewOfSheet,
  type Attempt,
  type SheetValue,
  type Workspace,
} from "./workspace";

/** Spills that keep changing each other's size would otherwise never end. */
const MOST_PASSES = 20;
/** Enough to keep every worker fed, while what waits in memory does not grow with the workbook. */
const MOST_SIMULATING = 500;
const DIFFERENCE_WORTH_NOTING = 1e-9;

interface Job extends Attempt {
  readonly formula: Formula;
  readonly sheet: FileSheet;
  readonly isOwn: boolean;
  /** Its saved result cannot stand. */
  isDue: boolean;
  /** Only calculating it shows whether it reads a changed cell. */
  isTried: boolean;
  isInCircle?: boolean;
  isSettled?: boolean;
  /** Shared by the jobs that read the same range. */
  waitsFor: Job[];
  readonly waiters: Job[];
}

/** What a range holds. */
interface Survey {
  readonly hasChanged: boolean;
  readonly unsettled: Job[];
  readonly isFinal: boolean;
}

function workspaceOf({ workbook, functions, language }: Calculating): Workspace {
  const sheets = workbook.allSheets();
  const definitions = definitionsOf({ ...workbook.book, sheets: sheets.map(({ saved }) => saved) });
  return { sheets: sheets.map(viewOfSheet), definitions, functions, language };
}

/** The formulas that no write has replaced. */
function jobsOf(calculation: Calculating): Job[] {
  const workspace = workspaceOf(calculation);
  const own = new Set(workspace.functions.map(({ name }) => name));
  const callsOwn = ({ calls }: Translation): boolean => [...calls].some((name) => own.has(name));
  return calculation.workbook.allSheets().flatMap((sheet) =>
    sheet.saved.formulas.flatMap((formula) => {
      const { row, column, text, spill } = formula;
      if (sheet.cell(row, column).formula !== text) return [];
      const place = { sheet: sheet.saved.sheet, row, column };
      const asStored = translate(text, place, workspace.definitions, !spill);
      const isOwn = callsOwn(asStored);
      // A script saves a call of ours without the mark of an array, which it gets when the file is saved here.
      const translation = isOwn && !spill ? translate(text, place, workspace.definitions) : asStored;
      const state = { isDue: false, isTried: translation.readsElsewhere, waitsFor: [], waiters: [] };
      return { workspace, place, translation, formula, sheet, isOwn, ...state };
    }),
  );
}

function shownBy(job: Job, result: Matrix<SheetValue>): Matrix<SheetValue> {
  const { sheet, formula, isOwn, workspace } = job;
  const spills = isOwn || (formula.spill !== undefined && !formula.fixedSize);
  return shownResult(result, sheet, heldBy(job), spills, workspace.language);
}

function outcomeOf({ place }: Job, status: Outcome["status"], message = ""): Outcome {
  return { cell: `${place.sheet}!${cellAddress(place.row, place.column)}`, status, message };
}

/** The part of a formula's area that the sheet holds, since a file may claim far more. */
function heldBy({ sheet, formula: { row, column }, workspace }: Job): Area {
  const area = sheet.filledBy(row, column);
  if (area.rows * area.columns === 1) return area;
  const { rows = 0, columns = 0 } = workspace.sheets.find(({ name }) => name === sheet.saved.sheet) ?? {};
  return intersection(area, { top: 0, left: 0, rows, columns }) ?? area;
}

class Pass {
  /** The cells that this pass has changed. */
  readonly changes = new Map<FileSheet, CellMarks>();
  readonly resized: Formula[] = [];
  /** Some saved result stood before all that it may read was settled. */
  hasGuessed = false;
  private readonly sheets = new Map<string, { readonly owners: (Job[] | undefined)[]; readonly changed: CellMarks }>();
  private readonly surveys = new Map<string, Survey>();
  private readonly queue: Job[];
  private readonly followsChanges: boolean;
  private simulating = 0;
  private simulationEnded = (): void => undefined;
  private calculate: typeof calculate | undefined;

  constructor(
    private readonly calculation: Calculating,
    private readonly jobs: readonly Job[],
    changed: ReadonlyMap<FileSheet, CellMarks>,
  ) {
    for (const sheet of calculation.workbook.allSheets())
      this.sheets.set(sheet.saved.sheet, { owners: [], changed: changed.get(sheet) ?? [] });
    this.followsChanges = [...changed.values()].some(({ length }) => length > 0);
    for (const job of jobs) {
      const { owners = [] } = this.sheets.get(job.place.sheet) ?? {};
      mapArea(heldBy(job), (row, column) => ((owners[row] ??= [])[column] = job));
      job.read = (range) => this.read(job, range);
    }
    this.queue = [...jobs];
  }

  async run(): Promise<void> {
    for (let next = 0; ;) {
      const job = this.simulating < MOST_SIMULATING ? this.queue[next] : undefined;
      if (job) {
        next++;
        if (this.waits(job) || job.isSettled || !this.needsEngine(job)) continue;
        this.calculate ??= (await import("./univer/engine")).calculate;
        this.attempt(job, this.calculate);
      } else if (this.simulating > 0) await new Promise<void>((resolve) => (this.simulationEnded = resolve));
      else if (!this.breakDeadlock()) return;
    }
  }

  private waits(job: Job): boolean {
    while (job.waitsFor.at(-1)?.isSettled) job.waitsFor.pop();
    return Boolean(job.waitsFor.at(-1)?.waiters.push(job));
  }

  private settle(job: Job): void {
    job.isSettled = true;
    for (const waiter of job.waiters.splice(0)) this.queue.push(waiter);
  }

  /** Decides what it can from the references in the formula. */
  private needsEngine(job: Job): boolean {
    if (job.isDue || job.isTried) return true;
    const surveys = job.translation.ranges.map((range) => this.survey(range));
    job.isDue = surveys.some(({ hasChanged }) => hasChanged);
    if (job.isDue) return true;
    job.waitsFor = surveys.find(({ isFinal }) => !isFinal)?.unsettled ?? [];
    if (!this.waits(job)) this.settle(job);
    return false;
  }

  private survey({ sheet, area }: Range): Survey {
    const key = area.rows * area.columns > 1 && `${area.top} ${area.left} ${area.rows} ${area.columns} ${sheet}`;
    const known = key ? this.surveys.get(key) : undefined;
    while (known?.unsettled.at(-1)?.isSettled) known.unsettled.pop();
    if (known && (known.isFinal || known.unsettled.length > 0)) return known;

    const { owners = [], changed = [] } = this.sheets.get(sheet) ?? {};
    const unsettled: Job[] = [];
    let hasChanged = false;
    for (let row = area.top; row < Math.min(bottomOf(area), Math.max(owners.length, changed.length)); row++) {
      const [jobs, marks] = [owners[row], changed[row]];
      for (
        let column = area.left;
        column < Math.min(rightOf(area), Math.max(jobs?.length ?? 0, marks?.length ?? 0));
        column++
      ) {
        const owner = jobs?.[column];
        if (owner && !owner.isSettled) unsettled.push(owner);
        hasChanged ||= marks?.[column] ?? false;
      }
    }
    const survey = { hasChanged, unsettled, isFinal: unsettled.length === 0 };
    if (key) this.surveys.set(key, survey);
    return survey;
  }

  private read(job: Job, range: Range): void {
    const { hasChanged, unsettled, isFinal } = this.survey(range);
    job.isDue ||= hasChanged;
    if (isFinal) return;
    job.waitsFor = unsettled;
    throw new Interruption();
  }

  private attempt(job: Job, engine: typeof calculate): void {
    try {
      if (job.isInCircle) throw new Obstacle(phrase("inCircle"));
      const result = engine(job);
      if (job.isDue) this.show(job, shownBy(job, result));
    } catch (thrown) {
      if (thrown instanceof Interruption) return thrown.until ? this.simulate(job, thrown.until) : void this.waits(job);
      const { ranges, readsElsewhere } = job.translation;
      job.isDue ||= (readsElsewhere && this.followsChanges) || ranges.some((range) => this.survey(range).hasChanged);
      this.hasGuessed ||= !job.isDue;
      if (job.isDue) this.refuse(job, word(failureOf(thrown).phrase, this.calculation.language));
    }
    this.settle(job);
  }

  private simulate(job: Job, until: Promise<unknown>): void {
    this.simulating++;
    void until.then(() => {
      this.simulating--;
      this.queue.push(job);
      this.simulationEnded();
    });
  }

  /**
   * The jobs that are left all wait for each other. A formula such as `=INDEX(B:B,ROW()-1)` in column B only seems to,
   * so each is first tried. Gives whether there is anything more to do.
   */
  private breakDeadlock(): boolean {
    const waiting = this.jobs.filter(({ isSettled }) => !isSettled);
    const released = waiting.filter(({ isDue, isTried }) => !isDue && !isTried);
    const walkOf = new Map<Job, Job>();
    for (const start of released.length > 0 ? [] : waiting) {
      let job: Job | undefined = start;
      for (; job && !walkOf.has(job); job = job.waitsFor.at(-1)) walkOf.set(job, start);
      for (; job && walkOf.get(job) === start && !job.isInCircle; job = job.waitsFor.at(-1)) {
        job.isInCircle = true;
        released.push(job);
      }
    }
    for (const job of waiting) job.waiters.length = 0;
    for (const job of released) Object.assign(job, { isTried: true, waitsFor: [] });
    for (const job of waiting) this.queue.push(job);
    return waiting.length > 0;
  }

  private refuse(job: Job, message: string): void {
    this.fill(
      job,
      mapArea(heldBy(job), () => UNCALCULABLE),
    );
    this.calculation.outcomes.set(job.formula, outcomeOf(job, "uncalculable", message));
  }

  private show(job: Job, shown: Matrix<SheetValue>): void {
    const { sheet, formula, isOwn } = job;
    const saved = sheet.saved.cells[formula.row]?.[formula.column] ?? null;
    // #N/A says that no answer exists, which is an answer. An error that Excel had shown is no news.
    const fault = shown
      .flat()
      .filter(isSheetError)
      .find((value) => value.error !== "#N/A" && (isOwn || !sameValue(value, saved)));
    this.fill(
      job,
      shown.map((line) => line.map((value) => (isCellError(value) ? { error: value.error } : value))),
    );
    this.calculation.outcomes.set(formula, outcomeOf(job, fault ? "error" : "fresh", fault?.message));
  }

  private fill(job: Job, cells: Matrix): void {
    const { sheet, formula, place, isOwn } = job;
    const [before, { row: top, column: left }] = [heldBy(job), formula];
    const area = { top, left, rows: cells.length, columns: cells[0]?.length ?? 1 };
    const isResized = area.rows !== before.rows || area.columns !== before.columns;
    const both = enclosing(before, area);
    const earlier = mapArea(both, (row, column) => sheet.cell(row, column).value);
    const isSame = cells.every((line, row) =>
      line.every((cell, column) => sameValue(cell, earlier[row]?.[column] ?? null)),
    );
    if (isSame && !isResized && !isOwn) return;

    sheet.fill(top, left, cells);
    if (isResized) this.resized.push(formula);
    const changes = this.changes.get(sheet) ?? [];
    const { changed = [] } = this.sheets.get(place.sheet) ?? {};
    mapArea(both, (row, column) => {
      // To `A1#`, a new size is a change of the first cell.
      if (
        !(isResized && row === top && column === left) &&
        sameValue(sheet.cell(row, column).value, earlier[row - top]?.[column - left] ?? null)
      )
        return;
      (changed[row] ??= [])[column] = (changes[row] ??= [])[column] = true;
      this.changes.set(sheet, changes);
    });
  }
}

/** A further pass follows one in which a formula may have missed a change: a spill grew, or a result stood on a guess. */
export async function calculateBook(
  calculation: Calculating,
  changed: ReadonlyMap<FileSheet, CellMarks>,
  untrusted: ReadonlySet<Formula>,
  scope: Scope,
): Promise<void> {
  let earlier: Pass | undefined;
  for (let count = 1; ; count++) {
    const jobs = jobsOf(calculation);
    const restless = new Set(count > MOST_PASSES ? earlier?.resized : []);
    for (const job of jobs) {
      const { formula, sheet, isOwn } = job;
      const shown = sheet.cell(formula.row, formula.column).value;
      const isAsked = untrusted.has(formula) || scope === "all" || (scope === "own" && isOwn);
      job.isInCircle = restless.has(formula);
      // What blocked a spill may have gone.
      job.isDue = (!earlier && isAsked) || job.isInCircle || textOf(shown) === "#SPILL!";
    }
    const pass = new Pass(calculation, jobs, earlier?.changes ?? changed);
    await pass.run();
    if (pass.changes.size === 0 || (pass.resized.length === 0 && !pass.hasGuessed)) return;
    earlier = pass;
  }
}

function differs(saved: Cell, calculated: Cell): boolean {
  if (typeof saved !== "number" || typeof calculated !== "number") return !sameValue(saved, calculated);
  return Math.abs(saved - calculated) > DIFFERENCE_WORTH_NOTING * Math.max(1, Math.abs(saved));
}

export async function compareSavedResults(calculation: Calculating): Promise<void> {
  const { outcomes, language } = calculation;
  const { calculate } = await import("./univer/engine");
  for (const job of jobsOf(calculation)) {
    const { formula, sheet, translation } = job;
    if (outcomes.has(formula) || [...translation.calls].some((name) => VOLATILE.has(name))) continue;
    const result = attempt(() => shownBy(job, calculate(job)));
    const [saved, calculated] = [
      sheet.cell(formula.row, formula.column).value,
      isFailure(result) ? null : result[0]?.[0],
    ];
    if (calculated === null || calculated === undefined || !differs(saved, calculated)) continue;
    const why = phrase("savedResultDiffers", {
      saved: excerpt(textOf(saved)),
      calculated: excerpt(textOf(calculated)),
    });
    outcomes.set(formula, outcomeOf(job, "stands", word(why, language)));
  }
}
