/** Several files as one workbook. */
import { unzipSync } from "fflate";
import * as v from "valibot";
import type { Phrase } from "../core/messages/phrase";
import { attempt, isFailure, Problem } from "../core/messages/problem";
import { nameKey } from "../core/names";
import { cellAddress } from "../tables/address";
import { cellAt, type Cell } from "../tables/cells";
import { cellArea, mapArea } from "../workbook/areas";
import { freeSheetName } from "../workbook/insert-sheet";
import { sameValue } from "../workbook/stored-cells";
import type { Book, DefinedName, Sheet } from "./book";
import { extensionOf, isLitter, READABLE_EXTENSIONS, stemOf } from "./extensions";
import { checkFolderSize, checkUnzippedSize } from "./limits";
import { badInput, isUndecoded, phrase } from "./problems";
import { readBook } from "./read";
import { isSameName } from "./reshape/steps";
import type { Encoding } from "./text/encodings";
import { typedCell } from "./text/typed-cell";

export interface Source {
  /** From the folder, with "/". */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Of text. Left out, it is detected. */
  readonly encoding?: Encoding | undefined;
}

/**
 * What the files cannot hold is saved beside them in a work file: a whole workbook, so that its formulas have their
 * tables. This setting of it says which of its sheets are only copies.
 */
export const COPIES_KEY = "critsheet.copies";
const ORIGINS = v.array(
  v.object({
    sheet: v.string(),
    path: v.string(),
    ownName: v.string(),
    /** By address, how a text file spells the dates that formulas gave. The copy has them as numbers. */
    dates: v.optional(v.record(v.string(), v.string())),
  }),
);
/** A sheet of the workbook, the file that it is from, and its name there. */
export type Origin = v.InferOutput<typeof ORIGINS>[number];

export interface Folder {
  readonly book: Book;
  /** The files that are in the workbook, each text file with the encoding that it was read in. */
  readonly members: readonly Source[];
  readonly origins: readonly Origin[];
  readonly workFile?: Source | undefined;
  /** What was left out or renamed. */
  readonly notes: readonly Phrase[];
  /** The paths of text files that could not be read, and might be in another encoding. */
  readonly undecoded: readonly string[];
}

const MOST_FILES_NAMED = 5;
const UNNAMED_SHEET = /^(?:sheet|工作表) ?\d*$/i;

/** A studio may keep each table in a workbook of its own, on a sheet that no one has named. Among others it takes its file's. */
export function nameAmongOthers({ sheets }: Book, sheet: Sheet, file: string): string {
  if (!UNNAMED_SHEET.test(sheet.sheet) || sheet.sheet === file) return sheet.sheet;
  const isFirst = sheet === sheets.find(({ hidden, cells }) => !hidden && cells.length > 0);
  return isFirst && !sheets.some((each) => nameKey(each.sheet) === nameKey(file)) ? file : `${file} ${sheet.sheet}`;
}

function isTable(path: string): boolean {
  return READABLE_EXTENSIONS.includes(extensionOf(path));
}

/** The files of a .zip, without the one folder that they may all be in. What is no table stays packed. */
export function unzipped({ path: file, bytes }: Source): Source[] {
  const paths: string[] = [];
  let size = 0;
  try {
    const tables = unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (name.endsWith("/") || isLitter(name)) return false;
        paths.push(name);
        if (isTable(name)) checkUnzippedSize((size += originalSize), file);
        return isTable(name);
      },
    });
    const top = /^[^/]*\//.exec(paths[0] ?? "")?.[0] ?? "";
    const from = paths.every((path) => path.startsWith(top)) ? top.length : 0;
    return paths.map((path) => ({ path: path.slice(from), bytes: tables[path] ?? new Uint8Array() }));
  } catch (thrown) {
    throw thrown instanceof Problem ? thrown : badInput("fileDamaged", { file });
  }
}

/** Gives a sheet back the formulas and formats that only its copy could hold, where the values still agree. */
function withWorkOf(copy: Sheet | undefined, sheet: Sheet, dates: Origin["dates"] = {}): Sheet {
  if (!copy) return sheet;
  const dateAt = (row: number, column: number): Cell | undefined => {
    const text = dates[cellAddress(row, column)];
    return text === undefined ? undefined : typedCell(text);
  };
  const agrees = (row: number, column: number): boolean =>
    sameValue(dateAt(row, column) ?? cellAt(copy, row, column), cellAt(sheet, row, column));
  const own = new Set(sheet.formulas.map(({ row, column }) => `${row} ${column}`));
  const formulas = copy.formulas.filter(
    ({ row, column, spill = cellArea(row, column) }) =>
      !own.has(`${row} ${column}`) && mapArea(spill, agrees).flat().every(Boolean),
  );
  const resultsOutdated = sheet.resultsOutdated === true || formulas.length > 0;
  const restored = { ...sheet, formulas: [...sheet.formulas, ...formulas], resultsOutdated };
  if (sheet.layout || !copy.layout) return restored;
  const { merges, hiddenRows, layout } = copy;
  const isUnchanged = [copy, sheet].every(({ cells }) =>
    cells.every((line, row) => line.every((_, column) => agrees(row, column))),
  );
  if (isUnchanged) return { ...restored, merges, hiddenRows, layout };
  const styles = layout.styles.map((line, row) =>
    line.map((style, column) => (agrees(row, column) ? style : undefined)),
  );
  return { ...restored, layout: { ...layout, styles, rows: new Map(), filter: undefined } };
}

interface Part {
  readonly sheets: readonly { readonly sheet: Sheet; readonly ownName: string; readonly clashed: boolean }[];
  readonly names: readonly DefinedName[];
}

/**
 * A file's sheets under names that are free. What its formulas or batches mention must keep its name, so a clash of
 * such a name is a `Problem`.
 */
function partOf(path: string, book: Book, before: Book, saved: readonly Origin[], reserved: readonly string[]): Part {
  const names = (book.names ?? []).filter(({ name }) => !name.startsWith("_xlnm."));
  const mentions = [
    ...book.sheets.flatMap(({ formulas }) => formulas.map(({ text }) => text)),
    ...names.map(({ formula }) => formula),
    ...Object.values(book.settings ?? {}),
  ];
  const text = mentions.join("\n").replaceAll("''", "'").toLowerCase();
  const isMentioned = (name: string): boolean => text.includes(name.toLowerCase());
  const isIn = (taken: readonly string[], name: string): boolean => {
    const clashes = taken.some((other) => isSameName(other, name));
    if (clashes && isMentioned(name)) throw badInput("folderNameTaken", { file: path, name });
    return clashes;
  };
  const sheetNames = [...before.sheets.map(({ sheet }) => sheet), ...reserved];
  const wideNames = [
    ...(before.names ?? []).filter(({ sheet }) => sheet === undefined),
    ...before.sheets.flatMap(({ tables = [] }) => tables),
  ].map(({ name }) => name);
  const shown = book.sheets.filter(({ sheet, cells }) => cells.length > 0 || isMentioned(sheet));
  const sheets = shown.map((sheet) => {
    const ownName = sheet.sheet;
    const usual = saved.find((each) => each.ownName === ownName)?.sheet ?? nameAmongOthers(book, sheet, stemOf(path));
    const wanted = freeSheetName(isMentioned(ownName) ? ownName : usual, []);
    const clashed = isIn(sheetNames, wanted);
    const name = freeSheetName(clashed && !book.dialect ? `${stemOf(path)} ${ownName}` : wanted, sheetNames);
    sheetNames.push(name);
    const tables = (sheet.tables ?? []).filter((table) => !isIn(wideNames, table.name));
    return { sheet: { ...sheet, sheet: name, tables }, ownName, clashed };
  });
  return {
    sheets,
    names: names.flatMap((each) => {
      if (each.sheet === undefined) return isIn(wideNames, each.name) ? [] : each;
      const home = sheets.find(({ ownName }) => ownName === each.sheet);
      return home ? { ...each, sheet: home.sheet.sheet } : [];
    }),
  };
}

function originsIn(work: Book | undefined): Origin[] {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), ORIGINS), work?.settings?.[COPIES_KEY]);
  return parsed.success ? parsed.output : [];
}

/** In the order of their paths, with the work file's own sheets last. A file that cannot be read is left out. */
export function joinFiles(sources: readonly Source[], name: string): Folder {
  const sorted = sources.toSorted((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  const [tables, others] = [sorted.filter(({ path }) => isTable(path)), sorted.filter(({ path }) => !isTable(path))];
  checkFolderSize(tables.length, name);
  const [notes, undecoded]: [Phrase[], string[]] = [[], []];
  const files = others.slice(0, MOST_FILES_NAMED).map(({ path }) => path);
  if (others.length > 0) notes.push(phrase("folderNotTables", { files, count: others.length }));
  const orNote = <Result>(path: string, work: () => Result): Result[] => {
    const result = attempt(work);
    if (!isFailure(result)) return [result];
    notes.push(phrase("folderLeftOut", { file: path, reason: result.phrase }));
    if (isUndecoded(result.phrase)) undecoded.push(path);
    return [];
  };
  const read = tables.flatMap((source) =>
    orNote(source.path, () => ({ source, book: readBook(source.bytes, source.path, source.encoding, true) })),
  );
  const [work, ...spare] = read.filter(({ book }) => book.settings?.[COPIES_KEY] !== undefined);
  for (const { source } of spare) notes.push(phrase("folderSecondWork", { file: source.path }));
  const saved = originsIn(work?.book);
  const workSheets = work?.book.sheets ?? [];
  const reserved = workSheets.map(({ sheet }) => sheet).filter((sheet) => !saved.some((each) => each.sheet === sheet));
  const keeper = work ?? read.find(({ book }) => Object.keys(book.settings ?? {}).length > 0);

  const [sheets, names, members, origins]: [Sheet[], DefinedName[], Source[], Origin[]] = [[], [], [], []];
  for (const { source, book } of read.filter((each) => each !== work && !spare.includes(each))) {
    const { path } = source;
    const own = saved.filter((each) => each.path === path);
    for (const part of orNote(path, () => partOf(path, book, { sheets, names }, own, reserved))) {
      members.push({ ...source, encoding: book.dialect?.encoding });
      names.push(...part.names);
      for (const { sheet, ownName, clashed } of part.sheets) {
        const copied = own.find((each) => each.ownName === ownName);
        sheets.push(
          withWorkOf(
            workSheets.find((copy) => copy.sheet === copied?.sheet),
            sheet,
            copied?.dates,
          ),
        );
        origins.push({ sheet: sheet.sheet, path, ownName });
        if (clashed) notes.push(phrase("folderRenamed", { file: path, name: ownName, sheet: sheet.sheet }));
      }
      const hasBatches = Object.keys(book.settings ?? {}).length > 0;
      if (hasBatches && book !== keeper?.book) notes.push(phrase("folderBatchesApart", { file: path }));
    }
  }
  for (const sheet of workSheets) {
    const origin = saved.find((each) => each.sheet === sheet.sheet);
    if (origins.some((each) => each.sheet === sheet.sheet || each.path === origin?.path)) continue;
    // The files may have changed since it was saved.
    sheets.push({ ...sheet, resultsOutdated: true });
    if (!origin) continue;
    origins.push(origin);
    notes.push(phrase("folderCopyShown", { file: origin.path, sheet: sheet.sheet }));
  }
  for (const each of work?.book.names ?? []) {
    if (!names.some(({ name, sheet }) => name === each.name && sheet === each.sheet)) names.push(each);
  }
  const book = { sheets, names, settings: keeper?.book.settings ?? {}, addIn: keeper?.book.addIn };
  return { book, members, origins, workFile: work?.source, notes, undecoded };
}
