/** A sheet's XML around its rows: columns, frozen panes, merges, the tab's colour, the gridlines and the zoom. */
import { areaAddress, cellAddress, SHEET_COLUMNS } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import type { LineChange, SheetChanges } from "../../changes";
import { storedColour } from "../colours";
import { childNamed, childrenNamed, type NewAttributes, type XmlPart } from "../xml-part";
import type { Styles } from "./styles";

/** The schema's order. Controls come wrapped in `AlternateContent`. */
export const SHEET_ORDER = [
  ...["sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols", "sheetData", "sheetCalcPr", "sheetProtection"],
  ...["protectedRanges", "scenarios", "autoFilter", "sortState", "dataConsolidate", "customSheetViews", "mergeCells"],
  ...["phoneticPr", "conditionalFormatting", "dataValidations", "hyperlinks", "printOptions", "pageMargins"],
  ...["pageSetup", "headerFooter", "rowBreaks", "colBreaks", "customProperties", "cellWatches", "ignoredErrors"],
  ...["smartTags", "drawing", "legacyDrawing", "legacyDrawingHF", "drawingHF", "picture", "oleObjects", "controls"],
  ...["AlternateContent", "webPublishItems", "tableParts", "extLst"],
];
/** A column that is listed without a width is hidden. */
const USUAL_WIDTH = 9.140625;

/** The attributes of each column, with gaps. */
export function columnsIn(xml: XmlPart): (NewAttributes | undefined)[] {
  const columns: (NewAttributes | undefined)[] = [];
  for (const { attributes } of childrenNamed(childNamed(xml.root, "cols"), "col")) {
    const end = Math.min(Number(attributes.max), SHEET_COLUMNS);
    for (let column = Math.max(0, Number(attributes.min) - 1); column < end; column++) columns[column] = attributes;
  }
  return columns;
}

/** Neighbours that share their attributes share an element. */
export function columnsXml(xml: XmlPart, columns: readonly (NewAttributes | undefined)[]): string {
  let [content, min] = ["", 1];
  columns.forEach((attributes, column) => {
    if (attributes !== columns[column - 1]) min = column + 1;
    if (attributes && attributes !== columns[column + 1])
      content += xml.element("col", { ...attributes, min, max: column + 1 });
  });
  return content && xml.element("cols", {}, content);
}

export function rowAttributes(change: LineChange, styles: Styles): NewAttributes {
  const { size, hidden, restyle } = change;
  return {
    ...("size" in change && { ht: size, customHeight: size && 1 }),
    ...("hidden" in change && { hidden: hidden ? 1 : undefined }),
    ...("restyle" in change && { s: restyle && (styles.restyled(restyle) ?? 0), customFormat: restyle && 1 }),
  };
}

function setColumns(xml: XmlPart, changes: ReadonlyMap<number, LineChange>, styles: Styles): void {
  const columns = columnsIn(xml);
  const usual = childNamed(xml.root, "sheetFormatPr")?.attributes.defaultColWidth ?? USUAL_WIDTH;
  for (const [column, change] of changes) {
    const { size, hidden, restyle } = change;
    columns[column] = {
      min: 0,
      max: 0,
      width: usual,
      ...columns[column],
      ...("size" in change && { width: size ?? usual, customWidth: size && 1 }),
      ...("hidden" in change && { hidden: hidden ? 1 : undefined }),
      ...("restyle" in change && { style: restyle && styles.restyled(restyle) }),
    };
  }
  xml.put(xml.root, "cols", columnsXml(xml, columns), SHEET_ORDER);
}

function paneXml(xml: XmlPart, { top, left, rows, columns }: Area): string {
  if (rows === 0 && columns === 0) return "";
  return xml.element("pane", {
    xSplit: columns || undefined,
    ySplit: rows || undefined,
    topLeftCell: cellAddress(top + rows, left + columns),
    activePane: `${rows ? "bottom" : "top"}${columns ? "Right" : "Left"}`,
    state: "frozen",
  });
}

/** The old selections and scrolling belong to the old panes. */
function setView(xml: XmlPart, { frozen, hidesGridlines, zoom }: SheetChanges): void {
  const view = childNamed(childNamed(xml.root, "sheetViews"), "sheetView");
  const attributes = {
    workbookViewId: 0,
    ...view?.attributes,
    ...(frozen && { topLeftCell: cellAddress(frozen.top, frozen.left) }),
    ...(hidesGridlines !== undefined && { showGridLines: hidesGridlines ? 0 : undefined }),
    ...(zoom && { zoomScale: zoom, zoomScaleNormal: undefined }),
  };
  const content = frozen ? paneXml(xml, frozen) : view && xml.innerXml(view);
  const made = xml.element("sheetView", attributes, content);
  if (view) xml.replace(view, made);
  else xml.put(xml.root, "sheetViews", xml.element("sheetViews", {}, made), SHEET_ORDER);
}

function setTabColour(xml: XmlPart, colour: string | null): void {
  const made = colour ? xml.element("tabColor", storedColour(colour)) : "";
  const properties = childNamed(xml.root, "sheetPr");
  if (properties) xml.put(properties, "tabColor", made, ["tabColor"]);
  else xml.put(xml.root, "sheetPr", xml.element("sheetPr", {}, made), SHEET_ORDER);
}

function setMerges(xml: XmlPart, merges: readonly Area[]): void {
  const content = merges.map((merge) => xml.element("mergeCell", { ref: areaAddress(merge) })).join("");
  xml.put(xml.root, "mergeCells", content && xml.element("mergeCells", { count: merges.length }, content), SHEET_ORDER);
}

/** Each edit of the sheet's XML. They are made one at a time, since what one adds decides where the next goes. */
export function layoutEdits(changes: SheetChanges, styles: Styles): ((xml: XmlPart) => void)[] {
  const { columns, frozen, hidesGridlines, zoom, tabColour, merges } = changes;
  const edits: ((xml: XmlPart) => void)[] = [];
  if (tabColour !== undefined) edits.push((xml) => setTabColour(xml, tabColour));
  if (frozen || zoom || hidesGridlines !== undefined) edits.push((xml) => setView(xml, changes));
  if (columns?.size) edits.push((xml) => setColumns(xml, columns, styles));
  if (merges) edits.push((xml) => setMerges(xml, merges));
  return edits;
}
