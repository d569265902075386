import { badInput } from "../../problems";
import { areaAddress, cellAddress } from "../../../tables/address";
import { columnsOf, rightOf } from "../../../workbook/areas";
import type { SheetChanges } from "../../changes";
import { escapeText } from "../strings";
import type { TablePart } from "../tables";
import { childNamed, childrenNamed } from "../xml-part";
import { resizeFilter } from "./filter";
import type { Package } from "./package";

/** Excel calls a file damaged unless a table's columns bear the names in its header cells, each a different text. */
function columnNames(table: TablePart, added: number, { sheet, cells }: SheetChanges): string[] {
  const { area, hasHeader, columns } = table;
  const taken = new Set<string>();
  return columnsOf({ ...area, columns: columns.length + added }).map((column, offset) => {
    const edit = hasHeader ? cells[area.top]?.[column] : undefined;
    let name = edit ? edit.value : columns[offset];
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

/** Follows a table's new columns and changed headers. */
export function patchTable(parts: Package, table: TablePart, changes: SheetChanges): void {
  const added = changes.tableGrowth?.get(table.name) ?? 0;
  const isTopRowEdited = changes.cells[table.area.top]?.slice(table.area.left, rightOf(table.area)).some(Boolean);
  if (added === 0 && !isTopRowEdited) return;
  const xml = parts.xml(table.part);
  const list = childNamed(xml.root, "tableColumns");
  const columns = childrenNamed(list, "tableColumn");
  if (!list) return;
  let id = Math.max(0, ...columns.map(({ attributes }) => Number(attributes.id) || 0));
  columnNames(table, added, changes).forEach((label, offset) => {
    const [column, name] = [columns[offset], escapeText(label).replaceAll("\n", "_x000a_")];
    if (!column) xml.append(list, xml.element("tableColumn", { id: ++id, name }));
    else if (label !== table.columns[offset]) xml.setAttributes(column, { name });
  });
  if (added === 0) return;
  xml.setAttributes(list, { count: columns.length + added });
  const area = { ...table.area, columns: table.area.columns + added };
  xml.setAttributes(xml.root, { ref: areaAddress(area) });
  resizeFilter(xml, rightOf(area));
}
