import { numberInText } from "../../core/fields/numbers";
import { percentileOf } from "../../core/stats/summary";
import { excerpt } from "../../core/messages/phrase";
import { phrase } from "./problems";
import { cellAt, isBlank, isCellError, textOf, type Cell } from "../../tables/cells";
import { isNumeric, isTypeRow, isWords } from "../../tables/layout/row-kinds";
import type { Table, TableColumn } from "../../tables/table";
import { findingAt, type Finding } from "./finding";

/** Luban adds options to a type, as in `int#ref=Item` and `int&group=c`. */
const WHOLE_TYPE = /^(?:u?int(?:eger|\d*)|u?long|u?short|s?byte|整数|整型)[?!]?(?:$|[#&])/i;
const FRACTION_TYPE = /^(?:float\d*|double|decimal|number|num|浮点数?|数字)[?!]?(?:$|[#&])/i;
/** A column with no type is one of numbers if this share of it is. */
const MOSTLY = 0.8;
/** Quartiles of fewer values mean little. */
const FEWEST_FOR_OUTLIERS = 8;
/** Tukey's fence for "far out", taken on logarithms, since game numbers grow by factors. */
const FAR_FENCE = 3;
/** A slipped digit is a factor of 10, less whatever the column's own values spread. */
const LEAST_GAP = Math.log(5);

/** A column's entry in the table's row of types; "" if there is none. */
export function typeOf({ grid, headerRows }: Table, { column }: TableColumn): string {
  const row = headerRows.find(
    (each) => /^##type/.test(textOf(cellAt(grid, each, 0))) || isTypeRow(grid.cells[each - grid.top] ?? []),
  );
  return row === undefined ? "" : textOf(cellAt(grid, row, column)).trim();
}

function numberIn(cell: Cell): number | undefined {
  if (typeof cell === "number") return cell;
  return typeof cell === "string" ? numberInText(cell, "seconds")?.value : undefined;
}

/** Blocks of results are often stacked beside a table. Their labels stand side by side, under a gap and over numbers. */
function labelsABlock({ grid }: Table, row: number, column: number): boolean {
  const isLabel = (at: number): boolean =>
    isWords(cellAt(grid, row, at)) && isBlank(cellAt(grid, row - 1, at)) && isNumeric(cellAt(grid, row + 1, at));
  return isLabel(column) && (isLabel(column - 1) || isLabel(column + 1));
}

/** Errors, text among numbers, and fractions among whole numbers. `allowsText` is for a field, whose text may be a formula. */
export function checkNumbers(table: Table, of: TableColumn, allowsText: boolean): Finding[] {
  const { grid, rows } = table;
  const type = typeOf(table, of);
  const column = excerpt(of.header);
  const filled = rows.filter((row) => !isBlank(cellAt(grid, row, of.column)));
  const numbers = filled.map((row) => numberIn(cellAt(grid, row, of.column)));
  const isWhole = WHOLE_TYPE.test(type);
  const isTyped = isWhole || FRACTION_TYPE.test(type);
  const looksNumeric =
    type === "" && !allowsText && numbers.filter((each) => each !== undefined).length >= MOSTLY * filled.length;
  return filled.flatMap((row, index) => {
    const [cell, value] = [cellAt(grid, row, of.column), numbers[index]];
    if (isCellError(cell))
      return findingAt(table, row, of.column, "not_a_number", phrase("errorInCell", { column, error: cell.error }));
    if (value === undefined) {
      // Exporters take "null" for a blank, and a list of ids often has just one.
      const isExcused = /^null$/i.test(textOf(cell)) || (!isTyped && /^[\d\s.,;|*-]+$/.test(textOf(cell)));
      // With no type to go by, a switch among numbers is most likely a line in a block of settings.
      const isSlip = looksNumeric && typeof cell !== "boolean" && !labelsABlock(table, row, of.column);
      if (isExcused || !(isTyped || isSlip)) return [];
      return findingAt(
        table,
        row,
        of.column,
        "not_a_number",
        phrase("textAmongNumbers", { column, text: excerpt(textOf(cell)) }),
      );
    }
    // A formula's 95040.000000000015 is 95040.
    if (!isWhole || Number.isInteger(Number(value.toPrecision(14))) || typeof cell !== "number") return [];
    return findingAt(
      table,
      row,
      of.column,
      "impossible",
      phrase("fractionAmongWholes", { column, value, type: excerpt(type) }),
    );
  });
}

/** Values far beyond the quartiles, with a wide gap between them and the rest. A steady curve has none, however steep. */
export function checkOutliers(table: Table, of: TableColumn): Finding[] {
  const values = table.rows.flatMap((row) => {
    const value = numberIn(cellAt(table.grid, row, of.column)) ?? 0;
    return value > 0 ? [{ row, value }] : [];
  });
  if (values.length < FEWEST_FOR_OUTLIERS) return [];
  const logs = Float64Array.from(values, ({ value }) => Math.log(value)).sort();
  const [lower, upper] = [percentileOf(logs, 25), percentileOf(logs, 75)];
  const reach = FAR_FENCE * (upper - lower);
  const gapBelow = (index: number): boolean => (logs[index] ?? 0) - (logs[index - 1] ?? Infinity) >= LEAST_GAP;
  const high = logs.find((log, index) => log > upper + reach && gapBelow(index)) ?? Infinity;
  const low =
    logs.findLast((log, index) => log < lower - reach && index + 1 < logs.length && gapBelow(index + 1)) ?? -Infinity;
  const outliers = values.filter(({ value }) => Math.log(value) >= high || Math.log(value) <= low);
  // Many alike are a second kind of row, not slips.
  if (outliers.length > Math.max(2, values.length / 20)) return [];
  const [usualLow, usualHigh] = [lower, upper].map((log) => Number(Math.exp(log).toPrecision(3)));
  return outliers.map(({ row, value }) => {
    const params = { column: excerpt(of.header), value, low: usualLow ?? 0, high: usualHigh ?? 0 };
    return findingAt(table, row, of.column, "outlier", phrase("outlier", params), "warning");
  });
}
