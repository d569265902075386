import type { TextField } from "../../core/fields/field";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { type Phrase, excerpt, type Param } from "../../core/messages/phrase";
import { attempt, isFailure, Problem } from "../../core/messages/problem";
import { nameKey, nearestName } from "../../core/names";
import { nearlyEqual } from "../../core/tolerance";
import {
  isChanceOverWhole,
  bindChances,
  chanceIn,
  plainSettings,
  requireColumns,
} from "../../runtime/family/chance-tables";
import type { BoundTable, BoundTables, Reader, TableShape } from "../../runtime/family/family";
import { readWish, WAIT_FIELDS, type Wish } from "../../runtime/family/wait";
import { holdsZero, numberOrBlank, ZERO_OR_BLANK } from "../../runtime/family/zeros";
import { placeIn } from "../../tables/bind";
import { isNumeric } from "../../tables/layout/row-kinds";
import { rowsAfterDisabledStart } from "../../tables/repeated-cells";
import { isTotal } from "../../tables/table";
import {
  CIRCLE_LINK,
  innermostFirst,
  NONE,
  rootsOf,
  subjectOf,
  type Drop,
  type DropTable,
  type DropGroup,
} from "./engine/drops";
import { CHANCE, DROP_FIELDS, ENTRY, GROUP, MAX, MIN, NESTED, PICKS, ROLLS, WEIGHT } from "./engine/fields";
import { says, badInput, phrase } from "./engine/problems";
import type { Rolled } from "./engine/yields";
import { askOfDrops, withOwnAnswers } from "./questions";

export interface LootModel extends Wish {
  readonly table: DropTable;
  /** The group that is rolled. Missing if none is named and several could be meant. */
  readonly root: number | undefined;
  readonly rolls: number;
  /** It is not known whether the game numbers its groups apart from its items. */
  readonly maySplitIds: boolean;
}

const DROPS = new Vocabulary(DROP_FIELDS);
const LOOT = DROPS.with([ROLLS, NESTED, ...WAIT_FIELDS]);

const DROP_TABLE: TableShape = {
  title: { en: "Drop table", zh: "掉落表" },
  help: {
    en: "The drop table with its header: group, entry, a weight or a chance, and any of min, max and picks.",
    zh: "含表头的掉落表：掉落组、掉落项、权重或独立概率，可选最小数量、最大数量、抽取次数。",
  },
  vocabulary: DROPS,
  hasNoIds: true,
  hasUnlikeRows: true,
  slotKeptBy: WEIGHT,
  repeats: { fields: [GROUP], crossesGaps: true },
  recognisedBy: [[GROUP], [ENTRY], [WEIGHT, CHANCE]],
  sheetNames: /loot|drop|summon|掉落|奖池/i,
  bind: (request) => withOwnAnswers(bindChances(request, askOfDrops, [GROUP])),
};

const NOTHING = new Set(["nothing", "none", "-", "-1", "无", "空", "不掉落"]);

interface Line extends Pick<Drop, "name" | "place" | "position" | "chance" | "min" | "max"> {
  /** Missing for nothing. */
  readonly key: string | undefined;
  readonly weight: number;
}

interface GroupLines {
  readonly name: string;
  readonly place: Param;
  readonly lines: Line[];
  picks: number;
}

/** The cell that a field's value comes from, or else the row's first. */
function placeOf({ table, binding }: BoundTable, { name }: TextField, position: number): Param {
  const place = binding.inputs.layersOf(name)[0]?.source.place?.(position, 0);
  return place ?? placeIn(table.grid, table.rows[position] ?? 0, table.area.left);
}

/** The usual advice on a range is about damage. */
function leastAmount(values: Values): number {
  const least = attempt(() => values.number(MIN));
  if (!isFailure(least)) return least;
  const { subject = "", text = "" } = least.phrase.params;
  throw says(least.phrase, "rangeAsNumber") ? badInput("lootAmountAsRange", { subject, text }) : new Problem(least);
}

/** Exporters write 0 for a `max` that is not used, so beside a `min` it is none. */
function greatestAmount(values: Values, position: number, min: number, blanksArriveAsZero: boolean): number {
  const max = numberOrBlank(values, MAX, position, blanksArriveAsZero) ?? min;
  if (max !== 0 && max !== ZERO_OR_BLANK) return max;
  if (min === 0 || values.given(MIN) !== undefined) return min;
  if (max === ZERO_OR_BLANK) throw badInput(max, { subject: values.subject(MAX), default: min });
  return max;
}

function readLine(values: Values, position: number, place: Param, blanksArriveAsZero: boolean): Line {
  const [name, weight, chance] = [values.text(ENTRY), values.number(WEIGHT), chanceIn(values, CHANCE)];
  const key = name === undefined ? undefined : nameKey(name);
  if (name === undefined || NOTHING.has(key ?? "")) {
    return { name: name ?? "-", key: undefined, place, position, weight, chance, min: 1, max: 1 };
  }
  const min = weight + chance > 0 ? leastAmount(values) : 0;
  const max = greatestAmount(values, position, min, blanksArriveAsZero);
  if (max < min) throw badInput("lootMaxBelowMin", { subject: values.subject(MAX), min, max });
  return { name, key, place, position, weight, chance, min, max };
}

/** One row says it for its group, and the others may hold 0. A group draws nothing only if no row says more. */
function picksOf(values: Values, name: string, lines: readonly Line[], blanksArriveAsZero: boolean): number {
  const given = lines.map(({ position }) => numberOrBlank(values, PICKS, position, blanksArriveAsZero));
  const subjectAt = (index: number): Param => values.moveTo(lines[index]?.position ?? 0).subject(PICKS);
  const [first, other] = new Set(given.filter((picks): picks is number => picks !== ZERO_OR_BLANK && !!picks));
  if (first !== undefined && other !== undefined) {
    const subject = subjectAt(given.indexOf(other));
    throw badInput("lootPicksDiffer", { subject, picks: other, group: excerpt(name), other: first });
  }
  const drawn = lines.findIndex(({ weight }) => weight > 0);
  if (first !== undefined || drawn < 0) return first ?? 1;
  if (given.includes(0)) return 0;
  if (given[drawn] === ZERO_OR_BLANK) throw badInput(ZERO_OR_BLANK, { subject: subjectAt(drawn), default: 1 });
  return 1;
}

/** By the key of the group's name. A name that is written once holds for the rows below it. */
function readGroups(
  { main: bound, blanksArriveAsZero }: BoundTables,
  doubt: (remark: Phrase) => void,
): Map<string, GroupLines> {
  const [values, groups] = [new Values(bound.binding.inputs), new Map<string, GroupLines>()];
  let group: GroupLines | undefined;
  let isInEveryRow = false;
  const { table, binding } = bound;
  const orphans = rowsAfterDisabledStart(table, binding.readings, GROUP);
  const repeated = new Set(table.columns.flatMap(({ writtenAt }) => [...(writtenAt?.keys() ?? [])]));
  const sums = { ofGroup: 0, ofTable: 0 };
  for (const [position, row] of table.rows.entries()) {
    let name = values.moveTo(position).text(GROUP);
    isInEveryRow ||= isNumeric(name) && name === group?.name;
    if (name === undefined && holdsZero(values, GROUP, position)) {
      // Where numbers are written out row after row, a 0 is no likelier to be a blank than the group 0.
      if (blanksArriveAsZero && isInEveryRow)
        throw badInput("lootGroupZeroOrBlank", { subject: values.subject(GROUP) });
      if (!blanksArriveAsZero || !group) name = "0";
    }
    if (name === undefined && orphans.has(row)) throw badInput("lootGroupDisabled", { subject: values.subject(GROUP) });
    if (name !== undefined && name !== group?.name) {
      sums.ofGroup = 0;
      group = groups.get(nameKey(name)) ?? { name, place: placeOf(bound, GROUP, position), lines: [], picks: 1 };
      groups.set(nameKey(name), group);
    }
    if (!group) throw badInput("lootNoGroupHere", { subject: values.subject(GROUP) });
    if (isTotal(values.text(ENTRY))) {
      doubt(phrase("lootTotalPassedOver", { subject: values.subject(ENTRY) }));
      continue;
    }
    const line = readLine(values, position, placeOf(bound, ENTRY, position), blanksArriveAsZero);
    const isBare = (name === undefined || repeated.has(row)) && values.text(ENTRY) === undefined && line.weight > 0;
    if (isBare && [sums.ofGroup, sums.ofTable].some((sum) => nearlyEqual(sum, line.weight)))
      throw badInput("lootSumOrNothing", { subject: values.subject(WEIGHT), weight: line.weight });
    group.lines.push(line);
    sums.ofGroup += line.weight;
    sums.ofTable += line.weight;
  }
  for (const each of groups.values()) each.picks = picksOf(values, each.name, each.lines, blanksArriveAsZero);
  return groups;
}

function tableOf(read: ReadonlyMap<string, GroupLines>, nests: boolean): DropTable {
  const indices = new Map([...(nests ? read.keys() : [])].map((key, index) => [key, index]));
  const [items, itemIndices]: [string[], Map<string, number>] = [[], new Map<string, number>()];
  const groups = [...read.values()].map(({ name, place, lines, picks }): DropGroup => {
    const total = lines.reduce((sum, { weight }) => sum + weight, 0);
    const drops = lines.map(({ name, key, place, position, weight, chance, min, max }): Drop => {
      const group = (key === undefined ? undefined : indices.get(key)) ?? NONE;
      if (key !== undefined && group === NONE && !itemIndices.has(key)) itemIndices.set(key, items.push(name) - 1);
      const item = (key === undefined ? undefined : itemIndices.get(key)) ?? NONE;
      return { name, place, position, group, item, chance, share: weight && weight / total, min, max };
    });
    return { name, place, picks, drops };
  });
  return { groups, items };
}

function rootNamed(table: DropTable, name: string | undefined): number | undefined {
  if (name === undefined) {
    const [only, other] = rootsOf(table);
    // If every group is held by another, rolling any finds the circle or something within it.
    return other === undefined ? (only ?? 0) : undefined;
  }
  const [names, key] = [table.groups.map((group) => group.name), nameKey(name)];
  const index = names.findIndex((each) => nameKey(each) === key);
  if (index < 0)
    throw badInput("lootNoSuchGroup", { name: excerpt(name), nearest: excerpt(nearestName(name, names) ?? "") });
  return index;
}

const GROUPS_NAMED = 8;

/** Ids that differ only in their last two digits are of one series. */
function seriesOf(id: string): number | undefined {
  return /^\d+$/.test(id) ? Math.floor(Number(id) / 100) : undefined;
}

/** An entry is surely a group if no item is numbered like it. */
function refuseDoubtfulGroups({ groups, items }: DropTable, rolled: readonly number[]): void {
  const itemOfSeries = new Map(items.map((item) => [seriesOf(item), item]));
  itemOfSeries.delete(undefined);
  for (const drop of rolled.flatMap((index) => groups[index]?.drops ?? [])) {
    const item = drop.group === NONE ? undefined : itemOfSeries.get(seriesOf(drop.name));
    if (item !== undefined) throw badInput("lootGroupOrItem", { row: subjectOf(drop), item });
  }
}

/** Throws a `Problem` if it is not known which group is rolled or what its entries are, or if they lead into a circle. */
export function rolledIn({ table, root, rolls, maySplitIds }: LootModel): Rolled {
  if (root === undefined) {
    const names = rootsOf(table).map((index) => excerpt(table.groups[index]?.name ?? ""));
    throw badInput("lootWhichGroup", {
      groups: names.length > GROUPS_NAMED ? [...names.slice(0, GROUPS_NAMED), "…"] : names,
    });
  }
  const rolled = innermostFirst(table, [root]);
  if (maySplitIds) refuseDoubtfulGroups(table, rolled);
  return { table, root, rolls };
}

/** Under another header, such as `ItemID`, a game may number its groups and its items apart. */
function holdsEntries({ table }: BoundTable): boolean {
  return table.columns.some((column) => column.names.some((name) => DROPS.find(name) === ENTRY));
}

/** A circle may be none where a group only has an item's number, or is named after its one item. */
export function isPlainFault(fault: Phrase, bound: BoundTable): boolean {
  if (!says(fault, "lootCircle")) return says(fault, "lootMaxBelowMin", "lootPicksDiffer") || isChanceOverWhole(fault);
  const names = new Set((fault.params.groups as string).split(CIRCLE_LINK));
  return holdsEntries(bound) || (names.size > 1 && [...names].some((name) => !isNumeric(name)));
}

export const LOOT_READER: Reader<LootModel> = {
  tables: { table: DROP_TABLE },
  vocabulary: LOOT,
  read(bound, doubt) {
    requireColumns(bound.main, [[GROUP], [ENTRY], [WEIGHT, CHANCE]]);
    const [groups, given] = [readGroups(bound, doubt), plainSettings(LOOT, bound)];
    const nested = given.choice(NESTED);
    const table = tableOf(groups, nested !== "no");
    return {
      ...readWish(given, table.items),
      table,
      root: rootNamed(table, given.text(GROUP) ?? (holdsZero(given, GROUP, 0) ? "0" : undefined)),
      rolls: given.number(ROLLS),
      maySplitIds: nested === "auto" && !holdsEntries(bound.main),
    };
  },
};
