import { parseArea } from "../../tables/address";
import type { Area } from "../../tables/cells";
import { covers } from "../../workbook/areas";
import type { ColumnSpan } from "../book";
import { USUAL_ZOOM, type Criterion, type Filter, type Layout, type LineFormat } from "../layout";
import type { Looks } from "./looks";
import { unescapeText } from "./strings";
import { isTrue, type Attributes } from "./xml";
import { childNamed, childrenNamed, type XmlElement } from "./xml-part";

const [LEAST_ZOOM, MOST_ZOOM] = [10, 400];

function criterionOf(column: XmlElement): Criterion | undefined {
  const [list, custom] = [childNamed(column, "filters"), childNamed(column, "customFilters")];
  if (list && !childNamed(list, "dateGroupItem")) {
    const values = list.children.map(({ attributes }) => unescapeText(attributes.val ?? ""));
    return { values, blank: isTrue(list.attributes.blank) };
  }
  const conditions = childrenNamed(custom, "customFilter").map(({ attributes: { operator = "equal", val = "" } }) => ({
    operator,
    value: unescapeText(val),
  }));
  return conditions.length > 0 ? { conditions, all: isTrue(custom?.attributes.and) } : undefined;
}

/** Of a sheet or a table. */
function filterOf(root: XmlElement): Filter | undefined {
  const filter = childNamed(root, "autoFilter");
  const area = parseArea(filter?.attributes.ref ?? "");
  if (!area) return undefined;
  const criteria = new Map<number, Criterion>();
  const columns = childrenNamed(filter, "filterColumn").filter(({ children }) => children.length > 0);
  for (const element of columns) {
    const [column, criterion] = [area.left + Number(element.attributes.colId), criterionOf(element)];
    if (criterion && covers(area, area.top, column)) criteria.set(column, criterion);
  }
  return { area, criteria, hasOtherCriteria: criteria.size < columns.length };
}

function frozenIn(view: XmlElement | undefined): Area {
  const { state = "", xSplit, ySplit } = childNamed(view, "pane")?.attributes ?? {};
  const [rows = 0, columns = 0] = state.startsWith("frozen")
    ? [ySplit, xSplit].map((split) => Math.floor(Number(split)) || 0)
    : [];
  const { top = 0, left = 0 } = parseArea(view?.attributes.topLeftCell ?? "") ?? {};
  return { top: rows && top, left: columns && left, rows, columns };
}

/** Collects the formats of a sheet while its cells are read. */
export class LayoutReader {
  private readonly styles: (number | undefined)[][] = [];
  private readonly rows = new Map<number, LineFormat>();
  private readonly columns = new Map<number, LineFormat>();
  private readonly fittedHeights = new Map<number, number>();

  constructor(private readonly looks: Looks) {}

  addColumns({ left, columns, width, hidden }: ColumnSpan, { style }: Attributes): void {
    const format = { size: width, hidden, style: this.styleOf(style) || undefined };
    for (let column = left; column < left + columns; column++) this.columns.set(column, format);
  }

  addRow(row: number, { ht, customHeight, hidden, s, customFormat }: Attributes): void {
    const height = Number(ht) || undefined;
    const size = isTrue(customHeight) ? height : undefined;
    const style = isTrue(customFormat) ? this.styleOf(s) : undefined;
    if (height && !size) this.fittedHeights.set(row, height);
    if (size || isTrue(hidden) || style !== undefined) this.rows.set(row, { size, hidden: isTrue(hidden), style });
  }

  addCell(row: number, column: number, { s }: Attributes): void {
    const style = this.styleOf(s);
    if (style || this.rows.get(row)?.style || this.columns.get(column)?.style)
      (this.styles[row] ??= [])[column] = style;
  }

  /** `frame` is the sheet's XML around its rows. */
  layout(frame: XmlElement, tables: readonly XmlElement[], attached: readonly Area[]): Layout {
    const view = childNamed(childNamed(frame, "sheetViews"), "sheetView");
    const { rows, columns, fittedHeights } = this;
    return {
      looks: this.looks.looks,
      styles: Array.from(this.styles, (line?: (number | undefined)[]) => line ?? []),
      rows,
      columns,
      fittedHeights,
      usualWidth: Number(childNamed(frame, "sheetFormatPr")?.attributes.defaultColWidth) || undefined,
      frozen: frozenIn(view),
      tabColour: this.looks.palette(childNamed(childNamed(frame, "sheetPr"), "tabColor")?.attributes),
      hidesGridlines: !isTrue(view?.attributes.showGridLines ?? "1"),
      zoom: Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, Number(view?.attributes.zoomScale) || USUAL_ZOOM)),
      filter: [frame, ...tables].map(filterOf).find(Boolean),
      attached,
    };
  }

  private styleOf(attribute: string | undefined): number {
    return this.looks.looks[Number(attribute)] ? Number(attribute) : 0;
  }
}
