import { textField } from "../core/fields/field";
import { Values } from "../core/fields/values";
import { tryParseFormula } from "../core/formula/parse";
import { excerpt, type Param } from "../core/messages/phrase";
import { nameKey } from "../core/names";
import { type Binding, placeIn } from "./bind";
import { formulaSource } from "./binding/binder";
import { textOf, type Cell, dataAt } from "./cells";
import { isIdHeader } from "./headers";
import { badInput } from "./problems";
import { type TableColumn, positionOf, dataColumnsOf, type Table, columnNamed } from "./table";

const ID = textField("id", { en: "Id", zh: "编号" }, { keepsZero: true });

/** The column called so, else the first. */
export function idColumnOf(table: Table): TableColumn | undefined {
  const data = dataColumnsOf(table);
  return data.find(({ names }) => names.some(isIdHeader)) ?? data[0];
}

/** The ids of a table's rows, by position. */
export interface RowIds {
  /** Missing where a formula gives them. */
  readonly column: TableColumn | undefined;
  at(position: number): Cell;
  place(position: number): Param;
}

/** As the mapping of `id` says, or else by `idColumnOf`. Throws a `Problem` if that names no column. */
export function rowIdsOf(table: Table, { inputs, mapping: { id } }: Binding): RowIds {
  const text = id && ("column" in id ? id.column : id.formula);
  const column = text ? columnNamed(table, text.replace(/^\[([^\]]*)\]$/, "$1")) : idColumnOf(table);
  if (text && !column) {
    const kind = "formula" in id && tryParseFormula(text)?.kind;
    if (kind !== "call" && kind !== "binary") throw badInput("noSuchIdColumn", { column: excerpt(text) });
    const source = formulaSource(inputs, text);
    inputs.give(ID, source, "mapping");
    const values = new Values(inputs);
    return {
      column,
      at: (position) => values.moveTo(position).text(ID) ?? null,
      place: (position) =>
        source.place?.(position, 0) ?? placeIn(table.grid, table.rows[position] ?? 0, table.area.left),
    };
  }
  const where = (position: number): [number, number] =>
    column ? positionOf(table, column, position) : [table.rows[position] ?? 0, table.area.left];
  return {
    column,
    at: (position) => dataAt(table.grid, ...where(position)),
    place: (position) => placeIn(table.grid, ...where(position)),
  };
}

/** So that 1001, "1001" and full-width digits are one id. */
export function idKey(id: Cell | undefined): string {
  return nameKey(textOf(id));
}
