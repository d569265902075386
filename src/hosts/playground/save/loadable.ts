/** The grid's formulas as a file can hold them. */
import { UNCALCULATED, type Book, type DefinedName, type Formula, type Sheet } from "../../../files/book";
import type { BookChanges } from "../../../files/changes";
import { withTableChanges } from "../../../files/reshape/references";
import { isSameName } from "../../../files/reshape/steps";
import type { TableChange } from "../../../files/reshape/tables";
import { loadableFormula, type FormulaScope } from "../../../files/xlsx/formula-syntax";
import { cellAddress } from "../../../tables/address";
import { isCellError, type Cell } from "../../../tables/cells";
import { cellArea, covers, mapArea } from "../../../workbook/areas";
import type { Definitions } from "../../calculation/translate";
import { definitionsOf } from "../../calculation/workspace";
import { gridFormulaOf } from "../grid-formula";
import { headersOf } from "./differences";
import type { Contents, GridSheet } from "./request";

/** What becomes of a formula that Excel could not load from this file. */
export type Fallback = "text" | "value" | "valueUnlessError";

export class LoadableFormulas {
  /** The cells and names whose formulas became text. */
  readonly asText: string[] = [];
  /** Whether any was left out. */
  isPartial = false;
  private readonly scope: FormulaScope;
  private readonly definitions: Definitions;
  /** The grid's formulas go on calling a table's column by its old name after its header is edited. */
  private readonly renamedColumns: TableChange[] = [];

  constructor(
    private readonly file: Book,
    private readonly contents: Contents,
    private readonly fallback: Fallback,
  ) {
    this.definitions = definitionsOf(file);
    const tables = contents.sheets.flatMap((sheet) =>
      (sheet.tables ?? [])
        .filter(({ name }) => this.definitions.tables.some((table) => table.name === name))
        .map((table) => {
          const headers = headersOf(table, sheet);
          table.columns.forEach((column, at) => {
            if (headers[at] !== column) this.renamedColumns.push({ table: table.name, column, to: headers[at] });
          });
          return { name: table.name, columns: headers };
        }),
    );
    this.scope = {
      argumentCounts: contents.argumentCounts,
      sheets: [...this.definitions.sheets, ...contents.sheets.map(({ sheet }) => sheet)],
      tables,
      hasLinks: file.sheets.some(({ formulas }) => formulas.some(({ text }) => /(?<![\w[])\[\d+\]/.test(text))),
    };
  }

  /** A formula that the file has keeps the file's spelling, and one that was typed is respelt. */
  sheet(grid: GridSheet, file: Sheet): GridSheet {
    const saved = new Map(file.formulas.map((formula) => [`${formula.row} ${formula.column}`, formula]));
    const cells: Cell[][] = [];
    const put = (row: number, column: number, value: Cell): Cell =>
      ((cells[row] ??= [...(grid.cells[row] ?? [])])[column] = value);
    const formulas = grid.formulas.flatMap((formula) => {
      const { row, column, spill = cellArea(row, column) } = formula;
      const [typed, before] = [withTableChanges(formula.text, this.renamedColumns), saved.get(`${row} ${column}`)];
      if (before && this.isShownAs(before, file.sheet, typed)) return { ...formula, text: before.text };
      const ownTable = grid.tables?.find(({ area }) => covers(area, row, column))?.name;
      const [text, hasError] = [
        loadableFormula(typed, { ...this.scope, ownTable }),
        isCellError(grid.cells[row]?.[column] ?? null),
      ];
      // The grid's error may be due to the spelling alone.
      if (text !== undefined && text !== typed && hasError) put(row, column, UNCALCULATED);
      if (text !== undefined) return { ...formula, text };
      this.isPartial = true;
      if (this.fallback === "value" || (this.fallback === "valueUnlessError" && !hasError)) return [];
      mapArea(spill, (row, column) => put(row, column, null));
      put(row, column, typed);
      this.asText.push(`${grid.sheet}!${cellAddress(row, column)}`);
      return [];
    });
    return { ...grid, formulas, cells: grid.cells.map((line, row) => cells[row] ?? line) };
  }

  /** Those that differ from the file's. The grid has neither print areas nor the names of chart sheets. */
  names(names: readonly DefinedName[]): NonNullable<BookChanges["names"]> {
    const [saved, keyOf] = [
      this.file.names ?? [],
      ({ name, sheet }: DefinedName): string => `${sheet}!${name}`.toLowerCase(),
    ];
    const [before, kept] = [new Map(saved.map((each) => [keyOf(each), each])), new Set(names.map(keyOf))];
    const isShown = ({ name, sheet }: DefinedName): boolean =>
      !name.startsWith("_xlnm.") &&
      (sheet === undefined || this.contents.sheets.some((each) => isSameName(each.sheet, sheet)));
    const changed = names.flatMap((each) => {
      const typed = withTableChanges(each.formula, this.renamedColumns);
      const old = before.get(keyOf(each));
      if (typed === old?.formula) return each.comment === old.comment ? [] : { ...each, formula: typed };
      const formula = loadableFormula(typed, this.scope);
      if (formula === undefined && this.fallback !== "text") return [];
      if (formula === undefined) this.asText.push(each.name);
      return { ...each, formula: formula ?? `="${typed.replaceAll('"', '""')}"` };
    });
    // Among several files, a name may be missing because another file has it too.
    const deleted = this.fallback === "text" ? saved.filter((each) => isShown(each) && !kept.has(keyOf(each))) : [];
    return [...deleted.map(({ name, sheet }) => ({ name, sheet })), ...changed];
  }

  private isShownAs(formula: Formula, sheet: string, shown: string): boolean {
    const { addInFunctions } = this.contents;
    return (
      formula.text === shown ||
      (shown.includes("@") && gridFormulaOf(formula, sheet, this.definitions, addInFunctions).text === shown)
    );
  }
}
