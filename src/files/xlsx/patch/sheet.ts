import { areaAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { enclosing, rightOf } from "../../../workbook/areas";
import type { CellEdits, SheetChanges } from "../../changes";
import type { SheetIndex } from "../sheet-index";
import { Malformed } from "../xml";
import { childNamed, childrenNamed, elementXml, XmlPart, type NewAttributes } from "../xml-part";
import type { CellContext } from "./cells";
import { resizeFilter } from "./filter";
import { inUtf8, MAIN_NAMESPACE } from "./package";
import { RowPatcher } from "./rows";

const CHUNK_CHARACTERS = 2 ** 18;

function editedArea(edits: CellEdits): Area | undefined {
  let area: Area | undefined;
  edits.forEach((line = [], top) => {
    const left = line.findIndex(Boolean);
    const row = { top, left, rows: 1, columns: line.length - left };
    if (left >= 0) area = area ? enclosing(area, row) : row;
  });
  return area;
}

/** A span of columns that holds one of the new widths is split around it. */
function setColumnWidths(xml: XmlPart, widths: ReadonlyMap<number, number>): void {
  const list = childNamed(xml.root, "cols");
  let spans = childrenNamed(list, "col").map(({ attributes }): NewAttributes => attributes);
  for (const [column, width] of widths) {
    const number = column + 1;
    const around = spans.find(({ min, max }) => Number(min) <= number && number <= Number(max));
    const pieces = [
      { ...around, max: number - 1 },
      { ...around, min: number, max: number, width, customWidth: 1 },
      { ...around, min: number + 1 },
    ].filter(({ min, max }: NewAttributes) => Number(min) <= Number(max));
    spans = [...spans.filter((span) => span !== around), ...pieces];
  }
  const content = spans.sort((a, b) => Number(a.min) - Number(b.min)).map((span) => xml.element("col", span));
  const data = childNamed(xml.root, "sheetData");
  if (list) xml.replace(list, xml.element("cols", {}, content.join("")));
  else if (data) xml.insertBefore(data, xml.element("cols", {}, content.join("")));
}

/** What comes before the rows. It is closed off for parsing, and opened again. */
function patchedHead(head: string, prefix: string, { cells, columnWidths }: SheetChanges): string {
  const ending = `<${prefix}sheetData/></${prefix}worksheet>`;
  const xml = new XmlPart(head + ending);
  const dimension = childNamed(xml.root, "dimension");
  const [stated, edited] = [parseArea(dimension?.attributes.ref ?? ""), editedArea(cells)];
  if (dimension && edited) xml.setAttributes(dimension, { ref: areaAddress(enclosing(stated ?? edited, edited)) });
  if (columnWidths?.size) setColumnWidths(xml, columnWidths);
  return inUtf8(xml.toString().slice(0, -ending.length));
}

/** What comes after the rows. */
function patchedTail(tail: string, prefix: string, { filter }: SheetChanges): string {
  if (!filter) return tail;
  const opening = `<${prefix}worksheet>`;
  const xml = new XmlPart(opening + tail);
  resizeFilter(xml, rightOf(filter));
  return xml.toString().slice(opening.length);
}

/** A large sheet is longer than the longest string, so it is encoded a piece at a time. */
function encodeAll(pieces: Iterable<string>): Uint8Array {
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < CHUNK_CHARACTERS) continue;
    chunks.push(encoder.encode(pending));
    pending = "";
  }
  chunks.push(encoder.encode(pending));
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function* patchedPieces(
  text: string,
  index: SheetIndex,
  changes: SheetChanges,
  context: CellContext,
): Generator<string> {
  const opens = text.lastIndexOf("<", index.dataOpensAt);
  const prefix = /^<([^\s:>]+:)?/.exec(text.slice(opens, index.dataOpensAt))?.[1] ?? "";
  const start = index.dataOpensAt + 1;
  const end = Math.max(start, text.lastIndexOf("<", index.dataClosesAt));
  yield `${patchedHead(text.slice(0, opens), prefix, changes)}<${prefix}sheetData>`;
  yield* new RowPatcher(text, prefix, index, changes.cells, context).pieces(start, end);
  yield `</${prefix}sheetData>${patchedTail(text.slice(text.indexOf(">", index.dataClosesAt) + 1), prefix, changes)}`;
}

export function patchSheet(text: string, index: SheetIndex, changes: SheetChanges, context: CellContext): Uint8Array {
  if (!index.isOrderly || index.dataOpensAt < 0) throw new Malformed();
  return encodeAll(patchedPieces(text, index, changes, context));
}

export function emptySheetXml(merges: readonly Area[] = []): string {
  const merged = merges.map((merge) => elementXml("mergeCell", { ref: areaAddress(merge) })).join("");
  const after = merged && elementXml("mergeCells", { count: merges.length }, merged);
  return elementXml("worksheet", { xmlns: MAIN_NAMESPACE }, `<dimension ref="A1"/><sheetData/>${after}`);
}
