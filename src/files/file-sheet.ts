import { cellAt, type Area, type Cell, type Grid } from "../tables/cells";
import { cellArea, intersection, mapArea } from "../workbook/areas";
import { MemorySheet } from "../workbook/memory-sheet";
import { GENERAL_FORMAT, type StoredCell } from "../workbook/workbook";
import { NO_CONTENT, UNCALCULATED, type Formula, type Sheet } from "./book";
import { isIdentical, type CellEdit, type SheetChanges } from "./changes";

/** A sheet of a file, and what has been changed on it since it was read. */
export class FileSheet extends MemorySheet {
  /** By row and then column: the formula that a cell holds, or whose spill it is part of. */
  private readonly owners: (Formula | undefined)[][] = [];
  /** What a formula fills now, where that has been worked out again. By row and then column. */
  private readonly spills: (Area | undefined)[][] = [];

  constructor(readonly saved: Sheet) {
    super(saved);
    this.protected = saved.protected ?? false;
    this.tables = (saved.tables ?? []).map(({ name, area, hasHeader }) => ({ name, area, hasHeader }));
    this.filter = saved.filter;
    for (const merge of saved.merges) this.merges.push(merge);
    for (const row of saved.hiddenRows) this.hiddenRows.add(row);
    for (const formula of saved.formulas) {
      const { row: top, column: left, spill } = formula;
      // What a file claims to be filled may be far more than it holds.
      const held = spill && intersection(spill, { ...spill, top: 0, rows: saved.cells.length });
      for (let row = top; row < top + (held?.rows ?? 1); row++) {
        const end = Math.min(left + (held?.columns ?? 1), Math.max(left + 1, saved.cells[row]?.length ?? 0));
        for (let column = left; column < end; column++) (this.owners[row] ??= [])[column] = formula;
      }
    }
  }

  static empty(sheet: string): FileSheet {
    return new FileSheet({ sheet, cells: [], ...NO_CONTENT });
  }

  /** The values as they now stand. */
  values(): Grid {
    const { sheet, cells } = this.saved;
    const rows = [...cells];
    this.changed.forEach((line = [], row) => {
      const length = Math.max(line.length, cells[row]?.length ?? 0);
      rows[row] = Array.from({ length }, (_, column) =>
        line[column] ? line[column].value : cellAt(this.saved, row, column),
      );
    });
    return { sheet, top: 0, left: 0, cells: Array.from(rows, (line?: readonly Cell[]) => line ?? []) };
  }

  /** The sheet as it was read, with the values and spills that it now has. */
  current(): Sheet {
    if (this.changed.length === 0) return this.saved;
    const formulas = this.saved.formulas.map((formula) => {
      const spill = this.spills[formula.row]?.[formula.column];
      return spill && (formula.spill || spill.rows * spill.columns > 1) ? { ...formula, spill } : formula;
    });
    return { ...this.saved, ...this.values(), formulas };
  }

  /** The cells that the formula in a cell fills, its own included. */
  filledBy(row: number, column: number): Area {
    const owner = this.owners[row]?.[column];
    const isStillThere = owner !== undefined && this.cell(row, column).formula === owner.text;
    return this.spills[row]?.[column] ?? (isStillThere ? owner.spill : undefined) ?? cellArea(row, column);
  }

  /** Gives a formula a new result, which takes the place of all that it filled before. */
  fill(top: number, left: number, result: readonly (readonly Cell[])[]): void {
    const area = { top, left, rows: result.length, columns: result[0]?.length ?? 1 };
    const put = (row: number, column: number, content: Omit<StoredCell, "numberFormat">): void =>
      this.store(row, column, { ...content, numberFormat: this.cell(row, column).numberFormat });
    const { formula } = this.cell(top, left);
    const before = intersection(this.filledBy(top, left), {
      top,
      left,
      rows: Math.max(this.saved.cells.length, this.changed.length),
      columns: Infinity,
    });
    if (before) mapArea(before, (row, column) => this.cell(row, column).spilled && put(row, column, { value: null }));
    mapArea(area, (row, column) =>
      put(row, column, { value: result[row - top]?.[column - left] ?? null, spilled: true }),
    );
    put(top, left, { value: result[0]?.[0] ?? null, formula });
    (this.spills[top] ??= [])[left] = area;
  }

  changes(): SheetChanges {
    const cells: (CellEdit | undefined)[][] = [];
    this.changed.forEach((line = [], row) =>
      line.forEach((cell, column) => {
        const edit = cell && this.editOf(row, column, cell);
        if (edit) (cells[row] ??= [])[column] = edit;
      }),
    );
    const tableGrowth = new Map<string, number>();
    for (const { name, area } of this.saved.tables ?? []) {
      const added = (this.tables.find((table) => table.name === name)?.area.columns ?? 0) - area.columns;
      if (added > 0) tableGrowth.set(name, added);
    }
    const filter = this.filter?.columns === this.saved.filter?.columns ? undefined : { area: this.filter };
    return {
      sheet: this.saved.sheet,
      cells,
      columns: new Map([...this.columnWidths].map(([column, size]) => [column, { size }])),
      tableGrowth,
      filter,
      merges: this.merges.length > this.saved.merges.length ? this.merges : undefined,
    };
  }

  protected override original(row: number, column: number): StoredCell {
    const value = cellAt(this.saved, row, column);
    const numberFormat = this.saved.numberFormats[row]?.[column] ?? GENERAL_FORMAT;
    const owner = this.owners[row]?.[column];
    if (!owner) return value === null || value === "" ? super.original(row, column) : { value, numberFormat };
    const isOwn = owner.row === row && owner.column === column;
    return isOwn ? { value, formula: owner.text, numberFormat } : { value, spilled: true, numberFormat };
  }

  private editOf(row: number, column: number, cell: StoredCell): CellEdit | undefined {
    const { value, formula, numberFormat } = cell;
    const original = this.original(row, column);
    const bold = this.isBold(row, column) || undefined;
    const refilled = formula === undefined ? undefined : this.spills[row]?.[column];
    const isSameFormat = numberFormat === original.numberFormat;
    if (isIdentical(value, original.value) && formula === original.formula && isSameFormat && !bold && !refilled)
      return undefined;
    // The format of an empty cell is not read, and a number must not take on one that shows it as a date.
    const format = isSameFormat && (original.value !== null || typeof value !== "number") ? undefined : numberFormat;
    if (formula === undefined) return { value, numberFormat: format, bold };
    const area = this.filledBy(row, column);
    const { spill: saved, isDataTable } = (formula === original.formula && this.owners[row]?.[column]) || {};
    const isResized = area.rows !== (saved?.rows ?? 1) || area.columns !== (saved?.columns ?? 1);
    return {
      value: value ?? UNCALCULATED,
      formula: formula === original.formula || formula,
      spill: !isDataTable && (isResized || area.rows * area.columns > 1) ? area : undefined,
      numberFormat: format,
      bold,
    };
  }
}
