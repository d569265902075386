import { Inputs, namesIn, parseSettingName } from "../../../core/fields/inputs";
import { constantSource, type Given } from "../../../core/fields/source";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { textOf } from "../../../tables/cells";
import { fieldOfHeader, isIdHeader } from "../../../tables/headers";
import type { TableRecord } from "../../../tables/records";
import { capsOf, FIGHT, FIGHT_SETTINGS, RESOURCE, startsOf, STAT } from "../engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type TableName } from "../engine/model";
import { withZeroIds } from "../engine/rules/links";
import { tablePhrase } from "../engine/rules/row";
import { badInput, phrase } from "../problems";
import { withIdleChargesRefused } from "./idle-charges";
import { vocabularyFor } from "./later-fields";
import { MOST_FIGHT_ROWS } from "./rows";

/** A row of a table, by column. What is left out takes its default. */
export type FightRecord = TableRecord;

/** The four tables and the settings, as a program or a JSON file gives them. */
export interface FightSetup {
  readonly units: readonly FightRecord[];
  readonly skills?: readonly FightRecord[];
  readonly effects?: readonly FightRecord[];
  readonly statuses?: readonly FightRecord[];
  readonly settings?: FightRecord;
}

function entriesOfRecord(record: FightRecord): Entry[] {
  return Object.entries(record).flatMap(([name, value]) => {
    const given = (typeof value === "object" && value !== null ? value.join(",") : value) satisfies Given | undefined;
    return given === undefined || given === null ? [] : { name, value: given };
  });
}

function rowOf(table: TableName, record: FightRecord, index: number, vocabulary: Vocabulary): FightRow {
  const place = phrase("itemPlace", { number: index + 1 });
  const entries = entriesOfRecord(record);
  const id = entries.find(({ name }) => isIdHeader(name))?.value;
  if ((typeof id !== "string" && typeof id !== "number") || String(id).trim() === "") {
    throw badInput("idNeeded", { table: tablePhrase(table), place });
  }
  const [fields, columns]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const field = vocabulary.find(entry.name) && fieldOfHeader(entry.name, vocabulary);
    if (field) fields.push({ ...entry, name: field.name });
    else columns.push(entry);
  }
  return { id: String(id).trim(), place, fields, columns };
}

export const settingsOfResource = (key: string): string[] => [...startsOf(key), ...capsOf(key)];

/** Whether a cell names a setting. `max_rage` is used where `rage` is. */
export function usesSetting(model: FightModel, name: string): boolean {
  const cells = TABLE_NAMES.flatMap((table) => model[table]).flatMap(({ fields, columns }) => [...fields, ...columns]);
  const texts = new Set(cells.flatMap(({ value }) => (typeof value === "string" ? value : [])));
  const isResource = ({ name: field, value }: Entry): boolean =>
    (field === RESOURCE.name || field === STAT.name) && settingsOfResource(nameKey(textOf(value))).includes(name);
  return cells.some(isResource) || [...texts].some((text) => namesIn(text).includes(name));
}

/** Refuses a setting that is no field and that no formula uses, since it is most likely misspelt. */
function refuseUnknownSettings(model: FightModel): void {
  const inputs = new Inputs(FIGHT_SETTINGS);
  for (const { name, value } of model.settings) inputs.set(name, constantSource(value));
  inputs.refuseUnknownNames((name) => usesSetting(model, name));
}

export function modelOfSetup(setup: FightSetup, moreSettings: readonly Entry[] = []): FightModel {
  const settings = [...entriesOfRecord(setup.settings ?? {}), ...moreSettings];
  const [units = [], skills = [], effects = [], statuses = []] = TABLE_NAMES.map((table) => {
    const records = setup[table] ?? [];
    if (records.length > MOST_FIGHT_ROWS)
      throw badInput("tooManyRows", { count: records.length, limit: MOST_FIGHT_ROWS });
    const names = [...new Set(records.flatMap(Object.keys))];
    const columns = names.map((name) => ({ names: [name], cells: () => records.map((record) => record[name]) }));
    const vocabulary = vocabularyFor(
      table,
      columns,
      settings.map(({ value }) => value),
    );
    return records.map((record, index) => rowOf(table, record, index, vocabulary));
  });
  if (units.length === 0) throw badInput("noUnits", { table: tablePhrase("units") });
  const mapping = settings.find(({ name }) => parseSettingName(name, FIGHT).maps);
  if (mapping) throw badInput("mappingWithoutSheet", { name: excerpt(mapping.name) });
  const model = withZeroIds({ units, skills, effects, statuses, settings });
  refuseUnknownSettings(model);
  return withIdleChargesRefused(model);
}
