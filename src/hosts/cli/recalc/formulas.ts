import { CellSet, type Range } from "../../../files/dependence/cell-set";
import { rangesReadBy, referenceTo, spelledOut } from "../../../files/dependence/references";
import { formulasOf, readsAny, type PlacedFormula } from "../../../files/dependence/stale";
import type { FileWorkbook } from "../../../files/file-workbook";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { evaluateFormula } from "../../../runtime/functions/sheet-formula/evaluate";
import { isSheetError, type SheetValue } from "../../../runtime/functions/sheet-formula/operators";
import { mapPaced } from "../../../runtime/workers/map-paced";
import type { Language } from "../../../core/messages/catalog";
import { word } from "../../../core/messages/phrase";
import { phrase } from "../problems";
import { cellAddress, parseArea, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { isCellError, type Area, type Cell, type Grid, type Matrix } from "../../../tables/cells";
import { bottomOf, cellArea, enclosing, overlaps, rightOf } from "../../../workbook/areas";
import { callsIn } from "../../../workbook/formula-code";
import { isOccupied, positionsOf } from "../../../workbook/stored-cells";
import { sheetNamed } from "../disk";
import { obstacleTo } from "./obstacles";

/** `A1#`, as a file spells it. */
const SPILL_REFERENCE = /\bANCHORARRAY\(([^()]+)\)/gi;
/** Spills that keep changing each other's size would otherwise never end. */
const MOST_CALCULATIONS = 20;

export type FormulaState =
  | { readonly status: "fresh" }
  | { readonly status: "error"; readonly message: string }
  /** It cannot be calculated here, and keeps its saved result. */
  | { readonly status: "kept"; readonly message: string };

interface OwnFormula {
  readonly formula: PlacedFormula;
  readonly text: string;
  /** `undefined` if it may read any cell. */
  readonly reads: readonly Range[] | undefined;
  calculations: number;
}

/** Calculates the formulas of a file that call Critsheet. Any other cell counts as the value that was saved. */
export class FormulaRefresher {
  readonly states = new Map<PlacedFormula, FormulaState>();
  private readonly formulas: OwnFormula[];

  constructor(
    private readonly workbook: FileWorkbook,
    private readonly functions: readonly HostedFunction[],
    private readonly language: Language,
  ) {
    const names = new Set(functions.map(({ name }) => name));
    this.formulas = formulasOf(workbook.book).flatMap((formula) => {
      const text = spelledOut(formula.text, formula, workbook.book);
      if (!callsIn(text).some((name) => names.has(name))) return [];
      return { formula, text, reads: rangesReadBy(text, formula.sheet), calculations: 0 };
    });
  }

  /** Calculates all of them, or those that read `changed`, each after those that it reads. */
  async refresh(changed?: CellSet): Promise<void> {
    let waiting = this.formulas.filter(({ reads }) => !changed || readsAny(reads, changed));
    while (waiting.length > 0) {
      const unsettled = new CellSet();
      for (const { formula } of waiting) unsettled.addRange(this.rangeOf(formula));
      const ready = new Set(waiting.filter(({ reads = [] }) => !readsAny(reads, unsettled)));
      if (ready.size === 0)
        return waiting.forEach((each) => this.keep(each, word(phrase("formulaInCircle"), this.language)));

      const filled = await this.calculate([...ready]);
      const stillWaiting = new Set(waiting.filter((each) => !ready.has(each)));
      waiting = this.formulas.filter(
        (each) =>
          stillWaiting.has(each) || (each.calculations < MOST_CALCULATIONS && readsAny(each.reads ?? [], filled)),
      );
    }
  }

  private rangeOf({ sheet, row, column }: PlacedFormula): Range {
    return { sheet, area: this.workbook.sheet(sheet).filledBy(row, column) };
  }

  private keep({ formula }: OwnFormula, message: string): void {
    this.states.set(formula, { status: "kept", message });
  }

  /** Gives the cells that the results were written to. */
  private async calculate(formulas: readonly OwnFormula[]): Promise<CellSet> {
    const { workbook, functions, language } = this;
    const grids = new Map<string, Grid>();
    const gridOf = (name: string): Grid => {
      const grid = grids.get(name) ?? workbook.sheet(sheetNamed(workbook.book, name).sheet).values();
      grids.set(name, grid);
      return grid;
    };
    const answers = await mapPaced(formulas, async (own) => {
      own.calculations++;
      const text = this.withSpillsSpeltOut(own);
      const obstacle = await obstacleTo(text, functions, (name = own.formula.sheet) => gridOf(name));
      if (obstacle) return this.keep(own, word(obstacle, language));
      const answer = await evaluateFormula(text, {
        functions,
        language,
        sheet: (name = own.formula.sheet) => gridOf(name),
      });
      return (Array.isArray(answer) ? answer : [[answer]]) as Matrix<SheetValue>;
    });
    const filled = new CellSet();
    formulas.forEach(({ formula }, index) => {
      const answer = answers[index];
      if (!answer) return;
      const before = this.rangeOf(formula).area;
      this.place(formula, answer);
      filled.addRange({ sheet: formula.sheet, area: enclosing(before, this.rangeOf(formula).area) });
    });
    return filled;
  }

  private withSpillsSpeltOut({ text, formula }: OwnFormula): string {
    return text.replace(SPILL_REFERENCE, (whole, reference: string) => {
      const [anchor] = rangesReadBy(reference, formula.sheet) ?? [];
      const sheet = this.workbook.allSheets().find(({ saved }) => saved.sheet === anchor?.sheet);
      if (!anchor || !sheet || !parseArea(reference)) return whole;
      return referenceTo({ sheet: anchor.sheet, area: sheet.filledBy(anchor.area.top, anchor.area.left) });
    });
  }

  /** The first cell that keeps a result from spilling. */
  private blockerOf({ sheet: name, row, column }: PlacedFormula, area: Area): string | undefined {
    if (area.rows * area.columns === 1) return undefined;
    if (bottomOf(area) > SHEET_ROWS || rightOf(area) > SHEET_COLUMNS)
      return cellAddress(bottomOf(area) - 1, rightOf(area) - 1);
    const sheet = this.workbook.sheet(name);
    const own = sheet.filledBy(row, column);
    const block = [...sheet.merges, ...sheet.tables.map((table) => table.area)].find((each) => overlaps(each, area));
    const taken = positionsOf(area).find(
      (at) => !overlaps(own, cellArea(at.row, at.column)) && isOccupied(sheet.cell(at.row, at.column)),
    );
    return block ? cellAddress(block.top, block.left) : taken && cellAddress(taken.row, taken.column);
  }

  private place(formula: PlacedFormula, answer: Matrix<SheetValue>): void {
    const { row, column } = formula;
    const blocker = this.blockerOf(formula, {
      top: row,
      left: column,
      rows: answer.length,
      columns: answer[0]?.length ?? 1,
    });
    const shown = blocker
      ? [[{ error: "#SPILL!", message: word(phrase("spillBlocked", { cell: blocker }), this.language) }]]
      : answer;
    const cellOf = (value: SheetValue): Cell => (isCellError(value) ? { error: value.error } : (value ?? 0));
    this.workbook.sheet(formula.sheet).fill(
      row,
      column,
      shown.map((line) => line.map(cellOf)),
    );
    // #N/A says that no answer exists, which is an answer.
    const fault = shown
      .flat()
      .filter(isSheetError)
      .find(({ error }) => error !== "#N/A");
    this.states.set(formula, fault ? { status: "error", message: fault.message } : { status: "fresh" });
  }
}
