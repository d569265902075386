import { COOLDOWN } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import type { Later } from "../../../core/fields/fields";
import { parseSettingName, type Inputs } from "../../../core/fields/inputs";
import { numberInText } from "../../../core/fields/numbers";
import type { Given, Source } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { DURATION, FIGHT, ICD, TABLE_VOCABULARIES } from "../engine/fields";
import type { Entry, FightRow, TableName } from "../engine/model";
import { placeOfRow, tablePhrase } from "../engine/rules/row";
import { namesOfUnits } from "../engine/rules/unit";
import { nameKey } from "../../../core/names";
import { Problem } from "../../../core/messages/problem";
import { idsOf } from "../../../runtime/family/bind-tables";
import type { BoundTable, TableRequest } from "../../../runtime/family/family";
import { badInput, phrase, says } from "../problems";
import { bind, type Binding } from "../../../tables/bind";
import { answered, type Mapping, type Question } from "../../../tables/binding/mapping";
import { cellAt, type Grid } from "../../../tables/cells";
import { spellingsOf } from "../../../tables/headers";
import { isEmpty } from "../../../tables/layout/row-kinds";
import { findTable, type Table, type TableHints } from "../../../tables/table";

/** Every worker is sent all four tables. */
export const MOST_FIGHT_ROWS = 5000;

export function findFightTable(name: TableName, grid: Grid, hints?: TableHints): Table {
  const height = grid.cells.findLastIndex((line) => !line.every(isEmpty)) + 1;
  if (height === 0) throw badInput("noUnits", { table: tablePhrase(name) });
  const table = findTable({ ...grid, cells: grid.cells.slice(0, height) }, TABLE_VOCABULARIES[name], hints);
  const count = table.rows.length;
  if (count > MOST_FIGHT_ROWS) throw badInput("tooManyRows", { count, limit: MOST_FIGHT_ROWS });
  return table;
}

const MAY_MEAN_ONCE: readonly Field[] = [COOLDOWN, DURATION, ICD];
const ROUND_THOUSANDS = 500;

/** A cooldown of 999 is "once a fight". A column in milliseconds gives itself away by values such as 1500 and 8000. */
function meansSeconds(table: Table, { field, answers: [likeliest] }: Question): boolean {
  const column = table.columns.find(({ header }) => header === likeliest?.column);
  if (!column || likeliest?.unit !== "ms" || !MAY_MEAN_ONCE.includes(field)) return false;
  const values = new Set(table.rows.map((row) => Number(cellAt(table.grid, row, column.column))));
  return [...values].filter((value) => value >= ROUND_THOUSANDS).length < 2;
}

export function bindFightTable(name: TableName, given: TableRequest): Binding {
  // Only a unit takes its stats from the settings. A skill's come from its caster.
  const settings = given.settings.filter((setting) => {
    const { field, maps, adds } = parseSettingName(setting.name, FIGHT);
    return maps || !field || (name === "units" && !adds);
  });
  // A blank that arrives as 0 is refused row by row, where the row can be named.
  const request = { ...given, settings, blanksArriveAsZero: false };
  const first = bind(request);
  const settled = first.questions.filter((question) => meansSeconds(given.table, question));
  if (settled.length === 0) return first;
  const mapping = settled.reduce<Mapping>((sofar, question) => {
    const asWritten = question.answers.find(({ unit }) => unit === "plain");
    return asWritten ? answered(sofar, question, asWritten) : sofar;
  }, given.mapping ?? {});
  const binding = bind({ ...request, mapping });
  return {
    ...binding,
    warnings: [...settled.map(({ reason }) => phrase("readAsSeconds", { reason })), ...binding.warnings],
  };
}

function entryOf(name: string, source: Source, position: number, field?: Field): Entry {
  const given = source.at(position, 0);
  const typed = typeof given === "string" && field?.kind === "number" ? numberInText(given, field.quantity) : undefined;
  const number = typed && !typed.hasUnit ? typed.value : given;
  const value: Given = typeof number === "number" && number !== 0 && source.convert ? source.convert(number) : given;
  return { name, value, place: source.place?.(position, 0) };
}

function ownColumnsOf(table: Table, { inputs, readings }: Binding): { name: string; source: Source }[] {
  const bound = new Set(readings.flatMap(({ choice }) => ("column" in choice ? choice.column : [])));
  return table.columns
    .filter(({ header, isNote }) => !isNote && !bound.has(header))
    .flatMap(({ names }) => [...new Set(names.flatMap(spellingsOf))])
    .flatMap((name) => {
      const source = inputs.column(nameKey(name))?.source;
      const isShadowed = inputs.vocabulary.named(name)?.kind === "number";
      return source && !isShadowed ? { name, source } : [];
    });
}

/** A mapping is worked out here, from the row's own cells. A unit's is also kept, to follow the stats that it names. */
function fieldEntries(inputs: Inputs, values: Values, position: number, ofUnits?: Later<string>): Entry[] {
  return inputs.vocabulary.fields.flatMap((field) => {
    const layers = inputs.layersOf(field.name);
    const layer = layers.find(({ tier }) => tier !== "setting");
    if (!layer) return [];
    if (layer.tier === "row") return entryOf(field.name, layer.source, position, field);
    const value =
      field.kind === "number" ? values.given(field) : field.kind === "text" ? values.text(field) : values.choice(field);
    const formula = ofUnits && field.kind !== "text" ? values.bind(field, ofUnits) : undefined;
    const entry = { name: field.name, place: layer.source.place?.(position, 0) };
    return value === undefined ? [] : { ...entry, value, ...(formula?.inputs.length && { formula }) };
  });
}

function refuseUnclearZero(table: TableName, id: string, { name, value, place }: Entry): void {
  const field = TABLE_VOCABULARIES[table].named(name);
  if (value !== 0 || field?.kind !== "number" || field.zero !== "never") return;
  const subject = phrase("nameInPlace", { name, place: placeOfRow(table, id, place) });
  throw badInput("zeroOrBlank", { subject, default: field.default ?? 0 });
}

export function readRows(name: TableName, bound: BoundTable): FightRow[] {
  const { table, binding, request } = bound;
  const ownColumns = ownColumnsOf(table, binding);
  const values = new Values(binding.inputs);
  const ofUnits = name === "units" ? namesOfUnits(values, ownColumns) : undefined;
  try {
    return idsOf(bound).map(({ id: given, place }, position) => {
      const id = String(given);
      const fields = fieldEntries(binding.inputs, values.moveTo(position), position, ofUnits);
      if (request.blanksArriveAsZero) for (const entry of fields) refuseUnclearZero(name, id, entry);
      if (request.blanksArriveAsZero && given === 0) throw badInput("idNeeded", { table: tablePhrase(name), place });
      return { id, place, fields, columns: ownColumns.map((column) => entryOf(column.name, column.source, position)) };
    });
  } catch (thrown) {
    if (!(thrown instanceof Problem) || says(thrown.phrase, "zeroOrBlank", "idNeeded")) throw thrown;
    throw badInput("inTable", { table: tablePhrase(name), what: thrown.phrase });
  }
}
