import {
  getPrimaryForRange,
  SetSelectionsOperation,
  SheetsSelectionsService,
  type FWorkbook,
  type WorkbookSelectionModel,
} from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, type Injector } from "@univerjs/presets";
import { skip } from "rxjs";
import type { Step } from "../../../files/reshape/steps";
import type { PlacedTable } from "../../../files/reshape/tables";
import { isCellError, type Area, type Cell, type Matrix } from "../../../tables/cells";
import { cellArea, intersection, mapArea, rightOf } from "../../../workbook/areas";
import { Listeners } from "../../../workbook/listeners";
import type { Json, Locks, NamedFormula, Patch, Selection, SheetIds, SheetState } from "../../../workbook/workbook";
import type { StoredCell, Unsubscribe, Workbook } from "../../../workbook/workbook";
import { areaOf, rangeOf, SPARE_COLUMNS, SPARE_ROWS } from "../../calculation/univer/ranges";
import { badInput } from "../problems";
import type { Calculation } from "./calculation";
import { filterOf, resizeFilter } from "./filters";
import { GridHistory } from "./history";
import { GridNames } from "./names";
import { UniverSheet } from "./sheet";
import { BUSY } from "./simulations";

/** Turns a throw into a rejection. */
function later<Result>(work: () => Result): Promise<Result> {
  return new Promise((resolve) => resolve(work()));
}

function isBusy(cell: Cell): boolean {
  return isCellError(cell) && cell.error === BUSY;
}

export class UniverWorkbook implements Workbook {
  readonly canChart = false;
  readonly keepsSheetIds = false;
  readonly history: GridHistory;
  /** As JSON. */
  readonly settings = new Map<string, string>();
  readonly settingChanged = new Listeners();
  readonly names: GridNames;
  /** All that has moved cells or sheets since the workbook was loaded, and has not been undone. */
  steps: readonly Step[] = [];
  /** Asked before cells are cut and pasted. */
  allows: (step: Step) => boolean = () => true;
  /** Hears of the steps of one edit, and of the same list when that is undone. */
  readonly reshaped = new Listeners<[steps: readonly Step[], isUndone: boolean]>();
  private readonly commands: ICommandService;
  private readonly selections: WorkbookSelectionModel;

  constructor(
    readonly facade: FWorkbook,
    injector: Injector,
    private readonly calculation: Calculation,
  ) {
    this.names = new GridNames(facade, injector);
    this.commands = injector.get(ICommandService);
    this.history = new GridHistory(facade, injector);
    this.selections = injector.get(SheetsSelectionsService).getWorkbookSelections(facade.getId());
  }

  sheet(name: string): UniverSheet {
    const sheet = this.facade.getSheetByName(name);
    if (!sheet) throw badInput("sheetGone", { sheet: name });
    return new UniverSheet(sheet);
  }

  selection(): Promise<Selection> {
    return later(() => {
      const sheet = this.facade.getActiveSheet();
      const areas = this.selections.getSelectionsOfWorksheet(sheet.getSheetId()).map(({ range }) => areaOf(range));
      return { sheet: sheet.getSheetName(), areas: areas.length > 0 ? areas : [cellArea(0, 0)] };
    });
  }

  select(name: string, area: Area): Promise<void> {
    return later(() => {
      const { facade, ids } = this.sheet(name);
      const whole = { top: 0, left: 0, rows: facade.getMaxRows(), columns: facade.getMaxColumns() };
      const range = rangeOf(intersection(area, whole) ?? cellArea(0, 0));
      const selections = [{ range, primary: getPrimaryForRange(range, facade.getSheet()), style: null }];
      this.facade.setActiveSheet(facade);
      this.commands.syncExecuteCommand(SetSelectionsOperation.id, { ...ids, selections, reveal: true });
    });
  }

  onSelectionChanged(listener: () => void): Unsubscribe {
    const selections = this.selections.selectionChanged$.subscribe(() => listener());
    const activations = this.facade
      .getWorkbook()
      .activeSheet$.pipe(skip(1))
      .subscribe(() => listener());
    return () => {
      selections.unsubscribe();
      activations.unsubscribe();
    };
  }

  onChanged(listener: () => void): Unsubscribe {
    const watching = this.commands.onCommandExecuted(({ id, type }) => {
      if (type === CommandType.MUTATION && id.startsWith("sheet.") && !id.includes("auto-height")) listener();
    });
    return () => watching.dispose();
  }

  onWaitingForEdit(): Unsubscribe {
    // Unlike Excel, Univer answers while a cell is being edited.
    return () => undefined;
  }

  locks(): Promise<Locks> {
    return later(() => ({ readOnly: !this.facade.getWorkbookPermission().canEdit(), structureProtected: false }));
  }

  sheetNames(): Promise<string[]> {
    return later(() => this.facade.getSheets().map((sheet) => sheet.getSheetName()));
  }

  sheetIds(): Promise<SheetIds> {
    return later(() =>
      Object.fromEntries(this.facade.getSheets().map((each) => [each.getSheetId(), each.getSheetName()])),
    );
  }

  async sheetState(name: string): Promise<SheetState> {
    await this.calculation.idle();
    const sheet = this.sheet(name);
    return {
      used: sheet.usedArea(),
      tables: this.tablesOn(name).map(({ name, area, hasHeader }) => ({ name, area, hasHeader })),
      filter: filterOf(sheet)?.area,
      protected: sheet.facade.getWorksheetPermission().isProtected(),
    };
  }

  definedNames(): Promise<readonly NamedFormula[]> {
    return later(() => this.names.get().names);
  }

  addSheet(name: string): Promise<void> {
    return later(() => {
      if (this.facade.getSheetByName(name)) throw new Error(`There is already a sheet named ${name}`);
      const shown = this.facade.getActiveSheet();
      this.history.asOurs(() => this.facade.create(name, SPARE_ROWS, SPARE_COLUMNS));
      this.facade.setActiveSheet(shown);
    });
  }

  deleteSheet(name: string): Promise<void> {
    return later(() => {
      const isDeleted = this.history.asOurs(() => this.facade.deleteSheet(this.sheet(name).facade));
      if (!isDeleted) throw new Error(`The grid refused to delete ${name}`);
    });
  }

  activateSheet(name: string): Promise<void> {
    return later(() => void this.facade.setActiveSheet(this.sheet(name).facade));
  }

  async readValues(name: string, area: Area): Promise<Matrix> {
    await this.calculation.idle();
    const read = (sheet: UniverSheet): Matrix => mapArea(area, (row, column) => sheet.value(row, column));
    const values = read(this.sheet(name));
    if (!values.some((row) => row.some(isBusy))) return values;
    await this.calculation.settled();
    return read(this.sheet(name));
  }

  async readCells(name: string, area: Area): Promise<Matrix<StoredCell>> {
    await this.calculation.idle();
    const sheet = this.sheet(name);
    return mapArea(area, (row, column) => sheet.cell(row, column));
  }

  hiddenRows(name: string, area: Area): Promise<number[]> {
    return later(() => this.sheet(name).hiddenRows(area));
  }

  merges(name: string, area: Area): Promise<Area[]> {
    return later(() => this.sheet(name).merges(area));
  }

  write(name: string, patches: readonly Patch[]): Promise<void> {
    return later(() => this.history.asOurs(() => this.sheet(name).write(patches)));
  }

  async appendTableColumns(name: string, table: string, labels: readonly string[]): Promise<void> {
    const { area, hasHeader } = this.setTableColumns(table, (columns) => [...columns, ...labels]);
    const header = { ...area, left: rightOf(area), rows: 1, columns: labels.length };
    if (hasHeader) await this.write(name, [{ area: header, entries: [labels] }]);
  }

  async removeLastTableColumns(name: string, table: string, count: number): Promise<void> {
    const { area } = this.setTableColumns(table, (columns) => columns.slice(0, columns.length - count));
    const removed = { ...area, left: rightOf(area) - count, columns: count };
    await this.write(name, [{ area: removed, entries: mapArea(removed, () => null) }]);
  }

  resizeFilter(name: string, columns: number): Promise<void> {
    return later(() => {
      const before = filterOf(this.sheet(name))?.area.columns ?? columns;
      this.undoably(before, columns, (count) => resizeFilter(this.sheet(name), count));
    });
  }

  addChart(): Promise<void> {
    return Promise.reject(new Error("The playground has no charts"));
  }

  getSetting(key: string): Promise<unknown> {
    const json = this.settings.get(key);
    // Damaged text is still something, and the caller's validation should see it.
    return later((): unknown => (json === undefined ? undefined : JSON.parse(json))).catch(() => json);
  }

  setSetting(key: string, value: Json): Promise<void> {
    return later(() => {
      const json = JSON.stringify(value);
      if (json === this.settings.get(key)) return;
      this.settings.set(key, json);
      this.settingChanged.notify();
    });
  }

  tablesOn(sheet: string): PlacedTable[] {
    return this.names.get().tables.filter((table) => table.sheet === sheet);
  }

  /** Gives the table as it was. */
  private setTableColumns(name: string, change: (columns: readonly string[]) => readonly string[]): PlacedTable {
    const table = this.names.get().tables.find((each) => each.name === name);
    if (!table) throw new Error(`There is no table named ${name}`);
    const columns = change(table.columns);
    const resized = { ...table, columns, area: { ...table.area, columns: columns.length } };
    this.undoably(table, resized, (made) => {
      const { names, tables } = this.names.get();
      this.names.set({ names, tables: tables.map((each) => (each.name === name ? made : each)) });
    });
    return table;
  }

  /** For what Univer would not take back with the cells. */
  private undoably<State>(before: State, after: State, set: (state: State) => void): void {
    set(after);
    this.history.onUndoRedo((isUndone) => set(isUndone ? before : after));
  }
}
