import type { Attributes } from "./xml";
import { childNamed, type XmlElement } from "./xml-part";

/** Gives `#RRGGBB`, or `undefined` for the automatic colour. */
export type Palette = (colour: Attributes | undefined) => string | undefined;

/** In the order that styles number them, which is not the theme's own. */
const THEME_SLOTS = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");
const OFFICE_THEME = "FFFFFF 000000 E7E6E6 44546A 4472C4 ED7D31 A5A5A5 FFC000 5B9BD5 70AD47 0563C1 954F72".split(" ");
const BASIC = "000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF";
const INDEXED = `${BASIC} ${BASIC}
  800000 008000 000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99
  3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333`.split(
  /\s+/,
);

/** A tint moves the lightness towards white or black, and keeps the hue and saturation. */
function tinted(hex: string, tint: number): string {
  const channels = [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  const lightness = (Math.max(...channels) + Math.min(...channels)) / 2;
  const after = tint < 0 ? lightness * (1 + tint) : lightness + (1 - lightness) * tint;
  const room = (level: number): number => 1 - Math.abs(2 * level - 1);
  const scale = room(after) / (room(lightness) || 1);
  const bytes = channels.map((channel) => Math.round(255 * (after + (channel - lightness) * scale)));
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function paletteOf(styles: XmlElement | undefined, theme: XmlElement | undefined): Palette {
  const scheme = childNamed(childNamed(theme, "themeElements"), "clrScheme");
  const themed = THEME_SLOTS.map((slot, index) => {
    const { lastClr, val } = childNamed(scheme, slot)?.children[0]?.attributes ?? {};
    return lastClr ?? val ?? OFFICE_THEME[index];
  });
  const own = childNamed(childNamed(styles, "colors"), "indexedColors")?.children;
  const indexed = own?.map(({ attributes }) => attributes.rgb).slice(0, INDEXED.length) ?? INDEXED;
  return (colour = {}) => {
    const hex = (themed[Number(colour.theme)] ?? colour.rgb ?? indexed[Number(colour.indexed)])?.slice(-6) ?? "";
    const tint = Math.min(1, Math.max(-1, Number(colour.tint) || 0));
    return /^[\dA-F]{6}$/i.test(hex) ? `#${tinted(hex, tint).toUpperCase()}` : undefined;
  };
}

export function storedColour(colour: string): Attributes {
  return { rgb: `FF${colour.slice(1)}` };
}
