/** Takes a workbook through the steps that were taken in the grid, one at a time, with all that refers to its cells. */
import { areaAddress } from "../../../tables/address";
import { checkSavableSize } from "../../limits";
import { followNames, type Edit } from "../../reshape/references";
import { changesSheet, isCut, rearranges, type CellStep, type Move, type Naming, type Step } from "../../reshape/steps";
import { followTables, type PlacedTable } from "../../reshape/tables";
import { linksPartOf } from "../archive";
import { checkOrderly, frameOf, sheetBytes } from "../frame";
import { LINK_NAMESPACE, Package } from "../patch/package";
import { Tabs, unselected, type Tab } from "../patch/workbook";
import { unlessDamaged, type SheetPart, type Xlsx } from "../read-xlsx";
import { emptyIndex } from "../sheet-index";
import type { TablePart } from "../tables";
import { decodeXml, linkIdOf } from "../xml";
import { childNamed, edited, XmlPart } from "../xml-part";
import { followShapes } from "./anchors";
import { followAttachments } from "./attachments";
import { Handover } from "./handover";
import { rewrite } from "./rewrite";
import { SheetCells } from "./sheet-cells";
import { restateTable } from "./tables";

/** The kinds of part that speak of cells. */
const FOLLOWS = /^(drawing|chart|chartEx|comments|threadedComment|ctrlProp|pivotTable|table)$/;
/** A copy of a sheet shares these with its original. */
const SHARED = /^(image|hyperlink|hdphoto|video|audio|media)$/;
/** The workbook knows these by ids of their own, so a copy has a pivot table's cells and a thread's plain comment. */
const NOT_COPIED = /^(pivotTable|threadedComment)$/;

/** While the steps are taken, its part holds only what stands around the rows. */
interface OpenSheet {
  readonly prefix: string;
  /** Takes the rows apart when they are first needed. */
  readonly read: () => SheetCells;
  readonly hasFormulas: boolean;
  readonly original?: { readonly bytes: Uint8Array; readonly frame: string };
  cells?: SheetCells;
}

class Reshaper {
  private readonly parts: Package;
  private readonly tabs: Tabs;
  /** By part. */
  private readonly sheets = new Map<string | undefined, OpenSheet>();
  private tables: (PlacedTable & TablePart)[];

  constructor(private readonly xlsx: Xlsx) {
    this.parts = new Package(xlsx.archive);
    this.tabs = new Tabs(this.parts, xlsx.workbookPart, xlsx.file);
    this.tables = xlsx.sheets.flatMap(({ sheet: { sheet }, tables }) => tables.map((table) => ({ ...table, sheet })));
    for (const sheet of xlsx.sheets) this.open(sheet);
  }

  take(step: Step): void {
    const tab = this.tabs.named(step.sheet);
    const { tables, changes } = followTables(this.tables, step);
    const edit = { step, changes };
    this.tabs.names = followNames(this.tabs.names, edit);
    if (step.kind === "copy") return tab && this.copy(tab, step, edit, tables.slice(this.tables.length));
    if (tab && step.kind === "move" && changesSheet(step)) this.handOver(tab, edit, step);
    else for (const each of this.tabs.list) this.follow(each, edit);
    for (const { kind, part } of this.parts.links(this.xlsx.workbookPart))
      if (kind === "pivotCacheDefinition") this.parts.edit(part, (xml) => followAttachments(xml, "", edit));
    this.setTables(tables);
    if (!tab) return;
    if ("area" in step) this.move(tab, step);
    else if (step.kind === "remove") this.remove(tab);
    else {
      this.tabs.checkFree(step.name, tab);
      tab.name = step.name;
    }
  }

  bytes(): Uint8Array {
    for (const [part = "", sheet] of this.sheets) this.parts.put(part, this.closed(part, sheet));
    this.tabs.save();
    this.parts.dropCalculationOrder(this.xlsx.workbookPart);
    return this.parts.zip(0);
  }

  private open({ part, index, sheet }: SheetPart): void {
    const bytes = this.parts.bytes(part);
    checkSavableSize(bytes.length, this.xlsx.file);
    const text = decodeXml(bytes);
    const { xml, prefix } = frameOf(text, index);
    const read = (): SheetCells => {
      checkOrderly(index);
      return SheetCells.read(text, index);
    };
    this.parts.put(part, xml);
    const original = { bytes, frame: this.parts.text(part) };
    this.sheets.set(part, { prefix, read, hasFormulas: sheet.formulas.length > 0, original });
  }

  private closed(part: string, sheet: OpenSheet): Uint8Array {
    const [frame, { original, prefix }] = [this.parts.text(part), sheet];
    if (frame === original?.frame && !sheet.cells?.isChanged) return original.bytes;
    const cells = sheet.cells ?? sheet.read();
    const measured = edited(frame, (xml) => {
      const dimension = childNamed(xml.root, "dimension");
      if (dimension) xml.setAttributes(dimension, { ref: areaAddress(cells.usedArea()) });
    });
    return sheetBytes(measured, prefix, cells.xml(prefix));
  }

  private cellsOf(tab: Tab | undefined): SheetCells | undefined {
    const sheet = this.sheets.get(tab?.part);
    return sheet && (sheet.cells ??= sheet.read());
  }

  /** The sheet that is pasted on may be one that was added in the grid. */
  private partToPasteOn(name: string): string {
    const known = this.tabs.named(name)?.part;
    if (known !== undefined && this.sheets.has(known)) return known;
    const part = this.tabs.addEmpty(name);
    this.sheets.set(part, { prefix: "", read: () => SheetCells.read("", emptyIndex()), hasFormulas: false });
    return part;
  }

  /** Every tab follows a cut and paste between two of them. */
  private handOver(source: Tab, edit: Edit, step: Move): void {
    const handover = new Handover(this.parts, source.part ?? "", this.partToPasteOn(step.to.sheet));
    for (const each of this.tabs.list) if (each !== source) this.follow(each, edit);
    handover.copyAttachments(edit, step);
    for (const table of this.tables.filter((each) => isCut(each, step))) {
      this.parts.edit(table.part, (xml) => followAttachments(xml, step.sheet, edit, step.to.sheet));
      handover.copyTable(table.part);
      this.removeTable(table);
    }
    this.follow(source, edit);
    handover.dropSpentLinks();
    if (!childNamed(new XmlPart(this.parts.text(source.part ?? "")).root, "autoFilter"))
      this.tabs.defineFilter(source.name, undefined);
  }

  /** Everything of one tab but the places of its cells. */
  private follow(tab: Tab, edit: Edit): void {
    const { step } = edit;
    const [sheet, own] = [this.sheets.get(tab.part), new Set(tab.part && [tab.part])];
    if (sheet?.hasFormulas || sheet?.cells) this.cellsOf(tab)?.followFormulas(tab.name, edit);
    for (const part of own) {
      this.parts.edit(part, (xml) => followAttachments(xml, tab.name, edit));
      for (const link of this.parts.links(part)) {
        if (FOLLOWS.test(link.kind)) own.add(link.part);
        else if (link.kind === "vmlDrawing" && rearranges(step, tab.name))
          this.parts.put(link.part, followShapes(this.parts.text(link.part), tab.name, step));
      }
    }
  }

  private move(tab: Tab, step: CellStep): void {
    this.cellsOf(tab)?.move(step, this.cellsOf(step.kind === "move" ? this.tabs.named(step.to.sheet) : tab));
  }

  private setTables(tables: typeof this.tables): void {
    const shapeOf = ({ area, columns }: PlacedTable): string => areaAddress(area) + columns.join();
    for (const old of this.tables) {
      const table = tables.find(({ part }) => part === old.part);
      if (!table) this.removeTable(old);
      else if (shapeOf(table) !== shapeOf(old) || table.hasHeader !== old.hasHeader)
        this.parts.edit(table.part, (xml) => restateTable(xml, table));
    }
    this.tables = tables;
  }

  private removeTable({ sheet, part }: PlacedTable & TablePart): void {
    const from = this.tabs.named(sheet)?.part ?? "";
    const id = this.parts.links(from).find((link) => link.part === part)?.id;
    this.parts.edit(from, (xml) => {
      const made = rewrite(xml, xml.root, ({ name, attributes }) =>
        name === "tablePart" && linkIdOf(attributes) === id ? [] : undefined,
      );
      if (made) xml.replace(xml.root, made.join(""));
    });
    this.parts.unlink(from, part);
  }

  private remove(tab: Tab): void {
    this.tabs.list = this.tabs.list.filter((each) => each !== tab);
    this.sheets.delete(tab.part);
    this.parts.unlink(this.xlsx.workbookPart, tab.part ?? "");
  }

  private copy(tab: Tab, step: Naming, edit: Edit, tables: typeof this.tables): void {
    const [sheet, cells] = [this.sheets.get(tab.part), this.cellsOf(tab)?.copy()];
    if (!sheet || !cells || tab.part === undefined) return;
    const copies = new Map<string, string>();
    const part = this.copyWithLinks(tab.part, copies);
    // Macros know a sheet by its code name.
    this.parts.put(part, unselected(this.parts.text(part)).replace(/\scodeName="[^"]*"/, ""));
    this.sheets.set(part, { ...sheet, cells, original: undefined });
    this.tabs.add(step.name, this.parts.link(this.xlsx.workbookPart, part, `${LINK_NAMESPACE}/worksheet`));
    this.follow({ ...tab, name: step.name, part }, edit);
    for (const table of tables) {
      const id =
        1 + Math.max(0, ...this.tables.map((each) => Number(this.parts.xml(each.part).root.attributes.id) || 0));
      const copy = { ...table, part: copies.get(table.part) ?? table.part };
      this.parts.edit(copy.part, (xml) => {
        restateTable(xml, copy);
        xml.setAttributes(xml.root, { id });
      });
      this.tables.push(copy);
    }
  }

  /** Notes in `copies` what each part became. */
  private copyWithLinks(part: string, copies: Map<string, string>): string {
    const [copy, links] = [this.parts.copy(part), this.parts.links(part)];
    copies.set(part, copy);
    if (!this.parts.has(linksPartOf(part))) return copy;
    const relinked = edited(this.parts.text(linksPartOf(part)), (xml) => {
      for (const entry of xml.root.children) {
        const link = links.find(({ id }) => id === entry.attributes.Id);
        if (!link || SHARED.test(link.kind)) continue;
        if (NOT_COPIED.test(link.kind)) xml.replace(entry, "");
        else xml.setAttributes(entry, { Target: `/${copies.get(link.part) ?? this.copyWithLinks(link.part, copies)}` });
      }
    });
    this.parts.put(linksPartOf(copy), relinked);
    return copy;
  }
}

/** Not compressed, since it is read again at once. */
export function reshapeXlsx(xlsx: Xlsx, steps: readonly Step[]): Uint8Array {
  return unlessDamaged(xlsx.file, () => {
    const reshaper = new Reshaper(xlsx);
    for (const step of steps) reshaper.take(step);
    return reshaper.bytes();
  });
}
