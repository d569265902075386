import { COOLDOWN, DOT_CHANCE, DOT_MULT } from "../../../core/fields/combat";
import type { Field } from "../../../core/fields/field";
import type { Later } from "../../../core/fields/fields";
import { parseSettingName } from "../../../core/fields/inputs";
import { columnKeyOf } from "../../../core/fields/layer-reader";
import { numberInText } from "../../../core/fields/numbers";
import { textsIn, type Given, type Source } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import type { Phrase } from "../../../core/messages/phrase";
import { Problem, isFailure, attempt } from "../../../core/messages/problem";
import { nameKey } from "../../../core/names";
import { idAt } from "../../../runtime/family/bind-tables";
import type { BoundTable, TableRequest } from "../../../runtime/family/family";
import { bind, type Binding } from "../../../tables/bind";
import { answered, spellChoice, type Mapping, type Question } from "../../../tables/binding/mapping";
import { cellAt, type Grid, textOf } from "../../../tables/cells";
import { directedBy } from "../../../tables/directives";
import { spellingsOf, fieldOfHeader } from "../../../tables/headers";
import { isEmpty } from "../../../tables/layout/row-kinds";
import { asNamedSettings, type NamedSetting } from "../../../tables/settings";
import { columnNamed, findTable, type Table, type TableHints } from "../../../tables/table";
import { DURATION, FIGHT, ICD, isStat, TABLE_VOCABULARIES, TEAM, TEAMS } from "../engine/fields";
import type { Entry, FightRow, TableName } from "../engine/model";
import { placeOfRow, tablePhrase } from "../engine/rules/row";
import { namesOfUnits } from "../engine/rules/unit";
import { badInput, phrase } from "../problems";
import { vocabularyFor } from "./later-fields";
import { bindSkills, unitsDoubter } from "./questions";
import { askOfUnread } from "./unread";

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

const MAY_MEAN_ONCE = [COOLDOWN, DURATION, ICD].map(({ name }) => name);
const ROUND_THOUSANDS = 500;

/** A cooldown of 999 is "once a fight". A column in milliseconds gives itself away by values such as 1500 and 8000. */
function meansSeconds(table: Table, { field, isHunch, answers: [likeliest] }: Question): boolean {
  const column = table.columns.find(({ header }) => header === likeliest?.column);
  if (!column || !field || isHunch || likeliest?.unit !== "ms" || !MAY_MEAN_ONCE.includes(field.name)) return false;
  const values = new Set(table.rows.map((row) => Number(cellAt(table.grid, row, column.column))));
  return [...values].filter((value) => value >= ROUND_THOUSANDS).length < 2;
}

/** `map.def=Defence` says what the header says. The column is then the stat, which buffs change, and none of the designer's own. */
function withOwnHeadersBound(request: TableRequest): TableRequest {
  const { table, vocabulary } = request;
  const directed = directedBy(request.settings, request.mapping, vocabulary);
  const bound = Object.entries(directed.mapping).flatMap(([target, choice]) => {
    const column = choice && "formula" in choice ? columnNamed(table, columnKeyOf(choice.formula)) : undefined;
    const isOwn = column?.names.some((name) => fieldOfHeader(name, vocabulary)?.name === target);
    return column && isOwn && !column.isNote ? [[target, { column: column.header, unit: "plain" }] as const] : [];
  });
  const mapsBound = (setting: NamedSetting): boolean => {
    const { maps, adds, field } = parseSettingName(setting.name, vocabulary);
    return maps && !adds && bound.some(([target]) => target === field?.name);
  };
  const settings = request.settings.filter((setting) => !mapsBound(setting));
  return { ...request, settings, mapping: { ...request.mapping, ...Object.fromEntries(bound) } };
}

/** A mapping of a field is no use of its name by the designer, and keeps the field. */
function vocabularyOfRequest(name: TableName, request: TableRequest): Vocabulary {
  const { table, vocabulary } = request;
  const { mapping, settings } = directedBy(request.settings, request.mapping, vocabulary);
  const isMapped = (field: Field | undefined): boolean => !!field && !!mapping[field.name];
  const columns = table.columns
    .filter(({ isNote, names }) => !isNote && !names.some((each) => isMapped(fieldOfHeader(each, vocabulary))))
    .map(({ names, column }) => ({ names, cells: () => table.rows.map((row) => cellAt(table.grid, row, column)) }));
  const ofMapping = Object.entries(mapping).map(
    ([target, choice]) => choice && target !== "where" && spellChoice(choice),
  );
  const ofSettings = asNamedSettings(settings).filter((each) => !each.source.table && FIGHT.find(each.name) !== TEAMS);
  return vocabularyFor(name, columns, [...ofMapping, ...textsIn(ofSettings.map(({ source }) => source))]);
}

function bindFields(name: TableName, given: TableRequest): Binding {
  // Only a unit takes its stats from the settings. A skill's come from its caster.
  const settings = given.settings.filter((setting) => {
    const { field, maps, adds } = parseSettingName(setting.name, FIGHT);
    return maps || !field || (name === "units" && !adds);
  });
  // A blank that arrives as 0 is refused row by row, where the row can be named.
  const request = withOwnHeadersBound({
    ...given,
    vocabulary: vocabularyOfRequest(name, given),
    settings,
    blanksArriveAsZero: false,
    doubt: name === "units" ? unitsDoubter(given) : undefined,
  });
  const bindWith = (mapping: Mapping | undefined): Binding =>
    name === "skills" ? bindSkills({ ...request, mapping }, given.blanksArriveAsZero) : bind({ ...request, mapping });
  const first = bindWith(request.mapping);
  const settled = first.questions.filter((question) => meansSeconds(given.table, question));
  if (settled.length === 0) return first;
  const mapping = settled.reduce<Mapping>((sofar, question) => {
    const asWritten = question.answers.find(({ unit }) => unit === "plain");
    return asWritten ? answered(sofar, question, asWritten) : sofar;
  }, request.mapping ?? {});
  const binding = bindWith(mapping);
  return {
    ...binding,
    warnings: [...settled.map(({ reason }) => phrase("readAsSeconds", { reason })), ...binding.warnings],
  };
}

export function bindFightTable(name: TableName, request: TableRequest): Binding {
  const binding = bindFields(name, request);
  return { ...binding, questions: [...binding.questions, ...askOfUnread(name, binding, request)] };
}

function entryOf(name: string, source: Source, position: number, field?: Field): Entry {
  const given = source.at(position, 0);
  const typed = typeof given === "string" && field?.kind === "number" ? numberInText(given, field.quantity) : undefined;
  const number = typed && !typed.hasUnit ? typed.value : given;
  const value: Given = typeof number === "number" && number !== 0 && source.convert ? source.convert(number) : given;
  return { name, value, place: source.place?.(position, 0) };
}

export function ownColumnsOf(table: Table, { inputs, readings }: Binding): { name: string; source: Source }[] {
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
export function entryOfField(field: Field, values: Values, position: number, ofUnits?: Later<string>): Entry[] {
  const layer = values.inputs.layersOf(field.name).find(({ tier }) => tier !== "setting");
  if (!layer) return [];
  if (layer.tier === "row") return [entryOf(field.name, layer.source, position, field)];
  // A column that a mapping only names may hold formulas over the fight, which cannot be worked out yet.
  const column = ofUnits ? undefined : values.inputs.column(columnKeyOf(textOf(layer.source.at(position, 0))));
  if (column) return [entryOf(field.name, column.source, position, field)];
  const value =
    field.kind === "number" ? values.given(field) : field.kind === "text" ? values.text(field) : values.choice(field);
  const formula = ofUnits && field.kind !== "text" ? values.bind(field, ofUnits) : undefined;
  const entry = { name: field.name, place: layer.source.place?.(position, 0) };
  if (formula?.inputs.length && (value !== undefined || isStat(field))) {
    return [{ ...entry, value: value ?? null, formula }];
  }
  // A list that comes to nothing still shows that the table has such a column.
  if (value === undefined) return field.kind === "text" ? [{ ...entry, value: null }] : [];
  return [{ ...entry, value }];
}

function unclearZero(table: TableName, id: string, fields: readonly Entry[]): Phrase | undefined {
  const hasDot = fields.some(({ name, value }) => name === DOT_MULT.name && !isEmpty(value));
  return fields.flatMap(({ name, value, place }) => {
    const field = TABLE_VOCABULARIES[table].named(name);
    if (value !== 0 || field?.kind !== "number" || field.zero !== "never" || (field === DOT_CHANCE && !hasDot))
      return [];
    const subject = phrase("nameInPlace", { name, place: placeOfRow(table, id, place) });
    return phrase("zeroOrBlank", { subject, default: field.default ?? 0 });
  })[0];
}

/** A fault in a row is kept with it, and stops only a fight that uses the row. Nothing can use one that has no id. */
export function readRows(
  name: TableName,
  bound: BoundTable,
  doubt: (remark: Phrase) => void,
  positions = [...bound.table.rows.keys()],
): FightRow[] {
  const { table, binding, request } = bound;
  const ownColumns = ownColumnsOf(table, binding);
  const values = new Values(binding.inputs);
  const ofUnits = name === "units" ? namesOfUnits(values, ownColumns) : undefined;
  const inThisTable = (what: Phrase): Phrase => phrase("inTable", { table: tablePhrase(name), what });
  return positions.flatMap((position) => {
    const found = attempt(() => idAt(bound, position));
    if (isFailure(found) || (request.blanksArriveAsZero && found.id === 0)) {
      const reason = isFailure(found)
        ? inThisTable(found.phrase)
        : phrase("idNeeded", { table: tablePhrase(name), place: found.place });
      if (name === "units") throw new Problem({ kind: "#VALUE!", phrase: reason });
      doubt(reason);
      return [];
    }
    const [id, faults]: [string, Phrase[]] = [String(found.id), []];
    const fields = binding.inputs.vocabulary.fields.flatMap((field) => {
      const entries = attempt(() => entryOfField(field, values.moveTo(position), position, ofUnits));
      if (!isFailure(entries)) return entries;
      // Without its team, there is no telling whether a unit fights.
      if (field === TEAM) throw new Problem({ ...entries, phrase: inThisTable(entries.phrase) });
      faults.push(inThisTable(entries.phrase));
      return [];
    });
    const fault = faults[0] ?? (request.blanksArriveAsZero ? unclearZero(name, id, fields) : undefined);
    const columns = ownColumns.map((column) => entryOf(column.name, column.source, position));
    return { id, place: found.place, fields, columns, ...(fault && { fault }) };
  });
}
