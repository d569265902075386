/** How a sheet of the grid differs from the file's, once that has been through the same steps. */
import type { FileTable, Sheet } from "../../../files/book";
import {
  isIdentical,
  type CellEdit,
  type FilterChange,
  type LineChange,
  type Restyle,
  type SheetChanges,
} from "../../../files/changes";
import { FileSheet } from "../../../files/file-sheet";
import {
  changesOfLook,
  PLAIN_LAYOUT,
  styleAt,
  USUAL_ZOOM,
  type Filter,
  type Layout,
  type LineFormat,
} from "../../../files/layout";
import type { Axis } from "../../../files/reshape/steps";
import { areaAddress } from "../../../tables/address";
import { cellAt, textOf, widthOf, type Area } from "../../../tables/cells";
import { columnsOf, intersection, overlaps } from "../../../workbook/areas";
import { sameValue } from "../../../workbook/stored-cells";
import type { GridSheet } from "./request";

/** The grid rounds sizes to whole pixels, which is less than this many points or characters. */
const ROUNDING: Readonly<Record<Axis, number>> = { rows: 0.4, columns: 0.1 };
const NO_LINE: LineFormat = {};

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A file's area is compared as far as the grid shows it. */
function addressWithin(whole: Area, area: Area): string {
  return areaAddress(intersection(area, whole) ?? area);
}

class Comparison {
  private readonly before: Layout;
  private readonly now: Layout;
  private readonly restyles = new Map<string, Restyle>();

  constructor(
    private readonly file: Sheet,
    private readonly grid: GridSheet,
  ) {
    [this.before, this.now] = [file.layout ?? PLAIN_LAYOUT, grid.layout];
  }

  lines(axis: Axis): Map<number, LineChange> {
    const [before, now] = [this.before[axis], this.now[axis]];
    const usual = axis === "columns" ? this.now.usualWidth : undefined;
    // The grid's columns are wider than those of a new sheet would be.
    const fresh =
      axis === "columns" && !this.file.layout ? Array.from({ length: widthOf(this.grid.cells) }, (_, at) => at) : [];
    const changes = new Map<number, LineChange>();
    for (const line of new Set([...before.keys(), ...now.keys(), ...fresh])) {
      const [was, is] = [before.get(line) ?? NO_LINE, now.get(line) ?? NO_LINE];
      const [size, restyle] = [is.size ?? usual, this.restyle(was.style ?? 0, is.style ?? 0)];
      const change = {
        ...((line < fresh.length || Math.abs((size ?? 0) - (was.size ?? usual ?? 0)) > ROUNDING[axis]) && { size }),
        ...(!was.hidden !== !is.hidden && { hidden: is.hidden ?? false }),
        ...(changesLook(restyle) && { restyle: is.style === undefined ? undefined : restyle }),
      };
      // A column that a file lists must have a width.
      if (line < this.grid.whole[axis] && Object.keys(change).length > 0)
        changes.set(line, was.size ? change : { ...change, size });
    }
    return changes;
  }

  cells(rows: ReadonlyMap<number, LineChange>, columns: ReadonlyMap<number, LineChange>): (CellEdit | undefined)[][] {
    const { file, grid, before, now } = this;
    const [was, is] = [new FileSheet(file), new FileSheet(grid)];
    const edits: (CellEdit | undefined)[][] = [];
    const matrices = [file.cells, grid.cells, before.styles, now.styles];
    const dataTables = new Set(
      file.formulas.flatMap(({ row, column, isDataTable }) => (isDataTable ? `${row} ${column}` : [])),
    );
    for (let row = 0; row < Math.max(...matrices.map(({ length }) => length)); row++) {
      const end = Math.max(...matrices.map((lines) => lines[row]?.length ?? 0));
      for (let column = 0; column < end; column++) {
        const content = contentEdit(was, is, row, column, dataTables) ?? this.richText(row, column);
        const hasOwn = (before.styles[row]?.[column] ?? now.styles[row]?.[column]) !== undefined;
        if (!content && (!hasOwn || row >= grid.whole.rows || column >= grid.whole.columns)) continue;
        const isNumber = typeof cellAt(file, row, column) === "number";
        const restyle = this.restyle(styleAt(before, row, column), styleAt(now, row, column), isNumber);
        const isInRestyledLine = [rows.get(row), columns.get(column)].some((line) => line && "restyle" in line);
        if (content) (edits[row] ??= [])[column] = { ...content, restyle, runs: grid.runs[row]?.[column] };
        else if (!file.isDelimited && (changesLook(restyle) || isInRestyledLine))
          (edits[row] ??= [])[column] = { value: null, restyle, onlyRestyles: true };
      }
    }
    return edits;
  }

  /** A filter that lies on a table is the table's: Excel calls a file damaged in which the sheet's own does. */
  filters(): Pick<SheetChanges, "filter" | "tableFilters"> {
    const [before, now] = [this.before.filter, this.now.filter];
    const ownerOf = (filter: Filter | undefined, { tables = [] }: Sheet): string | undefined =>
      filter && (tables.find(({ area }) => overlaps(area, filter.area))?.name ?? "");
    const [was, is] = [ownerOf(before, this.file), ownerOf(now, this.file)];
    const changes = new Map<string, FilterChange>();
    if (was !== undefined && was !== is) changes.set(was, { area: undefined });
    if (now && is !== undefined) {
      const kept = was === is ? before : undefined;
      const changed = columnsOf(now.area).filter(
        (column) => !isSame(kept?.criteria.get(column), now.criteria.get(column)),
      );
      const isSameArea = kept && (is !== "" || addressWithin(this.grid.whole, kept.area) === areaAddress(now.area));
      const criteria = new Map(changed.map((column) => [column, now.criteria.get(column)]));
      if (!isSameArea || criteria.size > 0) changes.set(is, { area: now.area, criteria });
    }
    return { filter: changes.get(""), tableFilters: new Map([...changes].filter(([table]) => table !== "")) };
  }

  frame(): Pick<SheetChanges, "merges" | "frozen" | "hidesGridlines" | "zoom" | "tabColour"> {
    const { file, grid, before, now } = this;
    const addresses = ({ merges }: Sheet): string[] => merges.map((merge) => addressWithin(grid.whole, merge)).sort();
    const beyond = file.merges.filter((merge) => !overlaps(merge, grid.whole));
    const merges = [...grid.merges, ...beyond];
    return {
      ...(!isSame(addresses(file), addresses({ ...grid, merges })) && { merges }),
      ...(!isSame(before.frozen, now.frozen) && { frozen: now.frozen }),
      ...(!before.hidesGridlines !== !now.hidesGridlines && { hidesGridlines: now.hidesGridlines }),
      ...((before.zoom ?? USUAL_ZOOM) !== now.zoom && { zoom: now.zoom }),
      ...(before.tabColour !== now.tabColour && { tabColour: now.tabColour ?? null }),
    };
  }

  private richText(row: number, column: number): CellEdit | undefined {
    return this.grid.runs[row]?.[column] && { value: cellAt(this.grid, row, column) };
  }

  private restyle(base: number, style: number, isNumber = false): Restyle {
    const key = `${base} ${style} ${isNumber}`;
    const known = this.restyles.get(key);
    if (known) return known;
    const [{ font, size } = {}, look = {}] = [this.before.looks[0], this.now.looks[style]];
    const was = { font, size, ...this.before.looks[base] };
    // A number in a cell formatted as text is loaded without that format.
    const lost = isNumber && was.numberFormat === "@" ? { numberFormat: "@" } : undefined;
    const restyle = { base, changes: changesOfLook(was, { font, size, ...lost, ...look }) };
    this.restyles.set(key, restyle);
    return restyle;
  }
}

function changesLook({ changes }: Restyle): boolean {
  return Object.keys(changes).length > 0;
}

function contentEdit(
  was: FileSheet,
  is: FileSheet,
  row: number,
  column: number,
  dataTables: ReadonlySet<string>,
): CellEdit | undefined {
  const [before, { value, formula, spilled }] = [was.cell(row, column), is.cell(row, column)];
  const isKept = formula === before.formula;
  // A result may differ in its last digit from the one that Excel saved.
  const isSameValue = (formula ?? spilled) ? sameValue(value, before.value) : isIdentical(value, before.value);
  if (formula === undefined) return isKept && isSameValue ? undefined : { value };
  const [filled, fills] = [was.filledBy(row, column), is.filledBy(row, column)];
  const isResized = isKept && (filled.rows !== fills.rows || filled.columns !== fills.columns);
  if (isKept && !isResized && isSameValue) return undefined;
  const hasSpill = (isResized || fills.rows * fills.columns > 1) && !(isKept && dataTables.has(`${row} ${column}`));
  return { value, formula: isKept || formula, spill: hasSpill ? fills : undefined };
}

/** The labels that a table's header cells now hold. */
export function headersOf({ area, hasHeader, columns }: FileTable, grid: Sheet): readonly string[] {
  return hasHeader ? columnsOf(area).map((column) => textOf(cellAt(grid, area.top, column))) : columns;
}

/** A table takes its columns' names from the edits of its header, so one that has only been moved there counts too. */
function editHeaders(edits: (CellEdit | undefined)[][], table: FileTable, grid: Sheet): void {
  const { top, left } = table.area;
  headersOf(table, grid).forEach((label, offset) => {
    const edit = edits[top]?.[left + offset];
    if (label === table.columns[offset] || (edit && !edit.onlyRestyles)) return;
    (edits[top] ??= [])[left + offset] = { ...edit, value: cellAt(grid, top, left + offset), onlyRestyles: false };
  });
}

/** The grid formats a whole column cell by cell, which would leave thousands of empty rows in the file. */
function withColumnFormats(grid: GridSheet, saved: Layout): GridSheet {
  const { layout, whole, cells } = grid;
  const last = whole.rows - 1;
  if (last < cells.length || !layout.styles[last]?.length) return grid;
  const [styles, columns] = [layout.styles.map((line) => line.slice()), new Map(layout.columns)];
  layout.styles[last].forEach((style, column) => {
    if (style === undefined || saved.styles[last]?.[column] !== undefined) return;
    columns.set(column, { size: layout.usualWidth, ...columns.get(column), style });
    styles.forEach((line, row) => {
      const own = styleAt(layout, row, column);
      const isColumns = own === style && row >= cells.length && layout.rows.get(row)?.style === undefined;
      line[column] = isColumns && saved.styles[row]?.[column] === undefined ? undefined : own;
    });
  });
  return { ...grid, layout: { ...layout, styles, columns } };
}

/** `file` is empty for a sheet that the file lacks. */
export function differencesOf(file: Sheet, grid: GridSheet): SheetChanges {
  const comparison = new Comparison(file, withColumnFormats(grid, file.layout ?? PLAIN_LAYOUT));
  const [rows, columns] = [comparison.lines("rows"), comparison.lines("columns")];
  const cells = comparison.cells(rows, columns);
  if (file.isDelimited) return { sheet: file.sheet, cells };
  const tableGrowth = new Map<string, number>();
  for (const table of file.tables ?? []) {
    const added = (grid.tables?.find(({ name }) => name === table.name)?.area.columns ?? 0) - table.area.columns;
    if (added > 0) tableGrowth.set(table.name, added);
    editHeaders(cells, table, grid);
  }
  return { sheet: file.sheet, cells, rows, columns, tableGrowth, ...comparison.filters(), ...comparison.frame() };
}
