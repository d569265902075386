import { parseSettingName } from "../../../core/fields/inputs";
import { isBlankGiven, type Source } from "../../../core/fields/source";
import { FIGHT, POSITION, TABLE_VOCABULARIES } from "../engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type TableName } from "../engine/model";
import { Row, tablePhrase } from "../engine/rules/row";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { badInput, phrase } from "../engine/problems";
import { bind, refuseQuestions, type Binding } from "../../../tables/bind";
import type { Grid } from "../../../tables/cells";
import type { HeaderSetting, NamedSetting, Setting } from "../../../tables/settings";
import type { Table } from "../../../tables/table";
import { findFightTable, readRows, usesColumnOf } from "./rows";

export type FightGrids = Readonly<Partial<Record<TableName, Grid>>>;

export interface FightReading {
  readonly model: FightModel;
  readonly warnings: readonly Phrase[];
}

/** A fight together with the tables that it was read from. */
export interface FightInTables extends FightReading {
  /** Those that were given. */
  readonly tables: readonly Table[];
  readonly units: { readonly table: Table; readonly binding: Binding };
}

/** A row of headers gives its fields in their own units, and its other columns by name. */
function namedSettingsOf(setting: HeaderSetting): NamedSetting[] {
  const binding = bind({ vocabulary: FIGHT, settings: [setting] });
  refuseQuestions(binding);
  const fields = FIGHT.fields.flatMap(({ name }) =>
    binding.inputs.layersOf(name).map(({ source }) => ({ name, source })),
  );
  const others = setting.columns.filter(({ header, isNote }) => !isNote && !FIGHT.find(header));
  return [...others.map(({ header, source }) => ({ name: header, source })), ...fields];
}

function singleValue(name: string, source: Source): Entry {
  const { rows, columns, convert } = source;
  if (rows * columns > 1) throw badInput("oneValueOnly", { name: excerpt(name), rows, columns });
  const given = source.at(0, 0);
  return {
    name,
    value: typeof given === "number" && given !== 0 && convert ? convert(given) : given,
    place: source.place?.(0, 0),
  };
}

function isMapping({ name }: Pick<Entry, "name">): boolean {
  return TABLE_NAMES.some((table) => {
    const { maps, field } = parseSettingName(name, TABLE_VOCABULARIES[table]);
    return maps && field !== undefined;
  });
}

/** A mapping goes to each table that has its field and a column that it names; failing any, to the first with the field. */
function tablesOfMapping({ name, source }: NamedSetting, tables: Partial<Record<TableName, Table>>): TableName[] {
  const withField = TABLE_NAMES.filter((table) => parseSettingName(name, TABLE_VOCABULARIES[table]).field);
  const { value } = singleValue(name, source);
  if (isBlankGiven(value) || value === 0) return withField;
  const withColumn = withField.filter((table) => typeof value === "string" && usesColumnOf(tables[table], value));
  return withColumn.length > 0 ? withColumn : withField.slice(0, 1);
}

/** The settings as a fight takes them. Mappings are left out, since they are applied while the tables are read. */
function entriesOf(settings: readonly NamedSetting[]): Entry[] {
  return settings.filter((setting) => !isMapping(setting)).map(({ name, source }) => singleValue(name, source));
}

/** A 0 has to count as a blank, which stands last. A table that numbers its front row 0 would mean the opposite. */
function positionWarningsOf(units: readonly FightRow[]): Phrase[] {
  const rows = units.map((unit) => new Row("units", unit));
  const positionOf = (row: Row): unknown => row.fields.get(POSITION.name)?.value;
  const atZero = rows.find((row) => positionOf(row) === 0);
  return atZero && rows.some(positionOf) ? [phrase("positionOfZero", { subject: atZero.subject(POSITION) })] : [];
}

/** Finds each table in its grid, and binds its headers. The cells themselves are checked when the fight is compiled. */
export function readFight(grids: FightGrids, given: readonly Setting[], blanksArriveAsZero = false): FightInTables {
  const named = given.flatMap((setting) => ("name" in setting ? setting : namedSettingsOf(setting)));
  const entries = entriesOf(named);
  const tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, findFightTable(name, grids[name])]));
  const warnings: Phrase[] = [];
  const present = Object.values(tables).filter((table) => table !== undefined);
  const [units, skills, effects, statuses] = TABLE_NAMES.map((name) => {
    const table = tables[name];
    const settings = named.filter((setting) => !isMapping(setting) || tablesOfMapping(setting, tables).includes(name));
    if (!table) return undefined;
    const { rows, binding } = readRows({ name, table, settings, blanksArriveAsZero, warnings });
    for (const { warning } of binding.misspeltHeaders(present)) {
      warnings.push(phrase("inTable", { table: tablePhrase(name), what: warning }));
    }
    return { table, rows, binding };
  });
  if (!units?.rows.length) throw badInput("noUnits", { table: tablePhrase("units") });
  const others = { skills: skills?.rows ?? [], effects: effects?.rows ?? [], statuses: statuses?.rows ?? [] };
  return {
    model: { units: units.rows, ...others, settings: entries },
    warnings: [...warnings, ...positionWarningsOf(units.rows)],
    tables: present,
    units: { table: units.table, binding: units.binding },
  };
}
