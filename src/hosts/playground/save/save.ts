// The file that the grid comes to as it stands. Nothing here writes it anywhere.
import { extensionOf, stemOf } from "../../../files/extensions";
import { askWorker } from "../ask-worker";
import { badInput } from "../problems";
import type { Opened } from "../read-file";
import type { Spreadsheet } from "../univer/spreadsheet";
import { isFormatted, type Contents, type SavedFile, type SaveRequest } from "./request";
import type { Settings } from "./text-batches";

/** Why the open file cannot take the workbook. */
export type Unfit = "beyondText";

export interface BuiltFile extends SavedFile {
  readonly name: string;
  readonly file: Blob;
  /** The batches and baselines that it cannot hold, being text. */
  readonly settingsLeft?: Settings | undefined;
  /** The grid has formats that it cannot hold, being text. */
  readonly lacksFormats?: boolean | undefined;
  /** Edits made since it was built stay unsaved. */
  readonly markSaved: () => void;
}

/** Rejects with a `Problem`. */
async function build(request: SaveRequest, markSaved: () => void): Promise<BuiltFile> {
  const { name } = request;
  const worker = new Worker(new URL("./save-worker.ts", import.meta.url));
  const saved = await askWorker<SavedFile>(worker, request, badInput("fileNotBuilt", { file: name }));
  return { ...saved, name, file: new Blob([saved.bytes], { type: "application/octet-stream" }), markSaved };
}

async function buildFolder(spreadsheet: Spreadsheet, opened: Opened): Promise<BuiltFile> {
  const { book, members, origins, workFile, request } = opened;
  const { contents, markSaved } = await spreadsheet.capture();
  const folder = { members, origins, workFile };
  return build({ ...contents, folder, name: `${stemOf(request.name)}.zip`, addIn: book.addIn }, markSaved);
}

/** A new workbook of the grid alone. */
export async function buildWorkbook(spreadsheet: Spreadsheet, opened: Opened | undefined): Promise<BuiltFile> {
  const { contents, markSaved } = await spreadsheet.capture();
  const name = `${stemOf(opened?.request.name ?? "critsheet")}.xlsx`;
  return build({ ...contents, name, addIn: opened?.book.addIn }, markSaved);
}

/** The open files, with the edits made. */
export async function buildOpened(spreadsheet: Spreadsheet, opened: Opened | undefined): Promise<BuiltFile | Unfit> {
  if (!opened) return buildWorkbook(spreadsheet, opened);
  if (opened.isFolder) return buildFolder(spreadsheet, opened);
  const { book, request, members } = opened;
  const { contents, markSaved } = await spreadsheet.capture();
  const isBeyondText = contents.sheets.length > 1 || contents.sheets.some(({ formulas }) => formulas.length > 0);
  if (book.dialect && isBeyondText) return "beyondText";
  const settingsLeft = book.dialect && Object.fromEntries(spreadsheet.workbook?.settings ?? []);
  return {
    ...(await build({ ...contents, original: members[0], name: request.name, addIn: book.addIn }, markSaved)),
    settingsLeft,
    lacksFormats: book.dialect && contents.sheets.some(isFormatted),
  };
}

function withoutFormulas(contents: Contents): Contents {
  const sheets = contents.sheets.map((sheet) => ({ ...sheet, formulas: [] }));
  return { ...contents, sheets, settings: new Map() };
}

/** A workbook in which each formula has given way to its result, so that it needs no add-in. */
export async function buildValues(spreadsheet: Spreadsheet, opened: Opened | undefined): Promise<BuiltFile> {
  const original = opened && !opened.isFolder && !opened.book.dialect ? opened.members[0] : undefined;
  const { contents } = await spreadsheet.capture();
  const name = `${stemOf(opened?.request.name ?? "critsheet")}-values${original ? extensionOf(original.path) : ".xlsx"}`;
  return build({ ...withoutFormulas(contents), original, name, addIn: undefined }, () => undefined);
}
