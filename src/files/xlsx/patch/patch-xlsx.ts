import { strToU8, zipSync } from "fflate";
import { changesAnything, type BookChanges } from "../../changes";
import { cellCounter, checkSavableSize } from "../../limits";
import { CONTENT_TYPES } from "../archive";
import { readXlsx, unlessDamaged, type SheetPart, type Xlsx } from "../read-xlsx";
import { readWorksheet } from "../worksheet";
import { decodeXml } from "../xml";
import { childNamed, elementXml, XML_DECLARATION } from "../xml-part";
import { addAddInPart, updateReference, writeSettings } from "./add-in";
import type { CellContext } from "./cells";
import { dynamicArrayMark } from "./dynamic-arrays";
import { LINK_NAMESPACE, MAIN_NAMESPACE, Package, PACKAGE_NAMESPACE, SPREADSHEET_TYPE } from "./package";
import { patchSheet } from "./sheet";
import { PLAIN_STYLES, Styles } from "./styles";
import { patchTable } from "./tables";
import { Tabs, WORKBOOK_ORDER } from "./workbook";

function addSheet(parts: Package, tabs: Tabs, { file }: Xlsx, sheet: string): Omit<SheetPart, "sheet"> {
  const part = tabs.addEmpty(sheet);
  const { index } = readWorksheet(parts.bytes(part), { strings: [], formatOfStyle: [], countCells: cellCounter(file) });
  return { part, index, tables: [] };
}

function askForRecalculation(parts: Package, workbookPart: string): void {
  const xml = parts.xml(workbookPart);
  const calculation = childNamed(xml.root, "calcPr");
  if (calculation) xml.setAttributes(calculation, { fullCalcOnLoad: 1 });
  else xml.put(xml.root, "calcPr", xml.element("calcPr", { fullCalcOnLoad: 1 }), WORKBOOK_ORDER);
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
  const tabs = new Tabs(parts, workbookPart, xlsx.file);
  for (const sheet of changes.sheets) {
    const existing = xlsx.sheets.find((each) => each.sheet.sheet === sheet.sheet);
    if (existing && !changesAnything(sheet)) continue;
    if (sheet.filter) tabs.defineFilter(sheet.sheet, sheet.filter.area);
    const { part, index, tables } = existing ?? addSheet(parts, tabs, xlsx, sheet.sheet);
    checkSavableSize(parts.bytes(part).length, xlsx.file);
    for (const table of tables) patchTable(parts, table, sheet);
    parts.put(part, patchSheet(decodeXml(parts.bytes(part)), index, sheet, context));
  }
  for (const name of changes.names ?? []) tabs.defineTyped(name, addInFunctions);
  tabs.arrange(changes.tabs ?? []);
  tabs.save();
  if (context.formulaRemoved) parts.dropCalculationOrder(workbookPart);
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
