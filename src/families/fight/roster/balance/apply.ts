// The new values of a balance, as cells of the workbook.
import { isPhrase, type Phrase } from "../../../../core/messages/phrase";
import { nameKey } from "../../../../core/names";
import { idsOf } from "../../../../runtime/family/bind-tables";
import type { BoundTable, BoundTables } from "../../../../runtime/family/family";
import { columnOfKnob } from "../../../../runtime/tuning/field-column";
import { obstaclesTo, type ColumnValues } from "../../../../runtime/tuning/proposals";
import { readScaleOfRows } from "../../../../runtime/tuning/scale";
import type { Workbook } from "../../../../workbook/workbook";
import type { Balanced } from "./balance";
import type { DialChange, ScaledField } from "./dials";
import { newValueOf, oldValueOf } from "./views";

export interface NewValue {
  readonly change: DialChange;
  /** As the sheet shows them. */
  readonly old: string;
  readonly proposed: string;
  /** Why its cell must not be written. */
  readonly obstacle: Phrase | undefined;
}

export interface NewValues {
  readonly values: readonly NewValue[];
  /** Those that can be written. */
  readonly columns: readonly ColumnValues[];
}

async function ofField(
  workbook: Workbook,
  bound: BoundTable,
  { rounding }: ScaledField,
  changes: readonly DialChange[],
): Promise<NewValues> {
  const { knob } = rounding.scale;
  const rowsById = new Map(
    idsOf(bound).map(({ id }, position) => [nameKey(String(id)), bound.table.rows[position] ?? 0]),
  );
  const rows = changes.map(({ row }) => rowsById.get(nameKey(row.id)) ?? 0);
  const [target, scale] = [columnOfKnob(bound, knob), await readScaleOfRows(workbook, bound, knob, rows)];
  const obstacles = isPhrase(target) ? undefined : await obstaclesTo(workbook, bound, knob, target, rows);
  const inNotation = (shown: number): number => scale.toShown(rounding.scale.toField(shown));
  const textOf = (value: number | string): string =>
    typeof value === "string" ? value : scale.text(inNotation(value));
  const values = changes.map((change, index) => {
    const obstacle = isPhrase(target) ? target : obstacles?.get(rows[index] ?? 0);
    return { change, old: textOf(oldValueOf(change)), proposed: textOf(newValueOf(change)), obstacle };
  });
  const free = values.flatMap(({ change, obstacle }, index) =>
    obstacle ? [] : { row: rows[index] ?? 0, shown: inNotation(change.shown) },
  );
  return { values, columns: isPhrase(target) || free.length === 0 ? [] : [{ bound, scale, target, values: free }] };
}

/** Reads the cells, to tell their formats and which of them hold formulas. */
export async function newValuesOf(
  workbook: Workbook,
  { tables }: BoundTables,
  { fields, adjustments }: Balanced,
): Promise<NewValues> {
  const changed = adjustments
    .flatMap(({ changes }) => changes)
    .filter((change) => newValueOf(change) !== oldValueOf(change) && change.ratio !== 1);
  const parts: NewValues[] = [];
  for (const field of fields) {
    const [bound, own] = [tables[field.table], changed.filter((change) => change.field === field)];
    if (bound && own.length > 0) parts.push(await ofField(workbook, bound, field, own));
  }
  return { values: parts.flatMap(({ values }) => values), columns: parts.flatMap(({ columns }) => columns) };
}
