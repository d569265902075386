import { cellAddress } from "../tables/address";
import { widthOf, type Area, type Matrix } from "../tables/cells";
import { bottomOf, cellArea, columnsOf, covers, enclosing, mapArea } from "./areas";
import { changeCells, type Undo } from "./change";
import { patchesOf, storable, writeAndVerify, type Edit } from "./edits";
import { formatFor, widthNeeded, type CellFormat } from "./formats";
import { allOrNothing, existingSheet, requireOpenStructure, requireWritableSheet } from "./guards";
import { badInput } from "./problems";
import { requireReadable } from "./read-rows";
import { undoOn } from "./renames";
import { entryOf, isOccupied, positionsOf, readAround, sameEntry, type CellLookup } from "./stored-cells";
import { GENERAL_FORMAT, type Chart, type Entry, type Patch, type Workbook } from "./workbook";

/** The area may reach past the cells given, to dress a spill. */
export interface Style {
  readonly area: Area;
  readonly numberFormat?: CellFormat;
  readonly bold?: boolean;
}

export interface SheetDescription {
  /** Made legal, and numbered if it is taken. */
  readonly name: string;
  /** From A1. Rows may be ragged. */
  readonly cells: Matrix<Entry>;
  readonly styles?: readonly Style[];
  /** From column A, in characters. Each is widened to fit the cells given, so only formulas need one. */
  readonly columnWidths?: readonly (number | undefined)[];
  readonly charts?: readonly Chart[];
}

export interface InsertedSheet {
  readonly sheet: string;
  /** Charts were described, but this host draws none. */
  readonly chartsLeftOut: boolean;
  readonly undo: Undo;
}

const LONGEST_SHEET_NAME = 31;
/** Excel keeps this name for itself. */
const RESERVED_SHEET_NAME = "History";

export function freeSheetName(wanted: string, existing: readonly string[]): string {
  const taken = new Set([...existing, RESERVED_SHEET_NAME].map((name) => name.toLowerCase()));
  const legal = wanted.replace(/[\\/?*[\]:\p{Cc}]/gu, " ");
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? "" : ` (${copy})`;
    const stem = legal.slice(0, LONGEST_SHEET_NAME - suffix.length).replace(/^['\s]+|['\s]+$/g, "");
    const name = (stem || "Critsheet") + suffix;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

/** The rows between the header and the first blank row. Selecting them leaves the pane ready to run. */
export function firstTableOf({ cells }: SheetDescription): Area {
  const blank = cells.findIndex((row) => row.every((entry) => entry === null));
  const rows = cells.slice(1, blank < 0 ? undefined : blank);
  return { top: 1, left: 0, rows: rows.length, columns: widthOf(rows) };
}

function editsOf(cells: Matrix<Entry>): Edit[] {
  return cells.flatMap((entries, row) =>
    entries.flatMap((entry, column) =>
      entry === null ? [] : [{ row, column, entry: storable({ row, column }, entry), numberFormat: GENERAL_FORMAT }],
    ),
  );
}

/** By row and column, what the styles make of each cell that is given. The later wins. */
function looksOf({ cells, styles = [] }: SheetDescription): Omit<Style, "area">[][] {
  const looks = cells.map((): Omit<Style, "area">[] => []);
  for (const { area, numberFormat, bold } of styles) {
    for (const line of looks.slice(area.top, bottomOf(area))) {
      for (const column of columnsOf(area)) {
        line[column] = { numberFormat: numberFormat ?? line[column]?.numberFormat, bold: bold ?? line[column]?.bold };
      }
    }
  }
  return looks;
}

/** In characters. */
const USUAL_WIDTH = 8;
const WIDEST = { text: 40, header: 120 };

/** Text runs on over the empty cells beside it, unless it is the last header of a table. */
function widthsOf(description: SheetDescription): (number | undefined)[] {
  const { cells, columnWidths = [] } = description;
  const [looks, widths] = [looksOf(description), [...columnWidths]];
  const widthAt = (column: number): number => widths[column] ?? USUAL_WIDTH;
  /** By row, the width of the empty cells between the column in hand and the next entry. */
  const spare = cells.map(() => Infinity);
  for (let column = widthOf(cells) - 1; column >= 0; column--) {
    cells.forEach((line, row) => {
      const [entry, { numberFormat, bold } = {}] = [line[column], looks[row]?.[column]];
      const runsOn = typeof entry === "string" && !(bold && line[column - 1]);
      const whole = widthNeeded(entry, numberFormat) - (runsOn ? (spare[row] ?? 0) : 0);
      const needed = Math.min(whole, bold ? WIDEST.header : WIDEST.text);
      if (needed > widthAt(column)) widths[column] = needed;
    });
    cells.forEach((line, row) => {
      spare[row] = (line[column] ?? null) === null ? (spare[row] ?? 0) + widthAt(column) : 0;
    });
  }
  return widths;
}

function widthPatches(description: SheetDescription): Patch[] {
  return widthsOf(description).flatMap((columnWidth, column) =>
    columnWidth ? [{ area: cellArea(0, column), columnWidth }] : [],
  );
}

function dressingOf(description: SheetDescription): Patch[] {
  const { cells, styles = [] } = description;
  const formatsOf = ({ area, numberFormat }: Style): Patch["numberFormats"] =>
    numberFormat === undefined
      ? undefined
      : mapArea(area, (row, column) => formatFor(cells[row]?.[column], numberFormat));
  return [
    ...styles.map((style) => ({ area: style.area, bold: style.bold, numberFormats: formatsOf(style) })),
    ...widthPatches(description),
  ];
}

/** What makes an empty sheet into the one described, but for its charts. */
export function patchesToFill(description: SheetDescription): Patch[] {
  return [...patchesOf(editsOf(description.cells), new Set()), ...dressingOf(description)];
}

async function removeUnlessEdited(workbook: Workbook, sheet: string, area: Area, written: CellLookup): Promise<void> {
  await requireOpenStructure(workbook);
  const { used = area } = await existingSheet(workbook, sheet);
  const everything = enclosing(used, area);
  requireReadable(sheet, everything);
  const positions = positionsOf(everything);
  const now = await readAround(workbook, sheet, positions);
  // As Excel's own Undo leaves it.
  const isCleared = !positions.map(now).some(isOccupied);
  const edited = positions.find((at) => !sameEntry(entryOf(now(at)), entryOf(written(at))) && !isCleared);
  if (edited) throw badInput("undoCellEdited", { sheet, cell: cellAddress(edited.row, edited.column) });
  await workbook.deleteSheet(sheet);
}

/** Adds the sheet whole or not at all. It is shown unless `activate` is false. */
export async function insertSheet(
  workbook: Workbook,
  description: SheetDescription,
  { activate = true }: { readonly activate?: boolean } = {},
): Promise<InsertedSheet> {
  const { cells, charts = [] } = description;
  await requireOpenStructure(workbook);
  const sheet = freeSheetName(description.name, await workbook.sheetNames());
  const edits = editsOf(cells);
  const area = { top: 0, left: 0, rows: Math.max(1, cells.length), columns: Math.max(1, widthOf(cells)) };

  await workbook.addSheet(sheet);
  const written = await allOrNothing({
    sheet,
    area,
    apply: async () => {
      const verified = await writeAndVerify(workbook, sheet, edits);
      await workbook.write(sheet, dressingOf(description));
      if (workbook.canChart) for (const chart of charts) await workbook.addChart(sheet, chart);
      if (activate) await workbook.activateSheet(sheet);
      return verified;
    },
    rollBack: () => workbook.deleteSheet(sheet),
  });
  return {
    sheet,
    chartsLeftOut: charts.length > 0 && !workbook.canChart,
    undo: await undoOn(workbook, sheet, (name) => removeUnlessEdited(workbook, name, area, written)),
  };
}

/** Gives `areas` of a sheet the description's cells and styles, and fits the columns to them. Whether they are ours is for the caller to settle first. */
export async function rewriteSheet(
  workbook: Workbook,
  sheet: string,
  areas: readonly Area[],
  description: SheetDescription,
): Promise<Undo> {
  const { cells, styles = [] } = description;
  await requireWritableSheet(workbook, sheet);
  const looks = looksOf(description);
  const positions = areas.flatMap((area, index) =>
    positionsOf(area).filter(
      ({ row, column }) => !areas.slice(0, index).some((earlier) => covers(earlier, row, column)),
    ),
  );
  const changes = positions.map(({ row, column }) => ({
    row,
    column,
    entry: storable({ row, column }, cells[row]?.[column] ?? null),
    numberFormat: formatFor(cells[row]?.[column], looks[row]?.[column]?.numberFormat ?? GENERAL_FORMAT),
  }));
  const undo = await changeCells(workbook, sheet, changes);
  // A header moves down when the table above it grows.
  await workbook.write(sheet, [
    ...areas.map((area) => ({ area, bold: false })),
    ...styles.flatMap(({ area, bold }) => (bold ? { area, bold } : [])),
    ...widthPatches(description),
  ]);
  return undo;
}
