import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { nameKey } from "../../core/names";
import type { Book, Sheet } from "../../files/book";
import { extensionOf } from "../../files/extensions";
import { checkFileSize } from "../../files/limits";
import { openFile, type OpenFile } from "../../files/read";
import { excerpt } from "../../core/messages/phrase";
import { badInput } from "./problems";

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

export async function openFileAt(file: string): Promise<OpenFile> {
  return openFile(await readBytes(file), file);
}

export async function openBook(file: string): Promise<Book> {
  return (await openFileAt(file)).book;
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
