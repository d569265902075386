import { TARGET_PREFIX } from "../../../core/fields/inputs";
import type { Source } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { placeIn } from "../../../tables/bind";
import type { Reading } from "../../../tables/binding/mapping";
import { isBlank, textOf, dataAt } from "../../../tables/cells";
import type { Setting } from "../../../tables/settings";
import { columnNamed, type Table, type TableColumn } from "../../../tables/table";
import { UNITS } from "../../../tables/units";
import { badInput, phrase } from "../problems";
import { sidePhrase, type LinkedTable } from "./link";

/** Which row of a linked table goes with each of the main table's, by position. A list of one goes with all. */
export type Pairing = readonly (number | Failure)[];

/** Looks up the id that each row has in a column. Throws a `Problem` if there is no such column. */
export function pairingByColumn(table: Table, linked: LinkedTable, header: string): Pairing {
  const side = sidePhrase(linked.side);
  const { column } = columnNamed(table, header) ?? {};
  if (column === undefined) throw badInput("linkColumnGone", { column: excerpt(header), side });
  return table.rows.map((row) => {
    const id = dataAt(table.grid, row, column);
    const found = isBlank(id) ? undefined : linked.rowNamed(textOf(id));
    if (typeof found === "number") return found;
    const cell = placeIn(table.grid, row, column);
    return {
      kind: "#VALUE!",
      phrase: found ? phrase("atCell", { cell, reason: found.phrase }) : phrase("namesNoRow", { cell, side }),
    };
  });
}

function rowAt(pairing: Pairing, position: number): number | Failure | undefined {
  return pairing[pairing.length > 1 ? position : 0];
}

function columnSource({ batch: { table }, link }: LinkedTable, { column }: TableColumn, pairing: Pairing): Source {
  const inRow = (position: number): number => {
    const row = rowAt(pairing, position);
    return typeof row === "number" ? row : -1;
  };
  return {
    rows: pairing.length,
    columns: 1,
    at: (position) => dataAt(table.grid, inRow(position), column),
    place: (position) => phrase("onSheet", { sheet: link.sheet, cell: placeIn(table.grid, inRow(position), column) }),
  };
}

function readingSetting(linked: LinkedTable, { target, field, choice }: Reading, pairing: Pairing): Setting[] {
  const { batch } = linked;
  const prefix = linked.takes(field) ? "" : TARGET_PREFIX;
  if ("formula" in choice) {
    const at: Source["at"] = (position) => {
      const row = rowAt(pairing, position);
      const value = typeof row === "number" ? batch.preview(row, field) : undefined;
      return isFailure(value) ? null : (value ?? null);
    };
    return [{ name: prefix + field.name, source: { rows: pairing.length, columns: 1, at } }];
  }
  const column = batch.table.columns.find(({ header }) => nameKey(header) === nameKey(choice.column));
  const convert = choice.unit === "plain" ? undefined : UNITS[choice.unit].convert;
  return column ? [{ name: prefix + target, source: { ...columnSource(linked, column, pairing), convert } }] : [];
}

/** One side's fields from its linked rows. Formulas may use the other columns too, a target's as `target.level`. */
export function sideSettings(linked: LinkedTable, pairing: Pairing): Setting[] {
  const { side, batch } = linked;
  const others = batch.binding.readings.filter(({ field }) => !linked.takes(field));
  const isOtherSides = ({ header }: TableColumn): boolean =>
    others.some(({ choice }) => "column" in choice && choice.column === header);
  const columns = batch.table.columns
    .filter((column) => side === "target" || !isOtherSides(column))
    .map((column) => ({
      header: column.header,
      names: column.names,
      isNote: true,
      source: columnSource(linked, column, pairing),
    }));
  const readings = side === "target" ? batch.binding.readings : linked.readings;
  return [{ columns, side }, ...readings.flatMap((reading) => readingSetting(linked, reading, pairing))];
}

/** Why the row at a position has no such side: its id is dangling, or a formula fails on the linked row. */
export function sideFault(linked: LinkedTable, pairing: Pairing, position: number): Failure | undefined {
  const row = rowAt(pairing, position);
  if (typeof row !== "number") return row;
  const formulas = linked.readings.filter(({ choice }) => "formula" in choice);
  const fault = formulas.map(({ field }) => linked.batch.preview(row, field)).find(isFailure);
  return fault && { ...fault, phrase: phrase("inLinkedSheet", { sheet: linked.link.sheet, reason: fault.phrase }) };
}
