import type { Book, DefinedName, Sheet } from "../book";
import { cellCounter } from "../limits";
import { badInput } from "../problems";
import { Archive, CONTENT_TYPES } from "./archive";
import { typedFormula } from "./formula-text";
import { frameOf } from "./frame";
import { readLooks } from "./looks";
import { readNumberFormats } from "./number-formats";
import { readAttached } from "./read-attached";
import { LayoutReader } from "./read-layout";
import { addInPart, readReference, readSettings } from "./settings";
import type { SheetIndex } from "./sheet-index";
import { readSharedStrings, unescapeText } from "./strings";
import { readTables, type TablePart } from "./tables";
import { readWorksheet, type SheetContext } from "./worksheet";
import { decodeXml, isTrue, linkIdOf, Malformed } from "./xml";
import { childNamed, childrenNamed, XmlPart, type XmlElement } from "./xml-part";

export interface SheetPart {
  readonly sheet: Sheet;
  readonly part: string;
  readonly index: SheetIndex;
  readonly tables: readonly TablePart[];
}

/** A workbook as it was read, with what saving needs to know of its parts. */
export interface Xlsx {
  readonly file: string;
  readonly book: Book;
  readonly archive: Archive;
  readonly workbookPart: string;
  /** Excel refuses to open a workbook whose name ends otherwise than this says. */
  readonly hasMacros: boolean;
  readonly addInPart: string | undefined;
  readonly sheets: readonly SheetPart[];
}

export function findWorkbookPart(archive: Archive, file: string): string {
  const part = archive.relationships("").find(({ kind }) => kind === "officeDocument")?.part;
  // Other zips include .ods, .docx and the binary .xlsb.
  if (!part || !/workbook[^/]*\.xml$/i.test(part)) throw badInput("fileKindUnknown", { file });
  return part;
}

function readSheets(
  archive: Archive,
  workbookPart: string,
  tabs: readonly XmlElement[],
  file: string,
  withLayout: boolean,
): SheetPart[] {
  const links = archive.relationships(workbookPart);
  const linked = (kind: string): Uint8Array | undefined => {
    const link = links.find((candidate) => candidate.kind === kind);
    return link && archive.has(link.part) ? archive.read(link.part) : undefined;
  };
  const [strings, styles] = [linked("sharedStrings"), linked("styles")];
  const looks = withLayout ? readLooks(styles, linked("theme")) : undefined;
  const context: SheetContext = {
    strings: strings ? readSharedStrings(strings) : [],
    formatOfStyle: styles ? readNumberFormats(styles) : [],
    countCells: cellCounter(file),
  };
  return tabs.flatMap(({ attributes }) => {
    const id = linkIdOf(attributes);
    const link = links.find((candidate) => candidate.id === id);
    if (id && !link) throw new Malformed();
    // Chart, dialog and macro sheets have tabs but no table.
    if (link?.kind !== "worksheet") return [];
    const { name = "", state = "visible" } = attributes;
    const [bytes, reader] = [archive.read(link.part), looks && new LayoutReader(looks)];
    const { content, index } = readWorksheet(bytes, context, reader);
    const tables = readTables(archive, link.part);
    const frame = reader && new XmlPart(frameOf(decodeXml(bytes), index).xml).root;
    const layout =
      frame &&
      reader.layout(
        frame,
        tables.map(({ part }) => new XmlPart(decodeXml(archive.read(part))).root),
        readAttached(archive, link.part, frame),
      );
    const sheet = { sheet: unescapeText(name), hidden: state !== "visible", ...content, ...(layout && { layout }) };
    return { sheet: tables.length > 0 ? { ...sheet, tables } : sheet, part: link.part, index, tables };
  });
}

function definedNames(workbook: XmlElement, tabs: readonly XmlElement[]): DefinedName[] {
  return childrenNamed(childNamed(workbook, "definedNames"), "definedName").map(({ attributes, text }) => ({
    name: attributes.name ?? "",
    sheet: tabs[Number(attributes.localSheetId)]?.attributes.name,
    formula: typedFormula(text),
    ...(attributes.comment && { comment: unescapeText(attributes.comment) }),
  }));
}

/** Scripts ask for a calculation on opening. In manual mode, or cut short, Excel saves results that lag their inputs. */
function hasOutdatedResults(workbook: XmlElement): boolean {
  const { fullCalcOnLoad, calcMode, calcCompleted = "1" } = childNamed(workbook, "calcPr")?.attributes ?? {};
  return isTrue(fullCalcOnLoad) || calcMode === "manual" || !isTrue(calcCompleted);
}

/** Words a breach of the format, which only the caller can name the file for. */
export function unlessDamaged<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Malformed ? badInput("fileDamaged", { file }) : thrown;
  }
}

export function readXlsx(bytes: Uint8Array, file: string, withLayout = false): Xlsx {
  return unlessDamaged(file, () => {
    const archive = new Archive(bytes, file);
    const workbookPart = findWorkbookPart(archive, file);
    const workbook = new XmlPart(decodeXml(archive.read(workbookPart))).root;
    const tabs = childrenNamed(childNamed(workbook, "sheets"), "sheet");
    const sheets = readSheets(archive, workbookPart, tabs, file, withLayout);
    const names = definedNames(workbook, tabs);
    const isOutdated = hasOutdatedResults(workbook);
    const addIn = addInPart(archive);
    const book: Book = {
      sheets: sheets.map(({ sheet }) =>
        isOutdated && sheet.formulas.length > 0 ? { ...sheet, resultsOutdated: true } : sheet,
      ),
      ...(names.length > 0 && { names }),
      ...(addIn !== undefined && {
        settings: readSettings(archive.read(addIn)),
        addIn: readReference(archive.read(addIn)),
      }),
      ...(isTrue(childNamed(workbook, "workbookProtection")?.attributes.lockStructure) && { structureProtected: true }),
    };
    const types = archive.has(CONTENT_TYPES) ? decodeXml(archive.read(CONTENT_TYPES)) : "";
    const hasMacros = types.includes("macroEnabled.main");
    return { file, book, archive, workbookPart, hasMacros, addInPart: addIn, sheets };
  });
}
