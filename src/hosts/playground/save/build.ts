/** A file is taken through the grid's steps, and whatever then differs from the grid is patched in. */
import { zipSync } from "fflate";
import { failureOf } from "../../../core/messages/problem";
import { NO_CONTENT, type Book, type DefinedName } from "../../../files/book";
import { changesAnything, type BookChanges } from "../../../files/changes";
import { COPIES_KEY, type Origin, type Source } from "../../../files/folder";
import { openFile, type OpenFile } from "../../../files/read";
import { checkSaveName, newWorkbookFile } from "../../../files/save";
import { freeSheetName } from "../../../workbook/insert-sheet";
import { badInput } from "../problems";
import { differencesOf } from "./differences";
import { LoadableFormulas, type Fallback } from "./loadable";
import { followOrigins, memberOf } from "./member";
import type { FolderRequest, Patched, SavedFile, SaveRequest } from "./request";
import { calculatedDates, patchText } from "./text-file";

const WORK_FILE = "critsheet-work.xlsx";

function open({ bytes, path, encoding }: Source): OpenFile {
  return openFile(bytes, path, encoding, true);
}

/** The grid lets a copy of a sheet have a longer name than Excel does. */
function checkSheetNames({ sheets }: SaveRequest, { sheets: saved }: Book): void {
  for (const { sheet } of sheets) {
    if (freeSheetName(sheet, []) !== sheet.trim() && !saved.some((each) => each.sheet === sheet))
      throw badInput("fileSheetNameUnfit", { sheet });
  }
}

function changesTabs({ sheets }: Book, tabs: NonNullable<BookChanges["tabs"]>): boolean {
  const saved = sheets.filter(({ sheet }) => tabs.some((tab) => tab.sheet === sheet));
  return tabs.some(({ sheet, hidden }, index) => sheet !== saved[index]?.sheet || hidden !== saved[index].hidden);
}

function patchWorkbook(original: OpenFile, request: SaveRequest, fallback: Fallback): Patched {
  const { addIn, addInFunctions, steps, sheets: tabs } = request;
  checkSaveName(original, request.name);
  checkSheetNames(request, original.book);
  const file = original.reshape(steps);
  const { book } = file;
  const loadable = new LoadableFormulas(book, request, fallback);
  const sheets = tabs.map((grid) => {
    const saved = book.sheets.find(({ sheet }) => sheet === grid.sheet) ?? {
      ...NO_CONTENT,
      sheet: grid.sheet,
      cells: [],
    };
    return differencesOf(saved, loadable.sheet(grid, saved));
  });
  const names = loadable.names(request.names);
  const settings = [...request.settings].filter(([key, json]) => json !== book.settings?.[key]);
  const editsCells = sheets.some(({ cells }) => cells.some((line) => line?.some((edit) => edit && !edit.onlyRestyles)));
  const isEdited = editsCells || names.length > 0 || steps.length > 0;
  const isChanged = isEdited || settings.length > 0 || sheets.some(changesAnything) || changesTabs(book, tabs);
  // The grid's results are not always Excel's, so Excel is to check whatever an edit or a new formula touches.
  const recalculateOnOpening = isEdited && [...book.sheets, ...tabs].some(({ formulas }) => formulas.length > 0);
  const changes = {
    sheets,
    names,
    tabs,
    settings: Object.fromEntries(settings),
    addIn,
    addInFunctions,
    recalculateOnOpening,
  };
  return { bytes: isChanged ? file.patch(changes) : undefined, asText: loadable.asText, isPartial: loadable.isPartial };
}

export function buildFile(request: SaveRequest): SavedFile {
  const { original, name } = request;
  const file = original ? open(original) : newWorkbookFile(name);
  // A text file's sheet is named after the file, and shown under a name that is legal.
  const {
    bytes = original?.bytes,
    asText,
    misreading,
  } = file.book.dialect
    ? patchText(file, request, freeSheetName(file.book.sheets[0]?.sheet ?? "", []))
    : patchWorkbook(file, request, "text");
  return { bytes: bytes as SavedFile["bytes"], asText, misreading };
}

interface SavedMember extends Patched {
  readonly book: Book;
  readonly origins: readonly Origin[];
}

/** A file whose sheets have all been deleted stays as it is. */
function buildMember(
  source: Source,
  request: SaveRequest,
  opened: readonly Origin[],
  taken: readonly DefinedName[],
): SavedMember {
  try {
    const file = open(source);
    const { book } = file;
    const { request: own, origins } = memberOf({ ...request, name: source.path }, book, opened, taken);
    const [first] = opened;
    if (!first || origins.length === 0) return { bytes: undefined, asText: [], isPartial: false, book, origins };
    const patched = book.dialect ? patchText(file, own, first.ownName) : patchWorkbook(file, own, "value");
    const isRenamed = book.dialect !== undefined && origins[0]?.sheet !== first.sheet;
    const dates = book.dialect && own.sheets[0] && calculatedDates(own.sheets[0]);
    return {
      ...patched,
      isPartial: patched.isPartial || isRenamed,
      book,
      origins: origins.map((each) => ({ ...each, dates })),
    };
  } catch (thrown) {
    throw badInput("folderNotSaved", { file: source.path, reason: failureOf(thrown).phrase });
  }
}

function isBeyondFiles({ sheets, names, settings }: SaveRequest, members: readonly SavedMember[]): boolean {
  const someFile = (has: (book: Book) => boolean | undefined): boolean => members.some(({ book }) => has(book));
  return (
    members.some(({ isPartial }) => isPartial) ||
    members.flatMap(({ origins }) => origins).length < sheets.length ||
    names.some(({ name }) => !someFile((book) => book.names?.some((each) => each.name === name))) ||
    [...settings].some(([key, json]) => !someFile((book) => book.settings?.[key] === json))
  );
}

/** Each file in its own format, and a work file if there is anything that they cannot hold. */
export function buildZip(request: SaveRequest, { members, origins, workFile }: FolderRequest): SavedFile {
  const files = new Map<string, Uint8Array>();
  const [changed, saved]: [string[], SavedMember[]] = [[], []];
  for (const source of members) {
    const opened = origins.filter(({ path }) => path === source.path);
    const member = buildMember(
      source,
      request,
      opened,
      saved.flatMap(({ book }) => book.names ?? []),
    );
    const { bytes = source.bytes } = member;
    saved.push(member);
    files.set(source.path, bytes);
    if (bytes.length !== source.bytes.length || bytes.some((byte, index) => byte !== source.bytes[index]))
      changed.push(source.path);
  }
  const misreading = saved.find((member) => member.misreading)?.misreading;
  if (!workFile && !isBeyondFiles(request, saved))
    return { bytes: zipSync(Object.fromEntries(files)), asText: [], changed, misreading };

  const unopened = origins.filter(({ path }) => !files.has(path));
  const copies = [
    ...saved.flatMap((member) => member.origins),
    ...request.steps.reduce((each, step) => followOrigins(each, step, false), unopened),
  ];
  let name = workFile?.path ?? WORK_FILE;
  while (files.has(name)) name = `_${name}`;
  const settings = new Map([...request.settings, [COPIES_KEY, JSON.stringify(copies)]]);
  const work = patchWorkbook(newWorkbookFile(name), { ...request, settings, name }, "valueUnlessError");
  if (work.bytes) files.set(name, work.bytes);
  return { bytes: zipSync(Object.fromEntries(files)), asText: work.asText, changed: [...changed, name], misreading };
}
