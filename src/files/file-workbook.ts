import { badInput } from "./problems";
import { MemoryWorkbook } from "../workbook/memory";
import type { Json } from "../workbook/workbook";
import type { Book } from "./book";
import type { BookChanges } from "./changes";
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
    this.names = book.names ?? [];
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

  /** The book with the values that its sheets now hold. */
  current(): Book {
    return { ...this.book, sheets: this.book.sheets.map(({ sheet }) => this.sheet(sheet).current()) };
  }

  changes(): BookChanges {
    return { sheets: this.allSheets().map((sheet) => sheet.changes()), settings: this.changedSettings };
  }

  protected override newSheet(name: string): FileSheet {
    return FileSheet.empty(name);
  }
}
