import type { Area, Grid, Matrix } from "../tables/cells";
import { cellArea, mapArea, overlaps, rightOf, rowsOf } from "./areas";
import { Listeners } from "./listeners";
import { MemorySheet, resizeTable } from "./memory-sheet";
import { badInput } from "./problems";
import type { Chart, Json, Locks, NamedFormula, Patch, Selection, SheetIds, SheetState } from "./workbook";
import type { StoredCell, Unsubscribe, Workbook } from "./workbook";

/** Turns a throw into a rejection, as a real host would report it. */
function later<Result>(work: () => Result): Promise<Result> {
  return new Promise((resolve) => resolve(work()));
}

/** A workbook held in memory. `sheet`, `lock`, `names`, `setSelection` and `renameSheet` stand for what a user does in a real one. */
export class MemoryWorkbook implements Workbook {
  readonly canChart: boolean = true;
  readonly keepsSheetIds: boolean = false;
  lock: Locks = { readOnly: false, structureProtected: false };
  names: readonly NamedFormula[] = [];
  protected readonly sheets = new Map<string, MemorySheet>();
  protected readonly settings = new Map<string, string>();
  private readonly selectionListeners = new Listeners();
  private readonly changeListeners = new Listeners();
  private readonly ids = new Map<MemorySheet, string>();
  protected selected: Selection;

  constructor(grids: readonly Grid[] = []) {
    for (const grid of grids) this.sheets.set(grid.sheet, new MemorySheet(grid));
    if (grids.length === 0) this.sheets.set("Sheet1", new MemorySheet());
    this.selected = this.firstCell();
  }

  sheet(name: string): MemorySheet {
    const sheet = this.sheets.get(name);
    if (!sheet) throw badInput("sheetGone", { sheet: name });
    return sheet;
  }

  idOf(name: string): string {
    const id = this.ids.get(this.sheet(name)) ?? `{${this.ids.size}}`;
    this.ids.set(this.sheet(name), id);
    return id;
  }

  setSelection(selection: Selection): void {
    this.sheet(selection.sheet);
    this.selected = selection;
    this.selectionListeners.notify();
  }

  renameSheet(old: string, name: string): void {
    const sheets = [...this.sheets];
    this.sheets.clear();
    for (const [each, sheet] of sheets) this.sheets.set(each === old ? name : each, sheet);
    if (this.selected.sheet === old) this.selected = { ...this.selected, sheet: name };
  }

  selection(): Promise<Selection> {
    return later(() => this.selected);
  }

  select(sheet: string, area: Area): Promise<void> {
    return later(() => this.setSelection({ sheet, areas: [area] }));
  }

  onSelectionChanged(listener: () => void): Unsubscribe {
    return this.selectionListeners.add(listener);
  }

  onChanged(listener: () => void): Unsubscribe {
    return this.changeListeners.add(listener);
  }

  onWaitingForEdit(): Unsubscribe {
    // Nobody types in these cells, so no call ever waits.
    return () => undefined;
  }

  locks(): Promise<Locks> {
    return later(() => this.lock);
  }

  sheetNames(): Promise<string[]> {
    return later(() => [...this.sheets.keys()]);
  }

  sheetIds(): Promise<SheetIds> {
    return later(() => Object.fromEntries([...this.sheets.keys()].map((name) => [this.idOf(name), name])));
  }

  sheetState(name: string): Promise<SheetState> {
    return later(() => {
      const sheet = this.sheet(name);
      return { used: sheet.usedArea(), tables: [...sheet.tables], filter: sheet.filter, protected: sheet.protected };
    });
  }

  definedNames(): Promise<readonly NamedFormula[]> {
    return later(() => this.names);
  }

  addSheet(name: string): Promise<void> {
    return later(() => {
      if (this.sheets.has(name)) throw new Error(`There is already a sheet named ${name}`);
      this.sheets.set(name, this.newSheet(name));
    });
  }

  deleteSheet(name: string): Promise<void> {
    return later(() => {
      this.sheet(name);
      this.sheets.delete(name);
      if (this.selected.sheet === name) this.setSelection(this.firstCell());
      this.changeListeners.notify();
    });
  }

  activateSheet(sheet: string): Promise<void> {
    return later(() => this.setSelection(this.selected.sheet === sheet ? this.selected : this.firstCell(sheet)));
  }

  readValues(sheet: string, area: Area): Promise<Matrix> {
    return this.read(sheet, area, ({ value }) => value);
  }

  readCells(sheet: string, area: Area): Promise<Matrix<StoredCell>> {
    return this.read(sheet, area, (cell) => cell);
  }

  hiddenRows(sheet: string, area: Area): Promise<number[]> {
    return later(() => rowsOf(area).filter((row) => this.sheet(sheet).hiddenRows.has(row)));
  }

  merges(sheet: string, area: Area): Promise<Area[]> {
    return later(() => this.sheet(sheet).merges.filter((merge) => overlaps(merge, area)));
  }

  write(sheet: string, patches: readonly Patch[]): Promise<void> {
    return later(() => {
      for (const patch of patches) this.sheet(sheet).apply(patch);
      this.changeListeners.notify();
    });
  }

  appendTableColumns(sheet: string, table: string, labels: readonly string[]): Promise<void> {
    return later(() => {
      const { area, hasHeader } = resizeTable(this.sheet(sheet), table, labels.length);
      if (hasHeader) labels.forEach((label, index) => this.sheet(sheet).enter(area.top, rightOf(area) + index, label));
    });
  }

  removeLastTableColumns(sheet: string, table: string, count: number): Promise<void> {
    return later(() => {
      const { area } = resizeTable(this.sheet(sheet), table, -count);
      this.sheet(sheet).clear({ ...area, left: rightOf(area) - count, columns: count });
    });
  }

  resizeFilter(name: string, columns: number): Promise<void> {
    return later(() => {
      const sheet = this.sheet(name);
      sheet.filter &&= { ...sheet.filter, columns };
    });
  }

  addChart(sheet: string, chart: Chart): Promise<void> {
    return later(() => void this.sheet(sheet).charts.push(chart));
  }

  getSetting(key: string): Promise<unknown> {
    const json = this.settings.get(key);
    // Damaged text is still something, and the caller's validation should see it.
    return later((): unknown => (json === undefined ? undefined : JSON.parse(json))).catch(() => json);
  }

  setSetting(key: string, value: Json): Promise<void> {
    return later(() => void this.settings.set(key, JSON.stringify(value)));
  }

  protected newSheet(sheet: string): MemorySheet {
    return new MemorySheet({ sheet, top: 0, left: 0, cells: [] });
  }

  protected firstCell(sheet = [...this.sheets.keys()][0] ?? ""): Selection {
    return { sheet, areas: [cellArea(0, 0)] };
  }

  private read<Value>(name: string, area: Area, take: (cell: StoredCell) => Value): Promise<Matrix<Value>> {
    return later(() => {
      const sheet = this.sheet(name);
      return mapArea(area, (row, column) => take(sheet.cell(row, column)));
    });
  }
}
