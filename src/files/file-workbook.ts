import { badInput } from "./problems";
import { MemoryWorkbook } from "../workbook/memory";
import type { Json } from "../workbook/workbook";
import type { Book } from "./book";
import type { BookChanges } from "./changes";
import { CellSet } from "./dependence/cell-set";
import { staleFormulas, type PlacedFormula } from "./dependence/stale";
import { FileSheet } from "./file-sheet";

/** A file as a `Workbook`. It collects changes, which `OpenFile.patch` then saves. */
export class FileWorkbook extends MemoryWorkbook {
  override readonly canChart: boolean = false;
  private readonly changedSettings: Record<string, string> = {};

  constructor(readonly book: Book) {
    super();
    this.sheets.clear();
    for (const sheet of book.sheets) this.sheets.set(sheet.sheet, new FileSheet(sheet));
    for (const [key, json] of Object.entries(book.settings ?? {})) this.settings.set(key, json);
    this.lock = { readOnly: false, structureProtected: book.structureProtected ?? false };
    this.selected = this.firstCell();
  }

  override sheet(name: string): FileSheet {
    return super.sheet(name) as FileSheet;
  }

  allSheets(): FileSheet[] {
    return [...this.sheets.keys()].map((name) => this.sheet(name));
  }

  override deleteSheet(name: string): Promise<void> {
    const isSaved = this.book.sheets.some(({ sheet }) => sheet === name);
    return isSaved ? Promise.reject(badInput("fileSheetStays", { sheet: name })) : super.deleteSheet(name);
  }

  override addChart(): Promise<void> {
    return Promise.reject(new Error("A file takes no charts"));
  }

  override setSetting(key: string, value: Json): Promise<void> {
    const json = JSON.stringify(value);
    if (json === this.book.settings?.[key]) delete this.changedSettings[key];
    else this.changedSettings[key] = json;
    return super.setSetting(key, value);
  }

  /** The formulas whose saved results the changes have outdated, apart from those that `isFresh` vouches for. */
  staleFormulas(isFresh: (formula: PlacedFormula) => boolean = () => false): PlacedFormula[] {
    const hasFormulas = this.book.sheets.some(({ formulas }) => formulas.length > 0);
    return hasFormulas ? staleFormulas(this.book, this.changedCells(), isFresh) : [];
  }

  /** The cells whose values are no longer those that were read. */
  changedCells(): CellSet {
    const changed = new CellSet();
    for (const sheet of this.allSheets())
      sheet.forEachChanged((row, column) => changed.add(sheet.saved.sheet, row, column));
    return changed;
  }

  changes(): BookChanges {
    return { sheets: this.allSheets().map((sheet) => sheet.changes()), settings: this.changedSettings };
  }

  protected override newSheet(name: string): FileSheet {
    return FileSheet.empty(name);
  }
}
