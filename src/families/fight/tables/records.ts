import { Inputs, namesIn, parseSettingName } from "../../../core/fields/inputs";
import { constantSource, type Given } from "../../../core/fields/source";
import { FIGHT, TABLE_VOCABULARIES } from "../engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type TableName } from "../engine/model";
import { tablePhrase } from "../engine/rules/row";
import { excerpt } from "../../../core/messages/phrase";
import { badInput, phrase } from "../problems";
import { fieldOfHeader, isIdHeader } from "../../../tables/headers";
import type { TableRecord } from "../../../tables/records";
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

function rowOf(table: TableName, record: FightRecord, index: number): FightRow {
  const place = phrase("itemPlace", { number: index + 1 });
  const entries = entriesOfRecord(record);
  const id = entries.find(({ name }) => isIdHeader(name))?.value;
  if ((typeof id !== "string" && typeof id !== "number") || String(id).trim() === "") {
    throw badInput("idNeeded", { table: tablePhrase(table), place });
  }
  const [fields, columns]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const field = TABLE_VOCABULARIES[table].find(entry.name) && fieldOfHeader(entry.name, TABLE_VOCABULARIES[table]);
    if (field) fields.push({ ...entry, name: field.name });
    else columns.push(entry);
  }
  return { id: String(id).trim(), place, fields, columns };
}

/** Refuses a setting that is no field and that no formula uses, since it is most likely misspelt. */
export function refuseUnknownSettings(model: FightModel): void {
  const inputs = new Inputs(FIGHT);
  for (const { name, value } of model.settings) inputs.set(name, constantSource(value));
  const cells = TABLE_NAMES.flatMap((name) => model[name]).flatMap(({ fields, columns }) => [...fields, ...columns]);
  let used: Set<string> | undefined;
  const namesInCells = (): string[] => cells.flatMap(({ value }) => (typeof value === "string" ? namesIn(value) : []));
  inputs.refuseUnknownNames((name) => (used ??= new Set(namesInCells())).has(name));
}

export function modelOfSetup(setup: FightSetup, moreSettings: readonly Entry[] = []): FightModel {
  const [units = [], skills = [], effects = [], statuses = []] = TABLE_NAMES.map((table) => {
    const records = setup[table] ?? [];
    if (records.length > MOST_FIGHT_ROWS)
      throw badInput("tooManyRows", { count: records.length, limit: MOST_FIGHT_ROWS });
    return records.map((record, index) => rowOf(table, record, index));
  });
  if (units.length === 0) throw badInput("noUnits", { table: tablePhrase("units") });
  const settings = [...entriesOfRecord(setup.settings ?? {}), ...moreSettings];
  const mapping = settings.find(({ name }) => parseSettingName(name, FIGHT).maps);
  if (mapping) throw badInput("mappingWithoutSheet", { name: excerpt(mapping.name) });
  const model = { units, skills, effects, statuses, settings };
  refuseUnknownSettings(model);
  return model;
}
