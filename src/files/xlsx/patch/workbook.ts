/** The workbook's own part: its tabs, and the names that count them. */
import type { Area } from "../../../tables/cells";
import type { DefinedName } from "../../book";
import type { BookChanges } from "../../changes";
import { badInput } from "../../problems";
import { absoluteReference } from "../../reshape/references";
import { isSameName } from "../../reshape/steps";
import { withOperatorsAsCalls } from "../formula-syntax";
import { storedFormula } from "../formula-text";
import { escapeText, unescapeText } from "../strings";
import { linkIdOf, Malformed, type Attributes } from "../xml";
import { childNamed, childrenNamed, elementXml, escapeXml, type NewAttributes } from "../xml-part";
import { LINK_NAMESPACE, MAIN_NAMESPACE, SPREADSHEET_TYPE, type Package } from "./package";

export const WORKBOOK_ORDER = [
  ...["fileVersion", "fileSharing", "workbookPr", "AlternateContent", "revisionPtr", "workbookProtection", "bookViews"],
  ...["sheets", "functionGroups", "externalReferences", "definedNames", "calcPr"],
];
const FILTER_NAME = "_xlnm._FilterDatabase";

export interface Tab {
  name: string;
  attributes: NewAttributes;
  readonly part: string | undefined;
}

/** Its formula is as the file stores it. */
interface StoredName extends DefinedName {
  readonly attributes: Attributes;
}

/** Chart sheets have tabs too. Changes count once they are saved. */
export class Tabs {
  list: Tab[];
  names: StoredName[];
  private readonly active: Tab | undefined;
  private readonly asRead: { tabs: string; names: string };

  constructor(
    private readonly parts: Package,
    private readonly workbookPart: string,
    private readonly file: string,
  ) {
    const [{ root }, links] = [parts.xml(workbookPart), parts.links(workbookPart)];
    if (!childNamed(root, "sheets")) throw new Malformed();
    this.list = childrenNamed(childNamed(root, "sheets"), "sheet").map(({ attributes }) => ({
      name: unescapeText(attributes.name ?? ""),
      attributes,
      part: links.find(({ id }) => id === linkIdOf(attributes))?.part,
    }));
    this.names = childrenNamed(childNamed(root, "definedNames"), "definedName").map(({ attributes, text }) => ({
      name: attributes.name ?? "",
      sheet: this.list[Number(attributes.localSheetId)]?.name,
      formula: text,
      attributes,
    }));
    this.active =
      this.list[Number(childNamed(childNamed(root, "bookViews"), "workbookView")?.attributes.activeTab ?? 0)];
    this.asRead = this.lists();
  }

  named(sheet: string): Tab | undefined {
    return this.list.find(({ name }) => isSameName(name, sheet));
  }

  /** Throws a `Problem` if a tab other than `own` has the name, as only one that the grid does not show can. */
  checkFree(sheet: string, own?: Tab): void {
    if ((this.named(sheet) ?? own) !== own) throw badInput("fileSheetNameTaken", { file: this.file, sheet });
  }

  add(name: string, { part, id }: { part: string; id: string }): void {
    this.checkFree(name);
    const sheetId = 1 + Math.max(0, ...this.list.map(({ attributes }) => Number(attributes.sheetId) || 0));
    const declared = this.parts.xml(this.workbookPart).root.attributes["xmlns:r"] ? undefined : LINK_NAMESPACE;
    this.list.push({ name, part, attributes: { name, sheetId, "xmlns:r": declared, "r:id": id } });
  }

  /** Gives the part of the new sheet. */
  addEmpty(name: string): string {
    const added = this.parts.add(this.workbookPart, {
      name: "xl/worksheets/sheet#.xml",
      contentType: `${SPREADSHEET_TYPE}.worksheet+xml`,
      linkType: `${LINK_NAMESPACE}/worksheet`,
      xml: elementXml("worksheet", { xmlns: MAIN_NAMESPACE }, '<dimension ref="A1"/><sheetData/>'),
    });
    this.add(name, added);
    return added.part;
  }

  /** The tabs that are not listed keep their places. */
  arrange(wanted: NonNullable<BookChanges["tabs"]>): void {
    const listed = wanted.flatMap(({ sheet, hidden }) => {
      const tab = this.named(sheet);
      if (tab && hidden !== isHidden(tab)) tab.attributes = { ...tab.attributes, state: hidden ? "hidden" : undefined };
      return tab ?? [];
    });
    const queue = [...listed];
    this.list = this.list.map((tab) => (listed.includes(tab) && queue.shift()) || tab);
  }

  /** Without a formula, the name is deleted. */
  define(name: string, sheet: string | undefined, formula: string | undefined, attributes: Attributes = {}): void {
    const old = this.names.find((each) => isSameName(each.name, name) && isSameName(each.sheet, sheet));
    const made =
      formula === undefined ? [] : [{ name, sheet, formula, attributes: { ...old?.attributes, ...attributes } }];
    this.names = old ? this.names.flatMap((each) => (each === old ? made : each)) : [...this.names, ...made];
  }

  defineTyped(typed: NonNullable<BookChanges["names"]>[number], addIn: ReadonlySet<string>): void {
    const { name, sheet, formula, comment } = typed;
    const stored = formula && storedFormula(withOperatorsAsCalls(formula), addIn);
    this.define(name, sheet, stored, { comment: comment ? escapeText(comment) : undefined });
  }

  /** A workbook repeats each sheet's filter as a hidden name, and LibreOffice shows none without it. */
  defineFilter(sheet: string, area: Area | undefined): void {
    this.define(FILTER_NAME, sheet, area && absoluteReference({ sheet, area }), { hidden: "1" });
  }

  save(): void {
    const [xml, { tabs, names }] = [this.parts.xml(this.workbookPart), this.lists()];
    if (names !== this.asRead.names)
      xml.put(xml.root, "definedNames", names && xml.element("definedNames", {}, names), WORKBOOK_ORDER);
    if (tabs !== this.asRead.tabs) {
      xml.put(xml.root, "sheets", xml.element("sheets", {}, tabs), WORKBOOK_ORDER);
      this.keepActiveTab();
    }
    this.parts.settle(this.workbookPart);
  }

  private keepActiveTab(): void {
    const xml = this.parts.xml(this.workbookPart);
    const shown = this.list.filter((tab) => !isHidden(tab));
    const active = shown.find((tab) => tab === this.active) ?? shown[0];
    const activeTab = active ? this.list.indexOf(active) : 0;
    for (const view of childrenNamed(childNamed(xml.root, "bookViews"), "workbookView")) {
      if (activeTab !== Number(view.attributes.activeTab ?? 0) || view.attributes.firstSheet)
        xml.setAttributes(view, { activeTab, firstSheet: undefined });
    }
    const part = this.active !== active && this.active?.part;
    if (part && this.parts.has(part)) this.parts.put(part, unselected(this.parts.text(part)));
  }

  private lists(): { tabs: string; names: string } {
    const xml = this.parts.xml(this.workbookPart);
    const tabs = this.list.map(({ name, attributes }) =>
      xml.element("sheet", { ...attributes, name: escapeText(name) }),
    );
    const names = this.names.map(({ name, sheet, formula, attributes }) => {
      const localSheetId = sheet === undefined ? undefined : this.list.findIndex((tab) => isSameName(tab.name, sheet));
      return xml.element("definedName", { name, ...attributes, localSheetId }, escapeXml(formula));
    });
    return { tabs: tabs.join(""), names: names.join("") };
  }
}

function isHidden({ attributes: { state = "visible" } }: Tab): boolean {
  return state !== "visible";
}

/** Excel groups a selected sheet with the active one, and what is typed goes into both. */
export function unselected(sheet: string): string {
  return sheet.replace(/(<(?:\w+:)?sheetView\b[^>]*?)\stabSelected="\w+"/, "$1");
}
