/** The entries of a style, with some of a look changed. Each is `undefined` if the changes do not concern it. */
import { BORDER_SIDES, type Look } from "../../layout";
import { storedColour } from "../colours";
import { childNamed, type NewAttributes, type XmlElement, type XmlPart } from "../xml-part";

const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);
const ALIGNMENT = {
  horizontal: "horizontal",
  vertical: "vertical",
  wrap: "wrapText",
  shrink: "shrinkToFit",
  rotation: "textRotation",
  indent: "indent",
} as const;

/** The elements of a font that the look speaks of. One that is to be left out is `undefined`. */
export function fontElements(look: Look): Map<string, NewAttributes | undefined> {
  const elements = new Map<string, NewAttributes | undefined>();
  const set = (key: keyof Look, name: string, attributes: NewAttributes): unknown =>
    key in look && elements.set(name, look[key] ? attributes : undefined);
  set("bold", "b", {});
  set("italic", "i", {});
  set("strike", "strike", {});
  set("underline", "u", { val: look.underline });
  set("script", "vertAlign", { val: look.script });
  set("size", "sz", { val: look.size });
  set("colour", "color", storedColour(look.colour ?? ""));
  set("font", "name", { val: look.font });
  return elements;
}

export function fontXml(xml: XmlPart, old: XmlElement, changes: Look): string | undefined {
  const elements = fontElements(changes);
  if (elements.size === 0) return undefined;
  // These describe the old face, and a theme's scheme would override the new one.
  if (elements.has("name")) for (const name of ["family", "charset", "scheme"]) elements.set(name, undefined);
  const content = FONT_ORDER.map((name) => {
    const attributes = elements.has(name) ? elements.get(name) : childNamed(old, name)?.attributes;
    return attributes ? xml.element(name, attributes) : "";
  });
  return xml.element("font", {}, content.join(""));
}

export function fillXml(xml: XmlPart, changes: Look): string | undefined {
  if (!("fill" in changes)) return undefined;
  const colour = changes.fill ? xml.element("fgColor", storedColour(changes.fill)) : "";
  return xml.element("fill", {}, xml.element("patternFill", { patternType: colour ? "solid" : "none" }, colour));
}

/** `whole` is the look with the changes made. A file has one line for both diagonals. */
export function borderXml(xml: XmlPart, old: XmlElement, changes: Look, whole: Look): string | undefined {
  if (!BORDER_SIDES.some((side) => side in changes)) return undefined;
  const side = (name: string, isChanged: boolean, line = ""): string => {
    const [kept, [style, colour]] = [childNamed(old, name), line.split(" ")];
    if (kept && !isChanged) return xml.outerXml(kept);
    return colour ? xml.element(name, { style }, xml.element("color", storedColour(colour))) : xml.element(name);
  };
  const edges = (["left", "right", "top", "bottom"] as const).map((name) => side(name, name in changes, whole[name]));
  const { diagonalDown, diagonalUp } = whole;
  const diagonal = side("diagonal", "diagonalDown" in changes || "diagonalUp" in changes, diagonalDown ?? diagonalUp);
  const attributes = { ...old.attributes, diagonalUp: diagonalUp && 1, diagonalDown: diagonalDown && 1 };
  return xml.element("border", attributes, edges.join("") + diagonal);
}

export function alignmentXml(xml: XmlPart, old: XmlElement | undefined, changes: Look): string | undefined {
  const changed = Object.entries(ALIGNMENT).flatMap(([key, name]) => {
    const value = changes[key as keyof typeof ALIGNMENT];
    return key in changes ? [[name, typeof value === "boolean" ? Number(value) : value] as const] : [];
  });
  return changed.length > 0
    ? xml.element("alignment", { ...old?.attributes, ...Object.fromEntries(changed) })
    : undefined;
}
