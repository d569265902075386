import { areaAddress, cellAddress, parseArea } from "../../../tables/address";
import { columnsOf, rightOf } from "../../../workbook/areas";
import type { FilterChange, SheetChanges } from "../../changes";
import { badInput } from "../../problems";
import { withTableChanges } from "../../reshape/references";
import { escapeText } from "../strings";
import type { TablePart } from "../tables";
import { childNamed, childrenNamed, escapeXml } from "../xml-part";
import { filterXml, resizeFilter } from "./filter";
import type { Package } from "./package";

export function storedColumnName(name: string): string {
  return escapeText(name).replaceAll("\n", "_x000a_");
}

/** Excel calls a file damaged unless a table's columns bear the names in its header cells, each a different text. */
function columnNames(table: TablePart, added: number, { sheet, cells }: SheetChanges): string[] {
  const { area, hasHeader, columns } = table;
  const taken = new Set<string>();
  return columnsOf({ ...area, columns: columns.length + added }).map((column, offset) => {
    const edit = hasHeader ? cells[area.top]?.[column] : undefined;
    let name = edit && !edit.onlyRestyles ? edit.value : columns[offset];
    for (let number = offset + 1; name === undefined; number++) {
      if (!taken.has(`column${number}`)) name = `Column${number}`;
    }
    if (typeof name !== "string" || name === "" || edit?.formula || taken.has(name.toLowerCase())) {
      throw badInput("fileTableHeader", { sheet, cell: cellAddress(area.top, column), table: table.name });
    }
    taken.add(name.toLowerCase());
    return name;
  });
}

function patchFilter(parts: Package, { part, hasTotals }: TablePart, { area, criteria }: FilterChange): void {
  parts.settle(part);
  const xml = parts.xml(part);
  const whole = area && parseArea(xml.root.attributes.ref ?? "");
  const filter = whole ? filterXml(xml, { ...whole, rows: whole.rows - Number(hasTotals) }, criteria) : "";
  xml.put(xml.root, "autoFilter", filter, ["autoFilter"]);
}

export function patchTable(parts: Package, table: TablePart, changes: SheetChanges): void {
  patchColumns(parts, table, changes);
  const filter = changes.tableFilters?.get(table.name);
  if (filter) patchFilter(parts, table, filter);
}

/** Follows a table's new columns and changed headers. */
function patchColumns(parts: Package, table: TablePart, changes: SheetChanges): void {
  const added = changes.tableGrowth?.get(table.name) ?? 0;
  const isTopRowEdited = changes.cells[table.area.top]?.slice(table.area.left, rightOf(table.area)).some(Boolean);
  if (added === 0 && !isTopRowEdited) return;
  const xml = parts.xml(table.part);
  const list = childNamed(xml.root, "tableColumns");
  const columns = childrenNamed(list, "tableColumn");
  if (!list) return;
  let id = Math.max(0, ...columns.map(({ attributes }) => Number(attributes.id) || 0));
  const labels = columnNames(table, added, changes);
  const renamed = table.columns.flatMap((column, offset) =>
    column === labels[offset] ? [] : { table: table.name, column, to: labels[offset] },
  );
  for (const formula of columns.flatMap(({ children }) => children).filter(({ name }) => name.endsWith("Formula"))) {
    const text = withTableChanges(formula.text, renamed);
    if (text !== formula.text) xml.replace(formula, xml.element(formula.name, formula.attributes, escapeXml(text)));
  }
  labels.forEach((label, offset) => {
    const [column, name] = [columns[offset], storedColumnName(label)];
    if (!column) xml.append(list, xml.element("tableColumn", { id: ++id, name }));
    else if (label !== table.columns[offset]) xml.setAttributes(column, { name });
  });
  if (added === 0) return;
  xml.setAttributes(list, { count: columns.length + added });
  const area = { ...table.area, columns: table.area.columns + added };
  xml.setAttributes(xml.root, { ref: areaAddress(area) });
  resizeFilter(xml, rightOf(area));
}
