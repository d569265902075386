import type { Columns } from "../../../runtime/functions/declaration";
import type { Result, ResultCell, ResultError } from "../../../runtime/functions/hosting";
import { columnNamed } from "../../../runtime/functions/runner/spill";
import { CritsheetError } from "../error";
import { COMPLETE_TABLES, TRUTH_COLUMNS } from "./shapes";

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
  declaration: Columns & { readonly name: string },
  picked: readonly string[] | undefined,
): object[] {
  const { name, columns, columnsOfRows } = declaration;
  const names = picked ?? columns.map((column) => column.name);
  const shown = picked ?? names.filter((each, index) => !columns[index]?.onlyIfFilled || headers.includes(each));
  // A column without a unit holds text. An id is as the table gave it.
  const texts = new Set(names.filter((column) => column !== "id" && !columnNamed(column, declaration).unit));
  return lines.map((line) => {
    const missing: Record<string, string> = {};
    const read = (column: string, cell: ResultCell = ""): unknown => {
      if (column === TRUTH_COLUMNS[name]) return typeof cell === "boolean" ? cell : null;
      const isText = texts.has(column) || column === "id";
      if (typeof cell !== "object") return texts.has(column) ? String(cell) : cell === "" && !isText ? null : cell;
      if (cell.error !== "#N/A" || COMPLETE_TABLES.has(name)) throw errorOf(cell);
      missing[column] = cell.message;
      return isText ? "" : null;
    };
    const row = Object.fromEntries(names.map((column) => [column, read(column, line[shown.indexOf(column)])]));
    if (columnsOfRows) row.figures = line.slice(shown.length).map((cell, index) => read(`figures.${index}`, cell));
    return Object.keys(missing).length > 0 ? { ...row, missing } : row;
  });
}
