import { COOLDOWN } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import type { Later } from "../../../core/fields/fields";
import { namesIn, parseSettingName, type Inputs } from "../../../core/fields/inputs";
import { numberInText } from "../../../core/fields/numbers";
import type { Given, Source } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { DURATION, FIGHT, ICD, TABLE_VOCABULARIES } from "../engine/fields";
import type { Entry, FightRow, TableName } from "../engine/model";
import { placeOfRow, tablePhrase } from "../engine/rules/row";
import { namesOfUnits } from "../engine/rules/unit";
import { nameKey } from "../../../core/names";
import type { Phrase } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { badInput, phrase } from "../problems";
import { bind, placeIn, withRemedy, type Binding } from "../../../tables/bind";
import { answered, type Mapping, type Question } from "../../../tables/binding/mapping";
import { cellAt, isCellError, textOf, type Grid } from "../../../tables/cells";
import { spellingsOf } from "../../../tables/headers";
import { idColumnOf } from "../../../tables/id-column";
import { isEmpty } from "../../../tables/layout/row-kinds";
import type { NamedSetting } from "../../../tables/settings";
import { findTable, type Table } from "../../../tables/table";

/** Every worker is sent all four tables. */
export const MOST_FIGHT_ROWS = 5000;

/** Says which table a message is about, where only its cell is named. */
function inTable<Result>(name: TableName, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    throw badInput("inTable", { table: tablePhrase(name), what: thrown.phrase });
  }
}

/** `undefined` for a range that holds nothing. */
export function findFightTable(name: TableName, grid: Grid | undefined): Table | undefined {
  const height = (grid?.cells.findLastIndex((line) => !line.every(isEmpty)) ?? -1) + 1;
  if (!grid || height === 0) return undefined;
  return inTable(name, () => {
    const table = findTable({ ...grid, cells: grid.cells.slice(0, height) }, TABLE_VOCABULARIES[name]);
    const count = table.rows.length;
    if (count > MOST_FIGHT_ROWS) throw badInput("tooManyRows", { count, limit: MOST_FIGHT_ROWS });
    return table;
  });
}

export function usesColumnOf(table: Table | undefined, formula: string): boolean {
  const used = [nameKey(formula), ...namesIn(formula)];
  return !!table?.columns.some(({ names }) => names.flatMap(spellingsOf).some((name) => used.includes(nameKey(name))));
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

function bindTable(name: TableName, table: Table, settings: readonly NamedSetting[], warnings: Phrase[]): Binding {
  const request = { vocabulary: TABLE_VOCABULARIES[name], settings, table };
  const first = bind(request);
  const settled = first.questions.filter((question) => meansSeconds(table, question));
  const mapping = settled.reduce<Mapping>((sofar, question) => {
    const asWritten = question.answers.find(({ unit }) => unit === "plain");
    return asWritten ? answered(sofar, question, asWritten) : sofar;
  }, {});
  const binding = settled.length > 0 ? bind({ ...request, mapping }) : first;
  const [question] = binding.questions;
  // As one text, the setting can be pasted into a formula, the pane or the command line alike.
  const remedy = question && withRemedy(question, (target, formula) => `"map.${target}=${formula}"`);
  if (remedy) throw badInput("inTable", { table: tablePhrase(name), what: remedy });
  for (const what of [...settled.map(({ reason }) => phrase("readAsSeconds", { reason })), ...binding.warnings]) {
    warnings.push(phrase("inTable", { table: tablePhrase(name), what }));
  }
  return binding;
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

export interface RowsRequest {
  readonly name: TableName;
  readonly table: Table;
  /** All the settings that are no mapping, and the mappings that are this table's. */
  readonly settings: readonly NamedSetting[];
  readonly blanksArriveAsZero: boolean;
  readonly warnings: Phrase[];
}

function refuseUnclearZero({ name: table }: RowsRequest, id: string, { name, value, place }: Entry): void {
  const field = TABLE_VOCABULARIES[table].named(name);
  if (value !== 0 || field?.kind !== "number" || field.zero !== "never") return;
  const subject = phrase("nameInPlace", { name, place: placeOfRow(table, id, place) });
  throw badInput("zeroOrBlank", { subject, default: field.default ?? 0 });
}

export function readRows(request: RowsRequest): { rows: FightRow[]; binding: Binding } {
  const { name, table, warnings } = request;
  // Only a unit takes its stats from the settings. A skill's come from its caster.
  const settings = request.settings.filter((setting) => {
    const { field, maps, adds } = parseSettingName(setting.name, FIGHT);
    return maps || !field || (name === "units" && !adds);
  });
  const binding = bindTable(name, table, settings, warnings);
  const ownColumns = ownColumnsOf(table, binding);
  const values = new Values(binding.inputs);
  const ofUnits = name === "units" ? namesOfUnits(values, ownColumns) : undefined;
  const idColumn = idColumnOf(table)?.column ?? 0;
  const rows = table.rows.map((row, position) => {
    const [cell, place] = [cellAt(table.grid, row, idColumn), placeIn(table.grid, row, idColumn)];
    if (isEmpty(cell) || isCellError(cell)) throw badInput("idNeeded", { table: tablePhrase(name), place });
    const id = textOf(cell).trim();
    const fields = inTable(name, () => fieldEntries(binding.inputs, values.moveTo(position), position, ofUnits));
    if (request.blanksArriveAsZero) for (const entry of fields) refuseUnclearZero(request, id, entry);
    return { id, place, fields, columns: ownColumns.map((column) => entryOf(column.name, column.source, position)) };
  });
  return { rows, binding };
}
