import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { excerpt } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { hostedFunctions } from "../../families/catalog";
import type { Book, Sheet } from "../../files/book";
import { checkCellCount } from "../../files/count-cells";
import { extensionOf, stemOf } from "../../files/extensions";
import { FileWorkbook } from "../../files/file-workbook";
import { nameAmongOthers } from "../../files/folder";
import { checkFileSize } from "../../files/limits";
import { openFile, type OpenFile } from "../../files/read";
import { WorkerPool } from "../../runtime/workers/pool";
import { BookCalculation } from "../calculation/book-calculation";
import type { Scope } from "../calculation/outcomes";
import { badInput } from "./problems";
import type { Terminal } from "./terminal";

async function readBytes(file: string): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw badInput("fileUnreadable", { file });
  };
  checkFileSize((await stat(file).catch(unreadable)).size, basename(file));
  return readFile(file).catch(unreadable);
}

export function isJsonFile(file: string): boolean {
  return extensionOf(file) === ".json";
}

/** Without the byte-order mark that Windows editors add. */
export async function readUtf8(file: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(file));
}

export interface OpenWorkbook {
  readonly opened: OpenFile;
  /** With the results that were calculated on opening. */
  readonly book: Book;
  /** After writing to it, `update` the calculation, and save with its `saveOptions`. */
  readonly workbook: FileWorkbook;
  readonly calculation: BookCalculation;
}

/** How every command opens a file: with each formula calculated whose saved result cannot be trusted. */
export async function openWorkbook(
  file: string,
  terminal: Terminal,
  pool = new WorkerPool(),
  scope?: Scope,
): Promise<OpenWorkbook> {
  const bytes = await readBytes(file);
  await checkCellCount(bytes, basename(file));
  const opened = openFile(bytes, file, terminal.encodingOf(file));
  if (opened.book.dialect) terminal.sayEncoding(file, opened.book.dialect.encoding);
  const workbook = new FileWorkbook(opened.book);
  const calculation = new BookCalculation(workbook, hostedFunctions(pool), terminal.language);
  await calculation.update(scope);
  return { opened, book: workbook.current(), workbook, calculation };
}

export async function openBook(file: string, terminal: Terminal, pool?: WorkerPool): Promise<Book> {
  return (await openWorkbook(file, terminal, pool)).book;
}

export function sheetNamed({ sheets }: Book, name: string): Sheet {
  const found =
    sheets.find(({ sheet }) => sheet === name) ?? sheets.find(({ sheet }) => nameKey(sheet) === nameKey(name));
  if (!found) throw badInput("noSuchSheet", { sheet: excerpt(name), sheets: sheets.map(({ sheet }) => sheet) });
  return found;
}

/** The sheets that a command may choose among by itself. */
export function sheetsInSight({ sheets }: Book): Sheet[] {
  return sheets.filter(({ hidden, cells }) => !hidden && cells.length > 0);
}

/** For reading only. Says why a cell cannot be calculated, since its value does not. */
export async function openBooks(
  files: readonly string[],
  terminal: Terminal,
  isAmongOthers = files.length > 1,
): Promise<Book[]> {
  const opened: OpenWorkbook[] = [];
  for (const file of files) opened.push(await openWorkbook(file, terminal));
  for (const { calculation } of opened) if (calculation.uncalculable) terminal.remark(calculation.uncalculable);
  return opened.map(({ book }, index) => (isAmongOthers ? underFileName(book, files[index] ?? "") : book));
}

/** Formulas may call a workbook's first sheet by its file's name, whatever its own. */
function underFileName(book: Book, path: string): Book {
  const [[first], file] = [sheetsInSight(book), stemOf(path)];
  if (!first || book.sheets.some(({ sheet }) => nameKey(sheet) === nameKey(file))) return book;
  const named = (each: Sheet): Sheet => {
    const sheet = nameAmongOthers(book, each, file);
    return each === first && sheet !== file ? { ...each, file } : { ...each, sheet };
  };
  return { ...book, sheets: book.sheets.map(named) };
}
