import type { Area, Cell, Matrix } from "../../tables/cells";
import { bands, bottomOf, overlaps, rightOf, rowsOf } from "../../workbook/areas";
import type { SheetState, StoredCell } from "../../workbook/workbook";
import { AREA_PROPERTIES, areaOf, hasCode, rangeOf, type Batches } from "./batches";

/** Ordinary cells fill about a fifth of the 5 MB that a response may carry on the web. */
const CELLS_PER_READ = 40_000;

type RawValue = string | number | boolean;

function halvesOf(area: Area): Area[] {
  return bands(area, Math.ceil(area.rows / 2) * area.columns);
}

function sidesOf(area: Area): Area[] {
  const columns = Math.ceil(area.columns / 2);
  return [
    { ...area, columns },
    { ...area, left: area.left + columns, columns: area.columns - columns },
  ];
}

/** Gives an item for each row. Long texts can overfill a response, so a band that does is halved. */
async function readRows<Row>(
  batches: Batches,
  name: string,
  parts: readonly Area[],
  read: (range: Excel.Range, part: Area) => Promise<Row[]>,
): Promise<Row[]> {
  const results: Row[][] = [];
  for (const part of parts) {
    try {
      results.push(await batches.onSheet(name, (sheet) => read(rangeOf(sheet, part), part)));
    } catch (thrown) {
      if (part.rows === 1 || !hasCode(thrown, "ResponsePayloadSizeLimitExceeded")) throw thrown;
      results.push(await readRows(batches, name, halvesOf(part), read));
    }
  }
  return results.flat();
}

function typesOf(range: Excel.Range): string[][] {
  return range.valueTypes;
}

/** Excel gives an error as its text, and only the type tells it from text that reads the same. */
function cellsOf(range: Excel.Range): Cell[][] {
  const types = typesOf(range);
  return (range.values as RawValue[][]).map((values, row) =>
    values.map((value, column) => {
      if (types[row]?.[column] === "Error") return { error: String(value) };
      return value === "" ? null : value;
    }),
  );
}

export function readValues(batches: Batches, name: string, area: Area): Promise<Matrix> {
  return readRows(batches, name, bands(area, CELLS_PER_READ), async (range) => {
    await range.load(["values", "valueTypes"]).context.sync();
    return cellsOf(range);
  });
}

function storedCell(range: Excel.Range, value: Cell, row: number, column: number): StoredCell {
  const formula = (range.formulas as RawValue[][])[row]?.[column];
  const numberFormat = String((range.numberFormat as RawValue[][])[row]?.[column]);
  // Text such as "=x" is listed among the formulas too, but there it equals its own value.
  if (typeof formula === "string" && formula.startsWith("=") && formula !== value)
    return { value, formula, numberFormat };
  // The type, not the value, because a spill may hold "" and would break if that cell were written.
  const spilled = formula === "" && typesOf(range)[row]?.[column] !== "Empty";
  return spilled ? { value, spilled, numberFormat } : { value, numberFormat };
}

export function readCells(batches: Batches, name: string, area: Area): Promise<Matrix<StoredCell>> {
  return readRows(batches, name, bands(area, CELLS_PER_READ / 2), async (range) => {
    await range.load(["values", "valueTypes", "formulas", "numberFormat"]).context.sync();
    return cellsOf(range).map((values, row) => values.map((value, column) => storedCell(range, value, row, column)));
  });
}

export function hiddenRows(batches: Batches, name: string, area: Area): Promise<number[]> {
  return readRows(batches, name, bands({ ...area, columns: 1 }, CELLS_PER_READ), async (range, part) => {
    await range.load("rowHidden").context.sync();
    // null means that some are and some are not.
    const allHidden = range.rowHidden as boolean | null;
    if (allHidden !== null) return allHidden ? rowsOf(part) : [];
    const rows = range.getRowProperties({ rowHidden: true });
    await range.context.sync();
    return rowsOf(part).filter((_, offset) => rows.value[offset]?.rowHidden);
  });
}

/** Excel fails when an area holds more than 512 merges, with no error code of its own for that. */
const MERGES_PER_QUERY = 512;

async function mergesBeginningIn(batches: Batches, name: string, area: Area): Promise<Area[]> {
  try {
    return await batches.onSheet(name, async (sheet, context) => {
      const merged = rangeOf(sheet, area).getMergedAreasOrNullObject().load("areaCount");
      await context.sync();
      if (merged.isNullObject) return [];
      const areas = merged.areas.load(AREA_PROPERTIES);
      await context.sync();
      return areas.items.map(areaOf);
    });
  } catch (thrown) {
    if (!(thrown instanceof OfficeExtension.Error) || area.rows * area.columns <= MERGES_PER_QUERY) throw thrown;
    const halves: Area[][] = [];
    for (const half of area.rows > 1 ? halvesOf(area) : sidesOf(area)) {
      halves.push(await mergesBeginningIn(batches, name, half));
    }
    return halves.flat();
  }
}

/** Excel misses a merge whose first cell is outside the range, so the search starts at A1. */
export async function merges(batches: Batches, name: string, area: Area): Promise<Area[]> {
  const found = await mergesBeginningIn(batches, name, {
    top: 0,
    left: 0,
    rows: bottomOf(area),
    columns: rightOf(area),
  });
  const distinct = new Map(found.map((merge) => [`${merge.top},${merge.left}`, merge]));
  return [...distinct.values()].filter((merge) => overlaps(merge, area));
}

export function sheetState(batches: Batches, name: string): Promise<SheetState> {
  return batches.onSheet(name, async (sheet, context) => {
    const used = sheet.getUsedRangeOrNullObject(true).load(AREA_PROPERTIES);
    const filter = sheet.autoFilter.getRangeOrNullObject().load(AREA_PROPERTIES);
    const protection = sheet.protection.load("protected");
    const { tables } = sheet;
    tables.load(["name", "showHeaders"]);
    await context.sync();
    const placed = tables.items.map((table) => ({ table, range: table.getRange().load(AREA_PROPERTIES) }));
    await context.sync();
    return {
      used: used.isNullObject ? undefined : areaOf(used),
      filter: filter.isNullObject ? undefined : areaOf(filter),
      protected: protection.protected,
      tables: placed.map(({ table, range }) => ({
        name: table.name,
        area: areaOf(range),
        hasHeader: table.showHeaders,
      })),
    };
  });
}
