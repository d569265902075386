import { zipSync, type Zippable } from "fflate";
import {
  CONTENT_TYPES,
  folderOf,
  linksPartOf,
  partKey,
  relationshipsIn,
  type Archive,
  type Relationship,
} from "../archive";
import { decodeXml, elementsNamed, inUtf8, type Attributes } from "../xml";
import { elementXml, XML_DECLARATION, XmlPart } from "../xml-part";

export const PACKAGE_NAMESPACE = "http://schemas.openxmlformats.org/package/2006";
/** The earliest that a zip can hold, and what Excel writes. It makes the same changes give the same file. */
const FILE_TIME = new Date(1980, 0, 1, 12);
/** Compressing is most of a save. The default level, 6, takes half as long again for a file about 2% smaller. */
export const COMPRESSION_LEVEL = 4;
const COMPRESSED_ALREADY = /\.(png|jpe?g|gif|zip|xlsx|docx)$/i;

export const MAIN_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const LINK_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
export const SPREADSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export interface NewPart {
  /** "#" stands for the first number that gives a free name. */
  readonly name: string;
  readonly contentType: string;
  readonly linkType: string;
  readonly xml: string;
}

/** The parts of a workbook while it is being saved. Those that nothing changes go back as they came. */
export class Package {
  private readonly parts = new Map<string, { readonly name: string; content: Uint8Array }>();
  private readonly edited = new Map<string, XmlPart>();

  constructor(archive: Archive) {
    for (const [name, content] of Object.entries(archive.readAll())) this.parts.set(partKey(name), { name, content });
  }

  has(part: string): boolean {
    return this.parts.has(partKey(part));
  }

  bytes(part: string): Uint8Array {
    return this.parts.get(partKey(part))?.content ?? new Uint8Array();
  }

  text(part: string): string {
    return inUtf8(decodeXml(this.bytes(part)));
  }

  put(part: string, content: Uint8Array | string): void {
    const name = this.parts.get(partKey(part))?.name ?? part;
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    this.parts.set(partKey(part), { name, content: bytes });
  }

  /** Edits to what this returns are saved. */
  xml(part: string): XmlPart {
    const xml = this.edited.get(partKey(part)) ?? new XmlPart(decodeXml(this.bytes(part)));
    this.edited.set(partKey(part), xml);
    return xml;
  }

  /** Makes the edits so far part of what `xml` parses next. */
  settle(part: string): void {
    const xml = this.edited.get(partKey(part));
    if (xml?.isChanged) this.put(part, inUtf8(xml.toString()));
    this.edited.delete(partKey(part));
  }

  edit(part: string, change: (xml: XmlPart) => void): void {
    change(this.xml(part));
    this.settle(part);
  }

  links(from: string): Relationship[] {
    const links = this.has(linksPartOf(from)) ? relationshipsIn(this.bytes(linksPartOf(from)), from) : [];
    return links.filter(({ part }) => this.has(part));
  }

  linked(from: string, kind: string): string | undefined {
    return this.links(from).find((link) => link.kind === kind)?.part;
  }

  /** Gives the part's name, and the id of the link to it. */
  add(from: string, { name, contentType, linkType, xml }: NewPart): { part: string; id: string } {
    return this.link(from, this.create(name, contentType, XML_DECLARATION + xml), linkType);
  }

  /** A part under the next free number, of the same type. */
  copy(part: string): string {
    const types = this.has(CONTENT_TYPES) ? this.xml(CONTENT_TYPES).root.children : [];
    const own = types.find(({ attributes }) => partKey(attributes.PartName ?? "") === partKey(part));
    return this.create(part.replace(/\d*(\.\w+)?$/, "#$1"), own?.attributes.ContentType, this.bytes(part));
  }

  link(from: string, part: string, linkType: string): { part: string; id: string } {
    const folder = folderOf(from);
    const target = part.startsWith(folder) ? part.slice(folder.length) : `/${part}`;
    return { part, id: this.addLink(from, { Type: linkType, Target: target }) };
  }

  /** Gives `to` a link like one of `from`, which may lead outside the file, or else to `part`. `undefined` if there is none. */
  copyLink(from: string, id: string, to: string, part?: string): string | undefined {
    const entries = this.has(linksPartOf(from)) ? elementsNamed(this.bytes(linksPartOf(from)), "Relationship") : [];
    const { Type, Target, TargetMode } = entries.find(({ Id }) => Id === id) ?? {};
    if (Type === undefined) return undefined;
    const inside = part ?? this.links(from).find((link) => link.id === id)?.part;
    return inside === undefined ? this.addLink(to, { Type, Target, TargetMode }) : this.link(to, inside, Type).id;
  }

  dropLink(from: string, id: string): void {
    this.dropFrom(linksPartOf(from), ({ Id }) => Id === id);
  }

  /** Takes away the links to a part, and with them every part that nothing else leads to. */
  unlink(from: string, part: string): void {
    for (const link of this.links(from)) if (link.part === part) this.dropLink(from, link.id);
    const needed = new Set([...this.reach(""), ...this.reach(from)]);
    const gone = new Set([...this.reach(part)].filter((key) => !needed.has(key)));
    for (const key of [...gone].flatMap((each) => [each, linksPartOf(each)])) {
      this.parts.delete(key);
      this.edited.delete(key);
    }
    this.dropFrom(CONTENT_TYPES, ({ PartName = "" }) => gone.has(partKey(PartName)));
  }

  /** Excel rebuilds a missing order of calculation, but takes one that lists a cell with no formula for damage. */
  dropCalculationOrder(workbookPart: string): void {
    const part = this.linked(workbookPart, "calcChain");
    if (part !== undefined) this.unlink(workbookPart, part);
  }

  zip(level: 0 | typeof COMPRESSION_LEVEL = COMPRESSION_LEVEL): Uint8Array {
    for (const part of [...this.edited.keys()]) this.settle(part);
    const entries: Zippable = {};
    for (const { name, content } of this.parts.values()) {
      entries[name] = [content, { level: COMPRESSED_ALREADY.test(name) ? 0 : level }];
    }
    return zipSync(entries, { mtime: FILE_TIME });
  }

  /** Without a type of its own, a part has that of its extension. */
  private create(name: string, contentType: string | undefined, content: Uint8Array | string): string {
    const numbered = (number: number): string => name.replace("#", String(number));
    let number = 1;
    while (name.includes("#") && this.has(numbered(number))) number++;
    const part = numbered(number);
    this.put(part, content);
    if (contentType === undefined) return part;
    this.appendTo(CONTENT_TYPES, "Types", "content-types", (types) =>
      types.element("Override", { PartName: `/${part}`, ContentType: contentType }),
    );
    return part;
  }

  private addLink(from: string, attributes: Attributes): string {
    let id = "";
    this.appendTo(linksPartOf(from), "Relationships", "relationships", (links) => {
      const taken = new Set(links.root.children.map((link) => link.attributes.Id));
      for (let count = taken.size + 1; id === "" || taken.has(id); count++) id = `rId${count}`;
      return links.element("Relationship", { Id: id, ...attributes });
    });
    return id;
  }

  /** The keys of a part and of all that its links lead to. */
  private reach(part: string): Set<string> {
    const keys = new Set([partKey(part)]);
    for (const key of keys) for (const link of this.links(key)) keys.add(partKey(link.part));
    return keys;
  }

  private dropFrom(list: string, isIt: (attributes: Attributes) => boolean): void {
    if (!this.has(list)) return;
    this.edit(list, (xml) => {
      for (const entry of xml.root.children) if (isIt(entry.attributes)) xml.replace(entry, "");
    });
  }

  private appendTo(list: string, root: string, namespace: string, entry: (xml: XmlPart) => string): void {
    if (!this.has(list))
      this.put(list, XML_DECLARATION + elementXml(root, { xmlns: `${PACKAGE_NAMESPACE}/${namespace}` }));
    this.edit(list, (xml) => xml.append(xml.root, entry(xml)));
  }
}
