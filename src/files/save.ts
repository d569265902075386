import { freeSheetName } from "../workbook/insert-sheet";
import type { BookChanges, SheetChanges } from "./changes";
import { extensionOf, TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS } from "./extensions";
import type { FileSheet } from "./file-sheet";
import type { FileWorkbook } from "./file-workbook";
import { badInput } from "./problems";
import type { OpenFile } from "./read";
import { DEFAULT_DIALECT, writeCsv } from "./write-csv";
import { writeXlsx } from "./xlsx/patch/patch-xlsx";

export interface SaveOptions extends Pick<BookChanges, "addIn" | "addInFunctions" | "recalculateOnOpening"> {
  /** The sheet that a text file gets. By default, the first. */
  readonly sheet?: string;
}

/** A workbook that has no sheets yet. */
export function newWorkbookFile(name: string): OpenFile {
  return {
    book: { sheets: [] },
    hasMacros: false,
    patch: (changes) => writeXlsx(changes, name),
    reshape: () => newWorkbookFile(name),
  };
}

/** Throws a `Problem` for a name under which the file would lose its macros, or that Excel would refuse to open. */
export function checkSaveName({ hasMacros }: OpenFile, name: string): void {
  const extension = extensionOf(name);
  if (!WORKBOOK_EXTENSIONS.includes(extension) || hasMacros === (extension === ".xlsm")) return;
  throw badInput(hasMacros ? "fileNeedsXlsm" : "fileNeedsXlsx", { file: name });
}

/** A text file's sheet has no formats, and is named after the file, which may not be a legal name. */
function asNewSheet(sheet: FileSheet): SheetChanges {
  const { cells: edits, ...changes } = sheet.changes();
  const cells = sheet
    .values()
    .cells.map((line, row) =>
      line.map((value, column) => edits[row]?.[column] ?? (value === null ? undefined : { value })),
    );
  return { ...changes, sheet: freeSheetName(changes.sheet, []), cells };
}

/** The file with the workbook's changes, in the format that `name` asks for. It is patched if that is its own. */
export function savedBytes(
  file: OpenFile,
  workbook: FileWorkbook,
  name: string,
  options: SaveOptions = {},
): Uint8Array {
  checkSaveName(file, name);
  const { dialect, sheets } = file.book;
  const extension = extensionOf(name);
  if (!TEXT_EXTENSIONS.includes(extension)) {
    const changes = { ...workbook.changes(), ...options };
    return dialect
      ? writeXlsx({ ...changes, sheets: workbook.allSheets().map(asNewSheet) }, name)
      : file.patch(changes);
  }
  const usual = file.isTsv && extension === ".csv" ? DEFAULT_DIALECT : (dialect ?? DEFAULT_DIALECT);
  const separator = extension === ".tsv" ? "\t" : usual.separator;
  if (dialect?.separator === separator) return file.patch(workbook.changes());
  const { cells } = workbook.sheet(options.sheet ?? sheets[0]?.sheet ?? "").values();
  const length = cells.reduce((widest, line) => Math.max(widest, 1 + line.findLastIndex((cell) => cell !== null)), 0);
  const rows = cells.map((line) => Array.from({ length }, (_, column) => line[column] ?? null));
  return writeCsv(rows, { ...(dialect ?? DEFAULT_DIALECT), separator });
}
