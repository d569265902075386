import type { Problem } from "../core/messages/problem";
import { badInput } from "./problems";
import type { Book } from "./book";
import type { BookChanges } from "./changes";
import { extensionOf, TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from "./extensions";
import { checkFileSize } from "./limits";
import type { Encoding } from "./text/encodings";
import { patchText } from "./text/patch-text";
import { readText } from "./text/read-text";
import { patchXlsx } from "./xlsx/patch/patch-xlsx";
import { readXlsx } from "./xlsx/read-xlsx";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of both old .xls files and encrypted .xlsx ones. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function compoundFileProblem(bytes: Uint8Array, file: string): Problem {
  const encrypted = new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");
  return badInput(encrypted ? "fileEncrypted" : "fileOldExcel", { file });
}

export interface OpenFile {
  readonly book: Book;
  readonly hasMacros: boolean;
  /** Its name asked for tabs, so they say nothing of what a copy under another name should have. */
  readonly isTsv?: boolean;
  /** The file with the changes made, and all else as it was. A text file has only its first sheet. */
  patch(changes: BookChanges): Uint8Array;
}

function openXlsx(bytes: Uint8Array, file: string): OpenFile {
  const xlsx = readXlsx(bytes, file);
  if (xlsx.sheets.length === 0) throw badInput("fileEmpty", { file });
  return { book: xlsx.book, hasMacros: xlsx.hasMacros, patch: (changes) => patchXlsx(xlsx, changes) };
}

/**
 * Reads a workbook or a text table, or throws a `Problem`. What the bytes are counts for more than the name.
 * The encoding of text is detected unless it is given.
 */
export function openFile(bytes: Uint8Array, fileName: string, encoding?: Encoding): OpenFile {
  const file = fileName.split(/[\\/]/).at(-1) ?? fileName;
  const extension = extensionOf(file);
  checkFileSize(bytes.length, file);
  if (bytes.length === 0) throw badInput("fileEmpty", { file });
  if (startsWith(bytes, ZIP_SIGNATURE)) return openXlsx(bytes, file);
  if (startsWith(bytes, COMPOUND_FILE_SIGNATURE)) throw compoundFileProblem(bytes, file);
  if (WORKBOOK_EXTENSIONS.includes(extension)) throw badInput("fileDamaged", { file });
  if (extension === ".xls") throw badInput("fileOldExcel", { file });
  if (extension !== "" && !TEXT_EXTENSIONS.includes(extension)) throw badInput("fileKindUnknown", { file });
  const text = readText(bytes, file, file.slice(0, file.length - extension.length), encoding);
  return {
    book: text.book,
    hasMacros: false,
    isTsv: extension === ".tsv",
    patch: ({ sheets }) => patchText(text, sheets[0]?.cells ?? []),
  };
}

export function readBook(bytes: Uint8Array, fileName: string, encoding?: Encoding): Book {
  return openFile(bytes, fileName, encoding).book;
}
