import { EditedInputs } from "../../../core/fields/edited-inputs";
import type { Field } from "../../../core/fields/field";
import { TARGET_PREFIX } from "../../../core/fields/inputs";
import { previewOf } from "../../../core/fields/preview";
import type { Source } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { excerpt } from "../../../core/messages/phrase";
import { isFailure, Problem, type Failure } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { placeIn } from "../../../tables/bind";
import type { Reading } from "../../../tables/binding/mapping";
import { isBlank, textOf, dataAt } from "../../../tables/cells";
import type { Setting, SourceColumn } from "../../../tables/settings";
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

/** What stands for a linked column among the main table's inputs. */
interface LinkedCells {
  readonly header: string;
  readonly source: Pick<Source, "at">;
  readonly isEdited?: boolean;
}

/** A field that a linked table's own mapping gives. It follows a trial value in any of that table's columns. */
function mappedSource(linked: LinkedTable, field: Field, pairing: Pairing, columns: readonly LinkedCells[]): Source {
  const { batch } = linked;
  const edited = columns.filter(({ isEdited }) => isEdited);
  const valuesAt = (row: number, position: number): Values => {
    if (edited.length === 0) return batch.valuesAt(row);
    const inputs = edited.reduce((sofar, { header, source }) => {
      const replaces = sofar.column(nameKey(header))?.source;
      return replaces
        ? new EditedInputs(sofar, { replaces, by: { rows: 1, at: () => source.at(position, 0) } })
        : sofar;
    }, batch.binding.inputs);
    return new Values(inputs).moveTo(batch.positionOf(row));
  };
  return {
    rows: pairing.length,
    columns: 1,
    at(position) {
      const row = rowAt(pairing, position);
      const value = typeof row === "number" ? previewOf(valuesAt(row, position), field) : undefined;
      if (!isFailure(value)) return value ?? null;
      // `sideFault` tells only of the row as it stands.
      if (edited.length === 0) return null;
      throw new Problem({
        ...value,
        phrase: phrase("inLinkedSheet", { sheet: linked.link.sheet, reason: value.phrase }),
      });
    },
    remade(replaced, at) {
      const next = columns.map((each) =>
        each.source.at === replaced.at ? { ...each, source: { at }, isEdited: true } : each,
      );
      return next.some((each) => each.source.at === at) ? mappedSource(linked, field, pairing, next) : undefined;
    },
  };
}

function readingSetting(
  linked: LinkedTable,
  { target, field, choice }: Reading,
  pairing: Pairing,
  columns: readonly SourceColumn[],
): Setting[] {
  const prefix = linked.takes(field) ? "" : TARGET_PREFIX;
  if ("formula" in choice) {
    return [{ name: prefix + field.name, source: mappedSource(linked, field, pairing, columns) }];
  }
  const column = columns.find(({ header }) => nameKey(header) === nameKey(choice.column));
  const { convert, revert } = choice.unit === "plain" ? {} : UNITS[choice.unit];
  return column ? [{ name: prefix + target, source: { ...column.source, convert, revert } }] : [];
}

/** One side's fields from its linked rows. Formulas may use the other columns too, a target's as `target.level`. */
export function sideSettings(linked: LinkedTable, pairing: Pairing): Setting[] {
  const { side, batch } = linked;
  const others = batch.binding.readings.filter(({ field }) => !linked.takes(field));
  const isOtherSides = ({ header }: SourceColumn): boolean =>
    others.some(({ choice }) => "column" in choice && choice.column === header);
  // A field and its column share one source, so that a trial value in either is in both.
  const all = batch.table.columns.map((column) => ({
    header: column.header,
    names: column.names,
    isNote: true,
    source: columnSource(linked, column, pairing),
  }));
  const columns = all.filter((column) => side === "target" || !isOtherSides(column));
  const readings = side === "target" ? batch.binding.readings : linked.readings;
  return [{ columns, side }, ...readings.flatMap((reading) => readingSetting(linked, reading, pairing, all))];
}

/** Why the row at a position has no such side: its id is dangling, or a formula fails on the linked row. */
export function sideFault(linked: LinkedTable, pairing: Pairing, position: number): Failure | undefined {
  const row = rowAt(pairing, position);
  if (typeof row !== "number") return row;
  const formulas = linked.readings.filter(({ choice }) => "formula" in choice);
  const fault = formulas.map(({ field }) => linked.batch.preview(row, field)).find(isFailure);
  return fault && { ...fault, phrase: phrase("inLinkedSheet", { sheet: linked.link.sheet, reason: fault.phrase }) };
}
