// What is amiss in a drop table, though it can be rolled.
import { distance } from "fastest-levenshtein";
import { excerpt, type Phrase } from "../../../core/messages/phrase";
import { nameKey, nearestName } from "../../../core/names";
import { meanOf, NONE, rootsOf, subjectOf, type Drop, type DropTable, type DropGroup } from "./drops";
import { phrase } from "./problems";

/** Of each kind, so that a table which is all amiss does not take long. */
const MOST_NAMED = 100;
const SHORTEST_AFFIX = 2;

/** The first row of each item, among those that can come up if `roots` are given. */
function firstRows({ groups }: DropTable, roots?: readonly number[]): Map<number, Drop> {
  const [rolled, rows] = [new Set(roots ?? groups.keys()), new Map<number, Drop>()];
  for (const index of rolled) {
    const { drops = [], picks = 1 } = groups[index] ?? {};
    for (const drop of drops) {
      if (roots && meanOf(drop, picks) === 0) continue;
      if (drop.group !== NONE) rolled.add(drop.group);
      if (drop.item !== NONE && !rows.has(drop.item)) rows.set(drop.item, drop);
    }
  }
  return rows;
}

function sharedStart(names: readonly string[]): string {
  return names.reduce((start, name) => start.slice(0, [...start].findIndex((letter, at) => letter !== name[at]) >>> 0));
}

/** Items that begin or end as all nested groups do, as `grp_helms` beside `grp_gear` and `grp_gems`, where few items do. */
function namedAsGroups(nested: readonly DropGroup[], items: readonly Drop[]): Drop[] {
  if (nested.length < 2) return [];
  const backwards = (name: string): string => [...nameKey(name)].reverse().join("");
  return [nameKey, backwards].flatMap((keyOf) => {
    const affix = sharedStart(nested.map(({ name }) => keyOf(name)));
    const alike = items.filter(({ name }) => keyOf(name).startsWith(affix));
    const isLong = affix.length >= SHORTEST_AFFIX || /\p{sc=Han}/u.test(affix);
    return isLong && alike.length <= nested.length && 2 * alike.length < items.length ? alike : [];
  });
}

/** An item that is one slip from the group's name. `gem` within `gems`, and `boss2` beside `boss1`, are meant. */
function slipFor({ name, drops }: DropGroup, items: readonly Drop[]): Drop | undefined {
  const key = nameKey(name);
  const [digitsOf, lettersOf] = [
    (text: string): string => text.replace(/\D/g, ""),
    (text: string): string => [...text].sort().join(""),
  ];
  const isSlip = (typed: string): boolean =>
    digitsOf(typed) === digitsOf(key) && (distance(typed, key) === 1 || lettersOf(typed) === lettersOf(key));
  if (key.length < 3) return undefined;
  return items.find(
    (row) =>
      Math.abs(row.name.length - key.length) <= 1 &&
      isSlip(nameKey(row.name)) &&
      !drops.some(({ item }) => item === row.item),
  );
}

function dangling(
  table: DropTable,
  roots: readonly number[],
  items: readonly Drop[],
  rolled: number | undefined,
): Phrase[] {
  const { groups } = table;
  const isRoot = new Set(roots);
  const nested = groups.filter((_, index) => !isRoot.has(index));
  const looksLikeGroup = (row: Drop, nearest = ""): Phrase =>
    phrase("lootDanglingEntry", { row: subjectOf(row), nearest: excerpt(nearest) });
  const ofRoots = roots.slice(0, MOST_NAMED).flatMap((index) => {
    const group = groups[index] as DropGroup;
    const slip = slipFor(group, items);
    if (slip) return looksLikeGroup(slip, group.name);
    // In a table that nests, a plain list of weights is what the nested groups are like, and no boss.
    const isList = group.drops.every((drop) => drop.group === NONE && drop.chance === 0);
    return nested.length > 0 && isList && index !== rolled
      ? phrase("lootDanglingGroup", { row: subjectOf(group) })
      : [];
  });
  const names = groups.map(({ name }) => name);
  const ofEntries = [...new Set(namedAsGroups(nested, items))].slice(0, MOST_NAMED);
  return [...ofRoots, ...ofEntries.map((row) => looksLikeGroup(row, nearestName(row.name, names)))];
}

/** `rolled` is the group that the designer rolls, if one is named. */
export function review(table: DropTable, rolled: number | undefined): Phrase[] {
  const roots = rootsOf(table);
  const [items, live] = [
    [...firstRows(table).values()],
    firstRows(table, rolled === undefined ? roots : [...roots, rolled]),
  ];
  const bothWays = table.groups.flatMap(({ drops }) => drops).find(({ chance, share }) => chance > 0 && share > 0);
  return [
    ...items
      .filter(({ item }) => !live.has(item))
      .slice(0, MOST_NAMED)
      .map((row) => phrase("lootNeverDrops", { row: subjectOf(row) })),
    ...dangling(table, roots, items, rolled),
    ...(bothWays ? [phrase("lootBothWays", { row: subjectOf(bothWays) })] : []),
  ];
}
