import { parseSheetFormula } from "../../../src/core/formula/parse";
import type { Tree } from "../../../src/core/formula/tree";
import { areaAddress } from "../../../src/tables/address";
import { evaluateFormula } from "../../../src/hosts/calculation/evaluate";
import { isCellError, widthOf, type Area, type Cell, type Matrix } from "../../../src/tables/cells";
import { cellArea, mapArea, overlaps } from "../../../src/workbook/areas";
import { isOccupied } from "../../../src/workbook/stored-cells";
import type { Dispatcher, Invocation, Shown } from "./dispatcher";
import { invocationOf, type Calculation, type FormulaArgument } from "./formula-call";

/** Stands between the sheet and the add-in, so that a test can make Excel mangle a call or its answer. */
export type Tampering = (invocation: Invocation, call: (invocation: Invocation) => Promise<Shown>) => Promise<Shown>;

function argumentOf(tree: Tree, sheet: string): FormulaArgument {
  if (tree.kind === "omitted") return undefined;
  if (tree.kind === "constant") return tree.value;
  if (tree.kind === "reference") return { ref: `${tree.sheet ?? sheet}!${tree.address}` };
  if (tree.kind === "array") return tree.rows.map((row) => row.map((item) => argumentOf(item, sheet) as Cell));
  throw new Error("The test host passes only constants and references to a function");
}

/** Calculates a formula once, when it is entered: one call of the add-in, or arithmetic on constants. */
export class Calculator {
  private readonly spills: { sheet: string; area: Area }[] = [];
  tampering: Tampering = (invocation, call) => call(invocation);

  constructor(
    private readonly calculation: Calculation,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** It does not wait for the add-in, whose answer queues behind the request that entered the formula. */
  enter(sheet: string, cell: Area, formula: string): void {
    const show = this.display(sheet, cell, formula);
    show([[{ error: "#BUSY!" }]]);
    this.calculate(sheet, cell, formula).then(
      (shown) => show(Array.isArray(shown) ? shown : [[shown]]),
      () => show([[{ error: "#NAME?" }]]),
    );
  }

  /** The corner of the latest result that covers the cell. */
  spillParentOf(sheet: string, cell: Area): Area | undefined {
    const spill = this.spills.findLast((each) => each.sheet === sheet && overlaps(each.area, cell));
    return spill && cellArea(spill.area.top, spill.area.left);
  }

  private async calculate(sheet: string, cell: Area, formula: string): Promise<Matrix | Cell> {
    const tree = parseSheetFormula(formula);
    // At once, since a formula that is entered next may read it, and is not calculated again.
    if (tree.kind === "constant") return tree.value;
    if (tree.kind !== "call") return evaluateFormula(formula, { functions: [], language: "en" });
    const args = tree.args.map((argument) => argumentOf(argument, sheet));
    const call = async (sent: Invocation) => (await this.dispatcher.invoke([sent]))[0].shown;
    return this.tampering(invocationOf([tree.name, ...args], this.calculation, `${sheet}!${areaAddress(cell)}`), call);
  }

  private display(name: string, cell: Area, formula: string): (result: Matrix) => void {
    const sheet = this.calculation.book.sheet(name);
    const isCorner = (row: number, column: number) => row === cell.top && column === cell.left;
    const show = (result: Matrix): void => {
      if (sheet.cell(cell.top, cell.left).formula !== formula) return;
      const spill = { ...cell, rows: result.length, columns: widthOf(result) };
      const taken = mapArea(spill, (row, column) => !isCorner(row, column) && isOccupied(sheet.cell(row, column)));
      if (taken.some((row) => row.includes(true))) return show([[{ error: "#SPILL!" }]]);
      mapArea(spill, (row, column) => {
        const shown = result[row - cell.top][column - cell.left];
        const value = isCellError(shown) ? { error: shown.error } : shown;
        sheet.store(row, column, { ...sheet.cell(row, column), value, spilled: !isCorner(row, column) });
      });
      this.spills.push({ sheet: name, area: spill });
    };
    return show;
  }
}
