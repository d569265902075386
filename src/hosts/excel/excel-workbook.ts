import type { Area, Matrix } from "../../tables/cells";
import { Listeners } from "../../workbook/listeners";
import { badInput } from "../../workbook/problems";
import type { Chart, Json, Locks, NamedFormula, Patch, Selection, SheetIds, SheetState } from "../../workbook/workbook";
import type { StoredCell, Unsubscribe, Workbook } from "../../workbook/workbook";
import { AREA_PROPERTIES, areaOf, Batches, hasCode, rangeOf } from "./batches";
import { queueChart } from "./charts";
import { resizeFilter } from "./filter";
import { hiddenRows, merges, readCells, readValues, sheetState } from "./reading";
import { PaneVisibility } from "./visibility";
import { write } from "./writing";

/** The open workbook, through ExcelApi 1.13. Make one only after `Office.onReady`. */
export class ExcelWorkbook implements Workbook {
  readonly canChart = true;
  readonly keepsSheetIds = true;
  private readonly batches = new Batches();
  private readonly selectionListeners = new Listeners();
  private readonly changeListeners = new Listeners();

  /** A closed pane lives on for the sake of the functions. It must not read the sheet at every click. */
  constructor(startsHidden = false) {
    const visibility = new PaneVisibility(startsHidden, () => this.selectionListeners.notify());
    const notifying = (listeners: Listeners) => (): Promise<void> => {
      if (!visibility.hidden) listeners.notify();
      return Promise.resolve();
    };
    this.batches
      .run((context) => {
        const sheets = context.workbook.worksheets;
        for (const event of [sheets.onSelectionChanged, sheets.onActivated])
          event.add(notifying(this.selectionListeners));
        // A renaming has no event before ExcelApi 1.17.
        for (const event of [sheets.onChanged, sheets.onCalculated, sheets.onDeleted])
          event.add(notifying(this.changeListeners));
        return context.sync();
      })
      .catch(reportError);
  }

  async selection(): Promise<Selection> {
    try {
      return await this.batches.run(async (context) => {
        const selected = context.workbook.getSelectedRanges();
        const [sheet, areas] = [selected.worksheet.load("name"), selected.areas.load(AREA_PROPERTIES)];
        await context.sync();
        return { sheet: sheet.name, areas: areas.items.map(areaOf) };
      });
    } catch (thrown) {
      throw hasCode(thrown, "InvalidSelection") ? badInput("selectionNotCells") : thrown;
    }
  }

  select(name: string, area: Area): Promise<void> {
    return this.change(name, (sheet) => {
      sheet.activate();
      rangeOf(sheet, area).select();
    });
  }

  onSelectionChanged(listener: () => void): Unsubscribe {
    return this.selectionListeners.add(listener);
  }

  onChanged(listener: () => void): Unsubscribe {
    return this.changeListeners.add(listener);
  }

  onWaitingForEdit(listener: (waiting: boolean) => void): Unsubscribe {
    return this.batches.onWaitingForEdit(listener);
  }

  locks(): Promise<Locks> {
    return this.batches.run(async (context) => {
      const workbook = context.workbook.load("readOnly");
      const protection = workbook.protection.load("protected");
      await context.sync();
      return { readOnly: workbook.readOnly, structureProtected: protection.protected };
    });
  }

  sheetNames(): Promise<string[]> {
    return this.batches.run(async (context) => {
      const sheets = context.workbook.worksheets.load("name");
      await context.sync();
      return sheets.items.map(({ name }) => name);
    });
  }

  sheetIds(): Promise<SheetIds> {
    return this.batches.run(async (context) => {
      const sheets = context.workbook.worksheets.load(["id", "name"]);
      await context.sync();
      return Object.fromEntries(sheets.items.map(({ id, name }) => [id, name]));
    });
  }

  sheetState(name: string): Promise<SheetState> {
    return sheetState(this.batches, name);
  }

  definedNames(): Promise<readonly NamedFormula[]> {
    return this.batches.run(async (context) => {
      const sheets = context.workbook.worksheets.load("name");
      await context.sync();
      const lists = [context.workbook, ...sheets.items].map(({ names }) => names.load(["name", "formula"]));
      await context.sync();
      return lists.flatMap(({ items }) => items.map(({ name, formula }) => ({ name, formula: String(formula) })));
    });
  }

  addSheet(name: string): Promise<void> {
    return this.batches.run((context) => context.workbook.worksheets.add(name).context.sync());
  }

  deleteSheet(name: string): Promise<void> {
    return this.change(name, (sheet) => sheet.delete());
  }

  activateSheet(name: string): Promise<void> {
    return this.change(name, (sheet) => sheet.activate());
  }

  readValues(name: string, area: Area): Promise<Matrix> {
    return readValues(this.batches, name, area);
  }

  readCells(name: string, area: Area): Promise<Matrix<StoredCell>> {
    return readCells(this.batches, name, area);
  }

  hiddenRows(name: string, area: Area): Promise<number[]> {
    return hiddenRows(this.batches, name, area);
  }

  merges(name: string, area: Area): Promise<Area[]> {
    return merges(this.batches, name, area);
  }

  write(name: string, patches: readonly Patch[]): Promise<void> {
    return write(this.batches, name, patches);
  }

  appendTableColumns(name: string, table: string, labels: readonly string[]): Promise<void> {
    return this.batches.run((context) => {
      const { columns } = context.workbook.worksheets.getItem(name).tables.getItem(table);
      for (const label of labels) columns.add(undefined, undefined, label);
      return context.sync();
    });
  }

  removeLastTableColumns(name: string, table: string, count: number): Promise<void> {
    return this.batches.run(async (context) => {
      const { columns } = context.workbook.worksheets.getItem(name).tables.getItem(table);
      const total = columns.getCount();
      await context.sync();
      for (let fromEnd = 1; fromEnd <= count; fromEnd++) columns.getItemAt(total.value - fromEnd).delete();
      await context.sync();
    });
  }

  resizeFilter(name: string, columns: number): Promise<void> {
    return resizeFilter(this.batches, name, columns);
  }

  addChart(name: string, chart: Chart): Promise<void> {
    return this.change(name, (sheet) => queueChart(sheet, chart));
  }

  async getSetting(key: string): Promise<unknown> {
    const saved = await this.batches.run(async (context): Promise<unknown> => {
      const setting = context.workbook.settings.getItemOrNullObject(key).load("value");
      await context.sync();
      return setting.isNullObject ? undefined : setting.value;
    });
    try {
      return typeof saved === "string" ? JSON.parse(saved) : saved;
    } catch {
      // Damaged text is still something, and the caller's validation should see it.
      return saved;
    }
  }

  /** Saved as one string, because office.js turns any "Date(…)" inside an object into a date. */
  setSetting(key: string, value: Json): Promise<void> {
    return this.batches.run((context) => context.workbook.settings.add(key, JSON.stringify(value)).context.sync());
  }

  private change(name: string, queue: (sheet: Excel.Worksheet) => void): Promise<void> {
    return this.batches.onSheet(name, (sheet, context) => {
      queue(sheet);
      return context.sync();
    });
  }
}
