import { parseSheetFormula } from "../../../core/formula/parse";
import type { Tree, TreeOf } from "../../../core/formula/tree";
import { nearestName } from "../../../core/names";
import type { Language } from "../../../core/messages/catalog";
import { excerpt } from "../../../core/messages/phrase";
import { failureOf } from "../../../core/messages/problem";
import { badInput, phrase } from "../problems";
import { parseArea, SHEET_COLUMNS, SHEET_ROWS } from "../../../tables/address";
import { cellAt, isCellError, widthOf, type Grid, type Matrix } from "../../../tables/cells";
import type { HostedFunction } from "../hosting";
import { excelFunction } from "./excel-functions";
import { operateOnAll, sheetError, type SheetValue } from "./operators";

/** One value, or rows of them. */
export type Answer = SheetValue | Matrix<SheetValue>;

export interface Surroundings {
  readonly functions: readonly HostedFunction[];
  readonly language: Language;
  /** The sheet of that name, or the current one. It throws a `Problem` if there is none. */
  readonly sheet?: (name: string | undefined) => Grid;
}

const MOST_CELLS_REFERRED_TO = 20_000_000;

class Evaluator {
  constructor(private readonly around: Surroundings) {}

  async evaluate(tree: Tree): Promise<Matrix<SheetValue>> {
    const { language } = this.around;
    switch (tree.kind) {
      case "constant":
        return [[tree.value]];
      case "error":
        return [[sheetError(tree.error, language)]];
      case "reference":
        return this.reference(tree);
      case "array":
        return Promise.all(tree.rows.map((row) => Promise.all(row.map((item) => this.single(item)))));
      case "binary":
        return operateOnAll(tree.operator, await this.evaluate(tree.left), await this.evaluate(tree.right), language);
      case "call":
        return this.call(tree);
      case "name":
        return [[sheetError("#NAME?", language, phrase("undefinedName", { name: excerpt(tree.name) }))]];
      default:
        return [[null]];
    }
  }

  private async single(tree: Tree): Promise<SheetValue> {
    return (await this.evaluate(tree))[0]?.[0] ?? null;
  }

  private sheetOf({ sheet, address }: TreeOf<"reference">): Grid {
    if (!this.around.sheet) throw badInput("referenceNeedsBook", { address });
    return this.around.sheet(sheet);
  }

  /** Whole rows and columns end where the sheet's cells do. */
  private reference(tree: TreeOf<"reference">): SheetValue[][] {
    const [grid, area] = [this.sheetOf(tree), parseArea(tree.address)];
    if (!area) throw badInput("badReference", { address: tree.address });
    const rows = area.rows === SHEET_ROWS ? Math.max(1, grid.cells.length) : area.rows;
    const columns = area.columns === SHEET_COLUMNS ? Math.max(1, widthOf(grid.cells)) : area.columns;
    if (rows * columns > MOST_CELLS_REFERRED_TO)
      throw badInput("spillTooLarge", { rows, columns, limit: MOST_CELLS_REFERRED_TO });
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const cell = cellAt(grid, area.top + row, area.left + column);
        return isCellError(cell) ? sheetError(cell.error, this.around.language) : cell;
      }),
    );
  }

  private async call({ name, args: trees }: TreeOf<"call">): Promise<Matrix<SheetValue>> {
    const { functions, language } = this.around;
    const args = await Promise.all(
      trees.map(async (tree) => (tree.kind === "omitted" ? undefined : this.evaluate(tree))),
    );
    const own = functions.find((each) => each.name === name);
    if (own) {
      const addresses = trees.map((tree) =>
        tree.kind === "reference" ? `${this.sheetOf(tree).sheet}!${tree.address}` : undefined,
      );
      return own.call({ args, addresses, language });
    }
    const excels = await excelFunction(name, language);
    if (excels) return excels(args);
    const nearest = nearestName(
      name,
      functions.map((each) => each.name),
    );
    return [
      [sheetError("#NAME?", language, phrase("noSuchFunction", { name: excerpt(name), nearest: nearest ?? "" }))],
    ];
  }
}

/** Calculates a formula as a cell would. It never rejects: a fault is an error value. */
export async function evaluateFormula(formula: string, around: Surroundings): Promise<Answer> {
  try {
    const cells = await new Evaluator(around).evaluate(parseSheetFormula(formula));
    return cells.length === 1 && cells[0]?.length === 1 ? (cells[0][0] ?? 0) : cells;
  } catch (thrown) {
    const failure = failureOf(thrown);
    return sheetError(failure.kind, around.language, failure.phrase);
  }
}
