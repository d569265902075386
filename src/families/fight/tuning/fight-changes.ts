import { ATK, GLANCE_MULT, LEVEL } from "../../../core/fields/combat";
import type { NumberField } from "../../../core/fields/field";
import { numberInText } from "../../../core/fields/numbers";
import { isBlankGiven, type Given } from "../../../core/fields/source";
import type { Change } from "../../../core/fields/values";
import { FIGHT, STAT_FIELDS, TABLE_VOCABULARIES } from "../engine/fields";
import type { FightModel, FightRow, TableName } from "../engine/model";
import { nameKey } from "../../../core/names";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import { tunableField } from "../../../runtime/tuning/subject";

/** One cell of a fight's tables. */
interface CellOfFight {
  readonly table: TableName;
  readonly id: string;
  readonly field: NumberField;
}

/** Named as in `slash.cooldown`. */
interface RowField extends NumberField {
  readonly cell: CellOfFight;
}

const OTHER_TABLES = ["skills", "effects", "statuses"] as const;
/** In these a skill's 0 is a blank, and leaves its caster's value standing. */
const CASTERS_IF_ZERO = [ATK, LEVEL, GLANCE_MULT];

/** A field of a skill, an effect or a status: of the first with that id that has such a field. */
export function fieldOfRow(model: FightModel, id: string, name: string): RowField {
  const rows = OTHER_TABLES.flatMap((table) =>
    model[table].filter((row) => nameKey(row.id) === nameKey(id)).map((row) => ({ table, id: row.id })),
  );
  const row = rows.find(({ table }) => TABLE_VOCABULARIES[table].find(name)?.kind === "number") ?? rows[0];
  if (!row) throw badInput("noRowToTune", { id: excerpt(id) });
  const field = tunableField(name, { vocabulary: TABLE_VOCABULARIES[row.table] });
  return { ...field, name: `${row.id}.${field.name}`, cell: { ...row, field } };
}

function cellOf(field: NumberField | RowField, unit: FightRow): CellOfFight {
  return "cell" in field ? field.cell : { table: "units", id: unit.id, field };
}

/** `undefined` also where a skill leaves the field to its caster. */
function givenIn(model: FightModel, { table, id, field }: CellOfFight): Given | undefined {
  const isGiven = (value: Given): boolean => {
    if (!isBlankGiven(value) && value !== 0) return true;
    if (table === "skills" && CASTERS_IF_ZERO.includes(field)) return false;
    return field.zero === "zero" || (value === 0 && field.zero === "never");
  };
  const ofSettings = table === "units" ? model.settings.filter(({ name }) => FIGHT.find(name) === field) : [];
  const own = model[table].find((row) => row.id === id)?.fields.filter(({ name }) => name === field.name) ?? [];
  const entry = [...ofSettings, ...own].findLast(({ value }) => isGiven(value));
  if (entry) return isBlankGiven(entry.value) ? 0 : entry.value;
  return table === "skills" && STAT_FIELDS.includes(field) ? undefined : field.default;
}

function numberIn(given: Given | undefined, { quantity }: NumberField): number | undefined {
  if (typeof given === "string") return numberInText(given, quantity)?.value;
  return typeof given === "number" ? given : undefined;
}

/** The field's own value, if it is a number. */
export function currentValue(model: FightModel, unit: FightRow, field: NumberField): number | undefined {
  return numberIn(givenIn(model, cellOf(field, unit)), field);
}

function changedValue(model: FightModel, cell: CellOfFight, change: Change): Given {
  if ("to" in change) return change.to;
  const given = givenIn(model, cell);
  const number = numberIn(given, cell.field);
  if (number !== undefined) return number + change.by;
  if (typeof given === "string") return `(${given.replace(/^=/, "")})+${change.by}`;
  if (cell.table === "units") return change.by;
  // In a skill, a formula that names its own field starts from the caster's.
  if (cell.table === "skills" && STAT_FIELDS.includes(cell.field)) return `${cell.field.name}+${change.by}`;
  throw badInput("noValueToWeigh", { field: change.field.name });
}

/** A plain field is the unit's own. A skill, an effect or a status changes for all who have it. */
export function modelWith(model: FightModel, unit: FightRow, changes: readonly Change[]): FightModel {
  return changes.reduce((changed, change) => {
    const cell = cellOf(change.field, unit);
    const entry = { name: cell.field.name, value: changedValue(model, cell, change) };
    const rows = changed[cell.table].map((row) =>
      row.id === cell.id ? { ...row, fields: [...row.fields.filter(({ name }) => name !== entry.name), entry] } : row,
    );
    return { ...changed, [cell.table]: rows };
  }, model);
}
