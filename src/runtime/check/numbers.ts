import { numberInText } from "../../core/fields/numbers";
import { excerpt } from "../../core/messages/phrase";
import { cellAt, isBlank, isCellError, textOf, type Cell } from "../../tables/cells";
import { isNumeric, isTypeRow, isWords } from "../../tables/layout/row-kinds";
import type { Table, TableColumn } from "../../tables/table";
import { findingAt, type Finding } from "./finding";
import { phrase } from "./problems";

/** Luban adds options to a type, as in `int#ref=Item` and `int&group=c`. */
const WHOLE_TYPE = /^(?:u?int(?:eger|\d*)|u?long|u?short|s?byte|整数|整型)[?!]?(?:$|[#&])/i;
const FRACTION_TYPE = /^(?:float\d*|double|decimal|number|num|浮点数?|数字)[?!]?(?:$|[#&])/i;
/** A column with no type is one of numbers if this share of it is. */
const MOSTLY = 0.8;

/** A column's entry in the table's row of types; "" if there is none. */
export function typeOf({ grid, headerRows }: Table, { column }: TableColumn): string {
  const row = headerRows.find(
    (each) => /^##type/.test(textOf(cellAt(grid, each, 0))) || isTypeRow(grid.cells[each - grid.top] ?? []),
  );
  return row === undefined ? "" : textOf(cellAt(grid, row, column)).trim();
}

export function numberIn(cell: Cell): number | undefined {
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
