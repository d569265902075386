import { areaAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { enclosing, rightOf } from "../../../workbook/areas";
import type { CellEdits, FilterChange, SheetChanges } from "../../changes";
import { checkOrderly, frameOf, sheetBytes } from "../frame";
import type { SheetIndex } from "../sheet-index";
import { childNamed, edited, type XmlPart } from "../xml-part";
import type { CellContext } from "./cells";
import { filterXml, resizeFilter } from "./filter";
import { layoutEdits, SHEET_ORDER } from "./layout";
import { RowPatcher } from "./rows";

function editedArea(edits: CellEdits): Area | undefined {
  let area: Area | undefined;
  edits.forEach((line = [], top) => {
    const left = line.findIndex(Boolean);
    const row = { top, left, rows: 1, columns: line.length - left };
    if (left >= 0) area = area ? enclosing(area, row) : row;
  });
  return area;
}

function growDimension(xml: XmlPart, cells: CellEdits): void {
  const dimension = childNamed(xml.root, "dimension");
  const [stated, area] = [parseArea(dimension?.attributes.ref ?? ""), editedArea(cells)];
  if (dimension && area) xml.setAttributes(dimension, { ref: areaAddress(enclosing(stated ?? area, area)) });
}

function setFilter(xml: XmlPart, { area, criteria }: FilterChange): void {
  if (area && !criteria) resizeFilter(xml, rightOf(area));
  else xml.put(xml.root, "autoFilter", area ? filterXml(xml, area, criteria) : "", SHEET_ORDER);
}

export function patchSheet(text: string, index: SheetIndex, changes: SheetChanges, context: CellContext): Uint8Array {
  checkOrderly(index);
  const { xml: frame, prefix, start, end } = frameOf(text, index);
  const { cells, filter } = changes;
  const edits = [(xml: XmlPart) => growDimension(xml, cells), ...layoutEdits(changes, context.styles)];
  if (filter) edits.push((xml) => setFilter(xml, filter));
  const rows = new RowPatcher(text, prefix, index, changes, context).pieces(start, end);
  return sheetBytes(edits.reduce(edited, frame), prefix, rows);
}
