import { SHEET_COLUMNS, SHEET_ROWS } from "../tables/address";
import { badInput } from "./problems";

const MEGABYTE = 2 ** 20;

export const FILE_LIMITS = {
  bytes: 200 * MEGABYTE,
  unzippedBytes: 800 * MEGABYTE,
  /** A sheet is patched as one string. */
  savedSheetBytes: 500 * MEGABYTE,
  cells: 20_000_000,
  /** Opened as one workbook. */
  files: 500,
} as const;

/** Exported so that a host can refuse a file before loading it into memory. */
export function checkFileSize(bytes: number, file: string): void {
  if (bytes > FILE_LIMITS.bytes) throw badInput("fileTooLarge", { file, megabytes: FILE_LIMITS.bytes / MEGABYTE });
}

export function checkFolderSize(files: number, file: string): void {
  if (files > FILE_LIMITS.files) throw badInput("folderTooManyFiles", { file, files: FILE_LIMITS.files });
}

export function checkUnzippedSize(bytes: number, file: string): void {
  if (bytes <= FILE_LIMITS.unzippedBytes) return;
  throw badInput("fileUnzipsTooLarge", { file, megabytes: FILE_LIMITS.unzippedBytes / MEGABYTE });
}

export function checkSavableSize(sheetBytes: number, file: string): void {
  if (sheetBytes <= FILE_LIMITS.savedSheetBytes) return;
  throw badInput("fileUnzipsTooLarge", { file, megabytes: FILE_LIMITS.savedSheetBytes / MEGABYTE });
}

export function checkFitsSheet(rows: number, columns: number, file: string): void {
  if (rows <= SHEET_ROWS && columns <= SHEET_COLUMNS) return;
  throw badInput("fileBeyondSheet", { file, rows: SHEET_ROWS, columns: SHEET_COLUMNS });
}

export type CountCells = (added: number) => void;

/** Keeps a running total over all the sheets of a file. Blanks before a value count, because they take memory too. */
export function cellCounter(file: string): CountCells {
  let total = 0;
  return (added) => {
    total += added;
    if (total > FILE_LIMITS.cells) throw badInput("fileTooManyCells", { file, cells: FILE_LIMITS.cells });
  };
}
