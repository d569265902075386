import { zipSync } from "fflate";
import { FileWorkbook } from "../../../files/file-workbook";
import { COPIES_KEY } from "../../../files/folder";
import { openFile } from "../../../files/read";
import { newWorkbookFile, savedBytes } from "../../../files/save";
import { badInput } from "../problems";
import { failureOf } from "../../../core/messages/problem";
import { cellArea, mapArea } from "../../../workbook/areas";
import type { Json } from "../../../workbook/workbook";
import { makeFormulasLoadable } from "./loadable";
import type { FolderRequest, GridSheet, SavedFile, SaveRequest } from "./request";

const WORK_FILE = "critsheet-work.xlsx";

async function copySheet(workbook: FileWorkbook, { sheet: name, cells, ranges, added }: GridSheet): Promise<void> {
  if (added) await workbook.addSheet(name);
  const sheet = Object.assign(workbook.sheet(name), ranges);
  for (const merge of added?.merges ?? []) sheet.merges.push(merge);
  for (const [column, width] of added?.columnWidths ?? []) sheet.columnWidths.set(column, width);
  for (const { row, column, value, formula, spilled, numberFormat, bold } of cells) {
    sheet.store(row, column, { value, formula, spilled, numberFormat });
    if (bold) sheet.apply({ area: cellArea(row, column), bold });
  }
  const results = cells.flatMap(({ fills }) =>
    fills ? [{ fills, values: mapArea(fills, (row, column) => sheet.cell(row, column).value) }] : [],
  );
  for (const { fills, values } of results) sheet.fill(fills.top, fills.left, values);
}

export async function buildFile(request: SaveRequest): Promise<SavedFile> {
  const { original, name, sheets, settings, addIn, addInFunctions } = request;
  const file = original ? openFile(original.bytes, original.path, original.encoding) : newWorkbookFile(name);
  const workbook = new FileWorkbook(file.book);
  for (const sheet of sheets) await copySheet(workbook, sheet);
  const asText = file.book.dialect ? [] : makeFormulasLoadable(workbook, request);
  for (const [key, json] of settings) await workbook.setSetting(key, JSON.parse(json) as Json);
  // The grid's results are not always Excel's, so Excel is to check whatever an edit or a new formula touches.
  const hasFormulas = file.book.sheets.some(({ formulas }) => formulas.length > 0);
  const hasNewResults = sheets.some(({ cells }) => cells.some(({ formula }) => formula !== undefined));
  const bytes = savedBytes(file, workbook, name, {
    addIn,
    addInFunctions,
    recalculateOnOpening: hasNewResults || (hasFormulas && sheets.some(({ cells }) => cells.length > 0)),
  });
  return { bytes: bytes as SavedFile["bytes"], asText };
}

/** Each file in its own format, and a work file if there is anything that they cannot hold. */
export async function buildZip(request: SaveRequest, folder: FolderRequest): Promise<SavedFile> {
  const { members, origins, workFile, whole } = folder;
  const originOf = (sheet: GridSheet | undefined): FolderRequest["origins"][number] | undefined =>
    origins.find((origin) => !sheet?.added && origin.sheet === sheet?.sheet);
  const files = new Map<string, Uint8Array>();
  const changed: string[] = [];
  for (const original of members) {
    const { path, bytes: before } = original;
    const sheets = request.sheets.flatMap((sheet) => {
      const origin = originOf(sheet);
      return origin?.path === path && sheet.cells.length > 0 ? { ...sheet, sheet: origin.ownName } : [];
    });
    const { bytes } =
      sheets.length === 0
        ? original
        : await buildFile({ ...request, original, name: path, sheets, settings: new Map() }).catch((thrown: unknown) =>
            Promise.reject(badInput("folderNotSaved", { file: path, reason: failureOf(thrown).phrase })),
          );
    files.set(path, bytes);
    if (bytes.length !== before.length || bytes.some((byte, index) => byte !== before[index])) changed.push(path);
  }

  // A sheet is in the same place in both, under the name that it was loaded by and the one that it has now.
  const copies = whole.sheets.flatMap(({ sheet }, index) => {
    const origin = originOf(request.sheets[index]);
    return origin ? { ...origin, sheet } : [];
  });
  const isBeyondFiles = request.sheets.some(
    ({ sheet, added, cells }, index) =>
      added ?? (sheet !== whole.sheets[index]?.sheet || cells.some(({ formula }) => formula)),
  );
  let asText: SavedFile["asText"] = [];
  if (workFile || isBeyondFiles || request.settings.size > 0) {
    let name = workFile?.path ?? WORK_FILE;
    while (files.has(name)) name = `_${name}`;
    const settings = new Map([...whole.settings, [COPIES_KEY, JSON.stringify(copies)]]);
    const work = await buildFile({ ...whole, settings, name, addIn: request.addIn });
    files.set(name, work.bytes);
    changed.push(name);
    asText = work.asText;
  }
  return { bytes: zipSync(Object.fromEntries(files)), asText, changed };
}
