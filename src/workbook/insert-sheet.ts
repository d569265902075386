import { cellAddress } from "../tables/address";
import { widthOf, type Area, type Matrix } from "../tables/cells";
import { cellArea, covers, enclosing, mapArea } from "./areas";
import { changeCells, type Undo } from "./change";
import { storable, writeAndVerify, type Edit } from "./edits";
import { allOrNothing, existingSheet, requireOpenStructure, requireWritableSheet } from "./guards";
import { badInput } from "./problems";
import { requireReadable } from "./read-rows";
import { undoOn } from "./renames";
import { entryOf, isOccupied, positionsOf, readAround, sameEntry, type CellLookup } from "./stored-cells";
import { GENERAL_FORMAT, type Chart, type Entry, type Patch, type Workbook } from "./workbook";

/** The area may reach past the cells given, to dress a spill. */
export interface Style {
  readonly area: Area;
  readonly numberFormat?: string;
  readonly bold?: boolean;
}

export interface SheetDescription {
  /** Made legal, and numbered if it is taken. */
  readonly name: string;
  /** From A1. Rows may be ragged. */
  readonly cells: Matrix<Entry>;
  readonly styles?: readonly Style[];
  /** From column A, in characters. */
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

function dressingOf({ styles = [], columnWidths = [] }: SheetDescription): Patch[] {
  return [
    ...styles.map(({ area, numberFormat, bold }) => ({
      area,
      bold,
      numberFormats: numberFormat === undefined ? undefined : mapArea(area, () => numberFormat),
    })),
    ...columnWidths.flatMap((columnWidth, column) => (columnWidth ? [{ area: cellArea(0, column), columnWidth }] : [])),
  ];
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

/** Gives `areas` of a sheet the description's cells and styles. Whether they are ours is for the caller to settle first. */
export async function rewriteSheet(
  workbook: Workbook,
  sheet: string,
  areas: readonly Area[],
  { cells, styles = [] }: SheetDescription,
): Promise<Undo> {
  await requireWritableSheet(workbook, sheet);
  const formats = styles.filter(({ numberFormat }) => numberFormat);
  const positions = areas.flatMap((area, index) =>
    positionsOf(area).filter(
      ({ row, column }) => !areas.slice(0, index).some((earlier) => covers(earlier, row, column)),
    ),
  );
  const changes = positions.map(({ row, column }) => ({
    row,
    column,
    entry: storable({ row, column }, cells[row]?.[column] ?? null),
    numberFormat: formats.findLast((style) => covers(style.area, row, column))?.numberFormat ?? GENERAL_FORMAT,
  }));
  const undo = await changeCells(workbook, sheet, changes);
  // A header moves down when the table above it grows.
  await workbook.write(sheet, [...areas.map((area) => ({ area, bold: false })), ...styles.filter(({ bold }) => bold)]);
  return undo;
}
