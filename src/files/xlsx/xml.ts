import { Parser } from "htmlparser2";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names arrive without their namespace prefix. `at` counts characters, to a place near the tag's end. */
interface XmlVisitor {
  readonly open?: (name: string, attributes: Attributes, at: number) => void;
  readonly text?: (text: string) => void;
  readonly close?: (name: string, at: number) => void;
}

/** A part of a workbook breaks the format. The reader words it, since only it knows the file's name. */
export class Malformed extends Error {}

/** A large sheet is longer than the longest string. */
const CHUNK_BYTES = 2 ** 20;

export function localName(name: string): string {
  // Nearly every element of a sheet has a name of one letter.
  return name.length === 1 ? name : name.slice(name.indexOf(":") + 1);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

/** The id of the link that an element names, whatever prefix the file gives it. */
export function linkIdOf(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([name]) => localName(name) === "id")?.[1];
}

/** A part may come in UTF-16, but is written in UTF-8. */
export function inUtf8(xml: string): string {
  return xml.replace(/^(<\?xml[^>]*encoding=["'])utf-16\w*/i, "$1UTF-8");
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff) return "utf-16le";
  return bytes[0] === 0xfe ? "utf-16be" : "utf-8";
}

export function decodeXml(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export function walkXml(bytes: Uint8Array, { open, text, close }: XmlVisitor): void {
  let depth = 0;
  let complete = false;
  let openedAt = -1;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        depth++;
        openedAt = parser.endIndex;
        open?.(localName(name), attributes, parser.endIndex);
      },
      ontext: text,
      onclosetag(name, isImplied) {
        // The parser forgives an element that is left open, and its content would land in the wrong place.
        if (isImplied && parser.endIndex !== openedAt) throw new Malformed();
        complete = --depth === 0;
        close?.(localName(name), parser.endIndex);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder(encodingOf(bytes));
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
  }
  // Ending the parser would close whatever is open, and hide that the part was cut short.
  if (!complete) throw new Malformed();
}

/** The attributes of every element of one name. */
export function elementsNamed(bytes: Uint8Array, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(bytes, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}
