import type { Columns } from "../../../runtime/functions/declaration";
import type { Result, ResultCell, ResultError } from "../../../runtime/functions/hosting";
import { CritsheetError } from "../error";
import { COMPLETE_TABLES, TEXT_COLUMNS } from "./shapes";

function errorOf({ error, message }: ResultError): CritsheetError {
  return new CritsheetError(error, message);
}

export function valueOf(result: Result): unknown {
  const cell = result[0]?.[0];
  if (typeof cell === "object") throw errorOf(cell);
  return cell;
}

/** A record for each row of a spill. `picked` are the columns that were asked for, if any were. */
export function rowsOf(
  [headers = [], ...lines]: Result,
  { name, columns, columnsOfRows }: Columns & { readonly name: string },
  picked: readonly string[] | undefined,
): object[] {
  const names = picked ?? columns.map((column) => column.name);
  const shown = picked ?? names.filter((each, index) => !columns[index]?.onlyIfFilled || headers.includes(each));
  return lines.map((line) => {
    const missing: Record<string, string> = {};
    const read = (column: string, cell: ResultCell = ""): unknown => {
      const isText = TEXT_COLUMNS.has(column) || column === "id";
      if (typeof cell !== "object")
        return TEXT_COLUMNS.has(column) ? String(cell) : cell === "" && !isText ? null : cell;
      if (cell.error !== "#N/A" || COMPLETE_TABLES.has(name)) throw errorOf(cell);
      missing[column] = cell.message;
      return isText ? "" : null;
    };
    const row = Object.fromEntries(names.map((column) => [column, read(column, line[shown.indexOf(column)])]));
    if (columnsOfRows) row.figures = line.slice(shown.length).map((cell, index) => read(`figures.${index}`, cell));
    return Object.keys(missing).length > 0 ? { ...row, missing } : row;
  });
}
