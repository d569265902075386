import { areaAddress } from "../../../tables/address";
import type { PlacedTable } from "../../reshape/tables";
import { filterXml } from "../patch/filter";
import { storedColumnName } from "../patch/tables";
import { unescapeText } from "../strings";
import { childNamed, childrenNamed, type XmlPart } from "../xml-part";

/** Makes a table's part say what the table now is. Its columns are known by their names. */
export function restateTable(xml: XmlPart, table: PlacedTable): void {
  const { name, area, columns, hasHeader, hasTotals } = table;
  const [list, filter] = [childNamed(xml.root, "tableColumns"), childNamed(xml.root, "autoFilter")];
  const old = childrenNamed(list, "tableColumn");
  let id = Math.max(0, ...old.map(({ attributes }) => Number(attributes.id) || 0));
  const content = columns.map((column) => {
    const kept = old.find(({ attributes }) => unescapeText(attributes.name ?? "") === column);
    return kept ? xml.outerXml(kept) : xml.element("tableColumn", { id: ++id, name: storedColumnName(column) });
  });
  if (list) xml.replace(list, xml.element("tableColumns", { count: columns.length }, content.join("")));
  if (filter) xml.replace(filter, hasHeader ? filterXml(xml, { ...area, rows: area.rows - Number(hasTotals) }) : "");
  xml.setAttributes(xml.root, {
    ...(name !== xml.root.attributes.displayName && { name, displayName: name }),
    ref: areaAddress(area),
    headerRowCount: hasHeader ? undefined : 0,
    totalsRowCount: hasTotals ? 1 : undefined,
  });
}
