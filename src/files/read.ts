import type { Problem } from "../core/messages/problem";
import type { Book } from "./book";
import type { BookChanges } from "./changes";
import { extensionOf, TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from "./extensions";
import { checkFileSize } from "./limits";
import { badInput } from "./problems";
import type { Step } from "./reshape/steps";
import type { Encoding } from "./text/encodings";
import { patchText, type TextFile } from "./text/patch-text";
import { readText } from "./text/read-text";
import { reshapeText } from "./text/reshape-text";
import { patchXlsx } from "./xlsx/patch/patch-xlsx";
import { readXlsx, type Xlsx } from "./xlsx/read-xlsx";
import { reshapeXlsx } from "./xlsx/reshape/reshape-xlsx";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of both old .xls files and encrypted .xlsx ones. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP_SIGNATURE);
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
  /** The file as it is after the steps, ready to be patched. */
  reshape(steps: readonly Step[]): OpenFile;
}

function xlsxFile(xlsx: Xlsx): OpenFile {
  return {
    book: xlsx.book,
    hasMacros: xlsx.hasMacros,
    patch: (changes) => patchXlsx(xlsx, changes),
    reshape: (steps) => xlsxFile(steps.length > 0 ? readXlsx(reshapeXlsx(xlsx, steps), xlsx.file, true) : xlsx),
  };
}

function openXlsx(bytes: Uint8Array, file: string, withLayout: boolean): OpenFile {
  const xlsx = readXlsx(bytes, file, withLayout);
  if (xlsx.sheets.length === 0) throw badInput("fileEmpty", { file });
  return xlsxFile(xlsx);
}

function textFile(text: TextFile, isTsv: boolean): OpenFile {
  return {
    book: { sheets: [text.grid], dialect: text.dialect },
    hasMacros: false,
    isTsv,
    patch: ({ sheets, isExplicit }) => patchText(text, sheets[0]?.cells ?? [], isExplicit),
    reshape: (steps) => textFile(reshapeText(text, steps), isTsv),
  };
}

/**
 * Reads a workbook or a text table, or throws a `Problem`. What the bytes are counts for more than the name.
 * The encoding of text is detected unless it is given. A workbook that is to be shown needs its layout too.
 */
export function openFile(bytes: Uint8Array, fileName: string, encoding?: Encoding, withLayout = false): OpenFile {
  const file = fileName.split(/[\\/]/).at(-1) ?? fileName;
  const extension = extensionOf(file);
  checkFileSize(bytes.length, file);
  if (bytes.length === 0) throw badInput("fileEmpty", { file });
  if (isZip(bytes)) return openXlsx(bytes, file, withLayout);
  if (startsWith(bytes, COMPOUND_FILE_SIGNATURE)) throw compoundFileProblem(bytes, file);
  if (WORKBOOK_EXTENSIONS.includes(extension)) throw badInput("fileDamaged", { file });
  if (extension === ".xls") throw badInput("fileOldExcel", { file });
  if (extension !== "" && !TEXT_EXTENSIONS.includes(extension)) throw badInput("fileKindUnknown", { file });
  const text = readText(bytes, file, file.slice(0, file.length - extension.length), encoding);
  return textFile(text, extension === ".tsv");
}

export function readBook(bytes: Uint8Array, fileName: string, encoding?: Encoding, withLayout = false): Book {
  return openFile(bytes, fileName, encoding, withLayout).book;
}
