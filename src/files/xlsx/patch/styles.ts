import { GENERAL_FORMAT } from "../../../workbook/workbook";
import type { CellEdit, Restyle } from "../../changes";
import { isSameLook, type Look } from "../../layout";
import { readLooks } from "../looks";
import { builtInFormatId, readNumberFormats } from "../number-formats";
import { childNamed, childrenNamed, type XmlElement, type XmlPart } from "../xml-part";
import { alignmentXml, borderXml, fillXml, fontXml } from "./look-xml";
import { LINK_NAMESPACE, MAIN_NAMESPACE, SPREADSHEET_TYPE, type NewPart, type Package } from "./package";

/** Lower numbers are Excel's own. */
const FIRST_CUSTOM_FORMAT = 164;
const PLAIN_STYLE = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"';

export const PLAIN_STYLES: NewPart = {
  name: "xl/styles.xml",
  contentType: `${SPREADSHEET_TYPE}.styles+xml`,
  linkType: `${LINK_NAMESPACE}/styles`,
  xml:
    `<styleSheet xmlns="${MAIN_NAMESPACE}">` +
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>' +
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
    `<cellStyleXfs count="1">${PLAIN_STYLE}/></cellStyleXfs><cellXfs count="1">${PLAIN_STYLE} xfId="0"/></cellXfs>` +
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
};

/** Finds or adds the styles that edited cells need. It only ever appends, so no other cell changes its look. */
export class Styles {
  private readonly variants = new Map<string, string | undefined>();
  private readonly formats: readonly (string | undefined)[];
  private looks: readonly Look[] | undefined;

  constructor(
    private readonly parts: Package,
    private readonly workbookPart: string,
  ) {
    const part = this.bytesOf("styles");
    this.formats = part ? readNumberFormats(part) : [];
  }

  /** The style of an edited cell that had `own`. */
  ofCell(own: string | undefined, { restyle, numberFormat, bold }: CellEdit): string | undefined {
    if (restyle) return this.restyled(restyle);
    const isSameFormat =
      numberFormat === undefined || numberFormat === (this.formats[Number(own ?? 0)] ?? GENERAL_FORMAT);
    if (isSameFormat && bold === undefined) return own;
    const changes = { ...(!isSameFormat && { numberFormat }), ...(bold !== undefined && { bold }) };
    return this.remembered(own, changes, () => this.derive(own, changes));
  }

  /** A plain cell that is made to look like others takes their style, and so their theme colours and protection. */
  restyled({ base, changes }: Restyle): string | undefined {
    const own = base === 0 ? undefined : String(base);
    if (Object.keys(changes).length === 0) return own;
    return this.remembered(own, changes, () => {
      this.looks ??= readLooks(this.bytesOf("styles"), this.bytesOf("theme")).looks;
      const wanted = { ...this.looks[base], ...changes };
      const same = base === 0 ? this.looks.findIndex((look) => isSameLook(look, wanted)) : -1;
      return same < 0 ? this.derive(own, changes, wanted) : String(same);
    });
  }

  private bytesOf(kind: string): Uint8Array | undefined {
    const part = this.parts.linked(this.workbookPart, kind);
    return part === undefined ? undefined : this.parts.bytes(part);
  }

  private remembered(base: string | undefined, changes: Look, find: () => string | undefined): string | undefined {
    const key = `${base} ${Object.entries(changes).join()}`;
    if (!this.variants.has(key)) this.variants.set(key, find());
    return this.variants.get(key);
  }

  /** What the changes do not name stays as `base` has it, also where the grid cannot show it. */
  private derive(base: string | undefined, changes: Look, whole = changes): string | undefined {
    const part = this.parts.linked(this.workbookPart, "styles") ?? this.parts.add(this.workbookPart, PLAIN_STYLES).part;
    const xml = this.parts.xml(part);
    const list = childNamed(xml.root, "cellXfs");
    const original = list?.children[Number(base ?? 0)];
    if (!list || !original) return base;
    const { fontId, borderId } = original.attributes;
    const changed = (
      name: string,
      id: string | undefined,
      entry: (old: XmlElement) => string | undefined,
    ): number | undefined => {
      const entries = childNamed(xml.root, name);
      const old = entries?.children[Number(id ?? 0)];
      const made = old && entry(old);
      return entries && made ? indexIn(xml, entries, made) : undefined;
    };
    const font = changed("fonts", fontId, (old) => fontXml(xml, old, changes));
    const fill = changed("fills", "0", () => fillXml(xml, changes));
    const border = changed("borders", borderId, (old) => borderXml(xml, old, changes, whole));
    const alignment = alignmentXml(xml, childNamed(original, "alignment"), changes);
    const attributes = {
      ...original.attributes,
      ...("numberFormat" in changes && {
        numFmtId: formatId(xml, changes.numberFormat ?? GENERAL_FORMAT),
        applyNumberFormat: 1,
      }),
      ...(font !== undefined && { fontId: font, applyFont: 1 }),
      ...(fill !== undefined && { fillId: fill, applyFill: 1 }),
      ...(border !== undefined && { borderId: border, applyBorder: 1 }),
      ...(alignment !== undefined && { applyAlignment: 1 }),
    };
    const kept = original.children.filter(({ name }) => alignment === undefined || name !== "alignment");
    const content = (alignment ?? "") + kept.map((child) => xml.outerXml(child)).join("");
    const index = indexIn(xml, list, xml.element("xf", attributes, content));
    this.parts.settle(part);
    return String(index);
  }
}

/** Appends the entry unless the list has it, as it does when a saved file is saved again. */
function indexIn(xml: XmlPart, list: XmlElement, entry: string): number {
  const found = list.children.findIndex((child) => xml.outerXml(child) === entry);
  if (found >= 0) return found;
  xml.append(list, entry);
  xml.setAttributes(list, { count: list.children.length + 1 });
  return list.children.length;
}

function formatId(xml: XmlPart, formatCode: string): number {
  const list = childNamed(xml.root, "numFmts");
  const same = list?.children.find(({ attributes }) => attributes.formatCode === formatCode);
  const known = same ? Number(same.attributes.numFmtId) : builtInFormatId(formatCode);
  if (known !== undefined) return known;
  // Conditional formats number theirs in the same series.
  const conditional = childrenNamed(childNamed(xml.root, "dxfs"), "dxf").flatMap((dxf) => childrenNamed(dxf, "numFmt"));
  const numFmtId = [...(list?.children ?? []), ...conditional].reduce(
    (free, { attributes }) => Math.max(free, Number(attributes.numFmtId) + 1 || 0),
    FIRST_CUSTOM_FORMAT,
  );
  const entry = xml.element("numFmt", { numFmtId, formatCode });
  if (list) indexIn(xml, list, entry);
  else xml.prepend(xml.root, xml.element("numFmts", { count: 1 }, entry));
  return numFmtId;
}
