import { strToU8, zipSync } from "fflate";
import { badInput } from "../../problems";
import type { BookChanges, SheetChanges } from "../../changes";
import { cellCounter, checkSavableSize } from "../../limits";
import { CONTENT_TYPES } from "../archive";
import { readXlsx, unlessDamaged, type SheetPart, type Xlsx } from "../read-xlsx";
import { escapeText } from "../strings";
import { readWorksheet } from "../worksheet";
import { decodeXml, Malformed } from "../xml";
import { childNamed, elementXml, XML_DECLARATION } from "../xml-part";
import { addAddInPart, updateReference, writeSettings } from "./add-in";
import type { CellContext } from "./cells";
import { dynamicArrayMark } from "./dynamic-arrays";
import { renameFilterArea } from "./filter";
import { LINK_NAMESPACE, MAIN_NAMESPACE, Package, PACKAGE_NAMESPACE, SPREADSHEET_TYPE } from "./package";
import { emptySheetXml, patchSheet } from "./sheet";
import { PLAIN_STYLES, Styles } from "./styles";
import { patchTable } from "./tables";

/** What the schema puts before `calcPr` in a workbook, from the first that every workbook has. */
const BEFORE_CALCULATION = ["sheets", "functionGroups", "externalReferences", "definedNames"];

function addSheet(parts: Package, xlsx: Xlsx, { sheet, merges }: SheetChanges): Omit<SheetPart, "sheet"> {
  const { workbookPart, file } = xlsx;
  const workbook = parts.xml(workbookPart);
  const tabs = childNamed(workbook.root, "sheets");
  if (!tabs) throw new Malformed();
  // A chart sheet has a name too, though it is not among the sheets that are read.
  if (tabs.children.some(({ attributes }) => attributes.name?.toLowerCase() === sheet.toLowerCase())) {
    throw badInput("fileSheetNameTaken", { file, sheet });
  }
  const { part, id } = parts.add(workbookPart, {
    name: "xl/worksheets/sheet#.xml",
    contentType: `${SPREADSHEET_TYPE}.worksheet+xml`,
    linkType: `${LINK_NAMESPACE}/worksheet`,
    xml: emptySheetXml(merges),
  });
  const sheetId = 1 + Math.max(0, ...tabs.children.map(({ attributes }) => Number(attributes.sheetId) || 0));
  const declared = workbook.root.attributes["xmlns:r"] === undefined ? LINK_NAMESPACE : undefined;
  workbook.append(
    tabs,
    workbook.element("sheet", { name: escapeText(sheet), sheetId, "xmlns:r": declared, "r:id": id }),
  );
  parts.settle(workbookPart);
  const { index } = readWorksheet(parts.bytes(part), { strings: [], formatOfStyle: [], countCells: cellCounter(file) });
  return { part, index, tables: [] };
}

function askForRecalculation(parts: Package, workbookPart: string): void {
  const xml = parts.xml(workbookPart);
  const calculation = childNamed(xml.root, "calcPr");
  if (calculation) return xml.setAttributes(calculation, { fullCalcOnLoad: 1 });
  const { children } = xml.root;
  const next = children[children.findLastIndex(({ name }) => BEFORE_CALCULATION.includes(name)) + 1];
  const added = xml.element("calcPr", { fullCalcOnLoad: 1 });
  if (next) xml.insertBefore(next, added);
  else xml.append(xml.root, added);
}

function applyChanges(parts: Package, xlsx: Xlsx, changes: BookChanges): Uint8Array {
  const { workbookPart } = xlsx;
  const { settings = {}, addInFunctions = new Set<string>() } = changes;
  let mark: number | undefined;
  const context: CellContext = {
    styles: new Styles(parts, workbookPart),
    addInFunctions,
    dynamicArrayMark: () => (mark ??= dynamicArrayMark(parts, workbookPart)),
    formulaRemoved: false,
    addInCallAdded: false,
  };
  for (const sheet of changes.sheets) {
    const existing = xlsx.sheets.find((each) => each.sheet.sheet === sheet.sheet);
    const isChanged = sheet.cells.length > 0 || sheet.columnWidths?.size || sheet.tableGrowth?.size || sheet.filter;
    if (existing && !isChanged) continue;
    if (sheet.filter) renameFilterArea(parts.xml(workbookPart), sheet.sheet, sheet.filter);
    const { part, index, tables } = existing ?? addSheet(parts, xlsx, sheet);
    checkSavableSize(parts.bytes(part).length, xlsx.file);
    for (const table of tables) patchTable(parts, table, sheet);
    parts.put(part, patchSheet(decodeXml(parts.bytes(part)), index, sheet, context));
  }
  // Excel rebuilds a missing order of calculation, but takes one that lists a cell with no formula for damage.
  if (context.formulaRemoved) parts.remove(workbookPart, "calcChain");
  if (changes.recalculateOnOpening) askForRecalculation(parts, workbookPart);
  if (context.addInCallAdded || Object.keys(settings).length > 0) {
    if (xlsx.addInPart) updateReference(parts, xlsx.addInPart, xlsx.book.addIn);
    writeSettings(parts, xlsx.addInPart ?? addAddInPart(parts, changes.addIn), settings);
  }
  return parts.zip();
}

/** The workbook with the changes made. Every part that they do not concern keeps its exact bytes. */
export function patchXlsx(xlsx: Xlsx, changes: BookChanges): Uint8Array {
  return unlessDamaged(xlsx.file, () => applyChanges(new Package(xlsx.archive), xlsx, changes));
}

const WORKBOOK_PART = "xl/workbook.xml";
const NO_SHEETS = {
  [CONTENT_TYPES]: elementXml(
    "Types",
    { xmlns: `${PACKAGE_NAMESPACE}/content-types` },
    elementXml("Default", {
      Extension: "rels",
      ContentType: "application/vnd.openxmlformats-package.relationships+xml",
    }) +
      elementXml("Default", { Extension: "xml", ContentType: "application/xml" }) +
      elementXml("Override", { PartName: `/${WORKBOOK_PART}`, ContentType: `${SPREADSHEET_TYPE}.sheet.main+xml` }),
  ),
  "_rels/.rels": elementXml(
    "Relationships",
    { xmlns: `${PACKAGE_NAMESPACE}/relationships` },
    elementXml("Relationship", { Id: "rId1", Type: `${LINK_NAMESPACE}/officeDocument`, Target: WORKBOOK_PART }),
  ),
  [WORKBOOK_PART]: elementXml("workbook", { xmlns: MAIN_NAMESPACE, "xmlns:r": LINK_NAMESPACE }, "<sheets/>"),
};

/** A new workbook: the changes, made to one that has no sheets. */
export function writeXlsx(changes: BookChanges, file: string): Uint8Array {
  const entries = Object.entries(NO_SHEETS).map(([name, xml]) => [name, strToU8(XML_DECLARATION + xml)] as const);
  const xlsx = readXlsx(zipSync(Object.fromEntries(entries)), file);
  const parts = new Package(xlsx.archive);
  parts.add(WORKBOOK_PART, PLAIN_STYLES);
  return applyChanges(parts, xlsx, changes);
}
