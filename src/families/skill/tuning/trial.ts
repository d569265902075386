// Skill rows with another value in a cell or a setting, for tuning and for grids.
import { EditedInputs } from "../../../core/fields/edited-inputs";
import type { NumberField } from "../../../core/fields/field";
import type { Inputs } from "../../../core/fields/inputs";
import { constantSource } from "../../../core/fields/source";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { changedOwn, EditedTable, type Entry } from "../../../runtime/tuning/edits";
import { badInput } from "../../../runtime/tuning/problems";
import { refuseQuestions } from "../../../tables/bind";
import { spellChoice } from "../../../tables/binding/mapping";
import { idKey } from "../../../tables/id-column";
import { asNamedSettings, type NamedSetting } from "../../../tables/settings";
import { Batch, ofSkillRows } from "../batch/prepare";
import { rowsBy } from "../join/link";

/** Of a field, or else of the designer's own column or setting. */
export type RowChange = { readonly field: NumberField | string } & Entry;

function nameOf({ field }: RowChange): string {
  return typeof field === "string" ? field : field.name;
}

function edited(
  batch: Batch,
  inputs: Inputs,
  changes: readonly RowChange[],
  positions: readonly number[],
): EditedTable {
  const read = inputs === batch.binding.inputs ? batch : { table: batch.table, binding: { ...batch.binding, inputs } };
  const table = new EditedTable(read, { isFixed: true });
  for (const change of changes) {
    if (typeof change.field === "string") table.changeOwn(change.field, change, positions);
    else table.changeField(change.field, change, positions);
  }
  return table;
}

/** The change as a setting, if a setting alone gives what it changes. */
function asSetting({ binding: { inputs } }: Batch, change: RowChange): NamedSetting[] {
  const { field } = change;
  const name = nameOf(change);
  const variable = inputs.variable(nameKey(name));
  const [layer] = inputs.layersOf(name);
  const source = typeof field === "string" ? variable?.source : layer?.source;
  if (variable?.isColumn || (layer && layer.tier !== "setting")) return [];
  return [{ name, source: constantSource(changedOwn(source?.at(0, 0) ?? null, change)) }];
}

/**
 * The batch's inputs, where some rows are read from those with their ids that `where` picks after changes to settings.
 * With `isWhole`, it may pick no further rows.
 */
function repicked(batch: Batch, changes: readonly RowChange[], positions: readonly number[], isWhole: boolean): Inputs {
  const [{ table, request, binding }, { where }] = [batch, batch.binding.mapping];
  if (!where) return binding.inputs;
  const settings = changes.flatMap((change) => asSetting(batch, change));
  const picked = ofSkillRows({ ...request, settings: [...request.settings, ...settings] });
  const { rows } = picked.table;
  if (rows.join() === table.rows.join()) return binding.inputs;

  const name = excerpt(changes.map(nameOf).join(", "));
  const refusal = badInput("picksOtherRows", { name, condition: excerpt(spellChoice(where)) });
  const goesByRow =
    !!request.pairedBy?.length || asNamedSettings(request.settings).some(({ source }) => source.rows > 1);
  if (goesByRow || (isWhole && rows.length !== table.rows.length)) throw refusal;
  const other = new Batch(picked);
  refuseQuestions(other.binding);
  const byRow = new Map(rows.map((row, position) => [row, position]));
  const byId = rowsBy(rows, (row) => idKey(other.idOf(row)));
  const standIns = new Map(
    positions.map((position) => {
      const row = table.rows[position] ?? 0;
      const [namesake, twin] = other.has(row) ? [row] : (byId.get(idKey(batch.idOf(row))) ?? []);
      if (namesake === undefined || twin !== undefined) throw refusal;
      return [position, byRow.get(namesake) ?? 0];
    }),
  );
  if (new Set(standIns.values()).size < standIns.size) throw refusal;
  return table.columns.reduce((sofar, { header }) => {
    const [source, its] = [binding, other.binding].map(({ inputs }) => inputs.column(nameKey(header))?.source);
    if (!source || !its) return sofar;
    const at = (position: number): number => standIns.get(position) ?? 0;
    const by = {
      rows: source.rows,
      at: (position: number) => its.at(at(position), 0),
      place: (position: number) => its.place?.(at(position), 0) ?? "",
    };
    return new EditedInputs(sofar, { replaces: source, by }, sofar.blanksArriveAsZero);
  }, binding.inputs);
}

/** The inputs with changes in the row at a position, or else in all. Throws a `Problem` where no figure would be right. */
export function inputsWith(batch: Batch, changes: readonly RowChange[], position?: number): Inputs {
  const [isWhole, { inputs, mapping }] = [position === undefined, batch.binding];
  const positions = position === undefined ? [...batch.table.rows.keys()] : [position];
  let table = edited(batch, inputs, changes, positions);
  const paired = batch.request.pairedBy?.find(
    (key) => table.inputs.column(nameKey(key)) !== inputs.column(nameKey(key)),
  );
  if (paired !== undefined) throw badInput("namesOtherSide", { column: excerpt(paired) });
  if (mapping.where && (isWhole || table.firstDropped(positions) !== undefined)) {
    const others = repicked(batch, changes, positions, isWhole);
    if (others !== inputs) table = edited(batch, others, changes, positions);
    table.refuseDropped(positions);
  }
  const lookups = inputs.tables.length > 0 ? table.withLookups(batch.request.settings) : undefined;
  if (!lookups) return table.inputs;
  const looksInto = asNamedSettings(lookups).flatMap(({ source }) => source.table ?? []);
  return new EditedInputs(table.inputs, { looksInto }, inputs.blanksArriveAsZero);
}
