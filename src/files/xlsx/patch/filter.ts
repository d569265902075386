import { areaAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { unescapeText } from "../strings";
import { childNamed, childrenNamed, escapeXml, type XmlPart } from "../xml-part";

/** Has the filter and the remembered sort of a sheet or a table end before the column `right`. Criteria count from the left. */
export function resizeFilter(xml: XmlPart, right: number): void {
  const filter = childNamed(xml.root, "autoFilter");
  for (const element of [filter, childNamed(filter, "sortState"), childNamed(xml.root, "sortState")]) {
    const area = parseArea(element?.attributes.ref ?? "");
    const filtered = parseArea(filter?.attributes.ref ?? "") ?? area;
    if (element && area && area.left === filtered?.left)
      xml.setAttributes(element, { ref: areaAddress({ ...area, columns: right - area.left }) });
  }
}

/** A workbook repeats each sheet's filter as a hidden name. */
export function renameFilterArea(workbook: XmlPart, sheet: string, filter: Area): void {
  const tabs = childrenNamed(childNamed(workbook.root, "sheets"), "sheet");
  const index = tabs.findIndex(({ attributes }) => unescapeText(attributes.name ?? "") === sheet);
  const defined = childrenNamed(childNamed(workbook.root, "definedNames"), "definedName").find(
    ({ attributes }) => attributes.name === "_xlnm._FilterDatabase" && attributes.localSheetId === String(index),
  );
  if (!defined) return;
  const address = areaAddress(filter).replace(/[A-Z]+|\d+/g, "$$$&");
  const reference = `'${sheet.replaceAll("'", "''")}'!${address}`;
  workbook.replace(defined, workbook.element("definedName", defined.attributes, escapeXml(reference)));
}
