/** Gives a sheet what was attached to the cells that are pasted on it from another: rules, links, comments and pictures. */
import type { Edit } from "../../reshape/references";
import type { Move } from "../../reshape/steps";
import { SHEET_ORDER } from "../patch/layout";
import { LINK_NAMESPACE, type Package } from "../patch/package";
import { linkIdOf } from "../xml";
import { childNamed, childrenNamed, edited, elementXml, XmlPart, type XmlElement } from "../xml-part";
import { withCutShapes, withoutShapes } from "./anchors";
import { followAttachments } from "./attachments";
import { rewrite } from "./rewrite";

/** Of the children of a part's root. */
const GOES_WITH_CELLS =
  /^(conditionalFormatting|dataValidations|hyperlinks|ignoredErrors|extLst|commentList|threadedComment|(one|two)CellAnchor)$/;
/** A part may have only one of each, so what arrives joins the one that is there. */
const LIST =
  /^(dataValidations|hyperlinks|ignoredErrors|tableParts|extLst|ext|conditionalFormattings|sparklineGroups|commentList)$/;
/** An attribute that may hold the id of a link. */
const PREFIXED_ATTRIBUTE = /(?<=\s\w+:\w+=")[^"]*/g;

/** What arrives keeps the meaning of its prefixes. */
function adoptNamespaces(into: XmlPart, list: XmlElement, source: XmlElement): void {
  const declared = Object.entries(source.attributes).filter(([key]) => key.startsWith("xmlns"));
  const ignorable = [list, source].flatMap(({ attributes }) => attributes["mc:Ignorable"]?.split(" ") ?? []);
  into.setAttributes(list, {
    ...Object.fromEntries(declared.filter(([key]) => !(key in list.attributes))),
    "mc:Ignorable": [...new Set(ignorable)].join(" ") || undefined,
  });
}

function merge(into: XmlPart, list: XmlElement, from: XmlPart, source: XmlElement): void {
  adoptNamespaces(into, list, source);
  if (list.attributes.count) into.setAttributes(list, { count: list.children.length + source.children.length });
  for (const item of source.children) {
    const twin = childrenNamed(list, item.name).find(({ attributes }) => attributes.uri === item.attributes.uri);
    if (twin && LIST.test(item.name)) merge(into, twin, from, item);
    else if (list.name === "worksheet") into.insert(list, item.name, from.outerXml(item), SHEET_ORDER);
    else into.append(list, from.outerXml(item));
  }
}

/** A comment knows its author by a number, which is the place in its own part's list. */
function withAuthorsOf(into: XmlPart, from: XmlPart, arriving: string): string {
  const [list, theirs] = [childNamed(into.root, "authors"), childNamed(from.root, "authors")?.children ?? []];
  if (!list) return arriving;
  const names = list.children.map(({ text }) => text);
  return arriving.replace(/(?<=<(?:\w+:)?comment\s[^>]*authorId=")\d+/g, (id) => {
    const author = theirs[Number(id)];
    if (!author) return "0";
    if (!names.includes(author.text)) {
      names.push(author.text);
      into.append(list, from.outerXml(author));
    }
    return String(names.indexOf(author.text));
  });
}

/** The part with only what the edit takes to the other sheet. `undefined` if that is nothing. */
function arrivalsIn(text: string, edit: Edit, step: Move): string | undefined {
  const xml = new XmlPart(edited(text, (part) => followAttachments(part, step.sheet, edit, step.to.sheet)));
  const extensions = childNamed(xml.root, "extLst");
  const stays = ({ name, children }: XmlElement, parent: XmlElement | undefined): boolean => {
    if (parent === xml.root) return !GOES_WITH_CELLS.test(name) || (LIST.test(name) && children.length === 0);
    return parent !== undefined && parent === extensions && !LIST.test(children[0]?.name ?? "");
  };
  const [rest = xml.outerXml(xml.root)] = rewrite(xml, xml.root, (...each) => (stays(...each) ? [] : undefined)) ?? [];
  return new XmlPart(rest).root.children.length > 0 ? rest : undefined;
}

function emptied(text: string): string {
  const xml = new XmlPart(text);
  const lists = xml.root.name === "comments" ? xml.element("authors") + xml.element("commentList") : "";
  return xml.element(xml.root.name, xml.root.attributes, lists);
}

export class Handover {
  /** The links of the source's parts that the target's now have too. */
  private readonly shared: { readonly part: string; readonly id: string }[] = [];

  /** `source` and `target` are the parts of the two sheets. */
  constructor(
    private readonly parts: Package,
    private readonly source: string,
    private readonly target: string,
  ) {}

  /** After the target has followed the edit, and before the source does. */
  copyAttachments(edit: Edit, step: Move): void {
    const { parts, source, target } = this;
    const own = arrivalsIn(parts.text(source), edit, step);
    if (own) this.add(own, source, target);
    for (const kind of ["comments", "threadedComment", "drawing"]) {
      const part = parts.linked(source, kind);
      const arriving = part && arrivalsIn(parts.text(part), edit, step);
      if (!arriving) continue;
      const into = parts.linked(target, kind) ?? this.addPartLike(part, emptied(parts.text(part)));
      this.add(arriving, part, into);
      if (kind === "comments") this.copyBoxes(step);
    }
  }

  copyTable(part: string): void {
    const table = elementXml("tablePart", { "r:id": this.linkTo(part) });
    this.addToSheet(elementXml("tableParts", { count: 1 }, table));
  }

  /** Once the source has followed the edit. A chart that two sheets led to would follow each later step twice. */
  dropSpentLinks(): void {
    for (const { part, id } of this.shared)
      if (!this.parts.text(part).includes(`"${id}"`)) this.parts.dropLink(part, id);
  }

  private add(arriving: string, from: string, to: string): void {
    const relinked = this.relinked(arriving, from, to);
    this.parts.edit(to, (into) => {
      const xml = new XmlPart(withAuthorsOf(into, new XmlPart(this.parts.text(from)), relinked));
      merge(into, into.root, xml, xml.root);
    });
  }

  private addToSheet(element: string): void {
    const { root } = new XmlPart(this.parts.text(this.target));
    const xmlns = root.attributes[root.prefix ? `xmlns:${root.prefix.slice(0, -1)}` : "xmlns"];
    const xml = new XmlPart(elementXml("worksheet", { xmlns, "xmlns:r": LINK_NAMESPACE }, element));
    this.parts.edit(this.target, (into) => merge(into, into.root, xml, xml.root));
  }

  private relinked(xml: string, from: string, to: string): string {
    return xml.replace(PREFIXED_ATTRIBUTE, (id) => {
      const copy = this.parts.copyLink(from, id, to);
      if (copy !== undefined) this.shared.push({ part: from, id });
      return copy ?? id;
    });
  }

  /** Links the target to `part` as the source is linked to `like`, and gives the link's id. */
  private linkTo(part: string, like = part): string | undefined {
    const id = this.parts.links(this.source).find((link) => link.part === like)?.id ?? "";
    return this.parts.copyLink(this.source, id, this.target, part);
  }

  /** Gives the target a part of the same kind as one of the source's. A sheet must also name its drawings. */
  private addPartLike(like: string, content: string): string {
    const part = this.parts.copy(like);
    this.parts.put(part, content);
    const id = this.linkTo(part, like);
    const name = ["drawing", "legacyDrawing"].find((each) => this.partNamedBy(this.source, each) === like);
    if (name) this.addToSheet(elementXml(name, { "r:id": id }));
    return part;
  }

  private partNamedBy(sheet: string, element: string): string | undefined {
    const id = linkIdOf(childNamed(new XmlPart(this.parts.text(sheet)).root, element)?.attributes ?? {});
    return this.parts.links(sheet).find((link) => link.id === id)?.part;
  }

  /** Excel shows no comment that lacks its box. */
  private copyBoxes(step: Move): void {
    const { parts } = this;
    const from = this.partNamedBy(this.source, "legacyDrawing");
    if (from === undefined) return;
    const to =
      this.partNamedBy(this.target, "legacyDrawing") ?? this.addPartLike(from, withoutShapes(parts.text(from)));
    parts.put(
      to,
      withCutShapes(parts.text(to), parts.text(from), step, (shape) => this.relinked(shape, from, to)),
    );
  }
}
