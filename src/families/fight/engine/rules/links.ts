// The ids by which rows name each other: which of them lead nowhere, and whom they can summon.
import type { Field } from "../../../../core/fields/field";
import type { Phrase } from "../../../../core/messages/phrase";
import { attempt, isFailure } from "../../../../core/messages/problem";
import { nameKey, splitList } from "../../../../core/names";
import { COPIES, EFFECTS, PASSIVES, SKILL, SKILLS, STATUS, UNIT } from "../fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type TableName, type Team } from "../model";
import { phrase } from "../problems";
import { KINDS, type Kind } from "./choices";
import { Row, Rows } from "./row";

export type Tables = Readonly<Record<TableName, Rows>>;

export function tablesOf(model: FightModel): Tables {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, new Rows(name, model[name])])) as Tables;
}

/** A column of ids, the table that they are of, and for an effect the kinds that read it. */
type Link = readonly [Field, TableName, (readonly Kind[])?];

const LINKS: Readonly<Record<TableName, readonly Link[]>> = {
  units: [
    [SKILLS, "skills"],
    [PASSIVES, "effects"],
  ],
  skills: [[EFFECTS, "effects"]],
  effects: [
    [STATUS, "statuses", ["status", "dispel"]],
    [SKILL, "skills", ["cast", "cooldown"]],
    [UNIT, "units", ["summon"]],
  ],
  statuses: [[EFFECTS, "effects"]],
};

/** A cell that cannot be read is refused later, if its row is used. */
export function isOfKind(row: Row, ...kinds: readonly Kind[]): boolean {
  const kind = attempt(() => row.choice(KINDS));
  return kinds.some((each) => each === kind);
}

function idsIn(row: Row, [field, , kinds]: Link): string[] {
  const text = kinds && !isOfKind(row, ...kinds) ? undefined : attempt(() => row.text(field));
  if (typeof text !== "string") return [];
  return field === STATUS || field === UNIT ? [text] : splitList(text);
}

/** A 0 in a column of ids is a blank, unless the table that it names has such a row. */
export function withZeroIds(model: FightModel): FightModel {
  const withZero = TABLE_NAMES.filter((name) => model[name].some(({ id }) => id === "0"));
  if (withZero.length === 0) return model;
  const linked = (table: TableName, data: FightRow): FightRow => {
    const links = LINKS[table].filter(
      ([, to, kinds]) => withZero.includes(to) && (!kinds || isOfKind(Row.of(table, data), ...kinds)),
    );
    const isZeroId = ({ name, value }: Entry): boolean => value === 0 && links.some(([field]) => field.name === name);
    return { ...data, fields: data.fields.map((entry) => (isZeroId(entry) ? { ...entry, value: "0" } : entry)) };
  };
  return {
    ...model,
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, model[name].map((row) => linked(name, row))])),
  };
}

/** One phrase for each cell that has any. */
export function danglingIds(tables: Tables): Phrase[] {
  return TABLE_NAMES.flatMap((name) => tables[name].all).flatMap((row) =>
    LINKS[row.table].flatMap((link) => {
      const [field, table] = link;
      const named = idsIn(row, link).map((id) => attempt(() => tables[table].named(id, row.subject(field))));
      const faults = named.filter(isFailure).map((fault) => fault.phrase);
      return faults.length > 0 ? faults.reduce((one, next) => phrase("andAlso", { one, next })) : [];
    }),
  );
}

/** The `nameKey`s of the units that start outside a fight: an effect summons them, and they have no count. */
export function summonsIn({ units, effects }: FightModel): Set<string> {
  const summoning = effects.filter(({ fields }) => fields.some(({ name }) => name === UNIT.name));
  const named = summoning.flatMap((data) => idsIn(Row.of("effects", data), [UNIT, "units", ["summon"]]));
  const keys = new Set(named.map(nameKey));
  for (const data of keys.size > 0 ? units : []) {
    if (keys.has(nameKey(data.id)) && attempt(() => Row.of("units", data).text(COPIES))) keys.delete(nameKey(data.id));
  }
  return keys;
}

/** All the rows that some lead to, themselves included. A cooldown's skill is not cast by it. */
function reachedFrom(tables: Tables, rows: Iterable<Row>): Set<Row> {
  const reached = new Set(rows);
  for (const row of reached) {
    for (const link of row.table === "effects" && isOfKind(row, "cooldown", "dispel") ? [] : LINKS[row.table]) {
      for (const id of idsIn(row, link)) reached.add(tables[link[1]].find(id) ?? row);
    }
  }
  return reached;
}

/** By team: the units that it can summon. What a status makes its holder cast, any team may come to cast. */
function summonableBy(tables: Tables, teams: readonly (readonly Row[])[]): Set<Row>[] {
  if (!tables.effects.all.some((row) => isOfKind(row, "summon"))) return teams.map(() => new Set());
  const linked = (rows: Iterable<Row>, field: Field, table: TableName, kinds?: Kind[]): Row[] =>
    [...rows].flatMap((row) => idsIn(row, [field, table, kinds])).flatMap((id) => tables[table].find(id) ?? []);
  const statuses = [...reachedFrom(tables, teams.flat())].filter(({ table }) => table === "statuses");
  const granted = linked(linked(statuses, EFFECTS, "effects"), SKILL, "skills", ["cast"]);
  return teams.map((units) => new Set(linked(reachedFrom(tables, [...units, ...granted]), UNIT, "units", ["summon"])));
}

/** A row of Units in one team. */
export interface Entrant {
  readonly row: Row;
  readonly team: number;
  readonly startsOutside: boolean;
  readonly isSummoned: boolean;
}

/**
 * In the order of the ids. A team of summons alone has been picked to fight, and so starts inside. So does a summon that
 * is named in a team which cannot summon it. One that is there only by its `team`, and that others summon, has no results there.
 */
export function entrantsOf(model: FightModel, tables: Tables, teams: readonly Team[]): Entrant[] {
  const [summons, places] = [summonsIn(model), new Map(tables.units.all.map((row, place) => [row, place]))];
  const byId = (a: Row, b: Row): number => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const listed = teams.map(({ units }) => units.map((id) => tables.units.named(id, "teams")));
  const first = listed.map((rows) => {
    const inside = rows.filter(({ id }) => !summons.has(nameKey(id)));
    return inside.length > 0 ? inside : rows;
  });
  const byFirst = summonableBy(tables, first);
  const picked = listed.map((rows, team) =>
    rows.filter(
      (row) =>
        summons.has(row.key) &&
        teams[team]?.named?.includes(row.id) &&
        !first[team]?.includes(row) &&
        !byFirst[team]?.has(row),
    ),
  );
  const starters = first.map((rows, team) => [...rows, ...(picked[team] ?? [])].sort(byId));
  const summonable = picked.flat().length > 0 ? summonableBy(tables, starters) : byFirst;
  const everSummoned = new Set(summonable.flatMap((rows) => [...rows]));
  const entrants = starters.flatMap((inside, team) => {
    const [own, starting] = [summonable[team] as Set<Row>, new Set(inside)];
    const idle = listed[team]?.filter((row) => !starting.has(row) && !everSummoned.has(row)) ?? [];
    const rows = new Set([...inside, ...own, ...idle]);
    return [...rows].map((row) => ({ row, team, startsOutside: !starting.has(row), isSummoned: own.has(row) }));
  });
  // Teams are numbered by row order, so one unit that several of them summon is sorted by who their first units are.
  const firstOf = ({ team }: Entrant): Row => starters[team]?.[0] as Row;
  const outsideLast = (a: Entrant, b: Entrant): number =>
    Number(a.startsOutside) - Number(b.startsOutside) || (a.startsOutside ? byId(firstOf(a), firstOf(b)) : 0);
  return entrants.sort((a, b) => byId(a.row, b.row) || outsideLast(a, b));
}
