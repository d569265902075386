import { FileWorkbook } from "../../../files/file-workbook";
import { openFile } from "../../../files/read";
import { newWorkbookFile, savedBytes } from "../../../files/save";
import { failureOf } from "../../../core/messages/problem";
import { cellArea, mapArea } from "../../../workbook/areas";
import type { Json } from "../../../workbook/workbook";
import { makeFormulasLoadable } from "./loadable";
import type { GridSheet, SavedFile, SaveRequest } from "./request";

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

async function save(request: SaveRequest): Promise<SavedFile> {
  const { original, name, sheets, settings, addIn, addInFunctions } = request;
  const file = original ? openFile(new Uint8Array(await original.arrayBuffer()), original.name) : newWorkbookFile(name);
  const workbook = new FileWorkbook(file.book);
  for (const sheet of sheets) await copySheet(workbook, sheet);
  const asText = makeFormulasLoadable(workbook, request);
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

self.onmessage = ({ data }: MessageEvent<SaveRequest>) => {
  void save(data)
    .catch(failureOf)
    .then((result) => self.postMessage(result));
};
