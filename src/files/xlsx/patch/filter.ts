import { areaAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { columnsOf } from "../../../workbook/areas";
import type { FilterChange } from "../../changes";
import type { Criterion } from "../../layout";
import { escapeText } from "../strings";
import { childNamed, childrenNamed, type XmlPart } from "../xml-part";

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

function criterionXml(xml: XmlPart, criterion: Criterion): string {
  if ("values" in criterion) {
    const values = criterion.values.map((value) => xml.element("filter", { val: escapeText(value) }));
    return xml.element("filters", { blank: criterion.blank ? 1 : undefined }, values.join(""));
  }
  const conditions = criterion.conditions.map(({ operator, value }) =>
    xml.element("customFilter", { operator, val: escapeText(value) }),
  );
  return xml.element("customFilters", { and: criterion.all ? 1 : undefined }, conditions.join(""));
}

/** The filter of a sheet or a table, over `area`. A column that the changes do not name keeps its criterion. */
export function filterXml(xml: XmlPart, area: Area, criteria: FilterChange["criteria"] = new Map()): string {
  const old = childNamed(xml.root, "autoFilter");
  const oldLeft = parseArea(old?.attributes.ref ?? "")?.left ?? 0;
  const columns = columnsOf(area).map((column, colId) => {
    const criterion = criteria.get(column);
    if (criterion) return xml.element("filterColumn", { colId }, criterionXml(xml, criterion));
    const kept = childrenNamed(old, "filterColumn").find(
      ({ attributes }) => oldLeft + Number(attributes.colId) === column,
    );
    return kept && !criteria.has(column)
      ? xml.element("filterColumn", { ...kept.attributes, colId }, xml.innerXml(kept))
      : "";
  });
  return xml.element("autoFilter", { ...old?.attributes, ref: areaAddress(area) }, columns.join(""));
}
