import { Parser } from "htmlparser2";
import { localName, Malformed, type Attributes } from "./xml";

/** An element, with its place in the text that it was parsed from. */
export interface XmlElement {
  readonly name: string;
  /** With its colon, or "". */
  readonly prefix: string;
  readonly attributes: Attributes;
  readonly children: XmlElement[];
  readonly start: number;
  readonly contentStart: number;
  contentEnd: number;
  /** Equals `contentStart` in an element that closes itself. */
  end: number;
  text: string;
}

/** `undefined` removes an attribute. */
export type NewAttributes = Readonly<Record<string, string | number | undefined>>;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeXml(text: string): string {
  return text.replace(/[&<>"\t\n\r]/g, (found) => ENTITIES[found] ?? `&#${found.charCodeAt(0)};`);
}

function attributesXml(attributes: NewAttributes): string {
  let xml = "";
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== undefined) xml += ` ${name}="${escapeXml(String(value))}"`;
  }
  return xml;
}

export function elementXml(name: string, attributes: NewAttributes = {}, content = ""): string {
  return `<${name}${attributesXml(attributes)}${content === "" ? "/>" : `>${content}</${name}>`}`;
}

export function childNamed(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => child.name === name);
}

export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

function parse(text: string): XmlElement {
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const [name, contentStart] = [localName(tag), parser.endIndex + 1];
        const place = { start: text.lastIndexOf("<", parser.endIndex), contentStart, contentEnd: contentStart };
        // The parser forgives a "<" inside a tag, which would put the element's start in the wrong place.
        if (!text.startsWith(tag, place.start + 1) || Object.keys(attributes).join().includes("<"))
          throw new Malformed();
        const prefix = tag.slice(0, -name.length);
        const element = { name, prefix, attributes, children: [], ...place, end: contentStart, text: "" };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(content) {
        const element = open.at(-1);
        if (element) element.text += content;
      },
      onclosetag(_, closesItself) {
        const element = open.pop();
        if (open.length === 0) root ??= element;
        if (!element || closesItself) return;
        element.contentEnd = text.lastIndexOf("<", parser.endIndex);
        element.end = text.indexOf(">", parser.endIndex) + 1;
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  if (!root) throw new Malformed();
  return root;
}

interface Opening {
  attributes?: NewAttributes;
  prepended: string;
  appended: string;
}

/** A small piece of XML that is edited in place: whatever is not changed keeps its exact spelling. */
export class XmlPart {
  readonly root: XmlElement;
  private readonly splices: (readonly [start: number, end: number, text: string])[] = [];
  private readonly openings = new Map<XmlElement, Opening>();

  constructor(private readonly source: string) {
    this.root = parse(source);
  }

  get isChanged(): boolean {
    return this.splices.length > 0 || this.openings.size > 0;
  }

  /** A new element in the root's namespace. */
  element(name: string, attributes?: NewAttributes, content?: string): string {
    return elementXml(this.root.prefix + name, attributes, content);
  }

  outerXml({ start, end }: XmlElement): string {
    return this.source.slice(start, end);
  }

  innerXml({ contentStart, contentEnd }: XmlElement): string {
    return this.source.slice(contentStart, contentEnd);
  }

  setAttributes(element: XmlElement, attributes: NewAttributes): void {
    const opening = this.opening(element);
    opening.attributes = { ...element.attributes, ...opening.attributes, ...attributes };
  }

  prepend(parent: XmlElement, xml: string): void {
    this.opening(parent).prepended += xml;
  }

  append(parent: XmlElement, xml: string): void {
    this.opening(parent).appended += xml;
  }

  insertBefore({ start }: XmlElement, xml: string): void {
    this.splices.push([start, start, xml]);
  }

  replace({ start, end }: XmlElement, xml: string): void {
    this.splices.push([start, end, xml]);
  }

  /** Replaces the child of this name, or else inserts it. */
  put(parent: XmlElement, name: string, xml: string, order: readonly string[]): void {
    const old = childNamed(parent, name);
    if (old) this.replace(old, xml);
    else this.insert(parent, name, xml, order);
  }

  /** Adds a child after those of its name, and those that the schema's `order` puts before it. */
  insert(parent: XmlElement, name: string, xml: string, order: readonly string[]): void {
    const earlier = order.slice(0, order.indexOf(name) + 1);
    const last = parent.children.findLast((child) => earlier.includes(child.name));
    if (last) this.splices.push([last.end, last.end, xml]);
    else this.prepend(parent, xml);
  }

  toString(): string {
    const splices = [...this.splices];
    for (const [element, { attributes, prepended, appended }] of this.openings) {
      const { prefix, name, start, contentStart, contentEnd, end } = element;
      if (end === contentStart) {
        splices.push([start, end, elementXml(prefix + name, attributes ?? element.attributes, prepended + appended)]);
        continue;
      }
      const tag = attributes
        ? `<${prefix}${name}${attributesXml(attributes)}>`
        : this.source.slice(start, contentStart);
      splices.push([start, contentStart, tag + prepended], [contentEnd, contentEnd, appended]);
    }
    let [text, position] = ["", 0];
    for (const [start, end, inserted] of splices.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      text += this.source.slice(position, start) + inserted;
      position = end;
    }
    return text + this.source.slice(position);
  }

  private opening(element: XmlElement): Opening {
    const opening = this.openings.get(element) ?? { prepended: "", appended: "" };
    this.openings.set(element, opening);
    return opening;
  }
}

export function edited(source: string, edit: (xml: XmlPart) => void): string {
  const xml = new XmlPart(source);
  edit(xml);
  return xml.toString();
}
