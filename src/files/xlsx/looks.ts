import { BLACK, BORDER_STYLES, HORIZONTAL, STACKED, VERTICAL, withoutPlain, type Look } from "../layout";
import { paletteOf, type Palette } from "./colours";
import { readNumberFormats } from "./number-formats";
import { decodeXml, isTrue } from "./xml";
import { childNamed, XmlPart, type XmlElement } from "./xml-part";

export interface Looks {
  /** By style. */
  readonly looks: readonly Look[];
  readonly palette: Palette;
}

function fontLook(font: XmlElement | undefined, palette: Palette): Look {
  const valueOf = (name: string, bare?: string): string | undefined => {
    const element = childNamed(font, name);
    return element && (element.attributes.val ?? bare);
  };
  const [line, colour] = [valueOf("u", "single"), palette(childNamed(font, "color")?.attributes)];
  return {
    font: valueOf("name"),
    size: Number(valueOf("sz")),
    bold: isTrue(valueOf("b", "1")),
    italic: isTrue(valueOf("i", "1")),
    strike: isTrue(valueOf("strike", "1")),
    underline: (["single", "double"] as const).find((kind) => line?.startsWith(kind)),
    script: (["superscript", "subscript"] as const).find((kind) => kind === valueOf("vertAlign")),
    colour: colour === BLACK ? undefined : colour,
  };
}

/** A pattern shows as its background, and a gradient as its first colour. */
function fillOf(fill: XmlElement | undefined, palette: Palette): string | undefined {
  const pattern = childNamed(fill, "patternFill");
  const { patternType = "none" } = pattern?.attributes ?? {};
  if (patternType !== "none")
    return palette(childNamed(pattern, patternType === "solid" ? "fgColor" : "bgColor")?.attributes);
  return palette(childNamed(childNamed(childNamed(fill, "gradientFill"), "stop"), "color")?.attributes);
}

function borderLook(border: XmlElement | undefined, palette: Palette): Look {
  const line = (name: string): string | undefined => {
    const side = childNamed(border, name);
    const { style = "" } = side?.attributes ?? {};
    const colour = palette(childNamed(side, "color")?.attributes) ?? BLACK;
    return BORDER_STYLES.includes(style) ? `${style} ${colour}` : undefined;
  };
  return {
    left: line("left"),
    right: line("right"),
    top: line("top"),
    bottom: line("bottom"),
    diagonalDown: isTrue(border?.attributes.diagonalDown) ? line("diagonal") : undefined,
    diagonalUp: isTrue(border?.attributes.diagonalUp) ? line("diagonal") : undefined,
  };
}

function alignmentLook(alignment: XmlElement | undefined): Look {
  const { horizontal, vertical, wrapText, shrinkToFit, textRotation, indent } = alignment?.attributes ?? {};
  const rotation = Number(textRotation);
  return {
    horizontal: HORIZONTAL.find((each) => horizontal?.startsWith(each)),
    vertical: VERTICAL.find((each) => each === vertical),
    wrap: isTrue(wrapText),
    shrink: isTrue(shrinkToFit),
    rotation: rotation <= 180 || rotation === STACKED ? rotation : undefined,
    indent: Number(indent),
  };
}

export function readLooks(styles: Uint8Array | undefined, theme: Uint8Array | undefined): Looks {
  const [root, themeRoot] = [styles, theme].map((part) => part && new XmlPart(decodeXml(part)).root);
  const [palette, formats] = [paletteOf(root, themeRoot), styles ? readNumberFormats(styles) : []];
  const entry = (list: string, id = "0"): XmlElement | undefined => childNamed(root, list)?.children[Number(id)];
  const looks = (childNamed(root, "cellXfs")?.children ?? []).map((style, index) => {
    const { fontId, fillId, borderId } = style.attributes;
    return withoutPlain({
      numberFormat: formats[index],
      ...fontLook(entry("fonts", fontId), palette),
      fill: fillOf(entry("fills", fillId), palette),
      ...borderLook(entry("borders", borderId), palette),
      ...alignmentLook(childNamed(style, "alignment")),
    });
  });
  return { looks: looks.length > 0 ? looks : [{}], palette };
}
