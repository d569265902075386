import { SHEET_COLUMNS } from "../tables/address";
import { cellAt, NO_CELLS, type Area, type Grid } from "../tables/cells";
import { bottomOf, columnsOf, enclosing, mapArea, rightOf } from "./areas";
import { EMPTY_CELL } from "./stored-cells";
import { GENERAL_FORMAT, isFormula } from "./workbook";
import type { Chart, Entry, Patch, SheetTable, StoredCell } from "./workbook";

function keyOf(row: number, column: number): number {
  return row * SHEET_COLUMNS + column;
}

/** Gives the table as it was. */
export function resizeTable(sheet: { tables: SheetTable[] }, name: string, extraColumns: number): SheetTable {
  const table = sheet.tables.find((candidate) => candidate.name === name);
  if (!table) throw new Error(`There is no table named ${name}`);
  const area = { ...table.area, columns: table.area.columns + extraColumns };
  sheet.tables = sheet.tables.map((other) => (other === table ? { ...table, area } : other));
  return table;
}

/** A sheet of `MemoryWorkbook`: changes over a grid that stays as it is. It keeps formulas but does not calculate them. */
export class MemorySheet {
  protected = false;
  tables: SheetTable[] = [];
  filter: Area | undefined;
  readonly merges: Area[] = [];
  readonly hiddenRows = new Set<number>();
  readonly charts: Chart[] = [];
  readonly columnWidths = new Map<number, number>();
  /** By row and then column, with gaps. */
  protected readonly changed: ((StoredCell | undefined)[] | undefined)[] = [];
  private readonly boldCells = new Set<number>();

  constructor(private readonly grid: Grid = NO_CELLS) {}

  cell(row: number, column: number): StoredCell {
    return this.changed[row]?.[column] ?? this.original(row, column);
  }

  isBold(row: number, column: number): boolean {
    return this.boldCells.has(keyOf(row, column));
  }

  /** Sets a cell outright, as a calculation would. */
  store(row: number, column: number, cell: StoredCell): void {
    (this.changed[row] ??= [])[column] = cell;
  }

  enter(row: number, column: number, entry: Entry, numberFormat = this.cell(row, column).numberFormat): void {
    if (isFormula(entry)) this.store(row, column, { value: null, formula: entry.formula, numberFormat });
    else this.store(row, column, { value: entry === "" ? null : entry, numberFormat });
  }

  apply({ area, entries, numberFormats, bold, columnWidth }: Patch): void {
    for (let row = area.top; row < bottomOf(area); row++) {
      for (let column = area.left; column < rightOf(area); column++) {
        const entry = entries?.[row - area.top]?.[column - area.left];
        const numberFormat = numberFormats?.[row - area.top]?.[column - area.left];
        if (entry !== undefined) this.enter(row, column, entry, numberFormat);
        else if (numberFormat !== undefined) this.store(row, column, { ...this.cell(row, column), numberFormat });
        if (bold !== undefined) this.boldCells[bold ? "add" : "delete"](keyOf(row, column));
      }
    }
    if (columnWidth !== undefined) for (const column of columnsOf(area)) this.columnWidths.set(column, columnWidth);
  }

  clear(area: Area): void {
    mapArea(area, (row, column) => this.store(row, column, EMPTY_CELL));
  }

  usedArea(): Area | undefined {
    const { top, left, cells } = this.grid;
    const isUsed = (row: number, column: number): boolean => {
      const { value, formula } = this.cell(row, column);
      return value !== null || formula !== undefined;
    };
    let used: Area | undefined;
    for (let row = 0; row < Math.max(top + cells.length, this.changed.length); row++) {
      let [first, end] = [0, Math.max(left + (cells[row - top]?.length ?? 0), this.changed[row]?.length ?? 0)];
      while (end > 0 && !isUsed(row, end - 1)) end--;
      while (first < end && !isUsed(row, first)) first++;
      const line = { top: row, left: first, rows: 1, columns: end - first };
      if (end > 0) used = used ? enclosing(used, line) : line;
    }
    return used;
  }

  protected original(row: number, column: number): StoredCell {
    const value = cellAt(this.grid, row, column);
    return value === null || value === "" ? EMPTY_CELL : { value, numberFormat: GENERAL_FORMAT };
  }
}
