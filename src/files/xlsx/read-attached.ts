import { parseArea } from "../../tables/address";
import type { Area } from "../../tables/cells";
import type { Archive } from "./archive";
import { decodeXml } from "./xml";
import type { XmlElement } from "./xml-part";

const COMMENTED_CELL = /<(?:\w+:)?comment\s[^>]*?\bref="(\w+)"/g;

function addressesIn({ name, attributes, text, children }: XmlElement): string[] {
  if (name === "hyperlink") return [attributes.ref ?? ""];
  if (name === "conditionalFormatting" || name === "dataValidation") {
    if (attributes.sqref) return attributes.sqref.split(/\s+/);
  }
  // The newer rules, and sparklines, name their cells in an element.
  return name === "sqref" ? text.split(/\s+/) : children.flatMap(addressesIn);
}

/** The cells of a sheet that have comments, links or rules. `frame` is its XML around the rows. */
export function readAttached(archive: Archive, part: string, frame: XmlElement): Area[] {
  const comments = archive.relationships(part).find((link) => link.kind === "comments" && archive.has(link.part));
  const commented = comments ? [...decodeXml(archive.read(comments.part)).matchAll(COMMENTED_CELL)] : [];
  return [...commented.map(([, cell = ""]) => cell), ...addressesIn(frame)].flatMap((each) => parseArea(each) ?? []);
}
