import * as combat from "../../../core/fields/combat";
import { tablesNamedIn } from "../../../core/formula/lookups";
import type { Phrase } from "../../../core/messages/phrase";
import { isMapping, requireSingleValue } from "../../../runtime/family/bind-tables";
import type { Reader, TableShape } from "../../../runtime/family/family";
import { spellPlace } from "../../../runtime/family/places";
import type { TableCall } from "../../../runtime/functions/declaration";
import { bind, refuseQuestions } from "../../../tables/bind";
import type { HeaderSetting, NamedSetting } from "../../../tables/settings";
import {
  EFFECTS,
  FIGHT,
  FIGHT_SETTINGS,
  PASSIVES,
  POSITION,
  SKILLS,
  STATUS,
  TABLE_VOCABULARIES,
} from "../engine/fields";
import type { Entry, FightModel, FightRow, TableName } from "../engine/model";
import { badInput, phrase } from "../engine/problems";
import { AIMS, CONTROLS, KINDS, MODES, REAPPLIES, TRIGGERS } from "../engine/rules/choices";
import { withZeroIds } from "../engine/rules/links";
import { Row, tablePhrase } from "../engine/rules/row";
import { withIdleChargesRefused } from "./idle-charges";
import { setupOfJson } from "./json";
import { refuseChancesLikeWeights } from "./questions";
import { modelOfSetup, settingsOfResource, usesSetting } from "./records";
import { bindFightTable, findFightTable, readRows } from "./rows";
import { withBuffsSplit } from "./two-roles";

function shape(name: TableName, particulars: Omit<TableShape, "title" | "vocabulary">): TableShape {
  return {
    title: tablePhrase(name).text,
    vocabulary: TABLE_VOCABULARIES[name],
    settingsOfName: settingsOfResource,
    meanings: [AIMS, KINDS, TRIGGERS, MODES, REAPPLIES, CONTROLS, combat.TYPE],
    find: (grid, hints) => findFightTable(name, grid, hints),
    bind: (request) => bindFightTable(name, request),
    ...particulars,
  };
}

const TABLES: Readonly<Record<TableName, TableShape>> = {
  units: shape("units", {
    help: {
      en: "The Units table with its header: id, team, hp, atk, skills and so on.",
      zh: "含表头的单位表：编号、队伍、生命、攻击、技能等。",
    },
    recognisedBy: [[SKILLS], [combat.HP]],
    sheetNames: /unit|单位|角色/i,
  }),
  skills: shape("skills", {
    help: {
      en: "The Skills table with its header: id, mult, cooldown, target, effects and so on.",
      zh: "含表头的技能表：编号、倍率、冷却、目标、效果等。",
    },
    namedIn: [["units", SKILLS]],
    sheetNames: /skill|abilit|技能/i,
  }),
  effects: shape("effects", {
    optional: true,
    help: {
      en: "The Effects table with its header, if skills or passives name effects: id, kind, amount and so on.",
      zh: "含表头的效果表，技能或被动用到效果时才需要。",
    },
    namedIn: [
      ["units", PASSIVES],
      ["skills", EFFECTS],
    ],
    sheetNames: /effect|效果/i,
  }),
  statuses: shape("statuses", {
    optional: true,
    help: {
      en: "The Statuses table with its header, if effects apply buffs or debuffs: id, duration, effects and so on.",
      zh: "含表头的状态表，效果会施加增益或减益时才需要。",
    },
    namedIn: [["effects", STATUS]],
    sheetNames: /status|buff|状态/i,
  }),
};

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

export function settingsOfCall({ settings }: Pick<TableCall, "settings">): NamedSetting[] {
  const named = settings.flatMap((setting) => ("name" in setting ? setting : namedSettingsOf(setting)));
  named.forEach(requireSingleValue);
  return named;
}

function entryOf({ name, source }: NamedSetting): Entry {
  const given = source.at(0, 0);
  const value = typeof given === "number" && given !== 0 && source.convert ? source.convert(given) : given;
  return { name, value, place: source.place?.(0, 0), ...(source.table && { table: source.table }) };
}

/** Every worker is sent the model, so it leaves out the tables that only mappings look into. */
function withoutSpentTables(settings: readonly Entry[], rows: readonly FightRow[]): Entry[] {
  const names = settings.flatMap(({ table }) => table?.name ?? []);
  const cells =
    names.length === 0 ? [] : [...rows.flatMap(({ fields, columns }) => [...fields, ...columns]), ...settings];
  const named = tablesNamedIn(
    cells.flatMap(({ value, table }) => (table ? [] : value)),
    names,
  );
  return settings.filter(({ table }) => !table || named.includes(table.name));
}

/** A 0 has to count as a blank, which stands last. A table that numbers its front row 0 would mean the opposite. */
function positionDoubt(units: readonly FightRow[]): Phrase | undefined {
  const rows = units.map((unit) => new Row("units", unit));
  const positionOf = (row: Row): unknown => row.fields.get(POSITION.name)?.value;
  const atZero = rows.find((row) => positionOf(row) === 0);
  return atZero && rows.some(positionOf) ? phrase("positionOfZero", { subject: atZero.subject(POSITION) }) : undefined;
}

/** The cells themselves are checked when the fight is compiled. */
export const FIGHT_READER: Reader<FightModel> = {
  tables: TABLES,
  vocabulary: FIGHT_SETTINGS,
  usesSetting: (model, name) => usesSetting(model, name) || undefined,
  read({ tables, settings }, doubt) {
    const rowsOf = (name: TableName): FightRow[] => (tables[name] ? readRows(name, tables[name], doubt) : []);
    const [units, skills, effects, statuses] = [
      rowsOf("units"),
      rowsOf("skills"),
      rowsOf("effects"),
      rowsOf("statuses"),
    ];
    if (units.length === 0) throw badInput("noUnits", { table: tablePhrase("units") });
    const ofPositions = positionDoubt(units);
    if (ofPositions) doubt(ofPositions);
    // Mappings have been applied while the tables were read.
    const model = {
      units,
      skills,
      effects,
      statuses,
      settings: withoutSpentTables(settings.filter((each) => !isMapping(FIGHT_READER, each)).map(entryOf), [
        ...units,
        ...skills,
        ...effects,
        ...statuses,
      ]),
    };
    if (tables.skills) refuseChancesLikeWeights(model, tables.skills);
    const [one, other] = [tables.effects, tables.statuses].map(
      (each) => each && spellPlace(each.table.grid.sheet, each.table.area),
    );
    return withBuffsSplit(
      withIdleChargesRefused(withZeroIds(model)),
      one === other && tables.effects?.table.grid.sheet !== "",
    );
  },
  readJson(files) {
    const setup = setupOfJson(files);
    return (settings) => modelOfSetup(setup, settings.map(entryOf));
  },
};
